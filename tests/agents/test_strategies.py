import asyncio
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from langchain_core.messages import HumanMessage

import osce
from tests.actors import SCORES, WRIST, Play, main_scores, requests_to, run_wrist
from tests.agents.students import run, said, scripted
from tests.command import osce_command
from tests.loopback import faults


def asks(view, model):
    return model.ask(view.messages)


async def awaits(view, model):
    return await model.ask(view.messages)


def with_setting(view, model, suffix):
    return model.ask(view.messages) + suffix


def by_keyword(view, *, model):
    return model.ask([{"role": role, "content": text} for role, text in view.messages])


class Instance:
    async def __call__(self, view, model):
        return await model.ask(view.messages)


class KeepsHandle:
    def __init__(self, suffix=""):
        self.model, self.suffix = None, suffix

    def __call__(self, view, model):
        self.model = self.model or model.using("claude-3-opus")
        return self.model.ask(view.messages) + self.suffix


@pytest.mark.parametrize(
    "strategy",
    [
        asks,
        awaits,
        by_keyword,
        Instance,
        Instance(),
        KeepsHandle,
        partial(KeepsHandle, suffix=""),
        partial(with_setting, suffix=""),
        lambda view, llm: llm.ask(view.messages),
        lambda *given: awaits(*given),
        lambda view, model: asyncio.run(awaits(view, model)),
    ],
)
def test_every_form_of_strategy_is_journalled_turn_by_turn(server, strategy):
    server.reply = Play()
    result = run(student="claude-3-opus", strategy=strategy)
    assert main_scores(result.scores) == SCORES
    assert [call.scope.turn for call in result.attempts[0].state.calls] == [1, 2, 3, 4, 4, 5, 6]


def test_a_setting_with_a_default_is_not_given_the_handle():
    result = run(strategy=lambda view, words="Nothing": words, section="closure")
    assert said(result) == ["Nothing"]


def test_a_class_has_state_for_one_attempt():
    class Counts:
        turns = 0

        def __call__(self, view):
            self.turns += 1
            return str(self.turns)

    result = run(strategy=Counts, section="qa", max_turns=2, repeats=3)
    assert [[turn.student for turn in a.turns] for a in result.attempts] == [["1", "2"]] * 3


def in_threads(view, model):
    with ThreadPoolExecutor(3) as pool:
        return " ".join(pool.map(model.ask, "abc"))


async def gathered(view, model):
    return " ".join(await asyncio.gather(*map(model.ask, "abc")))


@pytest.mark.parametrize(
    "strategy", [in_threads, gathered, lambda view, model: " ".join(model.ask_all(list("abc")))]
)
def test_parallel_calls_overlap_and_keep_their_order(server, strategy):
    server.reply = lambda request: request.text.upper()
    server.delay = lambda request: 0.3 if request.text == "a" else 0.15
    result = run(student="gpt-4o", strategy=strategy, section="closure")
    assert (said(result), result.calls, server.peak_in_flight) == (["A B C"], 3, 3)


def test_a_second_model_is_in_the_students_spend(server):
    def confers(view, model):
        return model.ask([HumanMessage(model.using("gpt-4").ask("Advice?", temperature=0.5))])

    result = run(student="claude-3-opus", strategy=confers, section="closure")
    assert [request.protocol for request in server.requests] == ["openai", "anthropic"]
    assert server.requests[0].body["temperature"] == 0.5
    assert result.spend["student"].calls == 2 and result.cost_usd > 0


def test_a_preferred_parameter_gives_way(server):
    def warm(view, model):
        return model.preferring(temperature=0.7).ask("Hello")

    server.script(faults.rejects("temperature"), "Goodbye")
    assert said(run(student="gpt-4o", strategy=warm, section="closure")) == ["Goodbye"]
    run(student="gpt-4o", strategy=warm, section="closure", temperature=0.1)
    assert [request.body.get("temperature") for request in server.requests] == [0.7, None, 0.1]


def test_an_exception_fails_one_attempt_with_the_users_traceback():
    first = threading.Lock()

    def fragile(view):
        if view.section == "closure" and first.acquire(blocking=False):
            return {}["plan"]
        return scripted(view)

    result = run(strategy=fragile, repeats=3)
    (failed,) = [attempt for attempt in result.attempts if attempt.status == "incomplete"]
    assert (failed.scores["qa"], failed.scores["overall"]) == (60, None)
    assert result.scores["overall"] == SCORES["overall"]
    traceback = failed.failures[0].traceback
    assert traceback.splitlines()[1].endswith("in fragile") and 'return {}["plan"]' in traceback


async def exits(view):
    sys.exit(3)


async def cancels(view):
    raise asyncio.CancelledError


async def forgets(view, model):
    return f"Notes: {model.ask('Think')}"


