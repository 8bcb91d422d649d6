"""A short name for each run that no other run has."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from osce.analysis.comparison.conditions import conditions
from osce.core.text import one_line
from osce.engine.run import Run

_LONGEST_NAME = 80
_LONGEST_VALUE = 40


def named(runs: Sequence[Run]) -> dict[str, Run]:
    """A run goes by its student. Runs of one student add what sets them apart."""
    twins: dict[str, list[int]] = defaultdict(list)
    for position, run in enumerate(runs):
        twins[one_line(run.manifest.student.label, _LONGEST_NAME)].append(position)
    names = {}
    for label, positions in twins.items():
        for position, tag in zip(positions, _tags([runs[p] for p in positions]), strict=True):
            names[position] = f"{label} [{tag}]" if tag else label
    return {names[position]: run for position, run in enumerate(runs)}


def _tags(twins: Sequence[Run]) -> list[str]:
    if len(twins) == 1:
        return [""]
    for candidate in _candidates(twins):
        tags = [one_line(tag, _LONGEST_NAME) for tag in candidate]
        if len(set(tags)) == len(twins):
            return tags
    return [f"#{number}" for number in range(1, len(twins) + 1)]


def _candidates(twins: Sequence[Run]) -> Iterator[list[str]]:
    """The most telling first."""
    settings = [{"bank": run.manifest.bank.name} | conditions(run) for run in twins]
    differing = [
        name
        for name in settings[0]
        if all(name in each and len(each[name]) <= _LONGEST_VALUE for each in settings)
        and len({each[name] for each in settings}) > 1
    ]
    for chosen in (*([name] for name in differing), differing[:2]):
        yield [", ".join(f"{name}: {each[name]}" for name in chosen) for each in settings]
    yield [run.path.resolve().name for run in twins]
    yield [f"{run.path.resolve().name}@{run.grading.name}" for run in twins]
    yield ["/".join(run.path.resolve().parts[-2:]) for run in twins]
