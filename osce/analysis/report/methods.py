"""What a methods section needs: who played, under what conditions, and with which prompts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from osce.agents.cast import Role
from osce.analysis.comparison.conditions import conditions, players, prompts_of, short_hash
from osce.analysis.report.reported_run import ReportedRun
from osce.core.rubric import Rubric
from osce.core.text import counted
from osce.engine.saved_run import Run


class PromptVersion(NamedTuple):
    name: str
    hash: str
    text: str


def facts(entries: Sequence[ReportedRun]) -> dict[str, dict[str, list[ReportedRun]]]:
    """For each setting, its values, and the runs that had each."""
    table: dict[str, dict[str, list[ReportedRun]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        for setting, value in _facts(entry):
            table[setting][value].append(entry)
    return {setting: dict(values) for setting, values in table.items()}


def prompts(entries: Sequence[ReportedRun]) -> dict[PromptVersion, list[ReportedRun]]:
    """Each version of each prompt, with the runs that had it. Keyless roles read none."""
    users = defaultdict(list)
    for entry in entries:
        if any(role.model for role in _roles(entry.run)):
            for name, text in prompts_of(entry.run).items():
                users[PromptVersion(name, short_hash(text), text)].append(entry)
    return dict(sorted(users.items(), key=lambda pair: pair[0]))


def rubrics(entries: Sequence[ReportedRun]) -> dict[int, str]:
    """Each rubric in words, by version, for the exams that have a choice of them."""
    used = (entry.run.grading.rubric for entry in entries if len(entry.run.exam.rubrics) > 1)
    return dict(sorted({rubric.version: " ".join(_rules(rubric)) for rubric in used}.items()))


def _rules(rubric: Rubric) -> Iterator[str]:
    if weights := rubric.weights:
        yield (
            f"Unless a case gives its own weights, a critical history item weighs "
            f"{weights.critical:g}, evidence for the leading diagnosis {weights.evidence:g}, a "
            f"critical plan item {weights.critical_plan:g}, and any other item 1."
        )
    else:
        yield "Every item counts alike."
    if allowance := rubric.allowance:
        yield (
            f"By default only the first {allowance.questions} things asked and "
            f"{allowance.maneuvers} maneuvers can earn items."
        )
    source = "behaviours that the patient saw" if rubric.communication else "polite turns"
    yield f"Communication comes from the share of {source}."
    if marks := rubric.pass_marks:
        yield (
            "An unsafe station has an overall score of 0. A pass needs a judgement of safe, no "
            f"critical omission, and by default {marks.overall:g} overall and "
            f"{marks.communication:g} in communication."
        )
    else:
        yield "Neither safety nor a pass is judged."


def _facts(entry: ReportedRun) -> Iterator[tuple[str, str]]:
    """No path beyond the folder's own name: a report is for sending."""
    run = entry.run
    manifest, bank = run.manifest, run.manifest.bank
    yield "student", players([manifest.student])
    yield "bank", f"{bank.name}: {bank.description}"
    if bank.revision:
        yield "bank revision", bank.revision
    if bank.sha256:
        yield "bank SHA-256", bank.sha256
    unit = run.exam.unit
    yield f"{unit}s", f"{counted(len(run.cases), unit)}, content hash {short_hash(manifest.cases)}"
    yield "repeats", str(manifest.settings.repeats)
    yield from conditions(run).items()
    for role, versions in entry.served.items():
        yield f"{role}, as served", "; ".join(sorted(versions))
    is_imported = manifest.student.kind == "imported"
    yield "imported on" if is_imported else "run on", f"{manifest.created:%Y-%m-%d} (UTC)"
    if any(examiner.kind != "imported" for examiner in run.grading.examiners):
        yield "marked on", f"{run.grading.created:%Y-%m-%d} (UTC)"
    yield "folder", run.path.resolve().name


def _roles(run: Run) -> Iterator[Role]:
    yield from filter(None, (run.manifest.student, run.manifest.patient, *run.grading.examiners))
