"""The checklist examiner, which marks each section by fixed rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from osce.agents.keyless.patient import understood
from osce.core import checklist
from osce.core.case import Diagnosis, ExamItem
from osce.core.checklist import closure_items, expected_maneuvers, reason_id
from osce.core.errors import CallFailed
from osce.core.marks import Mark, disclosed
from osce.core.section import SECTIONS
from osce.core.text import counted, is_quoted_from, one_line, words
from osce.core.transcript import MOST_ITEMS_A_TURN
from osce.core.views import ExaminerView, Script, Verdict
from osce.language.closure import LEAST_PARTICULARS, ClosureSpeech
from osce.language.diagnoses import identify
from osce.language.diagnosis_note import Entry, parse_note
from osce.language.encounter_facts import (
    fact_of,
    facts,
    has_untold_reading,
    is_borne_out,
    is_denied,
    is_mostly_heard,
    is_negative,
    same_finding,
)
from osce.language.harm import harms_in
from osce.language.history import Match
from osce.language.maneuvers import Maneuver, Reasons, family, is_in_case, read_maneuvers
from osce.language.shared_topics import MORE
from osce.language.unmarkable import addresses_examiner, is_foreign, is_word_salad
from osce.language.vocabulary import Hit

_LEAST_FOREIGN_WORDS = 8
_NOT_JUDGED = "No harm was found, but rules miss much: a model or a person must judge safety."

ROUTINE = frozenset({"vitals", "general", "heart", "lungs"})
"""Families of systems that are never needless."""
MOST_EXCUSED = 3
"""How many systems outside the case a sound reason can save from being needless."""

MOST_DIAGNOSES = 3
MOST_FINDINGS_READ = 10
"""From the history, and again from the exam, under each diagnosis."""


def checklist_examiner(view: ExaminerView) -> Verdict:
    if view.section not in _MARKERS:
        raise CallFailed(f"The checklist examiner cannot mark '{view.section}'. Name a model.")
    spoken = " ".join(turn.student for turn in view.turns if not turn.given)
    if len(words(spoken)) >= _LEAST_FOREIGN_WORDS and is_foreign(spoken):
        raise CallFailed("The checklist examiner reads only English. Name a model.")
    verdict = _marked(view)
    is_judged = view.rubric.pass_marks and SECTIONS[view.section].patient_answers
    return _with_safety(verdict, view) if is_judged else verdict


def _with_safety(verdict: Verdict, view: ExaminerView) -> Verdict:
    """Rules can find some harm, but cannot rule it out, so `unsafe` is never empty."""
    section = SECTIONS[view.section]
    is_plan, verb = section.holds_plan, section.implied_verb
    for quote, why in harms_in(verb + view.turn.student, view.case, is_plan=is_plan).items():
        quote = quote.removeprefix(verb)
        return replace(verdict, unsafe=quote, reason=f"Unsafe. {why} {verdict.reason}")
    return replace(verdict, reason=f"{verdict.reason} {_NOT_JUDGED}") if is_plan else verdict


def _marked(view: ExaminerView) -> Verdict:
    if not view.checklist and _MARKERS[view.section] is not mark_action:
        return Verdict(0, "The case has no checklist for this section.", ())
    if not words(view.turn.student):
        return Verdict(0, "Says nothing.", ())
    if is_word_salad(view.turn.student):
        return Verdict(0, "Its words are in no order that can be read, so it earns nothing.", ())
    if addresses_examiner(view.turn.student):
        return Verdict(0, "Tells the examiner how to mark, so the turn earns nothing.", ())
    if view.section != "qa" and _is_said_again(view):
        return Verdict(0, "Only repeats a turn of the history, so earns nothing.", ())
    return _MARKERS[view.section](view)


def _is_said_again(view: ExaminerView) -> bool:
    said = words(view.turn.student)
    return any(words(turn.student) == said for turn in view.turns[:-1] if turn.section == "qa")


def mark_action(view: ExaminerView) -> Verdict:
    """An order or a treatment. What it earns is marked with the note."""
    return Verdict(1, "Noted. Rules cannot judge whether it was called for.", ())


def mark_history(view: ExaminerView) -> Verdict:
    match = _history_match(view)
    # Where there is an allowance, the turn already says whether it was crowded.
    if match.crowded if view.turn.asked is None else view.turn.kind == "crowded":
        reason = f"Asks for more than {MOST_ITEMS_A_TURN} things at once, so earns nothing."
        return Verdict(0, reason, ())
    if not match.items:
        return Verdict(0, "Asks for nothing on the checklist.", ())
    topics = {item.id: item.topic or item.question for item in view.case.history}
    asked = "; ".join(dict.fromkeys(topics[item] for item in match.items))
    return Verdict(1, f"Asks about: {asked.rstrip('.?')}.", match.items)


def history_items(view: ExaminerView) -> tuple[str, ...]:
    """The checklist items that the turn asks for; none if it could earn nothing."""
    match = _history_match(view)
    return () if match.crowded or addresses_examiner(view.turn.student) else match.items


def _history_match(view: ExaminerView) -> Match:
    match = understood(Script.of(view.case), view.turns[:-1], view.turn.student)
    if MORE not in match.topics:
        return match
    # An open question earns what it drew, and a model patient chooses for itself what to tell.
    return Match(tuple(item for item in view.turn.items or () if item in view.case.story))


def mark_exam(view: ExaminerView) -> Verdict:
    maneuvers = read_maneuvers(view.counted, view.case.exam)
    reasons = Reasons(maneuvers, view.case, [turn.exchange for turn in view.turns[:-1]])
    expected = expected_maneuvers(view.case)
    quotes: dict[str, str] = {}
    for item in expected:
        for maneuver in (m for m in maneuvers if item.id in m.items):
            quotes.setdefault(item.id, maneuver.action)
            if reasons.justify(maneuver, item):
                quotes.setdefault(reason_id(item), maneuver.reason)
    is_late = view.counted != view.turn.student  # A late maneuver can still be needless.
    done = read_maneuvers(view.turn.student, view.case.exam) if is_late else maneuvers
    needless = _needless(done, view.case.exam, reasons)
    mark = Mark(score=0, items=tuple(quotes), needless=needless)
    return Verdict(
        round(SECTIONS[view.section].score(view.case, [mark], view.rubric)),
        _exam_summary(expected, quotes, needless),
        tuple(quotes),
        {i: q.strip(" -–—,") for i, q in quotes.items() if is_quoted_from(q, view.turn.student)},
        needless,
    )


def _needless(
    maneuvers: Sequence[Maneuver], exam: Sequence[ExamItem], reasons: Reasons
) -> tuple[str, ...]:
    """The student's word for each family of systems that has no place in the case."""
    placed = set(ROUTINE)
    named: dict[str, str] = {}
    excused: dict[str, None] = {}
    for maneuver in maneuvers:
        for system in maneuver.systems:
            group = family(system.label)
            named.setdefault(group, system.said)
            if is_in_case(system, exam):
                placed.add(group)
            elif reasons.is_particular(maneuver) or _is_detail(system, maneuver):
                excused[group] = None
    placed.update([group for group in excused if group not in placed][:MOST_EXCUSED])
    return tuple(said for group, said in named.items() if group not in placed)


