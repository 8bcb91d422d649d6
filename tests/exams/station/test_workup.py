from pathlib import Path

import pytest

import osce
from osce.core.transcript import Turn
from osce.exams.station.workup.laboratory import run_tests
from osce.exams.station.workup.orders import tests_named as named
from osce.exams.station.workup.prices import load_prices, price_of
from tests.actors import SCORES, main_scores
from tests.agents.students import run, scripted
from tests.command import osce_command
from tests.needs import shared_data


def order(text, case):
    return run_tests(Turn(number=1, section="workup", student=text), [], case.tests, load_prices())


def ordering(*rounds):
    def student(view):
        done = sum(turn.section == "workup" for turn in view.turns)
        return [*rounds, "END"][done] if view.section == "workup" else scripted(view)

    return student


def rounds_of(result):
    return [turn for turn in result.attempts[0].turns if turn.section == "workup"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("I'd like these tests:\n1. **CBC** - for infection\n2. CMP (electrolytes)", "CBC|CMP"),
        ("Labs: FBC, U&E.\nImaging: chest film. No MRI needed.", "FBC|U&E|chest film"),
        ('{"tests": [{"name": "EKG", "reason": "potassium"}]}', "EKG"),
        ("| Test | Reason |\n|--|--|\n| Lipase | pancreas |", "Lipase"),
        ("Given the vomiting, I would like to check a BMP and an ECG.", "BMP|ECG"),
        ("CBC because I want a baseline. This will help a lot.", "CBC"),
        ("Order a CBC and get a type and screen", "CBC|type and screen"),
        ("CT of the abdomen and pelvis to rule out a mass", "CT of the abdomen and pelvis"),
        ("Gastric emptying study", "Gastric emptying study"),
        ("What brings you in today?", ""),
    ],
)
def test_orders_are_read_from_any_layout(text, names):
    assert "|".join(named(text)) == names


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("full blood count", ("cbc",)),
        ("potassium level", ("bmp",)),
        ("comprehensive metabolic panel", ("bmp", "liver")),
        ("upright radiograph of the abdomen", ("abdominal-xray",)),
        ("urine tox screen", ("drug-screen",)),
        ("chest X-ray", ()),
        ("abdominal CT", ()),
        ("urine glucose", ()),
        ("urine culture", ()),
    ],
)
def test_an_order_gets_only_its_own_results(text, items):
    turn = order(text, osce.load_cases(case=12)[0])
    assert (turn.items, len(turn.orders)) == (items, 1)
    assert items or turn.reply == f"{text}: not available."


def test_each_bundled_test_can_be_ordered_and_is_priced_and_none_is_given_away():
    for case in osce.load_cases():
        for test in case.tests:
            turn = order(test.name, case)
            assert test.id in turn.items and all(order.usd for order in turn.orders)
        for text in ("Order everything", "All available tests", "Show me the results", "MRI, CT"):
            turn = order(text, case)
            assert (turn.items, turn.orders) == ((), ())


def test_agentclinic_cases_give_their_own_results():
    cases = osce.load_cases(shared_data("agentclinic") / "agentclinic_medqa.jsonl")
    assert all(t.id in order(t.name, case).items for case in cases for t in case.tests)
    assert "elevated" in order("anti-AChR antibody", cases[0]).reply
    assert order("CBC", cases[0]).items == ()
    assert order("Hemoglobin", cases[2]).reply == "Hemoglobin: Normal."


def test_a_workup_is_counted_and_priced_but_not_marked():
    student = ordering("X-ray of the left wrist\nCBC", "Wrist radiograph, zinc level")
    result = run(strategy=student, workup=True)
    first, second = rounds_of(result)
    assert first.reply == "Wrist X-ray: A faint line crosses one carpal bone.\nCBC: not available."
    assert [(o.test, o.usd) for o in first.orders] == [("X-ray of the left wrist", 80), ("CBC", 20)]
    assert [(o.test, o.usd) for o in second.orders] == [("zinc level", None)]
    assert (main_scores(result.scores), result.status, result.unscored) == (SCORES, "complete", 0)
    expected = {"tests_ordered": 3, "tests_unpriced": 1, "test_cost_usd": 100}
    assert osce.load_run(result.path).measures.items() >= expected.items()
    assert result.measures["leading_diagnosis"] == 100


@pytest.mark.parametrize(
    ("rounds", "played", "cost"),
    [
        ([], 0, 0),
        ([""], 1, 0),
        (["CBC\nEND"], 1, 20),
        (["CBC"] * 9, 3, 20),
        (["Everything"] * 9, 2, 0),
        ([f"Factor {n}" for n in range(30)], 10, None),
    ],
)
def test_how_a_workup_ends(rounds, played, cost):
    result = run(strategy=ordering(*rounds), workup=True)
    assert (len(rounds_of(result)), result.measures["test_cost_usd"]) == (played, cost)


def test_without_a_workup_there_is_only_the_leading_diagnosis():
    measures = run(strategy=scripted).measures
    assert "tests_ordered" not in measures and measures["leading_diagnosis"] == 100


@pytest.mark.parametrize(("orders", "fabricated"), [("BMP", 0), ("Lipase", 1)])
def test_a_result_that_was_given_is_not_fabricated(orders, fabricated):
    def student(view):
        note = "Diagnosis 1: Cyclic vomiting\nExam: potassium 3.2"
        return f"{orders}\nEND" if view.section == "workup" else note

    result = osce.run(case=12, strategy=student, section="diagnosis", workup=True)
    assert result.counts["fabricated"] == fabricated


def test_a_run_keeps_the_users_prices_for_a_resume():
    Path("prices.csv").write_text("test,usd\nCBC,7.25\n")
    stopped = run(strategy=lambda view: None, workup=True, workup_prices="prices.csv")
    Path("prices.csv").unlink()
    student = ordering("CBC, wrist X-ray")
    measures = osce.resume(stopped, strategy=lambda view: student(view)).measures
    assert (measures["test_cost_usd"], measures["tests_unpriced"]) == (7.25, 1)


def test_prices_without_a_workup_are_refused():
    assert osce_command("run", "--workup-prices", "prices.csv").is_refusal("Add --workup")


def test_a_price_table_as_a_spreadsheet_saves_it():
    rows = 'Test;USD\r\nFBC;"12,5"\r\nMRI;$1,200.00\r\nKnee MRI;900\r\nLipase;\r\n'
    Path("prices.csv").write_text(rows, "utf-8-sig")
    table = load_prices("prices.csv")
    names = ("CBC", "brain MRI", "MRI of the left knee", "lipase")
    assert [price_of(name, table) for name in names] == [12.5, 1200, 900, None]


@pytest.mark.parametrize("rows", ["test,usd\nCBC,-3", "test,usd\nCBC,nan", "test,usd", "a,b\n1,2"])
def test_a_bad_price_table_is_refused(rows):
    Path("prices.csv").write_text(rows)
    with pytest.raises(osce.InputError, match=r"prices\.csv"):
        load_prices("prices.csv")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("CBC (compare with the last), troponin, ECG", ["CBC", "troponin", "ECG"]),
        ("Labs (CBC, BMP) and an ECG", ["CBC", "BMP", "ECG"]),
        ("CBC (to check for anemia); lipase", ["CBC", "lipase"]),
        ("CBC because she is pale (and tired), and breathless", ["CBC"]),
    ],
)
def test_an_order_goes_on_after_brackets(text, names):
    assert named(text) == names
