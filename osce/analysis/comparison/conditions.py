"""The settings that can move a score, where runs differ in them, and a name for each run."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from osce.agents.cast import Role
from osce.analysis.comparison.case_identity import grouped, same_bank, same_content
from osce.core.hashing import digest
from osce.core.text import counted, one_line
from osce.engine.journal.manifest import Manifest
from osce.engine.saved_run import Run
from osce.models.redaction import masked

HASH_SHOWN = 8
_MOST_IDS = 8


@dataclass(frozen=True)
class Mismatch:
    setting: str
    values: dict[str, str]
    """By the name of each run that it applies to."""

    @property
    def sides(self) -> dict[str, list[str]]:
        """The runs that have each value."""
        sides = defaultdict(list)
        for name, value in self.values.items():
            sides[value].append(name)
        return dict(sides)

    def __str__(self) -> str:
        sides = (f"{value} for {', '.join(names)}" for value, names in self.sides.items())
        return f"{self.setting}: {'; '.join(sides)}"


def conditions(run: Run) -> dict[str, str]:
    """A setting that does not apply to the run's protocol is left out."""
    manifest, settings = run.manifest, run.manifest.settings
    found: dict[str, str] = {"protocol": manifest.protocol}
    if manifest.patient:
        found["persona"] = settings.persona or "none"
        found["patient"] = players([manifest.patient])
        found["turn limit"] = str(settings.max_turns)
    if run.exam.has_examiner:
        found["examiner"] = players(run.grading.examiners)
        found["rubric"] = _rubric(run)
        found["sections"] = ", ".join(settings.sections)
    return found | {
        "call budget": _or(settings.max_calls, "none"),
        "token budget": _or(settings.max_tokens, "none"),
        "marks shown": "yes" if settings.marks_shown else "no",
        "temperature": _or(settings.temperature, "default"),
        "reply tokens": _or(settings.reply_tokens, "default"),
        **{name.replace("_", " "): _plain(value) for name, value in settings.options.items()},
        "osce version": ", ".join(dict.fromkeys([manifest.osce_version, run.grading.osce_version])),
    }


def prompts_of(run: Run) -> dict[str, str]:
    return run.manifest.prompts | run.grading.prompts


def short_hash(value: object) -> str:
    return digest(value)[:HASH_SHOWN]


def players(roles: Iterable[Role]) -> str:
    """Models go by what the provider was sent, since an alias can mean anything."""
    return ", ".join(sorted(map(_player, roles))) or "none"


def mismatches(runs: Mapping[str, Run]) -> list[Mismatch]:
    manifests = {name: run.manifest for name, run in runs.items()}
    table: dict[str, dict[str, str]] = defaultdict(dict, bank=_banks(manifests))
    for name, run in runs.items():
        for setting, value in _settings(run):
            table[setting][name] = value
    _fill_options(table, manifests)
    table["case content"] = _contents(manifests)
    return [Mismatch(what, values) for what, values in table.items() if len({*values.values()}) > 1]


def _rubric(run: Run) -> str:
    """A student who sat under another rubric was told of another allowance, or of none."""
    marked, sat = run.grading.rubric.version, run.manifest.rubric.version
    return str(marked) if marked == sat else f"{marked} (sat under {sat})"


def _settings(run: Run) -> Iterator[tuple[str, str]]:
    yield from conditions(run).items()
    yield "cases", _listed(sorted(run.manifest.cases, key=lambda case: (len(case), case)))
    for name, text in prompts_of(run).items():
        yield f"prompt {name}", short_hash(text)


def _fill_options(table: dict[str, dict[str, str]], manifests: Mapping[str, Manifest]) -> None:
    """An option that one run of a protocol has, and another lacks, is a difference too."""
    for exam in grouped(manifests, lambda a, b: manifests[a].protocol == manifests[b].protocol):
        options = (option for name in exam for option in manifests[name].settings.options)
        for option, name in product(options, exam):
            table[option.replace("_", " ")].setdefault(name, "none")


def _banks(manifests: Mapping[str, Manifest]) -> dict[str, str]:
    """One description for each bank, with a hash where two banks have one name."""
    groups = grouped(manifests, lambda a, b: same_bank(manifests[a], manifests[b]))
    leaders = [manifests[group[0]] for group in groups]
    labels = [leader.bank.name for leader in leaders]
    described: dict[str, str] = {}
    for group, leader, label in zip(groups, leaders, labels, strict=True):
        mark = (leader.bank.sha256 or digest(leader.cases))[:HASH_SHOWN]
        described |= dict.fromkeys(group, f"{label} ({mark})" if labels.count(label) > 1 else label)
    return described


def _contents(manifests: Mapping[str, Manifest]) -> dict[str, str]:
    """Each run's version of the cases whose content differs in another run."""
    clashing = {
        case
        for first, second in combinations(manifests.values(), 2)
        for case in first.cases.keys() & second.cases.keys()
        if not same_content(case, first, second)
    }
    versions = {
        name: {case: hashed for case, hashed in manifest.cases.items() if case in clashing}
        for name, manifest in manifests.items()
    }
    return {
        name: f"version {short_hash(cases)} of {_listed(list(cases))}"
        for name, cases in versions.items()
        if cases
    }


def _listed(ids: Sequence[str]) -> str:
    if len(ids) <= _MOST_IDS:
        return f"case{'s' * (len(ids) > 1)} {', '.join(ids)}"
    return f"{counted(len(ids), 'case')} (set {short_hash(sorted(ids))})"


def _player(role: Role) -> str:
    if role.model is None:
        return role.label
    params = (
        f" {json.dumps(masked(role.model.params), sort_keys=True)}" if role.model.params else ""
    )
    strategy = f" + {role.strategy}" if role.strategy not in ("", "direct") else ""
    return f"{role.model.provider}:{role.model.id}{params}{strategy}"


def _or(value: object, otherwise: str) -> str:
    return otherwise if value is None else str(value)


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | dict):
        return f"{len(value)} (hash {short_hash(value)})" if value else "none"
    return _or(value, "none")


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