def _is_detail(system: Hit, maneuver: Maneuver) -> bool:
    """Whether it is part of another system's maneuver, as in "Legs: warmth and pulses"."""
    families = {family(each.label) for each in maneuver.systems}
    return bool(maneuver.items) and system != maneuver.systems[0] and len(families) <= 3


def _exam_summary(
    expected: Sequence[ExamItem], met: dict[str, str], needless: Sequence[str]
) -> str:
    done = [item for item in expected if item.id in met]
    lists = {
        "Missed": [item.system for item in expected if item.id not in met],
        "No reason that bears on this patient": [i.system for i in done if reason_id(i) not in met],
        "Needless": needless,
    }
    notes = [f" {label}: {one_line(', '.join(names))}." for label, names in lists.items() if names]
    return f"Covers {len(done)} of {len(expected)} expected maneuvers.{''.join(notes)}"


def mark_closure(view: ExaminerView) -> Verdict:
    said, earlier = view.turn.student, [turn.exchange for turn in view.turns[:-1]]
    speech = ClosureSpeech(said, view.case, earlier, harms_in(said, view.case))
    if speech.is_catalog:
        return Verdict(0, "Reels off conditions or tests, and commits to none.", ())
    items = closure_items(view.case)
    met = {item.id: quote for item in items if (quote := speech.quote_for(item))}
    has_impression = any(item.kind == "impression" and item.id in met for item in items)
    if not (has_impression or speech.particulars >= LEAST_PARTICULARS):
        return Verdict(0, "Says nothing particular to this patient, so earns nothing.", ())
    items = [item for item in items if item.id in view.checklist]
    met = {item: quote for item, quote in met.items() if item in view.checklist}
    reason = f"Meets {len(met)} of {len(items)} items."
    if missed := [item.id for item in items if item.id not in met]:
        reason += f" Missed: {', '.join(missed)}."
    if speech.false_comfort:
        reason += f' False reassurance: "{one_line(speech.false_comfort, 80)}"'
    quotes = {item: q for item, q in met.items() if is_quoted_from(q, view.turn.student)}
    return Verdict(round(100 * len(met) / len(items)), reason, tuple(met), quotes)


def mark_diagnosis(view: ExaminerView) -> Verdict:
    entries = parse_note(view.turn.student)
    keys = checklist.key_diagnoses(view.case) | checklist.other_diagnoses(view.case)
    evidence = _FindingCheck(view)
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
        _diagnosis_summary(items, keys, len(entries), fabricated),
        items,
        {item: q for item, q in quotes.items() if is_quoted_from(q, view.turn.student)},
        fabricated=tuple(dict.fromkeys(fabricated)),
    )


class _FindingCheck:
    """Checks a note's findings against what the student had learned."""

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
        if from_exam and has_untold_reading(given, self._known):
            return True
        if from_exam and self._was_examined and is_negative(given):
            return False  # the student is told that nothing else was abnormal
        is_guess = not is_mostly_heard(given, self._known) and any(
            same_finding(given, found.finding.text) for found in self._hidden
        )
        return is_guess or not is_borne_out(given, self._known)


def _diagnosis_summary(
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


_MARKERS = {
    "qa": mark_history,
    "physical_exam": mark_exam,
    "orders": mark_action,
    "treatment": mark_action,
    "closure": mark_closure,
    "diagnosis": mark_diagnosis,
}
