from pathlib import Path

import pytest

import osce
from tests.command import osce_command
from tests.engine.exams import exam, scores_of
from tests.loopback import faults

RESUME = ("resume", "run", "--json")
LOCAL = ("bench", "questions.json", "-m", "mine", "--out", "run", "--json")
ALIAS = '[models.mine]\nmodel = "openai:mine"\n'
PRICES = "prices = { input = 10, output = 10 }"


def dearest_call(run):
    calls = (call for attempt in osce.load_run(run).attempts for call in attempt.state.calls)
    return max(call.reply.cost_usd for call in calls)


def test_the_cap_holds_within_the_calls_in_flight(server, till, kind, clean):
    cap = clean["cost_usd"] / 3
    slack = 2 * len(clean["spend"]) * dearest_call("clean")
    stopped = osce_command(*exam(kind), "--max-cost", cap, "--concurrency", 2)
    assert (stopped.status, stopped.json["status"]) == (1, "incomplete")
    assert "--max-cost" in stopped.err.splitlines()[-1]
    assert cap <= stopped.json["cost_usd"] <= cap + slack
    assert stopped.json["calls"] == len(till.paid)

    assert osce_command(*RESUME).status == 1
    assert stopped.json["calls"] == len(till.paid)
    assert (
        2 * cap <= osce_command(*RESUME, "--max-cost", 2 * cap).json["cost_usd"] <= 2 * cap + slack
    )
    assert scores_of(osce_command(*RESUME, "--max-cost", "inf").json) == scores_of(clean)
    assert len(till.paid) == clean["calls"]


def test_the_roles_add_up(kind, clean):
    assert clean["cost_usd"] == pytest.approx(sum(s["cost_usd"] for s in clean["spend"].values()))
    assert all(
        spend["input_tokens"] > spend["output_tokens"] > 0 for spend in clean["spend"].values()
    )


def test_an_unknown_price_is_unknown_and_backs_no_cap(server, till):
    exam("choice")
    Path("osce.toml").write_text(ALIAS)
    assert osce_command(*LOCAL, "--max-cost", 1).is_refusal("mine is unknown", "osce.toml")
    assert not server.requests
    assert osce_command(*LOCAL).json["cost_usd"] is None
    assert "cost unknown" in osce_command("replay", "run").out


def test_a_cap_says_what_it_cannot_count(server, till):
    exam("choice")
    Path("osce.toml").write_text(ALIAS)
    server.reply = lambda request: till(request) if len(till.paid) < 5 else faults.NO_CREDIT
    osce_command(*LOCAL)
    server.reply = till
    Path("osce.toml").write_text(ALIAS + PRICES)
    assert "5 earlier calls is unknown" in osce_command(*RESUME, "--max-cost", 1).err


def test_a_server_that_counts_no_tokens_stops_a_capped_run(server):
    server.reply = lambda _: faults.raw('{"choices": [{"message": {"content": "A"}}]}')
    stopped = osce_command(*exam("choice"), "--max-cost", 1, "--concurrency", 1)
    assert (stopped.status, len(server.requests)) == (1, 1)
    assert "--max-cost inf" in stopped.err
    assert osce_command(*RESUME, "--max-cost", "inf").status == 0


@pytest.mark.parametrize("cap", ["nan", "-1"])
def test_a_cap_is_an_amount(cap):
    assert osce_command(*exam("choice"), "--max-cost", cap).is_refusal("--max-cost")


def test_a_regrade_does_not_lift_the_cap_of_the_run(till):
    assert osce_command(*exam("live"), "--max-cost", 0.05).status == 1
    osce_command("regrade", "run", "--examiner", "gpt-4-turbo")
    till.paid.clear()
    assert "--max-cost" in osce_command(*RESUME).json["stopped"]
    assert not till.paid


def test_tries_that_time_out_count_against_the_cap(server):
    server.script(faults.HANG)
    limits = ("--max-cost", 0.004, "--timeout", 0.3, "--concurrency", 1)
    stopped = osce_command(*exam("choice"), *limits).json
    assert "cost cap" in stopped["stopped"] and stopped["counts"] == {"lost": 2}
    server.requests.clear()
    assert "cost cap" in osce_command(*RESUME).json["stopped"]
    assert not server.requests


def test_a_stopped_regrade_goes_on_after_another(till):
    osce_command(*exam("live"))
    till.paid.clear()
    regrade = ("regrade", "run", "--json", "--examiner")
    assert osce_command(*regrade, "gpt-4-turbo", "--max-cost", 0.02).status == 1
    osce_command(*regrade, "gpt-4-0613")
    done = osce_command(*regrade, "gpt-4-turbo").json
    paid = sum(request.model == "gpt-4-turbo" for request in till.paid)
    assert (done["grading"], done["spend"]["examiner"]["calls"]) == ("gpt-4-turbo", paid)
    assert osce.load_run("run").grading.name == "gpt-4-turbo"
