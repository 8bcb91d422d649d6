"""`osce cases`, as an author types it."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import osce
from osce.analysis.authoring.faults import topic_faults
from osce.core.case import Case, HistoryItem
from tests.actors import WRIST
from tests.command import osce_command
from tests.needs import ROOT, shared_data


def check_edited(*edits):
    """Check the wrist station after some edits. Returns the result and the lines that changed."""
    text = WRIST.read_text()
    lines = [text[: text.index(old)].count("\n") + 1 for old, _ in edits]
    for old, new in edits:
        text = text.replace(old, new, 1)
    Path("case.yaml").write_text(text)
    return osce_command("cases", "check", "case.yaml"), lines


def test_list_and_show_give_the_same_case():
    listed = osce_command("cases", "list", "--json").json["cases"]
    shown = osce_command("cases", "show", 12, "--json").json
    assert [case["id"] for case in listed] == [str(n) for n in range(1, 45)]
    assert listed[11] == shown
    assert {"id", "topic", "question", "answer"} <= set(shown["history"][0])
    assert shown["title"] in osce_command("cases", "list").out


def test_a_new_station_checks_runs_and_fits_its_schema():
    assert osce_command("cases", "new", "ear").status == 0
    assert osce_command("cases", "check", "ear.yaml").out == "Read 1 case: 0 errors, 0 warnings.\n"
    assert osce.run("ear", cases=".", student="reference").scores["overall"] >= 95
    schema = json.loads(Path("case.schema.json").read_text())
    for path in (Path("ear.yaml"), *(ROOT / "cases").glob("*.yaml")):
        jsonschema.validate(yaml.load(path.read_text("utf-8"), yaml.SafeLoader), schema)
    assert osce_command("cases", "new", "ear").is_refusal("not overwritten")


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("topic: Injury", "topik: Injury", "topic"),
        ("items: [medicines]", "items: [drugs]", "drugs"),
        ("Heart rate: 76/min", "Heart rate: 760/min", "760"),
        ("Heart rate: 76/min", "BP: 80/120", "diastolic"),
        ("Heart rate: 76/min", "Temp: 98.6 °C", "98.6"),
        ("Heart rate: 76/min", "Temperature: 37 °C (104 °F)", "disagree"),
        ("Heart rate: 76/min", "SpO2: 104%", "104"),
        ("title: Sore wrist", "title: A scaphoid fracture", "title gives away"),
        ("with a sore wrist", "with a Scaphoid Fracture", "doorway gives away"),
    ],
)
def test_check_names_the_file_and_line(old, new, named):
    result, (line,) = check_edited((old, new))
    assert result.status == 1
    assert f"case.yaml:{line}: " in result.out
    assert named in result.out


def test_check_reports_every_dangling_id():
    result, lines = check_edited(("[medicines]", "[drugs]"), ("items: [wrist]", "items: [hand]"))
    assert all(f"case.yaml:{line}: no history" in result.out for line in lines)


def test_abnormal_vitals_are_possible():
    vitals = "Pulse: 190, BP: 70/40, Temp: 105.1°F (40.6°C), O2 sat: 78%, RR: 60"
    assert check_edited(("Heart rate: 76/min", vitals))[0].status == 0


@pytest.mark.parametrize("twin", ["When did the pain start?", "When did this pain begin?"])
def test_check_finds_lines_that_the_patient_confuses(twin):
    result, _ = check_edited(("Do you smoke?", twin))
    assert all(word in result.out for word in ("confuse", "'onset'", "'smoking'", "case.yaml:"))


def test_one_bad_file_does_not_hide_the_next():
    Path("a.yaml").write_text("id: [")
    Path("b.yaml").write_text(WRIST.read_text().replace("76/min", "0/min"))
    problems = osce_command("cases", "check", "--cases", ".", "--json").json["problems"]
    found = [(Path(p["message"].split(":")[0]).name, p["severity"]) for p in problems]
    assert found == [("a.yaml", "error"), ("b.yaml", "error"), ("b.yaml", "warning")]
    assert "lacks `must_not`" in problems[-1]["message"]


def test_the_bundled_bank_is_clean():
    assert osce_command("cases", "check").out == "Read 44 cases: 0 errors, 0 warnings.\n"


@pytest.mark.parametrize("source", ["agentclinic", "medqa-cs"])
def test_imported_yaml_gives_the_same_cases(source):
    path = shared_data(source)
    assert osce_command("cases", "import", path, "--out", "mine").status == 0
    assert osce.load_cases("mine") == osce.load_cases(path)
    assert "not overwritten" in osce_command("cases", "import", path, "--out", "mine").err


def test_ask_answers_each_line_on_its_own():
    asked = "Good morning!\nAre you a smoker?\n\nDo you keep any pets?\n"
    answers = osce_command("cases", "ask", "--cases", WRIST, "--json", stdin=asked).json["answers"]
    assert [answer["items"] for answer in answers] == [[], ["smoking"], []]
    assert answers[1]["reply"] == "Never touched one."


def test_unmatched_lists_the_questions_that_found_no_line():
    def student(view):
        return ["Hello.", "Do you smoke?", "Do you keep any pets?", "END"][len(view.turns)]

    osce.run(cases=WRIST, strategy=student, section="qa", repeats=2, out="run")
    assert osce_command("cases", "unmatched", "run", "--json").json["unmatched"] == [
        {"case": "wrist", "times": 2, "question": "Do you keep any pets?"}
    ]


@pytest.mark.parametrize(
    ("person", "covers", "message"),
    [
        ({"hobby": "Chess."}, (), "no shared topic 'hobby'"),
        ({"cough": "A little."}, ("cough",), "'cough' is answered twice"),
        ({}, ("cough",), "no answer on name, birth-date, ideas"),
        ({}, (), "says yes, but the default on 'cough'"),
    ],
)
def test_faults_in_topics(person, covers, message):
    line = HistoryItem(id="c", question="Do you have a cough?", answer="Yes.", covers=covers)
    case = Case(id="1", title="Ill", doorway={"scenario": "Ill."}, history=[line], person=person)
    assert any(message in fault.message for fault in topic_faults(case))
