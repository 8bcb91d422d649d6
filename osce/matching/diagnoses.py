"""Whether two names mean the same diagnosis. Sharing words is never enough."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from osce.matching.diagnosis_terms import listed_names, spelled, standard

_LONGEST = 400
"""Anything longer is an essay or a list, and no name."""

_FILLER = (
    "the, an, of, in, on, to, and, is, it, this, i, think, my, has, patient, diagnosis, dx, most, "
    "likely, probable, probably, possible, possibly, suspected, presumed, presumptive, suspect, "
    "working, leading, final, top, consistent, with, concern, for, query, disease, disorder, "
    "syndrome, episode, new, newly, diagnosed, onset, sided, side, classic, due, by, caused, "
    "induced, related, associated, from, presentation, picture, suggestive"
)
_HARMLESS = (
    "acute, subacute, chronic, left, right, bilateral, unilateral, mild, moderate, severe, early, "
    "recurrent, uncomplicated, uncontrolled, poorly, controlled, primary, idiopathic, simple, "
    "exacerbation, decompensated, spontaneous, symptomatic, active, untreated, worsening, "
    "paroxysmal, advanced, single"
)
_SUBTYPES = (
    "bacterial, viral, fungal, community, acquired, lobar, lobe, upper, middle, lower, inferior, "
    "anterior, lateral, posterior, wall, stelevation, nonst, ischemic, embolic, ruptured, "
    "perforated, metastatic, calculous, gallstone, alcoholic, allergic, irritant, systolic, "
    "diastolic, sigmoid, streptococcal, pneumococcal, meningococcal, maxillary, infection, "
    "pediatric, childhood, infantile, massive, postoperative"
)
_SITES = (
    "knee, hip, shoulder, ankle, wrist, elbow, hand, foot, toe, big, great, first, finger, leg, "
    "arm, calf, thigh, lower, extremity, limb, joint, eye, ear, face, facial, scalp, lumbar"
)
_NEEDS_MORE = (
    "fracture, pain, cancer, tumor, injury, sprain, strain, rupture, dislocation, infection, "
    "ulcer, abscess, ischemia, obstruction, stenosis, hemorrhage, failure, cyst, mass, tendinitis, "
    "bursitis, palsy, effusion"
)
_CHRONIC_IS_ANOTHER = "bronchitis, pancreatitis, kidney, leukemia, fatigue, coronary, cholecystitis"
_LETTERED = frozenset({"hepatitis", "vitamin", "hemophilia", "influenza", "type"})
_CONTRASTS = (
    "acute, subacute, chronic", "left, right", "1, 2, 3, 4", "primary, secondary",
    "viral, bacterial, fungal, allergic", "stable, unstable", "upper, middle, lower",
    "benign, malignant", "systolic, diastolic", "ischemic, hemorrhagic", "stelevation, nonst",
    "simple, complex", "knee, hip, shoulder, ankle, wrist, elbow, hand, toe",
)  # fmt: skip

_NUMBERING = re.compile(r"^\W*(?:(?:diagnosis|dx)\s*)?#?\d{1,2}[.):]\s+", re.I)
_LABEL = re.compile(r"^[\w *]{0,30}(?:diagnosis|impression|assessment)\W{0,2}:", re.I)
_EXPLANATION = re.compile(
    r"\s[-–—]\s|—|:\s|(?<=\w\w\w)\.\s"
    r"|,? (?:because|given|based on|supported by|as evidenced|since)\b",
    re.I,
)
_DENIED = re.compile(
    r"\b(?:not|no|never|unlikely|ruled out|excluded|negative for|doubt\w*|less likely|absent"
    r"|rules out)\b|n['’]t\b|^\W*without\b",
    re.I,
)
_DISMISSED = re.compile(
    r"\b(?:unlikely|ruled out|excluded|less likely|not (?:likely|the|this|it))\b|^\W*no\W*$", re.I
)
_REJECTED_OTHER = re.compile(
    r"(?:[,;(] ?(?:but |and )?(?:not|no)| (?:but not|rather than|as opposed to)) "
    r"(?!likely|present|suspected|supported|the diagnosis)\w.*",
    re.I,
)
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
    claim = _claim(given)
    if _is_hedge(claim, expected, keys):
        return _is_one_diagnosis(claim, expected, keys)
    return any(_matches(_parsed(claim, expected), key) for key in keys)


def _is_one_diagnosis(claim: str, expected: frozenset[str], keys: Sequence[_Name]) -> bool:
    """Whether a list holds only accepted names, or is one name with its words set apart."""
    qualifiers = _words(_HARMLESS, _FILLER, *([] if _OR.search(claim) else [_SUBTYPES]))
    parts = [_parsed(part, expected) for part in _LIST.split(re.sub(r"[()]", ",", claim))]
    names = [part for part in parts if part.whole - qualifiers]
    if names and all(any(_matches(name, key) for key in keys) for name in names):
        return True
    return any(_agree(standard(_OR.sub(" ", claim), expected), key.whole) for key in keys)


def _claim(given: str) -> str:
    """The name without its number, its explanation and what it rejects. Empty if denied."""
    text = _LABEL.sub("", _NUMBERING.sub("", given.strip())).replace("2/2", "due to")
    text = re.sub(r"\bw/(o\b)?", lambda w: "without " if w[1] else "with ", text)
    text = re.sub(r"(?i)\b(vs)\.", r"\1", _TO_BE_EXCLUDED.sub(" or ", text))
    name, *explanation = _EXPLANATION.split(text.strip(), maxsplit=1)
    if explanation and len(explanation[0].split()) <= 3:
        name = f"{name} ({explanation[0]})"
    elif explanation and _DISMISSED.search(re.split("[,;.]", explanation[0])[0]):
        return ""
    name = _REJECTED_OTHER.sub("", name)
    return "" if _DENIED.search(name) else name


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
        tail=standard(tail, expected) - _words(_FILLER),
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
    shared = (given.tail & key.tail) - _words(_HARMLESS, _NEEDS_MORE) - {"deficiency", "use"}
    return "cause" not in (given.link, key.link) or bool(shared or given.tail == key.tail)


def _agree(given: frozenset[str], key: frozenset[str], exactly: bool = False) -> bool:
    """Whether the two differ only by words that leave the diagnosis as it is."""
    given, key = _meant(given), _meant(key)
    shared = given & key
    if given == key or exactly:
        return given == key and bool(key)
    if not shared - _words(_HARMLESS) or _contrast(given, key):
        return False
    if "chronic" in given ^ key and shared & _words(_CHRONIC_IS_ANOTHER):
        return False
    if shared - _words(_HARMLESS) <= _words(_NEEDS_MORE, _SITES):
        return given ^ key <= _words(_HARMLESS)
    omissible = _words(_HARMLESS, _SITES, "community, acquired, infection")
    may_add = _words(_HARMLESS, _SITES, _SUBTYPES)
    if not _is_diagnosis(shared) and len(shared) == 1:
        omissible = may_add = _words(_HARMLESS)  # "Kidney" is not "kidney infection".
    return key - given <= omissible and given - key <= may_add


def _meant(words: frozenset[str]) -> frozenset[str]:
    return words - _words(_FILLER) - ({"a"} if words.isdisjoint(_LETTERED) else set())


def _contrast(given: Collection[str], key: Collection[str]) -> bool:
    letters = [frozenset("abcde")] if not _LETTERED.isdisjoint(given) else []
    for group in (*letters, *map(_words, _CONTRASTS)):
        ours, theirs = group.intersection(given), group.intersection(key)
        if ours and theirs and not ours <= theirs:
            return True
    return False


def _is_diagnosis(words: frozenset[str]) -> bool:
    """Whether the words name a condition, and not only an organ, a cause or a symptom."""
    core = _meant(words) - _words(_HARMLESS)
    if any(word.endswith(("itis", "osis", "iasis", "oma", "emia", "pneumonia")) for word in core):
        return True
    return core in _listed_diagnoses()


@cache
def _listed_diagnoses() -> frozenset[frozenset[str]]:
    cores = {_meant(name) - _words(_HARMLESS) for name in listed_names()}
    return frozenset(core for core in cores if core)


@cache
def _words(*lists: str) -> frozenset[str]:
    return frozenset(w for entries in lists for e in entries.split(", ") for w in standard(e))
