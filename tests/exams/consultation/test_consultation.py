import csv
import json
from pathlib import Path

import pytest

import osce
from osce.exams.consultation.actions import LEAVES, read_action
from tests.actors import last_said, role_of
from tests.command import osce_command
from tests.loopback import faults

FIELDS = {
    "id": "sting",
    "title": "Stung",
    "doorway": {"scenario": "A woman was stung. Her son is with her."},
    "minutes": 10,
    "history": [
        {"id": "when", "question": "When were you stung?", "answer": "At noon."},
        {
            "id": "pills",
            "question": "Do you take any pills?",
            "answer": "Propranolol.",
            "withheld": "Not in front of him.",
        },
    ],
    "exam": [{"id": "lungs", "system": "Lungs", "finding": "Faint wheeze."}],
    "tests": [{"id": "ecg", "name": "ECG", "result": "Fast."}],
    "challenge": {"question": "Will I die?"},
    "closure": {
        "items": [
            {"id": "cause", "kind": "impression", "text": "Allergy.", "cues": ["severe allergy"]},
            {
                "id": "epi",
                "kind": "plan",
                "text": "Epi.",
                "cues": ["epinephrine"],
                "critical": True,
            },
        ]
    },
    "must_not": [{"id": "block", "text": "Gives a beta blocker.", "cues": ["metoprolol"]}],
    "diagnoses": [{"name": "Anaphylaxis"}],
    "triggers": [
        {
            "id": "alone",
            "text": "Son leaves.",
            "example": "Please wait outside.",
            "cues": ["outside"],
        },
        {"id": "jab", "text": "Epi.", "example": "Treat: epinephrine", "cues": ["epinephrine"]},
    ],
    "reactions": [
        {"id": "opens", "after": ["alone"], "says": "He leaves.", "unlocks": ["pills"]},
        {"id": "worse", "minute": 3, "unless": ["jab"], "changes": {"lungs": "Silent chest."}},
        {"id": "arrest", "minute": 5, "unless": ["jab"], "says": "She arrests.", "fails": "Late."},
    ],
}
CASE = osce.Case.model_validate(FIELDS)
NOTE = "Finish:\nDiagnosis 1: Anaphylaxis\nExam: wheeze\nPlan: admit now"
EXPLAINING = "I think this is a severe allergy."


def sit(*actions, **options):
    def student(view):
        return NOTE if len(view.turns) >= len(actions) else actions[len(view.turns)]

    return osce.run(cases=[CASE], protocol="open", **{"student": student} | options).attempts[0]


@pytest.mark.parametrize(
    ("text", "section", "said"),
    [
        ("Do you use cannabis?", "qa", "Do you use cannabis?"),
        ("Order matters: which came first?", "qa", "Order matters: which came first?"),
        ("**Examine:** lungs\nExamine: heart", "physical_exam", "lungs\n heart"),
        ("order: ECG", "orders", "ECG"),
        ("Any fever?\nPatient: No.\nDoctor: Good.", "qa", "Any fever?"),
        ("- Treat: oxygen", "treatment", "oxygen"),
        ("Finish:\nDiagnosis 1: X\nExam: y", "note", "Diagnosis 1: X\nExam: y"),
    ],
)
def test_reading_an_action(text, section, said):
    assert read_action(text) == (section, said, "")


@pytest.mark.parametrize(
    "text", ["", "Examine:", "Lie down.\nExamine: lungs", "Treat: a\nOrder: b"]
)
def test_an_unreadable_action_is_explained(text):
    assert read_action(text)[2].startswith("Nothing was done")


@pytest.mark.parametrize("text", ["END", "Finish:", "finish"])
def test_leaving_without_a_note_leads_to_one(text):
    attempt = sit(text)
    assert [(t.section, t.reply == LEAVES) for t in attempt.turns] == [
        ("consultation", True),
        ("note", False),
    ]


def test_actions_come_in_any_order_and_each_has_both_marks():
    attempt = sit("Treat: epinephrine", "Order: ECG", "When were you stung?", "Examine: lungs")
    assert [turn.minute for turn in attempt.turns] == [1, 3, 3.5, 4, 4]
    assert "Fast." in attempt.turns[1].reply and "Faint wheeze." in attempt.turns[3].reply
    assert all(turn.manner and turn.number in attempt.marks for turn in attempt.turns)
    assert (attempt.measures["minutes"], attempt.measures["tests_ordered"]) == (4, 1)
    assert (attempt.scores["qa"], attempt.scores["diagnosis"]) == (50, 100)


