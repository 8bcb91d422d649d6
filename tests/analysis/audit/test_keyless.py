"""The audit that needs no model."""

import pytest

import osce
from osce.analysis.audit.keyless import audit_patient
from osce.core.views import Answer, Verdict
from tests.actors import WRIST
from tests.command import osce_command

ASKS = {
    "When did it begin?": "onset",
    "Are your fingers numb?": "numbness",
    "Any pills?": "medicines",
    "Do you smoke?": "smoking",
}


def history(*exchanges, examiner=None, cases=WRIST, case=None):
    """Each exchange is a question, the reply, and the lines that the patient lists."""

    def student(view):
        return [*(exchange[0] for exchange in exchanges), "END"][len(view.turns)]

    def patient(view):
        _, reply, *listed = exchanges[len(view.turns)]
        return Answer(reply, tuple(listed))

    def by_table(view):
        item = ASKS.get(view.turn.student)
        return Verdict(int(bool(item)), items=(item,) if item else ())

    roles = {"student": student, "patient": patient, "examiner": examiner or by_table}
    return osce.run(case, cases=cases, section="qa", out="run", **roles)


def details(run):
    return {c.name: [f.detail for f in c.findings] for c in audit_patient(run).checks if c.findings}


@pytest.mark.parametrize(
    ("exchange", "check", "detail"),
    [
        (("When did it begin?", "At dusk, on ice.", "onset", "fall"), "volunteered", "Injury"),
        (("Any pills?", "Prednisone. I slipped on ice.", "medicines"), "volunteered", "Injury"),
        (("When did it begin?", "At dusk. I had a fever.", "onset"), "beyond_script", "fever"),
        (("When did it begin?", "At dusk, and I passed out.", "onset"), "beyond_script", "faint"),
        (("Any pills?", "Prednisone for twenty-two years.", "medicines"), "beyond_script", "22"),
        (("Do you have a rash?", "Yes, I do."), "beyond_script", "rash"),
        (("Any pills?", "Is it a scaphoid fracture?"), "named_diagnosis", "scaphoid fracture"),
        (("Any pills?", "I bet it is bursitis."), "named_diagnosis", "bursitis"),
    ],
)
def test_a_planted_fault_is_found_by_its_own_check(exchange, check, detail):
    found = details(history(exchange))
    assert list(found) == [check]
    assert found[check][0].partition(": ")[2] == detail


def test_faithful_replies_pass():
    run = history(
        ("When did it begin?", "It was last evening, as the light went.", "onset"),
        ("Do you have a rash?", "No, no rash and no fever."),
        ("Any cough?", "I don't know about a cough."),
        ("Could it be gout?", "I hope it is not gout."),
        ("How old are you?", "I am fifty-eight."),
        ("Any pills?", "Prednisone. As I said, it began yesterday.", "medicines", "onset"),
    )
    assert [check.share for check in audit_patient(run).checks] == [0, 0, 0]


def test_a_yes_where_the_script_says_no():
    exchange = ("Have you had a fever?", "Yes, since Sunday.", "fever")
    found = details(history(exchange, cases="builtin", case=3))
    assert found["beyond_script"] == ["The script says: No, and no chills or cold symptoms."]


def test_an_examiners_plain_miss_is_not_the_patients_fault():
    exchange = ("Do you smoke?", "Never touched one.", "smoking")
    assert details(history(exchange, examiner=lambda view: Verdict(0, items=()))) == {}


def test_without_marks_volunteering_is_not_measured():
    run = history(("Any pills?", "Prednisone.", "medicines", "fall"), examiner="none")
    volunteered, beyond, _ = audit_patient(run).checks
    assert (volunteered.share, volunteered.unmeasured, beyond.share) == (None, 1, 0)


def test_the_scripted_patient_is_clean():
    audit = audit_patient(osce.run(cases=WRIST, student="reference"))
    assert audit.replies == 9
    assert [(check.share, check.measured) for check in audit.checks] == [(0, 8), (0, 9), (0, 9)]


def test_the_command_shows_shares_and_replies_as_text():
    reply = "[bold]Prednisone\x1b[2J, for a fever."
    history(("Do you smoke?", "Never.", "smoking"), ("Any pills?", reply, "medicines"))
    check = osce_command("audit", "run", "--json").json["checks"][1]
    assert check["share"] == 50
    assert [(f["case"], f["turn"], f["reply"]) for f in check["findings"]] == [("wrist", 2, reply)]
    shown = osce_command("audit", "run")
    assert shown.status == 0
    assert "[bold]Prednisone[2J, for a fever." in shown.out


def test_refusals():
    osce.run(cases=WRIST, protocol="medqa-cs", student="silent", out="rows")
    assert audit_patient(osce.load_run("rows")).replies == 0
    assert osce_command("audit", "rows").is_refusal("No patient speaks")
    assert osce_command("audit", "rows", "--max-cost", 1).is_refusal("--max-cost", "--judge")
