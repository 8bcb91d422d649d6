"""An exam defined in this file alone is run, resumed and shown like the bundled ones."""

import csv
import io
import json
import math

import pytest
from langgraph.graph import START, StateGraph
from pydantic import BaseModel

import osce
from osce.agents.cast import Cast, cast_student
from osce.banks.bank import BankInfo
from osce.core.messages import Message
from osce.core.section import SECTIONS, Section
from osce.core.views import StudentView
from osce.engine.exam import EXAMS, Exam
from osce.engine.journal.records import Played
from osce.engine.plan import new_plan
from osce.engine.presentation import Opening
from tests.command import osce_command
from tests.exams.outputs import WITH_TURNS, outputs_of, printed


class Call(BaseModel):
    id: str
    complaint: str
    urgency: str


CALLS = [
    Call(id="1", complaint="Crushing chest pain", urgency="ambulance"),
    Call(id="2", complaint="A stubbed toe", urgency="home"),
]


class Decision(Section):
    name, title, is_marked = "decision", "Decision", False


async def decide(state, runtime):
    call, context = runtime.context
    if not context.journal.state.played:
        messages = (Message("user", call.complaint),)
        view = StudentView(section="decision", doorway=call.complaint, task="", messages=messages)
        said = await context.student_says(view, 1)
        context.journal.append(Played(turn=said.as_turn(said.text)))
    await context.finish()


class Triage(Exam[Call]):
    name, title, unit, headline = "triage", "Telephone triage", "call", "urgency"
    method = "The student decided how urgent each call was."
    case_type = Call
    has_examiner = False

    def plan(self, options):
        bank = BankInfo(name="calls", description="two calls", source="calls")
        cast = Cast(cast_student(options.student, options.strategy))
        return new_plan(self, options, options.settings(), bank, CALLS, cast, {})

    def graph(self):
        return StateGraph(dict).add_node(decide).add_edge(START, "decide").compile()

    async def sit(self, case, context):
        await self.graph().ainvoke({}, context=(case, context))

    def score_names(self, settings):
        return ("urgency",)

    def score(self, sat):
        turns = sat.state.turns
        return {"urgency": 100.0 * (sat.case.urgency in turns[0].student)} if turns else {}

    def opening(self, case):
        return Opening(text=case.complaint)


@pytest.fixture(autouse=True)
def triage(server):
    server.reply = lambda request: "Send an ambulance"
    SECTIONS.add(Decision())
    EXAMS.add(Triage())
    yield
    EXAMS.remove("triage")
    SECTIONS.remove("decision")


def run_triage(student="gpt-4", **options):
    return osce.run(protocol="triage", student=student, **options)


def test_it_is_run_resumed_and_shown_everywhere(server):
    assert run_triage(out="runs/a", max_cost=1e-6, concurrency=1).status == "incomplete"
    run = osce.resume("runs/a", max_cost=math.inf)
    assert (run.status, run.scores, len(server.requests)) == ("complete", {"urgency": 50}, 2)

    shown = outputs_of("runs/a")
    for name in WITH_TURNS:
        assert "Send an ambulance" in shown[name], name
    for name in ("replay", "report", "markdown", "web replay"):
        assert all(words in shown[name] for words in ("Call 1", "Crushing chest pain", "Urgency"))
    assert Triage.method in shown["report"] and "Telephone triage: calls" in shown["report"]
    assert "2 calls" in shown["web runs"] and "Call 2" in shown["web run"]
    rows = csv.DictReader(io.StringIO(shown["attempts"]))
    assert [row["urgency"] for row in rows] == ["100.0", "0.0"]
    assert json.loads(shown["chat"].splitlines()[0])["messages"] == [
        {"role": "user", "content": "Crushing chest pain"},
        {"role": "assistant", "content": "Send an ambulance"},
    ]


def test_the_commands_take_it():
    assert "Urgency" in printed("run", "--protocol", "triage", "--student", "gpt-4", "--out", "a")
    assert "gpt-4o" in printed("compare", "a", run_triage("gpt-4o").path)
    assert "decide" in printed("graph", "triage")
    wrong = printed("replay", "a", "--wrong")
    assert "A stubbed toe" in wrong and "Send an ambulance" in wrong and "chest pain" not in wrong


def test_what_it_lacks_is_refused():
    path = run_triage().path
    assert osce_command("audit", path).is_refusal("No patient")
    assert osce_command("regrade", path, "--examiner", "gpt-4").is_refusal("no examiner")
    assert osce_command("export", path, "--format", "blind", "--out", "s").is_refusal(
        "nobody marks"
    )


def test_an_unknown_exam_is_an_error():
    assert osce_command("run", "--protocol", "viva").is_refusal("no protocol 'viva'", "triage")
    path = run_triage().path
    EXAMS.remove("triage")
    result = osce_command("replay", path)
    EXAMS.add(Triage())
    assert result.is_refusal("no protocol 'triage'")
