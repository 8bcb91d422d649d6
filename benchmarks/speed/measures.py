"""Each measure yields the lines that it prints."""

from collections.abc import Iterator, Sequence
from statistics import median

import osce
from benchmarks.speed.harness import Harness, Timed
from tests.loopback import Received

STUDENT, PATIENT, EXAMINER = "gpt-4o", "gpt-4o-mini", "gpt-4.1"
ROLES = ("--student", STUDENT, "--patient", PATIENT, "--examiner", EXAMINER)
SECONDS = {STUDENT: 0.2, PATIENT: 0.2, EXAMINER: 1.0}
REPLIES = {
    PATIENT: "It began two days ago, after dinner.\nItems: onset\nScore: 1\nReason: Kind.",
    EXAMINER: "Score: 1\nReason: Asks when the trouble began.\nItems: onset",
}


def stations(harness: Harness) -> Iterator[str]:
    _play_stations(harness, delays=True)
    ours = harness.osce("run", *ROLES, "--max-turns", 30, "--concurrency", 256)
    scenarios = [case.doorway.scenario for case in osce.load_cases("builtin")]
    by_case = [[r for r in ours.requests if each in r.messages[0][1]] for each in scenarios]
    chain = max(sum(SECONDS[r.model] for r in case if r.model != EXAMINER) for case in by_case)
    yield f"osce: {ours}"
    yield f"first to last request: {ours.first_to_last / chain:.2f} times the {chain:.1f} s chain"
    yield f"input that repeats an earlier prefix: {_repeated_share(by_case):.1%}"
    yield from _race(harness, ours, by_case, 256)


def questions(harness: Harness) -> Iterator[str]:
    harness.server.reply = lambda request: "It fits best.\n\\boxed{B}"
    harness.server.delay = lambda request: 0.2
    data = harness.data / "mmlu-pro-health"
    ours = harness.osce("bench", data.name, "--data", data, "-m", STUDENT, "--concurrency", 64)
    yield f"osce: {ours}"
    yield from _race(harness, ours, [[request] for request in ours.requests], 64)


def start(harness: Harness) -> Iterator[str]:
    _play_stations(harness, delays=False)
    yield f"--help: {median(harness.osce('--help').seconds for _ in range(5)):.2f} s"
    for student, examiner in (("gpt-4", "gpt-4"), ("claude-3-opus", "gpt-4")):
        line = ("run", "--case", 12, "--student", student, "--examiner", examiner, "--max-turns", 1)
        seconds = median(harness.osce(*line).to_first_request for _ in range(5))
        yield f"first request, {student} examined by {examiner}: {seconds:.2f} s"


def growth(harness: Harness) -> Iterator[str]:
    _play_stations(harness, delays=False)

    def run(turns: int, repeats: int) -> Timed:
        return harness.osce("run", *ROLES, "-s", "qa", "--max-turns", turns, "--repeats", repeats)

    base = run(10, 1)
    for name, grown in (("attempts", run(10, 10)), ("turns", run(100, 1))):
        memory = f"{base.megabytes:.0f} to {grown.megabytes:.0f} MB"
        journal = _journal_bytes(grown) / _journal_bytes(base)
        yield f"ten times the {name}: memory {memory}, journal {journal:.1f} times"


def keyless(harness: Harness) -> Iterator[str]:
    yield f"all 44 cases: {harness.osce('run')}"


def _play_stations(harness: Harness, delays: bool) -> None:
    def reply(request: Received) -> str:
        if request.model in REPLIES or "Score" in request.messages[0][1] + request.messages[-1][1]:
            return REPLIES.get(request.model, REPLIES[PATIENT])
        return f"Could you tell me more about how it began? ({len(request.body['messages'])})"

    harness.server.reply = reply
    harness.server.delay = lambda request: SECONDS[request.model] if delays else 0


def _race(
    harness: Harness, ours: Timed, samples: Sequence[Sequence[Received]], connections: int
) -> Iterator[str]:
    theirs = harness.inspect([_script(requests) for requests in samples], connections)
    if theirs.calls != ours.calls:
        raise SystemExit("inspect-ai did not make the same calls as osce.")
    yield f"inspect-ai: {theirs}"
    yield f"osce is {theirs.seconds / ours.seconds:.1f} times faster, whole process"


def _script(requests: Sequence[Received]) -> dict[str, object]:
    longest = sorted(requests, key=lambda request: len(request.text))
    return {
        "prompts": {request.model: request.messages for request in longest},
        "calls": [
            (r.model, len(r.messages), len(r.messages[-1][1]), r.model != EXAMINER)
            for r in requests
        ],
    }


def _repeated_share(by_case: Sequence[Sequence[Received]]) -> float:
    """In characters: what a prompt shares with the start of its role's previous prompt."""
    repeated = total = 0
    for requests in by_case:
        previous: dict[str, str] = {}
        for request in requests:
            text, before = request.text, previous.get(request.model, "")
            repeated += len(before) if text.startswith(before) else 0
            total += len(text)
            previous[request.model] = text
    return repeated / total


def _journal_bytes(timed: Timed) -> int:
    return sum(path.stat().st_size for path in timed.folder.glob("runs/*/attempts/*"))
