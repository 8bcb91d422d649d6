import sys
from pathlib import Path
from typing import TypedDict

import pytest
from langchain_core.language_models import FakeListChatModel
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph

import osce
from tests.actors import SCORES, WRIST, Play, main_scores
from tests.agents.students import run, said, scripted
from tests.command import osce_command
from tests.loopback import faults


class Plain(TypedDict):
    question: str
    answer: str


def graph_of(node, state=MessagesState, **options):
    return StateGraph(state).add_node("a", node).add_edge(START, "a").compile(**options)


def last_word(words: str) -> str:
    return words.split()[-1]


def speak(state):
    return {"messages": [osce.ChatModel().invoke(state["messages"])]}


async def think_and_speak(state):
    await osce.ChatModel(model="gpt-4o").ainvoke(f"<student>\n{len(state['messages'])}\n</student>")
    return {"messages": [await osce.ChatModel().ainvoke(state["messages"])]}


@pytest.mark.parametrize("place", ["student", "strategy"])
@pytest.mark.parametrize(
    "runnable",
    [
        ChatPromptTemplate([("user", "{input}")])
        | FakeListChatModel(responses=["Sunday?"])
        | StrOutputParser(),
        RunnableLambda(last_word),
        RunnableLambda(lambda prompt: prompt.split()[-1]) | StrOutputParser(),
        RunnableLambda(lambda messages: last_word(messages[-1].text)),
        RunnableLambda(lambda state: last_word(state["messages"][-1].text)),
        RunnableLambda(lambda view: last_word(view.question)),
        graph_of(lambda state: {"messages": [("ai", last_word(state["messages"][-1].text))]}),
        graph_of(lambda state: {"answer": last_word(state["question"])}, Plain),
    ],
    ids=range(8),
)
def test_a_runnable_gets_the_input_that_it_expects(place, runnable):
    assert said(run(**{place: runnable}, section="closure")) == ["Sunday?"]


@pytest.mark.parametrize(
    "strategy",
    [
        ChatPromptTemplate([MessagesPlaceholder("chat")]) | osce.ChatModel() | StrOutputParser(),
        graph_of(speak, checkpointer=InMemorySaver()),
        lambda view: osce.ChatModel().invoke(view.messages),
    ],
    ids=range(3),
)
def test_the_chat_model_is_the_students(server, strategy):
    server.reply = Play()
    result = run(student="claude-3-opus", strategy=strategy, repeats=2)
    assert (main_scores(result.scores), result.calls) == (SCORES, 14)
    assert result.cost_usd > 0


def test_a_graph_is_resumed_call_by_call(server):
    graph, play = graph_of(think_and_speak), Play()
    server.reply = lambda request: faults.BAD_KEY if len(server.requests) == 4 else play(request)
    stopped = run(student="claude-3-opus", strategy=graph)
    assert (stopped.status, stopped.calls) == ("incomplete", 3)
    resumed = osce.resume(stopped, strategy=graph)
    assert (main_scores(resumed.scores), resumed.calls, len(server.requests)) == (SCORES, 14, 15)


@pytest.mark.parametrize(
    "flags",
    [["--student", "mine.py:alone"], ["--student", "gpt-4o", "--strategy", "mine.py:chain"]],
)
def test_a_runnable_is_named_on_the_command_line(server, flags, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("mine.py").write_text(
        "import osce\nfrom langchain_core.runnables import RunnableLambda\n"
        "alone = RunnableLambda(lambda _: 'OK')\nchain = alone | osce.ChatModel()"
    )
    result = osce_command("run", "--cases", WRIST, "-s", "closure", "--json", *flags)
    assert said(osce.load_run(result.json["run"])) == ["OK"]


def test_a_users_graph_does_not_inherit_the_stations_config():
    seen = []

    def node(state, config):
        seen.append((config["metadata"]["langgraph_path"], config["configurable"]["checkpoint_ns"]))
        return {"messages": [("ai", "Goodbye")]}

    graph = graph_of(node)
    run(strategy=graph, section="closure")
    run(strategy=lambda view: graph.invoke({"messages": []})["messages"][-1], section="closure")
    assert len(seen) == 2 and "closure" not in str(seen)


def test_the_station_does_not_inherit_a_users_config():
    def node(state):
        return {"answer": str(run(strategy=scripted).scores["overall"])}

    graph = graph_of(node, Plain, checkpointer=InMemorySaver())
    config = {"recursion_limit": 3, "configurable": {"thread_id": "1"}}
    assert graph.invoke({"question": ""}, config)["answer"] == "52.5"


async def blocks(view):
    return osce.ChatModel().invoke("Hello")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"student": graph_of(speak)}, "as the strategy"),
        ({"student": "gpt-4o", "strategy": FakeListChatModel(responses=["Hi"])}, "of its own"),
        ({"student": "gpt-4o", "strategy": graph_of(lambda state: {})}, "no reply"),
        ({"student": "gpt-4o", "strategy": blocks}, "ainvoke"),
        ({"student": RunnableLambda(lambda _: 1 / 0)}, "ZeroDivisionError"),
    ],
)
def test_a_misplaced_model_is_named(server, options, message):
    result = run(**options)
    assert message in result.attempts[0].failures[0].message
    assert not server.requests


def test_runnables_can_be_the_patient_and_the_examiner():
    result = run(
        strategy=scripted,
        section="qa",
        patient=FakeListChatModel(responses=["Dusk.\nItems: onset"]),
        examiner=RunnableLambda(lambda view: osce.Verdict(1, "", ("onset",))),
    )
    assert (result.attempts[0].turns[0].reply, result.scores["qa"]) == ("Dusk.", 20)
