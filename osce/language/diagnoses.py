"""Whether two names mean the same diagnosis, and which of a case's diagnoses a name is."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from osce.core.text import words
from osce.language.diagnosis_terms import (
    CAUSES,
    CHRONIC_IS_ANOTHER,
    CONTRASTS,
    FILLER,
    HARMLESS,
    LETTERED,
    NEEDS_MORE,
    SITES,
    SUBTYPES,
    by_kind_of_cause,
    listed_names,
    spelled,
    standard,
    word_set,
)
from osce.language.embedding import embed
from osce.language.negation import doubts, has_negation, rules_out, starts_with_no

_LONGEST = 400
"""In characters. Longer text is not read as a name."""

_OF_A_CAUSE = "secondary, use"
_NUMBERING = re.compile(r"^\W*(?:(?:diagnosis|dx)\s*)?#?\d{1,2}[.):]\s+", re.I)
_LABEL = re.compile(r"^[\w *]{0,30}(?:diagnosis|impression|assessment)\W{0,2}:", re.I)
_EXPLANATION = re.compile(
    r"\s[-–—]\s|—|:\s|(?<=\w\w\w)\.\s"
    r"|,? (?:because|given|based on|supported by|as evidenced|since)\b",
    re.I,
)
_REJECTED_OTHER = re.compile(
    r"(?:[,;(] ?(?:but |and )?(?:not|no)| (?:but not|rather than|as opposed to)) "
    r"(?!likely|present|suspected|supported|the diagnosis)\w.*",
    re.I,
)
_PART_OF_A_NAME = re.compile(r"\bnon\b|(?<=\w )without\b", re.I)
_LACKING = re.compile(r"\b(?:without|no) ", re.I)
_SPINAL_LEVEL = re.compile(r"\b(?:at )?[CTL]\d{1,2}[-–/][CTLS]?\d{1,2}\b")
_TO_BE_EXCLUDED = re.compile(r"\b(?:r/o|rule out|(?:cannot|can't) (?:rule out|exclude))\b", re.I)
_OR = re.compile(r"\b(?:or|vs|versus)\b(?![ -]host)\.?|/", re.I)
_LIST = re.compile(rf"{_OR.pattern}|[,;&+|\n]|\band\b", re.I)
_ASIDE = re.compile(r"[(\[]([^()\[\]]*)[)\]]?")
_LINK = re.compile(
    r",? (?:(?:most )?(?:likely|probably|possibly) )?"
    r"(?:(?P<cause>secondary to|due to|caused by|from|induced by|related to)"
    r"|(?P<without>without)|with|complicated by|in the setting of|following|after|in an?) ",
    re.I,
)

_LONGEST_NAME = 12
_CLOSE_TO_A_PHRASE = 0.6
_CLOSE_TO_A_WORD = 0.8
_HEDGE = re.compile(r"[/|,;&+]|\b(?:or|and|vs|versus)\b", re.IGNORECASE)
_CAUSE = re.compile(
    r"\b(?:due to|secondary to|(?:caused|complicated|precipitated|triggered) by|from|with|causing"
    r"|(?:superimposed )?on)\b",
    re.IGNORECASE,
)
_TRIGGER = re.compile(r"^\w+-(?:induced|related|associated) ", re.IGNORECASE)


@dataclass(frozen=True)
class _Name:
    """A name such as "anemia (microcytic) due to colon cancer", in standard words."""

    whole: frozenset[str]
    head: frozenset[str]
    tail: frozenset[str]
    link: str | None
    """Either "cause" or "without"; None for any other word that joins the tail."""
    aside: frozenset[str]


def names_match(given: str, accepted: Sequence[str]) -> bool:
    """Whether the given name commits to the diagnosis that has these accepted names."""
    names = [part for name in accepted for part in _alternatives(name[:_LONGEST])]
    expected = frozenset(word for name in names for word in spelled(name))
    keys = [_parsed(name, frozenset(spelled(name))) for name in names]
    if len(given) > _LONGEST:
        return False
    if any(_agree(standard(given, expected), key.whole, exactly=True) for key in keys):
        return True
    if contradicts(given, accepted):
        return False
    claim = _claim(given)
    if _is_hedge(claim, expected, keys):
        return _is_one_diagnosis(claim, expected, keys)
    is_short_for = any(_abbreviates(claim.strip(), name) for name in names)
    return is_short_for or _matches_any(_parsed(claim, expected), keys)


def _matches_any(name: _Name, keys: Sequence[_Name]) -> bool:
    in_general = by_kind_of_cause(name.whole) - (word_set(_OF_A_CAUSE) if name.tail else set())
    # The synonym "delirium due to cystitis" does not make delirium a name for cystitis.
    open_to = [key for n, key in enumerate(keys) if not n or name.tail or key.link != "cause"]
    return any(_matches(name, key) for key in open_to) or any(
        _agree(name.whole, key.whole) or _agree(in_general, key.whole, exactly=True) for key in keys
    )


def contradicts(given: str, accepted: Sequence[str]) -> bool:
    """Whether it goes against the main name, the first, however broad a synonym may be."""
    if not accepted:
        return False
    main = _parsed(accepted[0][:_LONGEST], frozenset())
    allowed = _vocabulary(accepted)
    given = in_longhand(given[:_LONGEST])
    stated, *denied = _LACKING.split(given, maxsplit=1)
    lacking = standard(" ".join(denied)) - standard(stated)
    if main.link != "without" and lacking & _meant(main.whole):
        return True
    name = _parsed(_claim(given), frozenset())
    return _has_other_grade(name, main, allowed) or _has_other_cause(name, main, allowed)


def accounts_for(given: str, accepted: Sequence[str]) -> bool:
    """Whether the accepted names hold every word that matters in the given one."""
    said = _meant(standard(given)) - word_set(HARMLESS, _OF_A_CAUSE)
    return by_kind_of_cause(said) <= by_kind_of_cause(_vocabulary(accepted))


def in_longhand(name: str) -> str:
    """Spell out "w/", "s/p" and the like, whose slash would be read as "or"."""
    name = re.sub(r"(?i)\bw/(o\b)? ?", lambda w: "without " if w[1] else "with ", name)
    return _SPINAL_LEVEL.sub("", name.replace("2/2", "due to").replace("s/p ", "after "))


def _vocabulary(names: Sequence[str]) -> frozenset[str]:
    return frozenset().union(*(_parsed(name[:_LONGEST], frozenset()).whole for name in names))


def _has_other_grade(name: _Name, main: _Name, allowed: frozenset[str]) -> bool:
    """Whether they differ as "mild" and "severe" do. A flare counts as acute."""
    said = name.head | (name.aside if len(name.aside) == 1 else frozenset())
    if name.whole & word_set("exacerbation, decompensated"):
        said |= {"acute"}
    groups = (group for group in map(word_set, CONTRASTS) if group & main.whole)
    return any(group & said and not group & said & allowed for group in groups)


def _has_other_cause(name: _Name, main: _Name, allowed: frozenset[str]) -> bool:
    """Whether both state a known cause, and the causes differ."""
    if by_kind_of_cause(main.whole).isdisjoint(CAUSES):
        return False
    blamed = name.tail if name.link == "cause" else frozenset()
    stated = by_kind_of_cause(name.head | name.aside | blamed).intersection(CAUSES)
    if _is_diagnosis(blamed):
        stated |= by_kind_of_cause(_meant(blamed)) - word_set(HARMLESS)
    return bool(stated) and stated.isdisjoint(by_kind_of_cause(allowed))


def _abbreviates(given: str, name: str) -> bool:
    """Whether these are the name's initials, and stand for nothing else in the table."""
    if not re.fullmatch("[A-Z]{3,6}", given) or standard(given) != {given.lower()}:
        return False
    parts = re.findall(r"[A-Z'’]+", name.upper())
    chief = [part for part in parts if part not in ("OF", "THE", "WITH", "AND")]
    return any(given == "".join(part[0] for part in each) for each in (parts, chief))


