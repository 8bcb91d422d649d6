"""Real processes that are killed, interrupted and starved of disk."""

import random
import signal
import sys
from pathlib import Path

import pytest

from tests.command import finish, osce_command, start_osce
from tests.engine.exams import (
    EXAMINER,
    STUDENT,
    exam,
    in_a_terminal,
    journals,
    scores_of,
    varied,
    wait_until,
)
from tests.loopback import faults

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

RESUME = ("resume", "run", "--json")
SLOW_TO_LOAD = "import os, time\nos.mkdir('loading')\nfor _ in range(20_000): time.sleep(0.01)"


def test_faults_and_kills_end_in_the_scores_of_a_clean_run(server, till, kind, clean):
    server.fail_randomly(0.2, seed=6, kinds=faults.PASSING)
    points = sorted(random.Random(kind).sample(range(1, clean["calls"] - 10), 2))
    command = [*exam(kind), "--concurrency", 2, "--timeout", 0.5]
    for point in points:
        process = start_osce(*command)
        wait_until(lambda point=point: len(till.paid) >= point, process)
        process.kill()
        assert finish(process).status == -signal.SIGKILL
        command = RESUME
    result = osce_command(*RESUME)
    assert result.status == 0
    assert scores_of(result.json) == scores_of(clean)
    assert (result.json["calls"], result.json["cost_usd"]) == (clean["calls"], clean["cost_usd"])
    in_flight = 2 * len(clean["spend"])
    assert len(till.paid) <= clean["calls"] + len(points) * in_flight
    assert len({fault.name for _, fault in server.injected}) >= 5


def in_the_background(*arguments):
    return start_osce(*arguments, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN))


@pytest.mark.parametrize(
    ("kind", "start", "sent"),
    [
        ("live", in_a_terminal, signal.SIGINT),
        ("medqa-cs", in_a_terminal, signal.SIGINT),
        ("choice", in_the_background, signal.SIGTERM),
    ],
)
def test_an_interruption_keeps_the_calls_in_flight(server, till, kind, clean, start, sent):
    server.delay = lambda request: 0.3 * (len(till.paid) > 20)
    process = start(*exam(kind))
    wait_until(lambda: len(till.paid) > 20, process)
    process.send_signal(sent)
    stopped = finish(process)
    assert (stopped.status, stopped.json["status"]) == (1, "incomplete")
    assert stopped.err.splitlines()[-1] == "Error: Interrupted. To go on: osce resume run"
    assert "Traceback" not in stopped.err
    server.delay = lambda request: 0
    assert scores_of(osce_command(*RESUME).json) == scores_of(clean)
    assert len(till.paid) == clean["calls"]


@pytest.mark.parametrize("fault", [faults.rate_limit(120), faults.HANG], ids=["backoff", "hang"])
def test_ctrl_c_does_not_wait_for_a_stuck_call(server, fault):
    server.reply = lambda request: fault
    process = in_a_terminal(*exam("choice"), "--timeout", 1000)
    wait_until(lambda: server.requests, process)
    process.send_signal(signal.SIGINT)
    stopped = finish(process)
    assert (stopped.status, stopped.json["stopped"]) == (1, "Interrupted.")


def test_ctrl_c_before_the_first_call(server, tmp_path):
    (tmp_path / "slow.py").write_text(SLOW_TO_LOAD)
    process = in_a_terminal(*exam("choice"), "--strategy", "slow.py:never")
    wait_until((tmp_path / "loading").exists, process)
    process.send_signal(signal.SIGINT)
    stopped = finish(process)
    assert (stopped.status, stopped.err.strip()) == (1, "Error: Interrupted.")
    assert not (tmp_path / "run").exists()


def with_room_for(size):
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_full_disk_stops_the_run(server, till, kind, clean):
    # The folder is made first, since its other files are larger than a journal.
    assert osce_command(*exam(kind), "--max-cost", 0, "--concurrency", 1).status == 1
    half = journals("clean")[0].stat().st_size // 2
    stopped = finish(start_osce(*RESUME, "--max-cost", "inf", preexec_fn=with_room_for(half)))
    assert (stopped.status, stopped.json["status"]) == (1, "incomplete")
    assert "Free some space" in stopped.err.splitlines()[-1]
    assert "Traceback" not in stopped.err
    assert scores_of(osce_command(*RESUME, "--max-cost", "inf").json) == scores_of(clean)
    assert len(till.paid) <= clean["calls"] + 2 * len(clean["spend"])


def test_a_start_that_was_cut_short_can_be_made_again(server, till):
    refused = finish(start_osce(*exam("choice"), preexec_fn=with_room_for(100)))
    assert refused.is_refusal("Cannot create the run")
    assert osce_command(*RESUME).is_refusal("Start it again")
    assert osce_command(*exam("choice")).status == 0
    names = sorted(path.name for path in Path("run").iterdir())
    assert names == ["attempts", "cases.json", "gradings", "manifest.json"]


@pytest.mark.parametrize("kind", ["live"])
def test_two_processes_never_write_one_attempt(server, till, kind, clean):
    server.delay = lambda request: 0.2 * (not released)
    released = False
    first = start_osce(*exam(kind), "--concurrency", 1)
    wait_until(lambda: till.paid, first)
    first.send_signal(signal.SIGSTOP)
    released = True
    try:
        second = osce_command(*RESUME)
    finally:
        first.send_signal(signal.SIGCONT)
    assert second.status == 1
    assert "Another process is writing" in second.err
    assert scores_of(finish(first).json) == scores_of(clean)
    assert len(till.paid) == clean["calls"]


def test_a_stop_does_not_wait_out_other_calls_backoff(server):
    def reply(request):
        if request.model == EXAMINER:
            return faults.BAD_KEY
        is_first_turn = request.model != STUDENT or len(request.messages) <= 2
        return varied(request) if is_first_turn else faults.rate_limit(120)

    server.reply = reply
    server.delay = lambda request: 0.3 * (request.model == EXAMINER)
    stopped = finish(start_osce(*exam("live")))
    assert stopped.status == 1
    assert "Check OPENAI_API_KEY" in stopped.json["stopped"]
