"""Transcripts in Markdown, with both marks beside each turn."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from osce.analysis.comparison.conditions import conditions, named
from osce.analysis.export import file_at
from osce.core.files.atomic import write_atomically
from osce.core.images import Image
from osce.core.marks import Mark
from osce.core.text import printable
from osce.core.transcript import Manner
from osce.engine.presentation.labels import shown_interval, title
from osce.engine.presentation.result import caveats_of, rates_of
from osce.engine.presentation.transcript import MarkedTurn, Transcript, transcript_of
from osce.engine.saved_run import Run

# Besides the markup itself, what would turn a bare address into a link.
_MARKUP = re.compile(r"[\\`*_\[\]|~$#@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def export(runs: Sequence[Run], out: Path, trace: bool = False) -> list[Path]:
    path = file_at(out, "transcripts.md")
    blocks = (block for name, run in named(runs).items() for block in _run(name, run, trace))
    write_atomically(path, "\n\n".join(blocks) + "\n")
    return [path]


def inert(text: str) -> str:
    """On one line and shown as written. It must not start a line, where more is markup."""
    escaped = _MARKUP.sub(r"\\\g<0>", printable(text)).translate(_ENTITIES)
    return "<br>".join(escaped.splitlines())


def _run(name: str, run: Run, trace: bool) -> Iterator[str]:
    facts = {"bank": run.manifest.bank.description, **conditions(run), "status": run.status}
    yield f"# {inert(name)}"
    yield _table(("Setting", "Value"), [(inert(k), inert(v)) for k, v in facts.items()])
    if rates := rates_of(run):
        rows = [
            (rate.label, str(rate), shown_interval(rate.estimate.low, rate.estimate.high))
            for rate in rates
        ]
        yield _table(("Measure", "Of 100", "95% interval"), rows)
        yield from caveats_of(run)
    for attempt in run.attempts:
        yield from _attempt(transcript_of(run, attempt), trace)


def _attempt(transcript: Transcript, trace: bool) -> Iterator[str]:
    yield f"## {inert(transcript.heading)}"
    if result := transcript.result:
        yield f"**Result:** {result.headline}. {inert(result.why)}".rstrip()
        yield from (f"**{label}:** {inert(words)}" for label, words in result.facts)
    yield f"**Scores:** {transcript.scores}"
    if given := transcript.opening.full_text:
        yield f"**Given:** {_lines(inert(given), *_images(transcript.opening.images))}"
    for section, turns in groupby(transcript.turns, lambda marked: marked.turn.section):
        yield f"### {title(section)}"
        headings = ("Turn", "Student", "Reply", "Patient's mark", "Examiner's mark")
        yield _table(headings, [_turn(marked) for marked in turns])
    steps = [
        (str(marked.turn.number), line.label, inert(line.text))
        for marked in transcript.turns
        for line in (marked.trace if trace else ())
    ]
    if steps:
        yield "### Trace"
        yield _table(("Turn", "Step", "Content"), steps)
    yield from (f"**Failure:** {inert(failure)}" for failure in transcript.failures)
    if transcript.missed:
        yield f"**Missed:** {inert('; '.join(map(str, transcript.missed)))}"


def _turn(marked: MarkedTurn) -> list[str]:
    turn = marked.turn
    cue = turn.cue and f"*Patient:* {inert(turn.cue)}"
    return [
        str(turn.number),
        _lines(cue, inert(turn.student), marked.ending and f"*({marked.ending})*"),
        _lines(inert(turn.reply), *_images(turn.images)),
        _verdict(turn.manner),
        _lines(_verdict(marked.mark), *map(inert, marked.notes)),
    ]


def _images(images: Sequence[Image]) -> Iterator[str]:
    return (inert(f"{image} images/{image.stored_name}") for image in images)


def _verdict(mark: Mark | Manner | None) -> str:
    return f"**{mark.score:.4g}** {inert(mark.reason)}" if mark else ""


def _lines(*parts: str) -> str:
    return "<br>".join(filter(None, parts))


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))