def _is_one_diagnosis(claim: str, expected: frozenset[str], keys: Sequence[_Name]) -> bool:
    """Whether a list holds only accepted names, or is one name with its words set apart."""
    qualifiers = word_set(HARMLESS, FILLER, *([] if _OR.search(claim) else [SUBTYPES]))
    parts = [_parsed(part, expected) for part in _LIST.split(re.sub(r"[()]", ",", claim))]
    names = [part for part in parts if part.whole - qualifiers]
    if names and all(any(_matches(name, key) for key in keys) for name in names):
        return True
    return any(_agree(standard(_OR.sub(" ", claim), expected), key.whole) for key in keys)


def _claim(given: str) -> str:
    """The name without its number, its explanation and what it rejects. Empty if denied."""
    text = in_longhand(_LABEL.sub("", _NUMBERING.sub("", given.strip())))
    text = re.sub(r"(?i)\b(vs)\.", r"\1", _TO_BE_EXCLUDED.sub(" or ", text))
    name, *explanation = _EXPLANATION.split(text.strip(), maxsplit=1)
    if explanation and len(explanation[0].split()) <= 3:
        name = f"{name} ({explanation[0]})"
    elif explanation and doubts(re.split("[,;.]", explanation[0])[0]):
        return ""
    name = _REJECTED_OTHER.sub("", name)
    return "" if doubts(name) or has_negation(_PART_OF_A_NAME.sub("", name)) else name


