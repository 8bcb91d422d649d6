import asyncio
from typing import TypedDict

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph

import osce
from tests.actors import WRIST
from tests.command import osce_command
from tests.needs import ROOT


def test_the_readme_shows_the_stations_compiled_graph():
    drawn = osce_command("graph").out
    assert "patient --> examiner" in drawn and "student -.-> patient" in drawn
    assert f"```mermaid\n{drawn}```" in (ROOT / "README.md").read_text("utf-8")


def test_written_questions_are_one_node():
    assert osce_command("graph", "choice").out.count("-->") == 2


def test_an_unknown_exam_has_no_graph():
    assert osce_command("graph", "viva").is_refusal("no protocol 'viva'", "medqa-cs")


class Outer(TypedDict):
    status: str


@pytest.mark.parametrize("protocol", ["live", "medqa-cs", "choice"])
def test_no_graph_writes_into_a_callers_checkpointer(protocol, tmp_path):
    async def examine(state):
        if protocol == "choice":
            (tmp_path / "q.csv").write_text("question,A,B,answer\nWhich?,One,Two,A\n")
            return {"status": (await osce.abench("q.csv", "random")).status}
        return {"status": (await osce.arun(cases=WRIST, protocol=protocol)).status}

    saver = InMemorySaver()
    graph = StateGraph(Outer).add_node(examine).add_edge(START, "examine").compile(saver)
    done = asyncio.run(graph.ainvoke({"status": ""}, {"configurable": {"thread_id": "1"}}))
    assert done["status"] == "complete"
    assert {saved.config["configurable"]["checkpoint_ns"] for saved in saver.list(None)} == {""}
