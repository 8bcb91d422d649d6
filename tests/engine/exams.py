"""A small exam of each kind, and models whose varied replies depend on the request alone."""

import json
import signal
import time
import zlib
from pathlib import Path

from tests.actors import WRIST
from tests.command import start_osce

STUDENT, PATIENT, EXAMINER = "gpt-4o-mini", "gpt-4o", "gpt-4"
_ITEMS = ["onset", "fall", "numbness", "wrist", "wrist.reason", "first", "dx1", "dx1.h1"]
_STATION = ["run", "--cases", WRIST, "--student", STUDENT, "--examiner", EXAMINER]
_COMMANDS = {
    "live": [*_STATION, "--patient", PATIENT, "--max-turns", 4, "--repeats", 4],
    "medqa-cs": [*_STATION, "--protocol", "medqa-cs", "--repeats", 5],
    "choice": ["bench", "questions.json", "-m", STUDENT],
}
KINDS = list(_COMMANDS)


def exam(kind, out="run"):
    """The arguments of a run of 60 to 80 calls."""
    write_questions()
    return [*_COMMANDS[kind], "--out", out, "--json"]


def write_questions(count=60):
    options = {"A": "Ant", "B": "Bee", "C": "Cat"}
    rows = [
        {"question": f"Which is number {n}?", "options": options, "answer": "ABC"[n % 3]}
        for n in range(count)
    ]
    Path("questions.json").write_text(json.dumps(rows))


def varied(request):
    """Use as `server.reply`."""
    n = zlib.crc32((request.model + request.text).encode())
    items = ", ".join(item for bit, item in enumerate(_ITEMS) if n >> bit & 1) or "none"
    if request.model == PATIENT:
        return f"It is {n}.\nItems: {items}\nScore: {n % 2}\nReason: So it seems."
    if request.model.startswith(EXAMINER) and request.model != STUDENT:
        return f"Score: {int(n % 4 > 0)}\nReason: So it seems.\nItems: {items}"
    return f"Is it {n}? \\boxed{{{'ABC'[n % 3]}}}"


class Till:
    """`varied`, keeping each request that got a reply, and so was paid for."""

    def __init__(self):
        self.paid = []

    def __call__(self, request):
        self.paid.append(request)
        return varied(request)


def scores_of(summary):
    return summary["scores"], [attempt["scores"] for attempt in summary["attempts"]]


def in_a_terminal(*arguments, **options):
    """In a process group of its own, and hearing Ctrl-C even if the tests ignore it."""
    return start_osce(
        *arguments,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    )


def wait_until(condition, process=None):
    """Or until the process ends."""
    deadline = time.monotonic() + 120
    while not condition() and (process is None or process.poll() is None):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.002)


def journals(run="run"):
    return sorted(Path(run).rglob("*.jsonl"))
