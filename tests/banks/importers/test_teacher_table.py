import openpyxl
import pytest

from osce.banks.importers.teacher_table import import_table
from osce.core.errors import InputError


def imported(tmp_path, text):
    (tmp_path / "gout.csv").write_text(text)
    return import_table(tmp_path / "gout.csv")[0]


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


@pytest.mark.parametrize(
    ("marks", "weights", "warned"),
    [
        (["2", "½", ""], [2, 0.5, None], 0),
        (["20", "5 marks"], [10, 2.5], 1),
        (["0", "lots"], [None, None], 2),
    ],
)
def test_marks_are_weights(tmp_path, marks, weights, warned):
    rows = "".join(f"\nWhy?,So.,{mark}" for mark in marks)
    result = imported(tmp_path, f"Questions,Patient response,Marks{rows}")
    assert ([item.weight for item in result.case.history], len(result.warnings)) == (
        weights,
        warned,
    )


@pytest.mark.parametrize(
    "text",
    [
        "question,answer,Candidate instructions\na,b,See Mr Li.\nc,d,See Mr Li.",
        "Station 4\nCandidate instructions: See Mr Li.\nquestion,answer\na,b",
        "Instructions to candidates\nSee Mr Li.\nquestion,answer\na,b",
        "question,answer\nCandidate instructions,See Mr Li.\na,b",
    ],
)
def test_candidate_instructions_are_the_doorway(tmp_path, text):
    result = imported(tmp_path, text)
    assert (result.case.doorway.scenario, result.warnings) == ("See Mr Li.", ())


def test_each_sheet_is_a_station_and_one_may_hold_the_instructions(tmp_path):
    book = openpyxl.Workbook()
    book.create_sheet("Candidate instructions").append(["See Mr Li."])
    for name in ("Knee", "Hip"):
        book.create_sheet(name).append(["Question", "Answer", "Notes"])
        book[name].append([f"{name}?", "Yes.", "Wince."])
    book.save(tmp_path / "a.xlsx")
    first, second = import_table(tmp_path / "a.xlsx")
    assert [(each.case.id, each.case.history[0].question) for each in (first, second)] == [
        ("a", "Knee?"),
        ("a-Hip", "Hip?"),
    ]
    assert second.case.doorway.scenario == "See Mr Li."
    assert second.warnings[-1].endswith("a.xlsx[Hip]: the column 'notes' is not read.")
