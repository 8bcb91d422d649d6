import datetime
import re
import zipfile

import openpyxl
import pytest

from osce.core.errors import InputError
from osce.core.files.tables import read_sheets, read_table, unread


def read(tmp_path, text):
    (tmp_path / "a.csv").write_text(text, "utf-8")
    return read_table(tmp_path / "a.csv", ["question", "answer"])


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('question,answer\nPain?,"Yes, here"', 2),
        ("Question ; ANSWER;\nPain?;Yes, here;\n;;\n", 2),
        ("sep=;\nquestion;answer\nPain?;Yes, here", 3),
        ("question\tanswer\nPain?\tYes, here\nquestion\tanswer", 2),
        ('Knee, week 2\n\n,question,answer\n,,\n,Pain?, "Yes, here"', 5),
    ],
)
def test_a_table_is_the_same_however_it_was_saved(tmp_path, text, line):
    [row] = read(tmp_path, text)
    assert (row.line, row.cells, row["topic"]) == (
        line,
        {"question": "Pain?", "answer": "Yes, here"},
        "",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("question;reply\na;b", r"no column 'answer' \(found: question, reply\)"),
        ("question,answer\na,b\nPain?,Yes, here", "a.csv:3: more cells"),
        ('question,answer\na,"b\nc,d\n', "a.csv:2: a quote is never closed"),
        ('question,answer\n"a, b,c\n"d",e', "a.csv:2: a quote is never closed"),
        ('question\tanswer\na\t"b\nc\td\nTall?\t6"', "a.csv:2: a quote is never closed"),
        ('question,answer\nPain?,"Yes, here\nTall?,6"', "a.csv:2: a quote is never closed"),
        ('question,answer\n"Pain?,"Yes, here"', "a.csv:2: a quote is never closed"),
        ("question,answer,topic\nPain?,Yes, I do", "a.csv:2: the ',' in .*Yes, I do"),
        ("question,answer,\nPain?,Yes, I do", "a.csv:2: the ',' in"),
        ("question,answer,topic\nDose?,2,500 mg,", "a.csv:2: the ',' in .*2,500"),
        ("question;answer;topic\nPain?;Yes; here", "a.csv:2: the ';' in"),
        pytest.param("question,answer\na,b" + "," * 20_000, "a.csv:2: over the limit", id="wide"),
        ("question,answer,topic\nPain?, No, none at all.", "a.csv:2: the ',' in"),
        ('question,answer,topic\nPain?,"Yes\nTall?,6",Size', "a.csv:2: a quote is never closed"),
        ("question,answer,Answer\na,b,c", "a.csv:1: the column 'answer' is there twice"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7, "General", "7"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (37, '0.0" °C"', "37.0 °C"),
        (0.5, "0%", "50%"),
        (1.5, "# ?/?", "1 1/2"),
        (12500, "#,##0", "12,500"),
        (True, "General", "TRUE"),
        (datetime.time(7, 30), "h:mm", "7:30"),
        (datetime.time(19, 5), "h:mm AM/PM", "7:05 PM"),
        (datetime.datetime(2024, 7, 10), "m/d", "7/10"),
        (datetime.datetime(2024, 7, 10), "d-mmm", "10-Jul"),
        (datetime.datetime(2024, 7, 10), "mm-dd-yy", "2024-07-10"),
    ],
)
def test_a_cell_reads_as_excel_shows_it(tmp_path, value, number_format, shown):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for cells in (["Knee"], [], ["Question", "Answer"], ["When?", value]):
        sheet.append(cells)
    sheet["B4"].number_format = number_format
    book.save(tmp_path / "a.xlsx")
    [row] = read_table(tmp_path / "a.xlsx", ["question", "answer"])
    assert (row.line, row["answer"]) == (4, shown)


@pytest.mark.parametrize(("size", "cause"), [(51_000_000, "unpacks"), (1, "not a readable")])
def test_a_zip_that_is_no_workbook_is_refused(tmp_path, size, cause):
    with zipfile.ZipFile(
        tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(size))
    with pytest.raises(InputError, match=cause):
        read_table(tmp_path / "a.xlsx", ["question"])


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ('"Sharp" is the word', '"Sharp" is the word'),
        ("5' 10\"", "5' 10\""),
        ('"Yes, here,\nand 1,000 times, too"', "Yes, here,\nand 1,000 times, too"),
        (" Yes", "Yes"),
    ],
)
def test_quotes_and_commas_that_are_plainly_text_stay(tmp_path, typed, answer):
    assert read(tmp_path, f"question,answer,topic\nPain?,{typed},")[0]["answer"] == answer


def test_every_visible_sheet_is_read_and_any_other_is_named(tmp_path):
    book = openpyxl.Workbook()
    for name, heading in [("One", "Answer"), ("Old", "Answer"), ("Two", "Answer"), ("Odd", "x")]:
        sheet = book.create_sheet(name)
        sheet.append(["Question", heading])
        sheet.append([name, "Yes"])
    book["Old"].sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    sheets = read_sheets(tmp_path / "a.xlsx", [["question"], ["answer"]])
    assert [row["question"] for sheet in sheets for row in sheet.rows] == ["One", "Two"]
    assert [re.search(r"\[(\w+)\]:", warning)[1] for warning in unread(sheets)] == ["Odd", "Old"]


@pytest.mark.parametrize("inside", ["<sheetData><row>{}</row></sheetData>", "<cols>{}</cols>"])
def test_an_endless_row_is_refused_before_it_is_built(tmp_path, inside):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/s.xml", f"<worksheet>{inside.format('<c/>' * 400_000)}</worksheet>")
    with pytest.raises(InputError, match="over the limit of 300,000"):
        read_table(tmp_path / "a.xlsx", ["question"])