async def forgets_and_strips(view, model):
    return model.ask("Think").strip()


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (exits, "SystemExit"),
        (cancels, "CancelledError"),
        (lambda view: sys.exit(), "SystemExit"),
        (lambda view: next(iter(())), "StopIteration"),
        (lambda view: None, "as text"),
        (forgets, "await model.ask"),
        (forgets_and_strips, "await model.ask"),
        (lambda view, model: model.ask(view), "A prompt is a text"),
        (lambda view, model: model.ask_all("Hello"), "list of prompts"),
        (lambda view, model: model.ask("Hello", model="gpt-4"), "model.using"),
        (lambda view, model: model.ask("Hello"), "--student"),
    ],
)
def test_a_mistake_is_named_and_never_scored(strategy, message):
    result = run(strategy=strategy)
    assert result.scores["overall"] is None
    assert message in result.attempts[0].failures[0].message


def test_a_failed_call_is_no_score_even_if_the_strategy_catches_it(server):
    def stubborn(view, model):
        try:
            return model.ask("Hello")
        except Exception:
            return "Goodbye"

    server.script(faults.SERVER_ERROR)
    result = run(student="gpt-4o", strategy=stubborn, section="closure", retries=0)
    assert (result.status, result.scores["overall"]) == ("incomplete", None)


def test_a_call_that_a_strategy_stops_waiting_for_is_still_recorded(server):
    async def impatient(view, model):
        try:
            return await asyncio.wait_for(model.ask("Hello"), 0.01)
        except TimeoutError:
            return "Goodbye"

    server.delay = lambda request: 0.2
    result = run(student="gpt-4o", strategy=impatient, section="closure")
    assert (said(result), result.calls) == (["Goodbye"], 1)


def test_blocked_strategies_do_not_queue():
    everyone = threading.Barrier(40, timeout=30)

    def waits(view):
        everyone.wait()
        return "Goodbye"

    assert run(strategy=waits, section="closure", repeats=40, concurrency=20).status == "complete"


def test_run_works_inside_a_running_loop():
    async def notebook():
        blocking = run(strategy=scripted)
        return blocking, await osce.arun(cases=WRIST, strategy=scripted, section="closure")

    blocking, awaited = asyncio.run(notebook())
    assert main_scores(blocking.scores) == SCORES and awaited.status == "complete"


def test_resume_pays_once_and_never_hands_over_a_stale_reply(server, caplog):
    prompts = {"physical_exam": "exam", "closure": "closure"}

    def strategy(view, model):
        return model.ask(prompts[view.section])

    server.reply = lambda request: f"Reply to {request.text}"
    stopped = run(student="gpt-4o", strategy=strategy, section="physical_exam,closure,diagnosis")
    prompts.update(closure="another closure", diagnosis="note")
    resumed = osce.resume(stopped, strategy=strategy)
    assert said(resumed) == ["Reply to exam", "Reply to another closure", "Reply to note"]
    assert [r.text for r in server.requests] == ["exam", "closure", "another closure", "note"]
    assert resumed.counts["rewound"] == 1 and "asks differently" in caplog.text


SOURCE = """
from dataclasses import dataclass

@dataclass
class Brief:
    words: str = "Goodbye"

    def __call__(self, view):
        return self.words
"""


@pytest.mark.parametrize("name", ["my agents/brief.py:Brief", "brief_agent:Brief", "brief"])
def test_a_strategy_is_found_by_name(name, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path, str(Path.cwd())])
    for folder in ("my agents", "brief-1.dist-info"):
        Path(folder).mkdir()
    for path, text in {
        "my agents/brief.py": SOURCE,
        "brief_agent.py": SOURCE,
        "brief-1.dist-info/METADATA": "Name: brief\nVersion: 1\n",
        "brief-1.dist-info/entry_points.txt": "[osce.strategies]\nbrief = brief_agent:Brief [x]\n",
    }.items():
        Path(path).write_text(text)
    result = osce_command("run", "--cases", WRIST, "-s", "closure", "--strategy", name, "--json")
    assert said(osce.load_run(result.json["run"])) == ["Goodbye"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("pannel", "self-consistency"),
        ("panel", "--student"),
        ("mine.py", "mine.py:NAME"),
        ("absent.py:f", "Cannot load"),
        ("json:nothing", "defines no"),
        ("string:digits", "cannot be called"),
    ],
)
def test_a_wrong_name_is_refused(name, words):
    assert osce_command("run", "--cases", WRIST, "--strategy", name).is_refusal(words)


def test_an_examiner_class_has_one_instance_and_may_call_a_model(server):
    instances = []

    class Examiner:
        def __init__(self):
            instances.append(self)

        def __call__(self, view, model):
            return model.using("gpt-4").ask(f"<student>\n{view.turn.student}\n</student>")

    server.reply = Play()
    regraded = osce.regrade(run(strategy=scripted), Examiner)
    assert main_scores(regraded.scores) == SCORES
    assert (len(instances), regraded.spend["examiner"].calls) == (1, 6)


@pytest.mark.parametrize("persona", ["low health literacy", "mine.txt"])
def test_a_persona_reaches_only_the_patient(server, persona):
    Path("mine.txt").write_text("Medical words mean little to you. {{ oops }}", "utf-16")
    server.reply = Play()
    result = run_wrist(persona=persona)
    told = [request for request in server.requests if "Medical words mean little" in request.text]
    assert told == requests_to(server, "patient") != []
    assert result.cases["wrist"] == osce.load_cases(WRIST)[0]
