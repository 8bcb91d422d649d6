"""Real clusters of two worker processes, on loopback."""

import os
import signal
import sys

import pytest

from tests.analysis.sweep.studies import CALLS, SWEEP, all_scores, sweep
from tests.command import finish
from tests.engine.exams import STUDENT, in_a_terminal, wait_until
from tests.loopback import faults

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

WORKERS_KEY = "sk-only-on-the-workers-0123"


@pytest.fixture
def whole(server, till):
    """The study as one process does it."""
    summary = sweep("--out", "whole").json
    till.paid.clear()
    server.requests.clear()
    return summary


def writers(process):
    """The processes that the sweep started and that have a journal open."""
    children = psutil.Process(process.pid).children(recursive=True)
    return [c for c in children if any(file.path.endswith(".jsonl") for file in c.open_files())]


def listening(process):
    family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
    sockets = (socket for member in family for socket in member.net_connections())
    return [socket.laddr.ip for socket in sockets if socket.status == psutil.CONN_LISTEN]


def test_a_local_cluster_stays_on_loopback_and_outlives_a_worker(server, till, whole):
    holding = True  # From a point at which neither worker can have run out of work.
    server.reply = lambda r: faults.HANG if holding and len(till.paid) >= 12 else till(r)
    process = in_a_terminal(*SWEEP, "--workers", 2, "--concurrency", 2, "--timeout", 2)
    wait_until(lambda: len(till.paid) >= 12 and len(writers(process)) == 2, process)
    assert process.poll() is None, finish(process)
    addresses = listening(process)
    writers(process)[0].kill()
    holding = False
    result = finish(process)
    assert len(addresses) >= 6
    assert set(addresses) == {"127.0.0.1"}
    assert (result.status, result.json["calls"]) == (0, CALLS)
    assert all_scores(result.json) == all_scores(whole)
    assert len(till.paid) <= CALLS + 5
    assert "Traceback" not in result.err


def test_ctrl_c_stops_a_local_cluster_and_loses_nothing(server, till, whole):
    server.delay = lambda request: 0.5 * (len(till.paid) > 10)
    process = in_a_terminal(*SWEEP, "--workers", 2, "--concurrency", 2)
    wait_until(lambda: len(till.paid) > 10, process)
    started = writers(process)
    os.killpg(process.pid, signal.SIGINT)
    stopped = finish(process)
    assert (stopped.status, stopped.json["stopped"]) == (1, "Interrupted.")
    assert "Traceback" not in stopped.err
    assert not any(worker.is_running() for worker in started)
    server.delay = lambda request: 0
    assert all_scores(sweep().json) == all_scores(whole)
    assert len(till.paid) == CALLS


@pytest.fixture(scope="module")
def cluster(sealed_environment):
    """Its workers have a key that the sweep lacks."""
    from osce.analysis.sweep.cluster import local_cluster

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPENAI_API_KEY", WORKERS_KEY)
        with local_cluster(2) as client:
            patch.undo()
            yield client


@pytest.fixture
def on_cluster(cluster, server):
    url = server.environment["OPENAI_BASE_URL"]
    cluster.run(lambda: os.environ.update(OPENAI_BASE_URL=url))
    return lambda *flags, **changes: sweep(
        "--scheduler", cluster.scheduler.address, *flags, **changes
    )


def test_workers_use_their_own_keys_and_keep_no_result(
    cluster, on_cluster, server, whole, monkeypatch
):
    monkeypatch.delenv("OPENAI_API_KEY")
    result = on_cluster(concurrency=2)
    assert all_scores(result.json) == all_scores(whole)
    assert {request.key for request in server.requests} == {WORKERS_KEY}
    assert f"{CALLS} calls" in result.err
    wait_until(lambda: not cluster.cluster.scheduler.tasks)


def test_the_concurrency_holds_across_workers(on_cluster, server, till):
    server.delay = lambda request: 0.1
    only_questions = dict.fromkeys(["banks", "examiners", "patient", "max_turns"])
    assert on_cluster(students=STUDENT, concurrency=3, repeats=6, **only_questions).status == 0
    assert 2 <= server.peak_in_flight <= 3


def test_the_cap_holds_across_workers(on_cluster, server, till, whole):
    cap = whole["cost_usd"] / 2
    stopped = on_cluster(max_cost=cap, concurrency=2)
    assert stopped.status == 1
    assert "cost cap" in stopped.json["stopped"]
    assert cap <= stopped.json["cost_usd"] < 1.5 * cap
    assert on_cluster(max_cost=cap).json["calls"] == stopped.json["calls"] == len(till.paid)
    assert all_scores(on_cluster(max_cost=2.1 * cap).json) == all_scores(whole)
    assert len(till.paid) == CALLS


def test_a_rejected_key_stops_every_worker_and_reaches_no_log(cluster, on_cluster, server, till):
    server.reply = lambda r: faults.BAD_KEY if r is server.requests[0] else faults.rate_limit(120)
    stopped = on_cluster()
    assert stopped.status == 1
    assert "[redacted]" in stopped.json["stopped"]
    assert WORKERS_KEY not in stopped.out + stopped.err + str(cluster.get_events())


def test_a_worker_without_a_key_is_named_before_any_call(on_cluster, server):
    refused = on_cluster(students=[STUDENT, "claude-haiku-4-5"])
    assert refused.status == 2
    assert "ANTHROPIC_API_KEY is not set" in refused.err.splitlines()[-1]
    assert not server.requests


def test_a_scheduler_that_is_not_there(server, dead_url, monkeypatch):
    monkeypatch.setattr("osce.analysis.sweep.cluster.SECONDS_TO_CONNECT", 0.2)
    refused = sweep("--scheduler", dead_url.replace("http", "tcp"))
    assert refused.status == 2
    assert "Cannot reach a Dask scheduler" in refused.err.splitlines()[-1]
