"""A section defined in this file alone is run, resumed and shown like the bundled ones."""

import csv
import io
import math
from pathlib import Path

import pytest

import osce
from osce.core.errors import InputError
from osce.core.section import SECTIONS, Section
from tests.actors import CALLS, WRIST, Play, last_said, requests_to, role_of, run_wrist
from tests.command import osce_command
from tests.exams.outputs import WITH_TURNS, outputs_of, printed

ADVICE, REPLY = "Keep the hand raised", "I will prop it on a pillow"


class Advice(Section):
    name, title, position = "advice", "Home care", 35
    is_optional = patient_answers = True
    prompts = {
        "student_advice": "Advise on care at home.",
        "patient_advice": "Say what you will do at home.",
        "examiner_advice": "Mark advice on {{ case.title }}: {{ checklist.values() | join('; ') }}",
    }

    def checklist(self, case):
        return {"raise": "Says to raise the limb", "ice": "Recommends ice"}

    def reference(self, case, view):
        return ADVICE


@pytest.fixture(autouse=True)
def advice(server):
    def reply(request):
        role = role_of(request)
        if role == "student":
            is_due = "care at home" in request.text and ADVICE not in request.text
            return ADVICE if is_due else Play()(request)
        if last_said(request) != ADVICE:
            return Play()(request)
        if role == "patient":
            return f"{REPLY}\nItems: none\nScore: 1\nReason: Clear"
        return "Score: 70\nReason: Half of it\nItems: raise"

    server.reply = reply
    SECTIONS.add(Advice())
    yield
    SECTIONS.remove("advice")


def test_it_is_run_resumed_and_shown_everywhere(server):
    stopped = run_wrist(section="all,advice", out="runs/a", max_cost=0.02)
    assert stopped.status == "incomplete"
    run = osce.resume("runs/a", max_cost=math.inf)
    assert (run.status, run.scores["advice"], run.scores["overall"]) == ("complete", 50, 52)
    assert len(server.requests) == CALLS + 3

    shown = outputs_of("runs/a")
    for name in WITH_TURNS:
        assert ADVICE in shown[name] and REPLY in shown[name], name
    for name in ("replay", "report", "markdown", "web replay"):
        assert all(words in shown[name] for words in ("Home care", "Half of it", "Recommends ice"))
    assert "Home care" in shown["web run"]
    assert "(with home care)" in shown["report"]
    assert next(csv.DictReader(io.StringIO(shown["attempts"])))["advice"] == "50.0"


def test_the_models_get_its_prompts_and_the_patient_remembers_it(server):
    run_wrist(section="all,advice")
    assert any(
        "Says to raise the limb; Recommends ice" in each.text
        for each in requests_to(server, "examiner")
    )
    at_closure = requests_to(server, "patient")[-1].text
    assert "what you will do at home" in at_closure and REPLY in at_closure


def test_it_is_regraded_and_goes_on_a_blind_sheet():
    run = run_wrist(section="advice", student="reference", examiner="none")
    assert osce.regrade(run, examiner="gpt-4").scores["advice"] == 50
    printed("export", run.path, "--format", "blind", "--out", "sheet.csv")
    assert "[ice] Recommends ice" in Path("sheet.csv").read_text("utf-8")


def test_a_keyless_examiner_leaves_it_unscored():
    run = osce.run(cases=WRIST, section="advice", student="reference")
    assert (run.scores["advice"], run.scores["overall"], run.unscored) == (None, None, 1)


def test_a_missing_prompt_is_named(monkeypatch):
    monkeypatch.setattr(Advice, "prompts", {"student_advice": "Advise on care at home."})
    (failure,) = run_wrist(section="advice").attempts[0].failures
    assert "no prompt examiner_advice" in failure.message


def test_an_unknown_section_is_an_error():
    assert osce_command("run", "--section", "counselling").is_refusal("'counselling'", "advice")
    with pytest.raises(InputError, match="no section 'counselling'"):
        SECTIONS["counselling"]


def test_a_saved_run_does_not_open_without_it():
    run = run_wrist(section="advice")
    SECTIONS.remove("advice")
    result = osce_command("replay", run.path)
    SECTIONS.add(Advice())
    assert result.is_refusal("no section 'advice'")