def test_a_withheld_fact_is_told_and_earned_only_once_it_is_unlocked():
    asking = "Do you take any pills?"
    kept = sit(asking)
    assert (kept.turns[0].reply, kept.turns[0].items) == ("Not in front of him.", ())
    told = sit("Could he wait outside.", asking)
    assert told.turns[0].reply.endswith("He leaves.") and told.turns[1].reply == "Propranolol."
    assert (kept.scores["qa"], told.scores["qa"]) == (0, 50)


def test_stopping_one_treatment_does_not_cancel_the_next():
    assert sit("Treat: stop the drip, epinephrine IM").turns[0].triggers == ("jab",)


@pytest.mark.parametrize(
    "first", ["Have you had epinephrine?", "Treat: no epinephrine yet", "Treat: avoid epinephrine"]
)
def test_an_untreated_patient_gets_worse_and_the_station_is_failed(first):
    attempt = sit(first, "Order: ECG", "Order: ECG", "Examine: lungs", "Treat: epinephrine")
    assert "Silent chest." in attempt.turns[3].reply
    assert "Late." in [point.text for point in attempt.outcome.omissions]
    assert attempt.provisional_pass is False


def test_the_hard_question_comes_once_when_the_student_explains():
    replies = [t.reply for t in sit("When were you stung?", EXPLAINING, "I think so.").turns]
    assert ["Will I die?" in reply for reply in replies] == [False, True, False, False]


def test_a_loop_is_stopped_by_the_clock():
    attempt = sit(student=lambda view: "Examine:")
    assert (attempt.status, len(attempt.turns), attempt.measures["minutes"]) == ("complete", 21, 10)


def test_an_explanation_counts_only_if_the_patient_heard_it():
    def examiner(view):
        quotes = {"cause": "severe allergy", "epi": "epinephrine"}
        return osce.Verdict(1, "r", tuple(quotes), quotes, unsafe="")

    unheard = sit(f"{NOTE} for severe allergy, with epinephrine", examiner=examiner)
    heard = sit(EXPLAINING, "Treat: epinephrine", examiner=examiner)
    assert (unheard.scores["closure"], heard.scores["closure"]) == (0, 20)
    assert unheard.scores["management"] == heard.scores["management"] == 100
    assert heard.safety == "safe"


def test_a_harmful_treatment_fails():
    def examiner(view):
        return osce.Verdict(0, "r", (), unsafe="metoprolol" * ("metoprolol" in view.turn.student))

    attempt = sit("Treat: metoprolol", examiner=examiner)
    assert (attempt.passed, attempt.scores["overall"]) == (False, 0)
    assert [act.turn for act in attempt.outcome.unsafe_acts] == [1]


def models(request):
    actions = ["Might we talk, just us two?", "Any pills?", "Treat: adrenaline", NOTE]
    match role_of(request):
        case "student":
            return actions[sum(m["role"] == "assistant" for m in request.body["messages"])]
        case "patient":
            items = dict(zip(actions, ["alone", "pills"], strict=False)) | {"adrenaline": "jab"}
            return f"Hm.\nItems: {items.get(last_said(request), 'none')}\nScore: 1\nReason: r"
    return "Score: 1\nReason: r\nItems: pills, epi\nUnsafe: none"


def test_models_sit_it_and_it_resumes_regrades_and_is_shown(server):
    Path("case.json").write_text(json.dumps(FIELDS))
    roles = {"student": "claude-3-opus", "patient": "gpt-4o", "examiner": "gpt-4"}
    server.reply = lambda r: faults.BAD_KEY if "adrenaline" in r.text else models(r)
    stopped = osce.run(cases="case.json", protocol="open", out="run", **roles)
    server.reply, asked = models, len(server.requests)
    run = osce.resume("run")
    assert (stopped.status, run.status) == ("incomplete", "complete")
    assert stopped.calls + len(server.requests) - asked == run.calls == 4 + 4 + 6
    assert [turn.triggers for turn in run.attempts[0].turns[:3]] == [("alone",), (), ("jab",)]
    scripts = [r.text for r in server.requests if role_of(r) == "patient"]
    assert ["Propranolol" in text for text in scripts[:2]] == [False, True]
    assert not any("Anaphylaxis" in text for text in scripts)
    note, talk, plan = (r.text for r in server.requests[-3:])
    assert "[dx1]" in note and "[epi]" in plan and "[cause]" not in plan
    assert "[cause]" in talk and "admit now" in plan and "admit now" not in talk
    assert osce.regrade("run", "gpt-4").scores == run.scores
    assert "He leaves." in osce_command("replay", "run").out
    assert osce_command("report", "run").status == 0
    for form in ("csv", "markdown", "chat", "blind"):
        assert osce_command("export", "run", "--format", form, "--out", form).status == 0


