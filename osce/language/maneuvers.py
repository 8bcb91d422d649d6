"""Which exam items a student's maneuvers name, and whether their reasons bear on the patient."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from osce.core.case import Case, ExamItem
from osce.core.text import is_quoted_from, one_line, words
from osce.core.transcript import Exchange
from osce.language.encounter_facts import facts, vital_signs
from osce.language.negation import declines
from osce.language.sentences import plain_lines, split_sentences, without_bullet
from osce.language.vocabulary import (
    Hit,
    conditions_named,
    phrases,
    stems,
    telling_terms,
    terms,
    word_list,
)

_VERBS = (
    r"(?:examin|inspect|palpat|auscultat|percuss|listen|check|test|assess|perform|measur|observ"
    r"|look|feel|evaluat|do\b|tap\b|press\b)"
)
_PURPOSES = (
    r"(?:look|check|assess|rule|exclude|evaluate|detect|identify|screen|see|confirm|determine|find"
    r"|help|distinguish|differentiate|locali[sz]e|gauge|make sure|ensure|search|test|elicit|judge)"
)
_REASON = re.compile(
    r"\b(?:because|b/c|since|given|due to|in (?:order|case|view|light)|r/o|rule out|so that"
    r"|(?:reason(?:ing|s)?|rationale|why|purpose|justification|indication) ?:"
    r"|for (?:signs?|evidence|features) of|as (?:s?he|they|it|this|the|a|an|his|her|you)\b"
    rf"|(?<!like )(?<!want )(?<!need )(?<!going )(?<!wish )(?<!plan )to {_PURPOSES}\b"
    r"|(?:looking|checking|assessing|screening) for|which (?:would|could|may|can))",
    re.IGNORECASE,
)
_ASKED_FORM = re.compile(r"[-–—] ?because\b", re.IGNORECASE)
_ASIDE = re.compile(rf"(?: - | ?[–—] ?| -+> | → )(?!{_VERBS})", re.IGNORECASE)
_DOING = (
    r"(?:(?:I|we)\b|(?:\w+ly )?(?:examin|inspect|palpat|auscultat|percuss|listen|check|test|assess"
    r"|perform|measur|observ|look|feel|evaluat|tap|press|watch|compar|mov|tak|ask|count|rais|flex"
    r"|pull|shin|elicit|do)(?:e|ing|ion|ation)?\b)"
)
# After a heading, "guarding and rebound" is what is sought, but "feel the pulse" is what is done.
_SOUGHT = re.compile(rf"(?:\bfor\b|\(|: (?! *(?:[^:(]{{0,80}}, )?{_DOING}))(.*)", re.IGNORECASE)
_NEXT_STEP = re.compile(rf";\s+|,? (?:and then|then) |, and (?=(?:I \w+ )?{_VERBS})", re.IGNORECASE)
_ACTION = re.compile(rf"\b(?:I\b|{_VERBS})", re.IGNORECASE)
_LEADING_REASON = re.compile(
    rf"((?:because|since|given|to|as|in view|with)\b.{{3,300}}?), ((?:I\b|we\b|let|{_VERBS}).*)",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"(?:this|that|these|it)\b", re.IGNORECASE)
_FIELD = re.compile(r"^(?:physical exam\w*|exam|maneuvers?|system|name) ?\d*: ?", re.IGNORECASE)
_COURTESY = re.compile(r"\b(?:wash|clean|saniti[sz]e)\w* (?:\w+ )?hands|\b(?:lie|sit) back", re.I)
_HISTORY_QUESTION = re.compile(r"(?:(?:have|do|did|are) you|any)\b[^:]*\?$", re.IGNORECASE)
_SPEECH = re.compile(
    r"\b(?:you|hello|thanks?|consent|chaperone|introduc\w+)\b|\?|:\s*$", re.IGNORECASE
)
_EXAMINING = re.compile(r"\b(?:I|me|we|exam\w*)\b", re.IGNORECASE)
# "General" is a system as a heading, but not in "general neurologic exam".
_BARE_GENERAL = re.compile(r"\bgen(?:eral)?(?= *(?:$|[^\w ]|and\b))", re.IGNORECASE)
_PADDING = "exam examination test sign system assessment check"
# To name one of these is to examine all its parts; to listen to the heart is not to see the veins.
_UMBRELLAS = frozenset({"genitals", "heent", "limbs", "mind", "neck", "neurologic", "vessels"})
_BEDSIDE_TESTS = frozenset({"ecg", "glucose", "hcg", "urinalysis"})

MOST_SYSTEMS_A_REASON = 3
"""Words that are given as the reason for more systems than this are a formula."""
FOCUSED = 8
"""The most families of systems in a focused exam."""

_MOST_TERMS = 30
_MOST_CONDITIONS = 4
_LIKE_THE_KEY = 0.55
_NEAR_THE_KEY = 0.4


@dataclass(frozen=True)
class Maneuver:
    action: str
    reason: str = ""
    items: tuple[str, ...] = ()
    """The ids of the exam items that it covers."""

    @property
    def systems(self) -> list[Hit]:
        return _systems(self.action)


def family(system: str) -> str:
    return system.partition("/")[0]


def read_maneuvers(said: str, exam: Sequence[ExamItem]) -> list[Maneuver]:
    """Each thing that the student does. Systems that only a reason mentions are not examined."""
    done: list[Maneuver] = []
    for step in _undeclined(said, exam):
        if step.items or step.systems:
            done.append(step)
        else:
            _explain_latest(done, step.reason)
    return done


def unrecorded(said: str, exam: Sequence[ExamItem], normal: Sequence[str]) -> dict[str, bool]:
    """Each thing examined that has no item in the case, and whether `normal` vouches for it."""
    vouched = {name: phrases("systems").labels(f"{name} exam") for name in normal}
    results: dict[str, bool] = {}
    for step in _undeclined(said, exam):
        shown = [item for item in exam if item.id in step.items]
        for system, thing in _things(step):
            names = [n for n in normal if _includes(system, vouched[n]) or stems(n) == stems(thing)]
            if any(_records(item, system, thing) for item in shown):
                continue
            if names:
                results |= dict.fromkeys(names, True)
            elif not any(_includes(system, _headings(item)) for item in shown):
                results[thing[0].upper() + thing[1:]] = False
    return results


def _things(step: Maneuver) -> list[Hit]:
    """The systems and bedside tests that it names; failing those, the maneuver in its own words."""
    tests = phrases("investigations").find(step.action)
    named = [*step.systems, *(test for test in tests if test.label in _BEDSIDE_TESTS)]
    if named or step.items or _SPEECH.search(step.action):
        return named
    is_named = terms(step.action) - terms(_PADDING)
    return [Hit("", one_line(step.action.strip(" .:-–—"), 60))] if is_named else []


def _records(item: ExamItem, system: str, thing: str) -> bool:
    described = " ".join((item.system, *item.also_called, item.maneuver, item.finding))
    is_described = set(stems(thing)) <= set(stems(described))
    return is_described or system in _mentions(item) | _headings(item)


def _undeclined(said: str, exam: Sequence[ExamItem]) -> Iterator[Maneuver]:
    for line in plain_lines(said):
        for step in _steps(_COURTESY.sub("", _FIELD.sub("", without_bullet(line)))):
            if _ASKED_FORM.search(line) or not declines(step.action):
                yield replace(step, items=_covered(step.action, exam))


def covered_ids(maneuvers: Iterable[Maneuver]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item for maneuver in maneuvers for item in maneuver.items))


def is_in_case(system: Hit, exam: Sequence[ExamItem]) -> bool:
    """Whether the case records anything of this system, under any heading."""
    return any(
        _includes(system.label, _headings(item)) or _files_under(item, system.label)
        for item in exam
    )


def _steps(line: str) -> Iterator[Maneuver]:
    if len(_ASKED_FORM.findall(line)) == 1:
        action, reason = _ASKED_FORM.split(line)
        yield Maneuver(action, reason)
        return
    explaining = False
    for sentence in split_sentences(line):
        if _HISTORY_QUESTION.match(sentence) and not _EXAMINING.search(sentence):
            continue  # to ask about the heart is not to listen to it
        for piece in _NEXT_STEP.split(sentence):
            step = _divide(piece)
            goes_on = explaining and not (step.reason or _ACTION.search(piece))
            yield Maneuver("", piece) if goes_on or _COMMENT.match(piece) else step
            explaining = explaining or bool(_REASON.search(piece))


def _divide(piece: str) -> Maneuver:
    """Split a step into its action and its reason."""
    if leading := _LEADING_REASON.match(piece):
        rest = _divide(leading[2])
        return Maneuver(rest.action, f"{leading[1]} {rest.reason}")
    if marker := _REASON.search(piece) or _ASIDE.search(piece):
        return Maneuver(piece[: marker.start()], piece[marker.start() :])
    sought = _SOUGHT.search(piece)
    return Maneuver(piece, sought[1] if sought else "")


def _explain_latest(done: list[Maneuver], reason: str) -> None:
    """A reason on a line of its own belongs to the maneuver above, and to its heading."""
    if not (done and reason):
        return
    last = done[-1]
    done[-1] = replace(last, reason=f"{last.reason} {reason}".strip())
    if len(done) > 1 and not done[-2].reason:
        done[-2] = replace(done[-2], reason=reason)


def _covered(action: str, exam: Sequence[ExamItem]) -> tuple[str, ...]:
    found = {item.id for item in exam if _is_called(item, action)}
    for system in {hit.label for hit in _systems(action)}:
        own = [item for item in exam if _includes(system, _headings(item))]
        # A part that has no heading of its own is looked for under its neighbors' headings.
        found.update(item.id for item in own or exam if own or _files_under(item, system))
    return tuple(item.id for item in exam if item.id in found)


def _systems(action: str) -> list[Hit]:
    return phrases("systems").find(_BARE_GENERAL.sub("general appearance", action))


def _is_called(item: ExamItem, action: str) -> bool:
    names = (item.system, *item.also_called, item.maneuver)
    return words(action.partition(":")[0]) == words(item.system) != [] or any(
        telling_terms(name) and terms(name) - terms(_PADDING) <= terms(action) for name in names
    )


def _files_under(item: ExamItem, system: str) -> bool:
    kin = word_list("kinship").get(system, ())
    homes = {family(system), *kin, *map(family, kin)}
    return system in _mentions(item) or not homes.isdisjoint(_headings(item))


@lru_cache(maxsize=1024)
def _headings(item: ExamItem) -> set[str]:
    return phrases("systems").labels(f"{item.system} exam") or _mentions(item)


@lru_cache(maxsize=1024)
def _mentions(item: ExamItem) -> set[str]:
    return phrases("systems").labels("; ".join((item.system, *item.also_called, item.maneuver)))


def _includes(system: str, recorded: set[str]) -> bool:
    return system in recorded or (system in _UMBRELLAS and system in map(family, recorded))


class Reasons:
    """Judges the reasons of one exam. Words that recur in most of them count for none."""

    def __init__(
        self, maneuvers: Sequence[Maneuver], case: Case, earlier: Sequence[Exchange]
    ) -> None:
        door = f"{case.doorway.scenario} {'; '.join(vital_signs(case.doorway.text))}"
        self._doorway = frozenset().union(*(fact.present for fact in facts(door, ())))
        told = frozenset().union(*(fact.shown for fact in facts("", earlier)))
        self._learned = told - self._doorway
        self._diagnoses = [
            telling_terms(name) for each in case.all_diagnoses for name in each.names
        ]
        self._formula = _formula(maneuvers)
        families = {family(system.label) for each in maneuvers for system in each.systems}
        self._is_focused = len(families) <= FOCUSED

    def justify(self, maneuver: Maneuver, item: ExamItem) -> bool:
        """Whether the reason ties this item to the patient, or comes close to the key's."""
        if item.reason and is_quoted_from(item.reason, maneuver.reason):
            return True
        point = self._point(maneuver)
        if not point or self.is_particular(maneuver):
            return bool(point)
        in_key = point & telling_terms(item.reason)
        sought = in_key | point & terms(item.finding)
        has_purpose = bool(point & self._doorway or conditions_named(maneuver.reason))
        if has_purpose and (sought or not item.reason):
            return True
        from osce.language.embedding import embed  # With NumPy, which most runs do not need.

        given, key = embed([maneuver.reason, item.reason or item.finding])
        likeness = float(given @ key)
        # In a focused exam the choice of maneuvers itself shows thought about this patient.
        if self._is_focused:
            return bool(sought) or likeness >= _NEAR_THE_KEY
        return len(in_key) > 1 or likeness >= _LIKE_THE_KEY

    def is_particular(self, maneuver: Maneuver) -> bool:
        """Whether it cites what the history brought out, or a diagnosis in the differential."""
        point = self._point(maneuver)
        said = terms(maneuver.reason)
        named = any(name and name <= said for name in self._diagnoses)
        return bool((point and named) or point & self._learned)

    def _point(self, maneuver: Maneuver) -> frozenset[str]:
        """The terms specific to this reason. None if it is a long list of guesses."""
        said = _beyond_the_system(maneuver)
        if len(said) > _MOST_TERMS or len(conditions_named(maneuver.reason)) > _MOST_CONDITIONS:
            return frozenset()
        return said - self._formula


def _formula(maneuvers: Sequence[Maneuver]) -> set[str]:
    """The terms that recur in the reasons for most of the systems."""
    uses: defaultdict[str, set[str]] = defaultdict(set)
    for maneuver in maneuvers:
        for term in _beyond_the_system(maneuver):
            uses[term].update(family(system.label) for system in maneuver.systems)
    most = max(MOST_SYSTEMS_A_REASON, len(set().union(*uses.values())) / 2)
    return {term for term, families in uses.items() if len(families) > most}


def _beyond_the_system(maneuver: Maneuver) -> frozenset[str]:
    """What the reason says besides naming the system again."""
    named = phrases("systems").find(maneuver.action.removesuffix(maneuver.reason))
    return telling_terms(maneuver.reason) - terms(" ".join(hit.said for hit in named))
