"""Whether two runs sat the same case. An id alone does not tell: every bank has a case 12."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from osce.banks.bank import BUILTIN
from osce.engine.exam import EXAMS
from osce.engine.journal.manifest import Manifest

T = TypeVar("T")


def same_bank(first: Manifest, second: Manifest) -> bool:
    """The same files, or failing that the same content under each id that they share."""
    shared = first.cases.keys() & second.cases.keys()
    alike = bool(shared) and all(first.cases[case] == second.cases[case] for case in shared)
    return alike or _same_source(first, second)


def same_case(case: str, first: Manifest, second: Manifest) -> bool:
    """A bundled case keeps its id and its meaning from release to release, though edited."""
    is_bundled = first.bank.source == second.bank.source == BUILTIN
    return is_bundled or same_content(case, first, second)


def same_content(case: str, first: Manifest, second: Manifest) -> bool:
    if first.cases[case] == second.cases[case]:
        return True
    return _same_source(first, second) and _set_differently(first, second)


def case_keys(manifests: Sequence[Manifest]) -> list[dict[str, str]]:
    """For each run, a key for each case id. Two runs have a key in common only for one case."""
    versions: dict[str, list[list[Manifest]]] = defaultdict(list)
    return [
        {
            case: f"{_join(versions[case], manifest, partial(same_case, case))}:{case}"
            for case in manifest.cases
        }
        for manifest in manifests
    ]


def grouped(items: Iterable[T], alike: Callable[[T, T], bool]) -> list[list[T]]:
    """Groups in which every member is like every other, in order of first appearance."""
    groups: list[list[T]] = []
    for item in items:
        _join(groups, item, alike)
    return groups


def _join(groups: list[list[T]], item: T, alike: Callable[[T, T], bool]) -> int:
    for position, group in enumerate(groups):
        if all(alike(member, item) for member in group):
            group.append(item)
            return position
    groups.append([item])
    return len(groups) - 1


def _set_differently(first: Manifest, second: Manifest) -> bool:
    """Whether one case could have two hashes: as a station and as rows, or once shuffled."""
    if not any(EXAMS[each.protocol].adapts_cases for each in (first, second)):
        return False
    ours, theirs = ((m.protocol, m.settings.sections, m.settings.options) for m in (first, second))
    return ours != theirs


def _same_source(first: Manifest, second: Manifest) -> bool:
    ours, theirs = first.bank, second.bank
    if ours.sha256 or theirs.sha256:
        return ours.sha256 == theirs.sha256
    return bool(ours.source) and ours.source == theirs.source