def _alternatives(name: str) -> list[str]:
    """An accepted "stroke/TIA" is either, while "viral or bacterial sinusitis" is one name."""
    parts = _OR.split(_ASIDE.sub("", name))
    return [name, *(part for part in parts if len(parts) > 1 and _is_diagnosis(standard(part)))]


def _is_hedge(claim: str, expected: frozenset[str], keys: Sequence[_Name]) -> bool:
    """Whether it offers more than one diagnosis. A cause or a complication may be a list."""
    name = _parsed(claim, expected)
    asides = [part for aside in _ASIDE.findall(claim) for part in _LIST.split(aside)]
    if sum(_is_diagnosis(standard(part)) for part in asides) > 1:
        return True
    if re.search(r"(?i)[(\[]\s*(?:or|vs|versus|also|maybe)\b", claim):
        return True
    head, *tail = _LINK.split(_ASIDE.sub("", claim), maxsplit=1)
    if name.tail and sum(_is_diagnosis(standard(p)) for p in _LIST.split(tail[-1])) > 2:
        return True
    if not name.tail and any(_agree(name.head, key.head, exactly=True) for key in keys):
        return False  # The accepted name has its own "and".
    return bool(_LIST.search(head) or (name.link == "cause" and re.search(r" vs |;", tail[-1])))


@lru_cache(maxsize=4096)
def _parsed(text: str, expected: frozenset[str]) -> _Name:
    outside = _ASIDE.sub(" ", text)
    link = _LINK.search(outside.replace("consistent with", "consistent_with"))
    head, tail = (outside[: link.start()], outside[link.end() :]) if link else (outside, "")
    return _Name(
        whole=standard(text, expected),
        head=standard(head, expected),
        tail=standard(tail, expected) - word_set(FILLER),
        link=link.lastgroup if link else None,
        aside=standard(" ".join(_ASIDE.findall(text)), expected),
    )


def _matches(given: _Name, key: _Name) -> bool:
    if _contrast(given.head | given.aside, key.head | key.aside):
        return False
    if _agree(given.whole, key.whole):
        return True
    readings = [given.head, given.head | given.aside, given.head | given.tail]
    if given.aside and not _is_diagnosis(given.head):
        readings.append(given.aside)
    targets = [key.head, key.whole, *([key.aside] if _is_diagnosis(key.aside) else [])]
    if given.link == "cause" and _agree(given.tail, key.whole):
        return True
    return _tails_fit(given, key) and any(_agree(r, t) for r in readings for t in targets)


def _tails_fit(given: _Name, key: _Name) -> bool:
    if not given.tail or not key.tail:
        return bool(given.tail) or key.link != "cause" or _is_diagnosis(key.head)
    if (given.link == "without") != (key.link == "without"):
        return given.tail.isdisjoint(key.tail)
    shared = (given.tail & key.tail) - word_set(HARMLESS, NEEDS_MORE) - {"deficiency", "use"}
    return "cause" not in (given.link, key.link) or bool(shared or given.tail == key.tail)


