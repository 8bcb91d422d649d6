"""What a methods section needs: who played, under what conditions, and with which prompts."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from osce.comparison.conditions import conditions, players, prompts_of, short_hash
from osce.comparison.figures import unit_of
from osce.journal.manifest import Role
from osce.report.entry import Entry
from osce.results.run import Run
from osce.text import counted


class Prompt(NamedTuple):
    name: str
    hash: str
    text: str


def facts(entries: Sequence[Entry]) -> dict[str, dict[str, list[Entry]]]:
    """For each setting, its values, and the runs that had each."""
    table: dict[str, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        for setting, value in _facts(entry.run):
            table[setting][value].append(entry)
    return {setting: dict(values) for setting, values in table.items()}


def prompts(entries: Sequence[Entry]) -> dict[Prompt, list[Entry]]:
    """Each version of each prompt, with the runs that had it. Keyless roles read none."""
    users = defaultdict(list)
    for entry in entries:
        if any(role.model for role in _roles(entry.run)):
            for name, text in prompts_of(entry.run).items():
                users[Prompt(name, short_hash(text), text)].append(entry)
    return dict(sorted(users.items(), key=lambda pair: pair[0]))


def _facts(run: Run) -> Iterator[tuple[str, str]]:
    """No path beyond the folder's own name: a report is for sending."""
    manifest, bank = run.manifest, run.manifest.bank
    yield "student", players([manifest.student])
    yield "bank", f"{bank.name}: {bank.description}"
    if bank.revision:
        yield "bank revision", bank.revision
    if bank.sha256:
        yield "bank SHA-256", bank.sha256
    unit = unit_of(run)
    yield f"{unit}s", f"{counted(len(run.cases), unit)}, content hash {short_hash(manifest.cases)}"
    yield "repeats", str(manifest.settings.repeats)
    yield from conditions(run).items()
    yield from _as_served(run)
    yield "run on", f"{manifest.created:%Y-%m-%d} (UTC)"
    if run.grading.examiners and manifest.protocol != "choice":
        yield "marked on", f"{run.grading.created:%Y-%m-%d} (UTC)"
    yield "folder", run.path.resolve().name


def _as_served(run: Run) -> Iterable[tuple[str, str]]:
    """The version that answered, and the parameters that it was really sent."""
    seen: dict[str, dict[str, None]] = defaultdict(dict)
    for attempt in run.attempts:
        for call in attempt.state.calls if attempt.spend else ():
            if call.scope.grading in ("", run.grading.name):
                sent = json.dumps(call.reply.sent, sort_keys=True) if call.reply.sent else ""
                seen[call.scope.role][f"{call.reply.served_by or call.model} {sent}".strip()] = None
    return [(f"{role}, as served", "; ".join(sorted(seen[role]))) for role in run.spend]


def _roles(run: Run) -> Iterator[Role]:
    yield from filter(None, (run.manifest.student, run.manifest.patient, *run.grading.examiners))
