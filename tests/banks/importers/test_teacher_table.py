import pytest

from osce.banks.importers.table import import_table
from osce.core.errors import InputError


def imported(tmp_path, text):
    (tmp_path / "gout.csv").write_text(text)
    return import_table(tmp_path / "gout.csv")


def test_a_table_is_a_history_with_a_neutral_doorway(tmp_path):
    text = (
        "Topic,Question,Answer,Critical,Also asked\nOnset,When?,Monday,X,Since when? | How long?\n"
    )
    result = imported(tmp_path, text + ",Do you smoke?,No,no,\n,Any pets?,,,\n")
    case = result.case
    assert (case.id, case.exam, case.diagnoses, case.closure) == ("gout", (), (), None)
    assert "gout" not in f"{case.title} {case.doorway.text}"
    assert [(item.id, item.answer, item.critical, item.also_asked) for item in case.history] == [
        ("onset", "Monday", True, ("Since when?", "How long?")),
        ("smoke", "No", False, ()),
    ]
    assert result.warnings == (
        f"{tmp_path / 'gout.csv'}:4: this row has no answer, so it is left out",
    )


def test_a_misspelt_column_is_a_warning(tmp_path):
    [warning] = imported(tmp_path, "question,answer,critcal\na,b,x").warnings
    assert warning.endswith("the column 'critcal' is not read. Is it 'critical'?")


@pytest.mark.parametrize(
    ("row", "message"), [("a,b,maybe", ":2: critical is 'maybe'"), ("", "no row")]
)
def test_a_table_that_makes_no_station_is_refused(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        imported(tmp_path, f"question,answer,critical\n{row}")