def _agree(given: frozenset[str], key: frozenset[str], exactly: bool = False) -> bool:
    """Whether the two differ only by words that leave the diagnosis as it is."""
    given, key = _meant(given), _meant(key)
    shared = given & key
    if given == key or exactly:
        return given == key and bool(key)
    if not shared - word_set(HARMLESS) or _contrast(given, key):
        return False
    if "chronic" in given ^ key and shared & word_set(CHRONIC_IS_ANOTHER):
        return False
    if shared - word_set(HARMLESS) <= word_set(NEEDS_MORE, SITES):
        is_located = shared & word_set(NEEDS_MORE) and shared & word_set(SITES)
        details = word_set(SUBTYPES, "spinal, vertebral") if is_located else frozenset()
        return (given - key - details) | (key - given) <= word_set(HARMLESS)
    omissible = word_set(HARMLESS, SITES, "community, acquired, infection, metastatic")
    may_add = word_set(HARMLESS, SITES, SUBTYPES)
    if not _is_diagnosis(shared) and len(shared) == 1:
        omissible = may_add = word_set(HARMLESS)  # "Kidney" is not "kidney infection".
    return key - given <= omissible and given - key <= may_add


@lru_cache(maxsize=4096)
def _meant(words: frozenset[str]) -> frozenset[str]:
    return words - word_set(FILLER) - ({"a"} if words.isdisjoint(LETTERED) else set())


@lru_cache(maxsize=4096)
def _contrast(given: frozenset[str], key: frozenset[str]) -> bool:
    letters = [frozenset("abcde")] if not LETTERED.isdisjoint(given) else []
    for group in (*letters, *map(word_set, CONTRASTS)):
        ours, theirs = group.intersection(given), group.intersection(key)
        if ours and theirs and not ours <= theirs:
            return True
    return False


def _is_diagnosis(words: frozenset[str]) -> bool:
    """Whether the words name a condition, and not only an organ, a cause or a symptom."""
    core = _meant(words) - word_set(HARMLESS)
    if any(word.endswith(("itis", "osis", "iasis", "oma", "emia", "pneumonia")) for word in core):
        return True
    return core in _listed_diagnoses()


@cache
def _listed_diagnoses() -> frozenset[frozenset[str]]:
    cores = {_meant(name) - word_set(HARMLESS) for name in listed_names()}
    return frozenset(core for core in cores if core)


def identify(slot: str, keys: Mapping[str, Sequence[str]]) -> str:
    """The id of the key that fits best, or nothing. Each key's main name comes first."""
    for key, names in keys.items():
        if words(slot) in map(words, names):
            return key
    if starts_with_no(slot) or rules_out(slot):
        return ""
    slot = in_longhand(slot)
    tenable = {key: names for key, names in keys.items() if not contradicts(slot, names)}
    for reading in _readings(slot):
        if not 0 < len(words(reading)) <= _LONGEST_NAME:
            continue
        if found := [key for key, names in tenable.items() if names_match(reading, names)]:
            return max(found, key=lambda key: _fit(reading, keys[key]))
    return _qualified(_claim(slot[:_LONGEST]), tenable)


def _qualified(name: str, keys: Mapping[str, Sequence[str]]) -> str:
    """The key whose name it holds whole, with further words that leave its meaning close.

    "Left carotid territory TIA" is a TIA. A name of one word asks for more, as "heat stroke" shows.
    """
    said = standard(name)
    if _OR.search(name) or re.search(r"[;&+|]|\band\b", name) or len(words(name)) > _LONGEST_NAME:
        return ""
    margins: dict[str, float] = {}
    for key, names in keys.items():
        for accepted in names:
            whole = standard(accepted)
            core = _meant(whole) - word_set(HARMLESS)
            is_other = "chronic" in said ^ whole and core & word_set(CHRONIC_IS_ANOTHER)
            if core and core <= said and not (is_other or _contrast(said, whole)):
                given, wanted = embed([name, accepted])
                least = _CLOSE_TO_A_PHRASE if len(core) > 1 else _CLOSE_TO_A_WORD
                margins[key] = max(margins.get(key, 0), float(given @ wanted) - least)
    fitting = [key for key, margin in margins.items() if margin > 0]
    return fitting[0] if len(fitting) == 1 else ""


def _fit(name: str, accepted: Sequence[str]) -> tuple[bool, bool]:
    """A sort key: whether the names cover every word, then whether the main name matches."""
    return accounts_for(name, accepted), names_match(name, accepted[:1])


def _readings(name: str) -> Iterator[str]:
    """The names to try, in order. Of several alternatives only the first is tried."""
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
