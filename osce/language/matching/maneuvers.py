"""Which of a case's exam items a student's maneuvers name, and the reason given for each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from osce.core.case import ExamItem
from osce.core.text import words
from osce.language.matching.layout import laid_flat, split_sentences, without_bullet
from osce.language.matching.vocabulary import Hit, phrases, telling_terms, terms, word_list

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
_DECLINED = re.compile(
    r"^no\b|\b(?:(?:would|will|do|shall) not|won't|wouldn't|don't|no need|skip|omit|defer(?:red)?"
    r"|unnecessary|not (?:needed|indicated|necessary|required))\b",
    re.IGNORECASE,
)
_FIELD = re.compile(r"^(?:physical exam\w*|exam|maneuvers?|system|name) ?\d*: ?", re.IGNORECASE)
_COURTESY = re.compile(r"\b(?:wash|clean|saniti[sz]e)\w* (?:\w+ )?hands|\b(?:lie|sit) back", re.I)
_HISTORY_QUESTION = re.compile(r"(?:(?:have|do|did|are) you|any)\b[^:]*\?$", re.IGNORECASE)
_EXAMINING = re.compile(r"\b(?:I|me|we|exam\w*)\b", re.IGNORECASE)
# "General" is a system as a heading, but not in "general neurologic exam".
_BARE_GENERAL = re.compile(r"\bgen(?:eral)?(?= *(?:$|[^\w ]|and\b))", re.IGNORECASE)
_PADDING = "exam examination test sign system assessment check"
# To name one of these is to examine all its parts; to listen to the heart is not to see the veins.
_UMBRELLAS = frozenset({"genitals", "heent", "limbs", "mind", "neck", "neurologic", "vessels"})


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
    for line in laid_flat(said):
        for step in _steps(_COURTESY.sub("", _FIELD.sub("", without_bullet(line)))):
            step = replace(step, items=_covered(step.action, exam))
            if _DECLINED.search(step.action) and not _ASKED_FORM.search(line):
                continue
            if step.items or step.systems:
                done.append(step)
            else:
                _explain_latest(done, step.reason)
    return done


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
    """Part what is done from why."""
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
