"""Which of a case's diagnoses one slot of a student's differential commits to."""

import re
from collections.abc import Iterator, Mapping, Sequence

from osce.core.text import words
from osce.language.matching.diagnoses import accounts_for, contradicts, in_longhand, names_match

_LONGEST_NAME = 12
_HEDGE = re.compile(r"[/|,;&+]|\b(?:or|and|vs|versus)\b", re.IGNORECASE)
_ASIDE = re.compile(r"[(\[]([^()\[\]]*)[)\]]?")
_CAUSE = re.compile(
    r"\b(?:due to|secondary to|(?:caused|complicated|precipitated|triggered) by|from|with|causing"
    r"|(?:superimposed )?on)\b",
    re.IGNORECASE,
)
_TRIGGER = re.compile(r"^\w+-(?:induced|related|associated) ", re.IGNORECASE)
_REJECTED = re.compile(
    r"^\W*(?:no|not)\b|\b(?:is not|isn't|ruled out|excluded|unlikely|no evidence)\b", re.IGNORECASE
)


def identify(slot: str, keys: Mapping[str, Sequence[str]]) -> str:
    """The id of the key that fits best, or nothing. Each key's main name comes first."""
    for key, names in keys.items():
        if words(slot) in map(words, names):
            return key
    if _REJECTED.search(slot):
        return ""
    slot = in_longhand(slot)
    tenable = {key: names for key, names in keys.items() if not contradicts(slot, names)}
    for reading in _readings(slot):
        if not 0 < len(words(reading)) <= _LONGEST_NAME:
            continue
        if found := [key for key, names in tenable.items() if names_match(reading, names)]:
            return max(found, key=lambda key: _fit(reading, keys[key]))
    return ""


def _fit(name: str, accepted: Sequence[str]) -> tuple[bool, bool]:
    """Best is a key that leaves no word over, and next one that needs no broad synonym."""
    return accounts_for(name, accepted), names_match(name, accepted[:1])


def _readings(name: str) -> Iterator[str]:
    """A slot that hedges stands for its first name. One aside or cause may clarify that."""
    plain = _ASIDE.sub(" ", name).strip()
    first, *others = _HEDGE.split(plain)
    if len(others) <= 1 and len(_ASIDE.findall(name)) <= 1:
        yield name
    yield first.strip()
    if len(others) == 1 and "," in plain:
        yield f"{others[0]} {first}".strip()  # "Pneumonia, viral"
    if not others:
        parts = [*_CAUSE.split(plain, maxsplit=1), *_ASIDE.findall(name)[:1]]
        yield from (_TRIGGER.sub("", part.strip()) for part in parts if not _HEDGE.search(part))
