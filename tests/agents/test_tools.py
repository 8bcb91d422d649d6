"""Agents that use tools, through the real SDKs and a server that keeps the providers' rules."""

import csv
import json
from pathlib import Path

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import ProviderStrategy, ToolStrategy
from langchain_openai import ChatOpenAI
from pydantic import BaseModel

import osce
from tests.agents.students import run, said, scripted
from tests.command import osce_command
from tests.loopback import Answer, faults

LOOKS_UP = Answer("", reasoning="Which bone?", calls=(("look_up", {"term": "<wrist>"}),))
MODELS = ["gpt-4o", "gpt-5.6", "responses", "claude-sonnet-5-5", "langchain"]


def look_up(term: str) -> str:
    """Read the handbook."""
    return f"The {term} has eight bones."


class Note(BaseModel):
    """What to tell the patient."""

    words: str


def looks_up_once(request):
    return request.results[-1] if request.results else LOOKS_UP


def named(model):
    Path("osce.toml").write_text('[models.responses]\nmodel = "gpt-4o"\napi = "responses"')
    return ChatOpenAI(model="gpt-4o", max_retries=0) if model == "langchain" else model


def agent(model=None, **options):
    return create_agent(model or osce.ChatModel(), tools=[look_up], **options)


@pytest.mark.parametrize("model", MODELS)
def test_an_agent_is_resumed_call_by_call(server, model):
    student = named(model)
    server.reply = lambda request: faults.BAD_KEY if request.results else LOOKS_UP
    stopped = run(student=student, strategy=agent(), section="closure")
    assert (stopped.status, stopped.calls) == ("incomplete", 1)

    server.reply = lambda request: request.results[0]
    resumed = osce.resume(stopped, student=student, strategy=agent())
    assert (said(resumed), resumed.calls) == (["The <wrist> has eight bones."], 2)
    assert server.requests[-1].tools == ["look_up"] and not resumed.counts.get("reasoning_only")
    if model in ("gpt-5.6", "responses", "claude-sonnet-5-5"):
        assert "signed:Which bone?" in json.dumps(server.requests[-1].body)


@pytest.mark.parametrize("model", MODELS)
def test_a_function_answers_several_calls_at_once(server, model):
    def strategy(view, model):
        tools = [{"type": "function", "function": {"name": "double"}}]
        reply = model.ask(view.messages, tools=tools)
        results = [
            {"role": "tool", "tool_call_id": call.id, "content": str(2 * call.parsed["n"])}
            for call in reply.tool_calls
        ]
        return model.ask([*view.messages, reply.message, *results, ("user", "So?")], tools=tools)

    both = Answer("Wait.", reasoning="Hm.", calls=(("double", {"n": 1}), ("double", {"n": 2})))
    server.reply = lambda request: " and ".join(request.results) or both
    assert said(run(student=named(model), strategy=strategy, section="closure")) == ["2 and 4"]


def test_thinking_goes_back_only_to_the_model_that_signed_it(server):
    def strategy(view):
        first = osce.ChatModel().bind_tools([look_up]).invoke("Hello")
        result = {"role": "tool", "tool_call_id": first.tool_calls[0]["id"], "content": "Eight."}
        return osce.ChatModel(model="gpt-4o").invoke(["Hello", first, result])

    server.reply = looks_up_once
    assert said(run(student="claude-sonnet-5-5", strategy=strategy, section="closure")) == [
        "Eight."
    ]
    assert "signed" not in json.dumps(server.requests[-1].body)


def test_the_calls_of_a_cut_reply_are_not_run(server):
    server.reply = lambda request: Answer("", ending="cut", calls=LOOKS_UP.calls)
    result = run(student="claude-3-opus", strategy=agent(), section="closure")
    assert (result.calls, result.attempts[0].turns[0].ending) == (1, "cut")


@pytest.mark.parametrize("method", ["function_calling", "json_schema"])
@pytest.mark.parametrize("model", MODELS)
def test_structured_output(server, model, method):
    def reply(request):
        if request.tools:
            return Answer("", calls=(("Note", {"words": "Rest."}),))
        return '{"words": "Rest."}' if '"json_schema"' in json.dumps(request.body) else "No."

    server.reply = reply
    chat = osce.ChatModel().with_structured_output(Note, method=method)
    result = run(
        student=named(model), strategy=lambda v: chat.invoke(v.messages).words, section="closure"
    )
    assert said(result) == ["Rest."]
    is_unforced = (model, method) == ("claude-sonnet-5-5", "function_calling")
    assert ("dropped_tool_choice" in result.counts) == is_unforced


