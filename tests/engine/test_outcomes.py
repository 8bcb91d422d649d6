"""What each kind of trouble is recorded as, and what a resume then asks for."""

from pathlib import Path

import pytest

import osce
from osce.exams.choice import Choice
from tests.command import osce_command
from tests.engine.exams import EXAMINER, STUDENT, exam, scores_of, varied
from tests.loopback import faults

RESUME = ("resume", "run", "--json")


@pytest.mark.parametrize(
    ("kind", "fault", "remedy"),
    [
        ("live", faults.BAD_KEY, "Check OPENAI_API_KEY"),
        ("medqa-cs", faults.NO_CREDIT, "Add credit"),
        ("choice", faults.UNKNOWN_MODEL, "Current models include"),
    ],
)
def test_a_hopeless_call_stops_the_run_at_once(server, till, kind, clean, fault, remedy):
    server.reply = lambda request: till(request) if len(till.paid) < 10 else fault
    stopped = osce_command(*exam(kind), "--concurrency", 2)
    assert (stopped.status, stopped.json["status"]) == (1, "incomplete")
    assert remedy in stopped.err.splitlines()[-1]
    assert len(server.requests) <= 10 + 2 * len(clean["spend"])
    server.reply = till
    assert scores_of(osce_command(*RESUME).json) == scores_of(clean)
    assert len(till.paid) == clean["calls"]


def test_one_failed_attempt_does_not_stop_the_others(server, till, kind, clean):
    server.reply = lambda r: faults.CONTEXT_OVERFLOW if r is server.requests[0] else till(r)
    partial = osce_command(*exam(kind))
    failed = [attempt for attempt in partial.json["attempts"] if attempt["status"] != "complete"]
    assert (partial.status, partial.json["unscored"], len(failed)) == (1, 1, 1)
    assert failed[0]["failures"][0]["kind"] == "context_overflow"
    assert failed[0]["scores"].get("overall") is failed[0]["scores"].get("accuracy") is None
    assert scores_of(osce_command(*RESUME).json) == scores_of(clean)
    assert len(till.paid) == clean["calls"]


def test_a_fault_of_our_own_in_one_attempt_lets_the_others_finish(till, monkeypatch):
    sit = Choice.sit
    ids = []

    async def faulty(self, case, room):
        ids.append(case.id)
        await (sit(self, case, room) if case.id != ids[0] else 1 / 0)

    monkeypatch.setattr(Choice, "sit", faulty)
    result = osce_command(*exam("choice"))
    assert result.status == 1
    assert "Unexpected ZeroDivisionError" in result.err
    assert len(till.paid) == osce.load_run("run").calls == 59


@pytest.mark.parametrize(
    ("kind", "verdict"),
    [("live", "No idea."), ("live", faults.SERVER_ERROR), ("medqa-cs", faults.REFUSAL)],
    ids=str,
)
def test_a_resume_picks_up_unscored_turns(server, till, kind, clean, verdict):
    server.reply = lambda request: verdict if request.model == EXAMINER else till(request)
    partial = osce_command(*exam(kind), "--retries", 1)
    turns = clean["spend"]["examiner"]["calls"]
    assert (partial.status, partial.json["unscored"]) == (1, turns)
    assert partial.json["scores"]["overall"] is None
    server.reply = till
    finished = osce_command(*RESUME)
    assert (finished.status, finished.json["unscored"]) == (0, 0)
    assert scores_of(finished.json) == scores_of(clean)
    assert len(till.paid) == clean["calls"]


def test_a_finished_run_resumes_without_a_key(server, kind, clean, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert osce_command("resume", "clean", "--json").json == clean
    assert not server.requests


def test_a_rejected_default_is_dropped_said_and_recorded(server):
    rejected = faults.rejects("temperature")
    server.reply = lambda request: rejected if "temperature" in request.body else varied(request)
    result = osce_command(*exam("live"))
    assert result.status == 0
    assert result.err.count(f"{EXAMINER} rejects 'temperature'") == 1
    assert result.json["counts"]["dropped_temperature"] == 4 * (5 + 1 + 7)


def test_no_key_reaches_a_file_or_the_terminal(server, kind):
    def reply(request):
        count = len(server.requests)
        echo = faults.error(400, "Bad request from {key}") if count == 1 else faults.BAD_KEY
        return f"\x1b[2J{request.key} {varied(request)}" if 1 < count < 30 else echo

    server.reply = reply
    results = [osce_command(*exam(kind), "--debug"), osce_command("replay", "run")]
    files = [path.read_text("utf-8") for path in Path("run").rglob("*.json*")]
    shown = [text for result in results for text in (result.out, result.err)]
    assert "[redacted]" in "".join(files)
    assert server.openai_key not in "".join(files + shown)
    assert "\x1b" not in "".join(shown)


def test_a_regrade_that_was_stopped_goes_on(server, till):
    osce_command(*exam("live"))
    till.paid.clear()
    regrade = ("regrade", "run", "--examiner", "gpt-4-turbo", "--json")
    assert osce_command(*regrade, "--max-cost", 0.02, "--concurrency", 1).status == 1
    finished = osce_command(*regrade)
    assert (finished.status, finished.json["grading"]) == (0, "gpt-4-turbo")
    assert len(till.paid) == 4 * 7
    assert STUDENT not in {request.model for request in till.paid}
