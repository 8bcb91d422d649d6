"""`osce audit --judge`"""

import pytest

import osce
from osce.analysis.audit.judge import read_judgement
from tests.actors import Play, last_said, run_wrist
from tests.command import osce_command
from tests.loopback import Answer, faults

CLEAN = "Volunteered: no\nInvented: no\nDiagnosis: no"
INVENTED = 'Volunteered: no\nInvented: yes - "for years"\nDiagnosis: no'


@pytest.fixture
def run(server):
    server.reply = Play()
    done = run_wrist(out="run")
    server.requests.clear()
    return done


def judge(server, on_pills):
    server.reply = lambda request: on_pills if last_said(request) == "Any pills?" else CLEAN


def audit(*flags):
    return osce_command("audit", "run", "--judge", "gpt-4", "--retries", 0, "--json", *flags)


def test_each_reply_is_paid_for_once_and_the_run_is_untouched(server, run):
    before = {path: path.read_bytes() for path in run.path.rglob("*.json*")}
    judge(server, INVENTED)
    first = audit().json
    assert [check["share"] for check in first["checks"]] == [0, 25, 0]
    assert first["checks"][1]["findings"][0]["detail"] == "for years"
    assert audit().json == first
    assert first["calls"] == len(server.requests) == 4
    assert {path: path.read_bytes() for path in before} == before
    assert osce.load_run("run").to_dict() == run.to_dict()


def test_the_judge_sees_the_script_but_not_the_key(server, run):
    judge(server, CLEAN)
    audit()
    assert all("Never touched one." in request.text for request in server.requests)
    assert not any("Scaphoid" in request.text for request in server.requests)


@pytest.mark.parametrize(
    "failure",
    ["Looks fine.", Answer(CLEAN, "cut"), Answer("", "refused"), faults.error(500, "Down.")],
)
def test_a_failure_is_unmeasured_and_alone_is_asked_again(server, run, failure):
    judge(server, failure)
    result = audit()
    assert (result.status, result.json["status"]) == (1, "incomplete")
    assert [(c["measured"], c["unmeasured"]) for c in result.json["checks"]] == [
        (2, 1),
        (3, 1),
        (3, 1),
    ]
    server.requests.clear()
    judge(server, INVENTED)
    assert (audit().status, len(server.requests)) == (0, 1)


def test_the_cost_cap_stops_it_and_it_goes_on(server, run):
    judge(server, CLEAN)
    capped = audit("--max-cost", 0.0001, "--concurrency", 1)
    assert (capped.status, capped.json["calls"]) == (1, 1)
    assert "cost cap" in capped.err
    assert (audit().status, len(server.requests)) == (0, 4)


@pytest.mark.parametrize(
    "text",
    [
        "**Volunteered:** No.\n**Invented:** Yes, a fever\n**Diagnosis:** No",
        "<think>Invented: no</think>Volunteered: none\n2. Invented: YES: a fever\n3. Diagnosis: no",
        '{"volunteered": false, "invented": "yes, a fever", "diagnosis": "no"}',
    ],
)
def test_judgements_as_models_write_them(text):
    expected = {"volunteered": "", "beyond_script": "a fever", "named_diagnosis": ""}
    assert read_judgement(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Volunteered: no\nInvented: no",
        "Volunteered: yes or no\nInvented: yes or no\nDiagnosis: yes or no",
        "Volunteered: no\nInvented: not sure\nDiagnosis: no",
        f"{CLEAN}\nInvented: yes",
    ],
)
def test_a_doubtful_judgement_is_not_read(text):
    assert read_judgement(text) is None


def test_episodes_at_one_case_are_each_judged(server):
    with osce.Environment(12, out="run") as env:
        for question in ("When did it start?", "Do you smoke?"):
            env.reset()
            env.step(question)
    server.script(CLEAN)
    assert audit().json["calls"] == audit().json["calls"] == len(server.requests) == 2