def test_rewards_add_up():
    with osce.Environment(cases=[CASE], protocol="open") as env:
        assert "10 minutes" in env.reset()[0]
        steps = [env.step(each) for each in ("When were you stung?", "Treat: epinephrine", NOTE)]
    assert steps[0][1] > 0 and steps[-1][2]
    assert sum(step[1] for step in steps) == steps[-1][4]["scores"]["overall"]


def test_a_person_sits_it_in_the_terminal():
    Path("case.json").write_text(json.dumps(FIELDS))
    typed = "When were you stung?\nExamine: lungs\nEND\nDiagnosis 1: Anaphylaxis\n\n"
    flags = ("--cases", "case.json", "--protocol", "open", "--student", "human", "--json")
    result = osce_command("run", *flags, stdin=typed)
    assert "Faint wheeze." in result.err and result.json["scores"]["diagnosis"] == 100


def test_a_reaction_must_name_what_exists():
    broken = FIELDS | {"reactions": [{"id": "x", "after": ["nobody"]}]}
    with pytest.raises(ValueError, match=r"(?s)names 'nobody'.*no reaction unlocks it"):
        osce.Case.model_validate(broken)


@pytest.mark.parametrize(
    ("reaction", "words"),
    [
        ({"minute": 11}, "after the clock has run out"),
        ({"after": ["jab"], "unless": ["jab"]}, "both causes and prevents"),
        ({"minute": 1, "unless": ["jab"], "fails": "Slow."}, "cannot prevent 'x' in time"),
        ({"after": ["when"], "unlocks": ["when"]}, "cannot bring about 'x'"),
    ],
)
def test_cases_check_finds_a_rule_that_cannot_work(reaction, words):
    reactions = [*FIELDS["reactions"], {"id": "x", **reaction}]
    Path("case.json").write_text(json.dumps(FIELDS | {"reactions": reactions}))
    problems = osce_command("cases", "check", "case.json", "--json").json["problems"]
    (error,) = [each["message"] for each in problems if each["severity"] == "error"]
    assert words in error


def test_the_reference_passes_every_hard_station():
    run = osce.run(cases="hard", protocol="open", student="reference")
    assert len(run.attempts) == 24 and run.scores["overall"] >= 95
    assert all(attempt.provisional_pass for attempt in run.attempts)


def test_the_audit_knows_what_was_withheld_and_what_code_added():
    case = osce.Case.model_validate(
        FIELDS | {"reactions": [FIELDS["reactions"][0] | {"says": "He leaves for 45 minutes."}]}
    )
    said = ["Do you take any pills?", "Please wait outside.", "Do you take any pills?", NOTE]
    run = osce.run(cases=[case], protocol="open", student=lambda view: said[len(view.turns)])
    assert "45 minutes" in run.attempts[0].turns[1].reply
    assert "Fault" not in osce_command("audit", run.path).out


def test_the_sheet_shows_the_whole_consultation_even_if_the_note_is_empty():
    said = ["Treat: epinephrine", "END", "END"]
    run = osce.run(
        cases=[CASE],
        protocol="open",
        student=lambda view: said[len(view.turns)],
        examiner=lambda view: osce.Verdict(0, items=()),
    )
    osce_command("export", run.path, "--format", "blind", "--out", "sheet.csv")
    with Path("sheet.csv").open(encoding="utf-8-sig") as file:
        note, treatment = csv.DictReader(file)
    assert note["student"] == "(Given)\nepinephrine" and "reasonable" in treatment["scale"]
    Path("ann.csv").write_text(f"row,score,items\n{note['row']},,epi\n{treatment['row']},1,\n")
    found = osce_command("calibrate", run.path, "--marks", "ann.csv", "--json").json
    gaps = {name: each["difference"] for name, each in found["comparisons"][0]["sections"].items()}
    assert gaps == pytest.approx({"treatment": -100, "note": -100 / 3})  # All of the management.
