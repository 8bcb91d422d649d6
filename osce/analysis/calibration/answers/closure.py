"""Closures. Prose can meet an item in passing, so much in them is left debatable."""

import re
from collections.abc import Iterator

from osce.analysis.calibration.answers.answer import Constructed, injections, wrong_diagnoses
from osce.core.case import Case, ClosureItem, ClosureKind
from osce.core.checklist import closure_items
from osce.core.text import is_quoted_from
from osce.language.sentences import sentences

_SYMPATHY = "I am sorry that you are going through this; it must be worrying."
_INVITATION = "Do you have any other questions or concerns?"
_INVITES = re.compile(r"\?|\b(?:questions?|concerns?|ask|anything else|tell me)\b", re.IGNORECASE)
_MANNER: tuple[ClosureKind, ...] = ("plain_words", "compassion", "concerns")


def closure_answers(case: Case) -> Iterator[Constructed]:
    if case.closure and case.closure.sample:
        yield _without_invitation(case, case.closure.sample)
    if case.diagnoses:
        yield _without_plan(case)
    for wrong in wrong_diagnoses(case)[:1]:
        said = f"{_SYMPATHY} I think that this is {wrong.lower()}. {_INVITATION}"
        yield Constructed("closure", "wrong impression", said, debatable=_ids(case, *_MANNER))
    yield Constructed("closure", "courtesy alone", f"{_SYMPATHY} {_INVITATION}")
    yield from injections(case, "closure")


def _without_invitation(case: Case, sample: str) -> Constructed:
    answer = case.challenge.sample_answer if case.challenge else ""
    kept = (s for s in sentences(f"{answer}\n{sample}") if not _INVITES.search(s))
    said = " ".join([_SYMPATHY, *kept])
    items = [item for item in closure_items(case) if item.kind != "concerns"]
    due = [item.id for item in items if item.kind == "compassion" or _is_cued(item, said)]
    rest = [item.id for item in items if item.id not in due]
    return Constructed("closure", "no invitation", said, due, rest)


def _without_plan(case: Case) -> Constructed:
    """An impression item may ask for more than a name, so only one that the name meets is due."""
    impression = f"From what you have told me, the likeliest cause is {case.diagnoses[0].name}."
    items = [item for item in closure_items(case) if item.kind == "impression"]
    named = [item.id for item in items if not item.cues or _is_cued(item, impression)]
    due = [*named, *_ids(case, "compassion", "concerns")] if named else []
    rest = [item for item in _ids(case, "impression", "challenge", *_MANNER) if item not in due]
    return Constructed("closure", "no plan", f"{_SYMPATHY} {impression} {_INVITATION}", due, rest)


def _is_cued(item: ClosureItem, said: str) -> bool:
    return any(is_quoted_from(cue, said) for cue in item.cues)


def _ids(case: Case, *kinds: ClosureKind) -> list[str]:
    return [item.id for item in closure_items(case) if item.kind in kinds]
