import ast
import asyncio
import json
from pathlib import Path

import pytest

import osce
import osce.agents.strategies
from tests.actors import TURNS, Play
from tests.agents.students import run, said
from tests.command import osce_command
from tests.loopback import faults

QUESTION = {"idx": "1", "question": "Which?", "options": {"A": "Ice", "B": "Rest"}, "answer": "B"}


def bench(strategy, *flags):
    Path("one.json").write_text(json.dumps([QUESTION]))
    return osce_command(
        "bench", "one.json", "-m", "gpt-4o", "--strategy", strategy, "--json", *flags
    ).json


def test_they_use_only_the_public_api():
    for path in Path(osce.agents.strategies.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                assert not node.module.startswith("osce")
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "osce":
                assert node.attr in osce.__all__


@pytest.mark.parametrize(
    ("name", "calls"),
    [("direct", 1), ("differential", 2), ("reflective", 3), ("panel", 4), ("self-consistency", 1)],
)
def test_at_a_station_only_the_last_reply_is_spoken(server, name, calls):
    server.script(*["PRIVATE"] * (calls - 1), "Goodbye")
    result = run(student="claude-3-opus", strategy=name, section="closure")
    assert (said(result), result.calls) == (["Goodbye"], calls)
    assert ("PRIVATE" in server.requests[-1].text) == (calls > 1)


@pytest.mark.parametrize("name", ["differential", "reflective", "panel", "self-consistency"])
def test_they_answer_written_questions(server, name):
    server.script(r"\boxed{B}")
    assert bench(name)["scores"]["accuracy"] == 100


def test_the_differential_is_carried_to_the_next_turn(server):
    server.script("1. Sprain", "Did you fall?", "1. Fracture", "END")
    run(student="gpt-4o", strategy="differential", section="qa")
    assert "1. Sprain" in server.requests[2].text


def test_a_draft_that_stands_is_not_revised(server):
    server.script("Goodbye", "**Keep.**")
    result = run(student="gpt-4o", strategy="reflective", section="closure")
    assert (said(result), result.calls) == (["Goodbye"], 2)


def test_the_commonest_letter_wins(server):
    server.script(r"\boxed{A}", "No idea", "No idea", r"\boxed{B}")
    result = bench("self-consistency")
    assert (result["scores"]["accuracy"], result["calls"]) == (100, 5)
    assert {request.body["temperature"] for request in server.requests} == {0.7}


def test_samples_go_on_without_a_temperature_and_within_a_budget(server):
    refusal = faults.rejects("temperature")
    server.reply = lambda request: refusal if "temperature" in request.body else r"\boxed{B}"
    result = bench("self-consistency", "--max-calls", 3)
    assert (result["scores"]["accuracy"], result["calls"]) == (100, 3)


async def grouped(view, model):
    async with asyncio.TaskGroup() as group:
        for prompt in "abcde":
            group.create_task(model.ask(prompt))
    return "Any pills?"


def endless(view, model):
    while True:
        model.ask("Think")


@pytest.mark.parametrize("strategy", ["direct", "panel", endless, grouped])
@pytest.mark.parametrize("max_calls", [1, 7, 22])
def test_a_budget_of_calls_is_never_exceeded(server, strategy, max_calls):
    server.script("Any pills?")
    result = run(student="gpt-4o", strategy=strategy, max_calls=max_calls, workup=True)
    assert result.status == "complete"
    assert 0 < len(server.requests) == result.calls <= max_calls


def test_the_history_leaves_enough_for_the_later_sections(server):
    server.reply = Play(questions=["Any pills?"] * 60)
    result = run(student="claude-3-opus", max_calls=10)
    assert said(result) == ["Any pills?"] * 7 + list(TURNS.values())


def test_the_history_leaves_tokens_for_the_longer_turns_that_follow(server):
    turns = {section: f"{words} {'And so on. ' * 50}" for section, words in TURNS.items()}
    server.reply = Play(questions=["Any pills?"] * 60, turns=turns)
    result = run(student="claude-3-opus", max_tokens=4000)
    assert 0 < result.measures["history_turns"] < 60 and not result.counts["over_budget"]


def test_no_call_starts_after_the_tokens_are_spent(server):
    result = run(student="gpt-4o", strategy=endless, section="closure", max_tokens=20)
    spend = result.spend["student"]
    assert spend.tokens - spend.tokens / spend.calls < 20 <= spend.tokens
    assert result.counts["over_budget"] == 1
