"""The site in a thread of this process, and people who use it without JavaScript."""

import html
import re
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import httpx2
import uvicorn

import osce
from osce.engine.plan import plan_run
from osce.engine.watcher import Watcher
from osce.web.access import Access
from osce.web.attempt_index import ServeOptions
from osce.web.circuit import Circuit
from osce.web.server import address_of, create_app, listen
from tests.actors import ANSWERS, TURNS, WRIST

MODELS = {"patient": "gpt-4o", "examiner": "gpt-4", "retries": 0}
EXAM = {"maneuver": ["Feel the wrist"], "reason": ["it hurts. Look in the ears. Bend the elbow."]}
NOTE = {"diagnosis": "Broken navicular", "history": "slipped\r\ntakes steroids\r\nhad a fever"}
"""Forms that come to the turns in tests.actors."""


@contextmanager
def serving(access=None, minutes=15, note_minutes=10, circuit=None, **options):
    """Gives the address."""
    plan = plan_run(**{"cases": WRIST, **options})
    exam = ServeOptions(
        plan=plan, runs=Path("runs"), minutes=minutes, note_minutes=note_minutes, circuit=circuit
    )
    app = create_app(exam, access or Access(), Watcher())
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield address_of(listener)
        finally:
            server.should_exit = True
            thread.join()


CIRCUIT = """
title = "Finals"
candidates = "names.csv"
stations = [{case = "wrist", minutes = 7}, "wrist2"]
pass = {stations = 1}
"""


def circuit_of(text):
    Path("exam.toml").write_text(text)
    return Circuit(Path("exam.toml"), Path("runs"))


@contextmanager
def serving_circuit():
    """Two stations, at which a low mark passes. Gives the address and the circuit."""
    Path("bank").mkdir(exist_ok=True)
    for case in ("wrist", "wrist2"):
        text = WRIST.read_text().replace("id: wrist\n", f"id: {case}\n", 1)
        marking = "marking: {pass_mark: 40, communication_pass_mark: 1}"
        Path(f"bank/{case}.yaml").write_text(f"{text}\n{marking}\n")
    Path("names.csv").write_text("name,id\n=Ana Núñez,007\nBo Li,008\n", "utf-8")
    circuit = circuit_of(CIRCUIT)
    circuit.open()
    access = Access(teacher_token="chalk", has_codes=True)
    with serving(access, circuit=circuit, cases="bank", **MODELS) as address:
        yield address, circuit


class Person:
    def __init__(self, address):
        self.client = httpx2.Client(
            base_url=address, follow_redirects=True, timeout=120, verify=False, trust_env=False
        )
        self.seen = []

    def moved_to(self, address):
        self.client.base_url = address
        return self

    def get(self, path, **options):
        return self._saw(self.client.get(path, **options))

    def post(self, path, headers=None, **form):
        return self._saw(self.client.post(path, data=form, headers=headers))

    def start(self, case="wrist", **form):
        self.attempt = self.post("/attempts", case=case, **form).url.path
        return self.look()

    def look(self):
        """The attempt's page, once nobody is at work on it."""

        def settled():
            page = self.get(self.attempt)
            return stage_of(page) not in ("waiting", "marking") and page

        return until(settled)

    def form(self):
        hidden = r'type="hidden" name="(section|step)" value="([^"]*)"'
        return dict(re.findall(hidden, self.look().text))

    def answer(self, **fields):
        page = self.post(self.attempt, **self.form() | fields)
        return self.look() if page.is_success else page

    def up_to_the_note(self):
        for question in ANSWERS:
            self.answer(text=question)
        self.answer(skip=1)
        self.answer(**EXAM)
        return self.answer(text=TURNS["closure"])

    def sit(self, **form):
        self.start(**form)
        self.up_to_the_note()
        return self.answer(**NOTE)

    def _saw(self, response):
        self.seen.append(response.text)
        return response


def until(found):
    for _ in range(3000):
        if result := found():
            return result
        time.sleep(0.02)
    raise AssertionError("It never happened.")


def stage_of(page):
    found = re.search(r'data-stage="(\w+)"', page.text)
    return found and found[1]


def words_on(page):
    return html.unescape(" ".join(re.sub(r"<[^>]*>", " ", page.text).split()))


def links_on(page, start):
    return [html.unescape(link) for link in re.findall(rf'href="({start}[^"]*)"', page.text)]


def only_run(grading=None):
    [path] = Path("runs").iterdir()
    return osce.load_run(path, grading)


def said_in(run):
    return [turn.student for turn in run.attempts[0].turns]
