import csv
from pathlib import Path

import pytest

from osce.analysis.export.spreadsheet import spreadsheet_cell, write_csv


@pytest.mark.parametrize(
    "text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\n=1", "\tx", "＝1", "\u200b=1", "- cough"]
)
def test_a_formula_stays_text(text):
    assert spreadsheet_cell(text) == f"'{text}"


@pytest.mark.parametrize("value", [-3, -0.5, 0, "-3", "a = b", "", "é中\nsecond line"])
def test_all_else_is_unchanged(value):
    assert spreadsheet_cell(value) == value


def test_control_characters_cannot_hide_a_formula():
    assert spreadsheet_cell("\x00\r=1") == "'=1"


def test_a_cell_fits_in_excel_and_says_that_it_was_cut():
    cell = spreadsheet_cell("a" + "😷" * 20_000)
    assert len(cell.encode("utf-16-le")) // 2 <= 32_767
    assert cell.endswith("😷 [cut here: too long for a spreadsheet]")


def test_csv_is_marked_as_utf8_and_reads_back():
    path = Path("new/table.csv")
    write_csv(path, ["a", "=b"], [{"a": 'é, "x"\ny', "=b": -1}, {"a": None}])
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == [["a", "'=b"], ['é, "x"\ny', "-1"], ["", ""]]
