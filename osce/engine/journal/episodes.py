"""The episodes that environments or an MCP server saved in one folder, read as one run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from osce.core.errors import InputError
from osce.core.hashing import digest
from osce.engine.journal.folder import MANIFEST, AttemptId, RunFolder, numbered
from osce.engine.journal.manifest import Grading, Manifest

_ANY_TIME = {"created", "osce_version"}


class EpisodeFolder(RunFolder):
    """Each episode is a run of its own on disk. Here, those at one case are its repeats."""

    def __init__(self, path: Path, episodes: Sequence[RunFolder]) -> None:
        self.path, self.episodes = path, episodes
        self._by_attempt: dict[AttemptId, RunFolder] = {}
        repeats: Counter[str] = Counter()
        for episode in episodes:
            (case,) = episode.manifest.cases
            self._by_attempt[AttemptId(case, repeats[case])] = episode
            repeats[case] += 1
        first = episodes[0].manifest
        cases = {
            case: self._by_attempt[AttemptId(case)].manifest.cases[case]
            for case in sorted(repeats, key=lambda case: (len(case), case))
        }
        settings = first.settings.model_copy(update={"repeats": max(repeats.values())})
        whole = first.model_copy(update={"cases": cases, "settings": settings})
        self.manifest = whole.model_copy(update={"hashes": whole.current_hashes()})

    def attempts(self) -> Iterator[AttemptId]:
        return filter(self._by_attempt.__contains__, super().attempts())

    def journal_path(self, attempt: AttemptId) -> Path:
        return self._by_attempt[attempt].journal_path(AttemptId(attempt.case))

    def cases(self, case_type: type[Any]) -> dict[str, Any]:
        return {
            case: self._by_attempt[AttemptId(case)].cases(case_type)[case]
            for case in self.manifest.cases
        }

    def gradings(self) -> list[Grading]:
        """Those that every episode has."""
        shared = set.intersection(*({*map(_marking, each.gradings())} for each in self.episodes))
        return [each for each in self.episodes[0].gradings() if _marking(each) in shared]

    def add_grading(self, grading: Grading) -> Grading:
        taken = {each.name for episode in self.episodes for each in episode.gradings()}
        name = next(name for name in numbered(grading.name) if name not in taken)
        grading = grading.model_copy(update={"name": name})
        for episode in self.episodes:
            episode.add_grading(grading)
        return grading

    def upgrade(self) -> None:
        for episode in self.episodes:
            episode.upgrade()


def runs_in(path: Path) -> list[RunFolder]:
    """The runs that a folder holds, with episodes that were played alike as one."""
    if (path / MANIFEST).exists():
        return []
    held = [RunFolder(manifest.parent) for manifest in sorted(path.glob(f"*/{MANIFEST}"))]
    episodes = [each for each in held if _is_episode(each.manifest)]
    # A vector environment resets after each ending, so its last episodes have no step.
    begun = sorted(filter(_is_begun, episodes), key=lambda each: each.manifest.created)
    others = [each for each in held if not _is_episode(each.manifest)]
    return [*others, *(EpisodeFolder(path, alike) for alike in _grouped(begun or episodes))]


def require_one_run(path: Path, manifest: Manifest, grading: Grading) -> None:
    """Refuse a folder that would not load as one run with more episodes of this plan in it."""
    held = [RunFolder(path)] if (path / MANIFEST).exists() else runs_in(path)
    for run in held:
        first = run.episodes[0] if isinstance(run, EpisodeFolder) else run
        is_alike = _conditions(first.manifest, first.gradings()[0]) == _conditions(
            manifest, grading
        )
        is_edited = any(manifest.cases.get(c, old) != old for c, old in run.manifest.cases.items())
        if run is first or is_edited or not is_alike:
            raise InputError(
                f"{path} holds a run with other roles, settings or cases. Choose another --out."
            )


def _is_episode(manifest: Manifest) -> bool:
    """A client's attempt, or an environment's: nothing else shows marks to a program."""
    kind = manifest.student.kind
    is_single = len(manifest.cases) == manifest.settings.repeats == 1
    return is_single and (kind == "client" or (kind == "code" and manifest.settings.marks_shown))


def _is_begun(episode: RunFolder) -> bool:
    journal = episode.journal_path(next(episode.attempts()))
    return journal.exists() and journal.stat().st_size > 0


def _grouped(episodes: Iterable[RunFolder]) -> Iterable[list[RunFolder]]:
    """By all that can move a score. Episodes at a later edit of a case are a run apart."""
    groups: dict[tuple[str, int], list[RunFolder]] = defaultdict(list)
    edits: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    for episode in episodes:
        conditions = _conditions(episode.manifest, episode.gradings()[0])
        ((case, content),) = episode.manifest.cases.items()
        seen = edits[conditions, case]
        groups[conditions, seen.setdefault(content, len(seen))].append(episode)
    return groups.values()


def _conditions(manifest: Manifest, grading: Grading) -> str:
    unimportant = {*_ANY_TIME, "format", "cases", "hashes", "prompts_folder"}
    return digest([manifest.model_dump(mode="json", exclude=unimportant), _marking(grading)])


def _marking(grading: Grading) -> str:
    return grading.model_dump_json(exclude={*_ANY_TIME, "limits", "prompts_folder"})
