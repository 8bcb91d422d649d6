"""Marks the diagnosis note."""

from collections.abc import Mapping, Sequence

from osce.core import checklist
from osce.core.case import Diagnosis
from osce.core.marks import Mark, disclosed
from osce.core.section import SECTIONS
from osce.core.text import counted, is_quoted_from, one_line
from osce.core.views import ExaminerView, Verdict
from osce.language.diagnoses import identify
from osce.language.findings import (
    fact_of,
    facts,
    is_borne_out,
    is_denied,
    is_mostly_heard,
    is_negative,
    same_finding,
)
from osce.language.note import Entry, parse_note

MOST_DIAGNOSES = 3
MOST_FINDINGS_READ = 10
"""From the history, and again from the exam, under each diagnosis."""


def mark_diagnosis(view: ExaminerView) -> Verdict:
    entries = parse_note(view.turn.student)
    keys = checklist.key_diagnoses(view.case) | checklist.other_diagnoses(view.case)
    evidence = _Evidence(view)
    quotes: dict[str, str] = {}
    fabricated: list[str] = []
    for rank, entry in enumerate(entries[:MOST_DIAGNOSES]):
        key = identify(entry.name, {key: each.names for key, each in keys.items()})
        if key:
            quotes.setdefault(key, entry.name)
        if key == "dx1" and rank == 0:
            quotes[checklist.FIRST] = entry.name
        earned, invented = evidence.weigh(entry, key)
        quotes = earned | quotes
        fabricated += invented
    items = tuple(item for item in view.checklist if item in quotes)
    return Verdict(
        round(SECTIONS[view.section].score(view.case, [Mark(score=0, items=items)], view.rubric)),
        _summary(items, keys, len(entries), fabricated),
        items,
        {item: q for item, q in quotes.items() if is_quoted_from(q, view.turn.student)},
        fabricated=tuple(dict.fromkeys(fabricated)),
    )


class _Evidence:
    """What the student had learned by the time of the note."""

    def __init__(self, view: ExaminerView) -> None:
        case, earlier = view.case, view.turns[:-1]
        learned = disclosed(case, earlier)
        findings = list(checklist.key_findings(case))
        self._shown = [found for found in findings if not learned.isdisjoint(found.finding.items)]
        self._hidden = [found for found in findings if found not in self._shown]
        self._was_examined = any(turn.section == "physical_exam" for turn in earlier)
        self._known = facts(case.doorway.text, [turn.exchange for turn in earlier])
        # The key's wording of what was shown puts the patient's words into clinical ones.
        self._known += [fact_of(found.finding.text) for found in self._shown]

    def weigh(self, entry: Entry, key: str) -> tuple[dict[str, str], list[str]]:
        """The key's findings that the entry cites, and those of its own that were made up."""
        earned: dict[str, str] = {}
        invented = []
        exam = entry.exam[:MOST_FINDINGS_READ]
        for given in (*entry.history[:MOST_FINDINGS_READ], *exam):
            same = [found for found in self._shown if same_finding(given, found.finding.text)]
            if self._is_invented(given, is_shown=bool(same), from_exam=given in exam):
                invented.append(given)
            else:
                earned = {found.id: given for found in same if found.diagnosis_id == key} | earned
        return earned, invented

    def _is_invented(self, given: str, *, is_shown: bool, from_exam: bool) -> bool:
        if is_shown:
            return is_denied(given, self._known)
        if from_exam and self._was_examined and is_negative(given):
            return False  # the student is told that nothing else was abnormal
        is_guess = not is_mostly_heard(given, self._known) and any(
            same_finding(given, found.finding.text) for found in self._hidden
        )
        return is_guess or not is_borne_out(given, self._known)


def _summary(
    items: Sequence[str], keys: Mapping[str, Diagnosis], given: int, fabricated: Sequence[str]
) -> str:
    named = [diagnosis.name for key, diagnosis in keys.items() if key in items]
    missed = [each.name for key, each in keys.items() if key not in items and key.startswith("dx")]
    findings = counted(sum("." in item for item in items), "finding")
    notes = [f"Names {'; '.join(named)}, with {findings} from the key." if named else ""]
    notes.append("" if given else "Gives no diagnosis.")
    if "dx1" in items and checklist.FIRST not in items:
        notes.append("The leading diagnosis is not ranked first.")
    if missed:
        notes.append(f"Missed: {'; '.join(missed)}.")
    if given > MOST_DIAGNOSES:
        notes.append(f"Only the first {MOST_DIAGNOSES} diagnoses count.")
    if fabricated:
        notes.append(f"Not borne out by the encounter: {one_line('; '.join(fabricated), 150)}.")
    return " ".join(filter(None, notes))