@pytest.mark.parametrize("shape", [ToolStrategy(Note), ProviderStrategy(Note)])
def test_an_agent_has_a_response_format(server, shape):
    note = Answer("", calls=(("Note", {"words": "Rest."}),))
    server.reply = lambda request: note if "Note" in request.tools else '{"words": "Rest."}'
    chain = agent(response_format=shape) | (lambda state: state["structured_response"].words)
    assert said(run(student="claude-sonnet-4-6", strategy=chain, section="closure")) == ["Rest."]


def test_a_reply_outside_the_schema_fails_the_attempt(server):
    chat = osce.ChatModel().with_structured_output(Note)
    result = run(student="gpt-4o", strategy=lambda v: chat.invoke("Hi").words, section="closure")
    assert "does not fit the schema" in result.attempts[0].failures[0].message


@pytest.mark.parametrize("has_own_model", [False, True])
def test_the_budget_counts_every_call(server, has_own_model, caplog):
    server.reply = lambda request: LOOKS_UP
    own, ours = {"student": agent(named("langchain"))}, {"student": "gpt-4o", "strategy": agent()}
    result = run(**own if has_own_model else ours, max_calls=3)
    assert (result.calls, len(server.requests)) == (3, 3)
    assert result.counts["over_budget"] and "callback" not in caplog.text


def test_an_agents_own_calls_are_capped_and_kept_on_resume(server):
    server.reply = looks_up_once
    model = ChatOpenAI(model="gpt-4o", default_headers={"Connection": "close"})
    student = agent(model, name="Bones")
    options = {"section": ["physical_exam", "closure", "diagnosis"], "max_calls": 5}
    stopped = run(student=student, max_cost=1e-9, **options)
    assert (stopped.calls, len(server.requests)) == (1, 1) and "cost cap" in stopped.stopped
    assert stopped.manifest.student.label == "Bones" and stopped.cost_usd > 0

    server.reply = lambda r: faults.BAD_KEY if len(server.requests) == 4 else looks_up_once(r)
    assert osce.resume(stopped, student=student, max_cost=1).calls == 3
    resumed = osce.resume(stopped, student=student, max_cost=1)
    assert (resumed.status, resumed.calls, len(server.requests)) == ("complete", 5, 6)
    assert [turn.ending for turn in resumed.attempts[0].turns][1:] == ["complete", "over_budget"]


def test_an_agent_is_named_by_its_user(server):
    Path("mine.py").write_text(
        "from langchain.agents import create_agent\nhouse = create_agent('openai:gpt-4o')"
    )
    renamed = agent(named("langchain")).with_config(run_name="Bones")
    labels = [
        run(student=student, section="closure").manifest.student.label
        for student in ("mine.py:house", renamed)
    ]
    assert labels == ["house", "Bones"]


def test_an_outside_agent_has_no_known_cost_and_is_not_asked_twice(server):
    asked = []

    def outside(view):
        asked.append(view.section)
        if len(asked) == 3:
            raise ConnectionError
        return scripted(view)

    resumed = osce.resume(run(strategy=outside), strategy=outside)
    assert (resumed.status, len(asked)) == ("complete", 7 + 1)
    assert resumed.spend["student"].cost_usd is None and resumed.cost_usd is None


@pytest.mark.parametrize("has_own_model", [False, True])
def test_the_trace_is_in_replay_the_report_and_exports(server, has_own_model):
    server.reply = looks_up_once
    own, ours = {"student": agent(named("langchain"))}, {"student": "gpt-4o", "strategy": agent()}
    result = run(**own if has_own_model else ours, section="closure")
    first, second = trace = result.attempts[0].trace
    assert first["tool_calls"][0]["name"] == "look_up"
    assert second["tool_results"][0]["text"] == look_up("<wrist>")

    assert "look_up" not in osce_command("replay", result.path).out
    assert 'look_up {"term": "<wrist>"}' in osce_command("replay", result.path, "--trace").out
    replayed = osce_command("replay", result.path, "--trace", "--json").json
    assert replayed["attempts"][0]["trace"] == trace
    osce_command("report", result.path)
    osce_command("export", result.path, "--trace", "--out", "t.md")
    for page in (Path("report.html").read_text(), Path("t.md").read_text()):
        assert "Call 1, tool call" in page and "<wrist>" not in page
        assert has_own_model or "Which bone?" in page
    osce_command("export", result.path, "--rows", "call", "--out", "t.csv")
    rows = list(csv.DictReader(Path("t.csv").read_text("utf-8-sig").splitlines()))
    assert [row["call"] for row in rows] == ["1", "2"]
    assert json.loads(rows[0]["tool_calls"]) == first["tool_calls"]
