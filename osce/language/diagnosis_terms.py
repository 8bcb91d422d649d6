"""Reduces the name of a diagnosis to standard words, and classifies its qualifiers."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

Words = tuple[str, ...]

_ALSO_ENGLISH = frozenset({"AS", "ALL", "TEN"})
_BRITISH = re.compile(r"[ao]+(?=e[a-z]{2}|ea\b)|(?<=[a-z]{2}o)u(?=rs?\b)")
_OPPOSED = (
    "hyper hypo", "micro macro", "inter intra", "endo ecto exo", "ante anti", "ab ad", "pre post",
)  # fmt: skip
_ENDING = re.compile(r"(?:itis|osis|oma|emia|uria|pathy|algia)$")
_LONGEST_NAME = 7

FILLER = (
    "the, an, of, in, on, to, and, is, it, this, i, think, my, has, patient, diagnosis, dx, most, "
    "likely, probable, probably, possible, possibly, suspected, presumed, presumptive, suspect, "
    "working, leading, final, top, consistent, with, concern, for, query, disease, disorder, "
    "syndrome, episode, new, newly, diagnosed, onset, sided, side, classic, due, by, caused, "
    "induced, related, associated, from, presentation, picture, suggestive"
)
HARMLESS = (
    "acute, subacute, chronic, left, right, bilateral, unilateral, mild, moderate, severe, early, "
    "recurrent, uncomplicated, uncontrolled, poorly, controlled, primary, idiopathic, simple, "
    "exacerbation, decompensated, spontaneous, symptomatic, active, untreated, worsening, "
    "paroxysmal, advanced, single, late"
)
SUBTYPES = (
    "bacterial, viral, fungal, community, acquired, lobar, lobe, upper, middle, lower, inferior, "
    "anterior, lateral, posterior, wall, stelevation, nonst, ischemic, embolic, ruptured, "
    "perforated, metastatic, calculous, gallstone, alcoholic, allergic, irritant, systolic, "
    "diastolic, sigmoid, streptococcal, pneumococcal, meningococcal, maxillary, infection, "
    "pediatric, childhood, infantile, massive, postoperative, generalized, typical, distal, "
    "proximal, obstructing, occlusive, displaced, compression, osteoporotic, hyperactive, "
    "hypoactive, cardioembolic, postviral, postinfectious, staphylococcal, mrsa"
)
SITES = (
    "knee, hip, shoulder, ankle, wrist, elbow, hand, foot, toe, big, great, first, finger, leg, "
    "arm, calf, thigh, lower, extremity, limb, joint, eye, ear, face, facial, scalp, lumbar, "
    "cervical, thoracic, spinal, vertebral, bone"
)
NEEDS_MORE = (
    "fracture, pain, cancer, tumor, injury, sprain, strain, rupture, dislocation, infection, "
    "ulcer, abscess, ischemia, obstruction, stenosis, hemorrhage, failure, cyst, mass, tendinitis, "
    "bursitis, palsy, effusion"
)
CHRONIC_IS_ANOTHER = "bronchitis, pancreatitis, kidney, leukemia, fatigue, coronary, cholecystitis"
LETTERED = frozenset({"hepatitis", "vitamin", "hemophilia", "influenza", "type"})
CONTRASTS = (
    "acute, subacute, chronic", "left, right", "1, 2, 3, 4", "primary, secondary",
    "viral, bacterial, fungal, allergic", "stable, unstable", "upper, middle, lower",
    "benign, malignant", "systolic, diastolic", "ischemic, hemorrhagic", "stelevation, nonst",
    "simple, complex", "knee, hip, shoulder, ankle, wrist, elbow, hand, toe", "arm, leg",
    "cervical, thoracic, lumbar", "mild, severe",
)  # fmt: skip
CAUSES = {
    "drug": "drug, substance, polypharmacy, iatrogenic, anticholinergic, opioid, steroid, nsaid, "
    "cannabis, marijuana, stimulant, cocaine, amphetamine, methamphetamine",
    "gallstone": "gallstone, biliary, choledocholithiasis",
    "infection": "infection, viral, bacterial, fungal, sepsis",
    "alcohol": "alcohol",
    "idiopathic": "idiopathic",
    "iron": "iron",
    "b12": "b12",
    "folate": "folate",
}
"""Each kind of cause, and the words that state one."""


@lru_cache(maxsize=1024)
def spelled(text: str) -> Words:
    """The words, free of case, accents, possessives, plurals and British spelling."""
    text = re.sub(r"['’]s\b|['’]|[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    text = re.sub(r"(?i)\bnon[ -]+", "non", re.sub(r"(?<=\b[A-Za-z])\.(?=[A-Za-z]\b)", "", text))
    text = re.sub(r"(?i)\btype(?=\d)", "type ", text)
    return tuple(
        word if word in _ALSO_ENGLISH else _singular(_american(word.casefold()))
        for word in re.findall(r"[^\W_]+", text)
    )


@lru_cache(maxsize=4096)
def standard(text: str, expected: frozenset[str] = frozenset()) -> frozenset[str]:
    """The standard words of a name. Typos are read as a known or an `expected` word."""
    table, known = _table()
    words = tuple(_corrected(word, expected) for word in _joined(spelled(text), known, expected))
    return frozenset(_reduced(words, table))


def listed_names() -> Iterator[frozenset[str]]:
    """The diagnoses in the table, which follow its single words."""
    lines = _lines()
    for line in lines[lines.index("# Heart and vessels") :]:
        if " = " in line:
            yield standard(line.partition(" = ")[0])


def _lines() -> list[str]:
    return (
        files(__package__).joinpath("word_lists", "diagnoses.txt").read_text("utf-8").splitlines()
    )


@cache
def _table() -> tuple[dict[Words, Words], frozenset[str]]:
    """Each name's standard words, and every word that is known to be no typo."""
    table: dict[Words, Words] = {}
    known: set[str] = set()
    for line in _lines():
        if line.startswith("#"):
            continue
        known.update(spelled(line))
        name, _, others = line.partition(" = ")
        if others:
            target = _reduced(spelled(name), table)
            forms = [spelled(other) for other in others.split(", ")]
            forms += [_reduced(form, table) for form in forms]
            table.update(dict.fromkeys([target, *forms], target))
    return table, frozenset(known)


def _reduced(words: Words, table: dict[Words, Words]) -> Words:
    """Twice, since one word's synonym may complete a longer name: "renal calculi"."""
    return tuple(_replaced(tuple(_replaced(words, table)), table))


def _replaced(words: Words, table: dict[Words, Words]) -> Iterator[str]:
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + _LONGEST_NAME), start, -1)
        end = next((end for end in ends if words[start:end] in table), start + 1)
        yield from table.get(words[start:end], words[start:end])
        start = end


def _joined(words: Words, known: Collection[str], expected: Collection[str]) -> list[str]:
    """Makes one word of "gastro-oesophageal"."""
    joined: list[str] = []
    for word in words:
        whole = _american(joined[-1] + word) if joined else ""
        if len(whole) > 6 and len(word) > 2 and (whole in known or whole in expected):
            joined[-1] = whole
        else:
            joined.append(word)
    return joined


def _corrected(word: str, expected: Collection[str]) -> str:
    known = _table()[1]
    if len(word) < 5 or word in known or word in expected or not word.isalpha():
        return word
    choices = sorted([*_known_in_order(), *(set(expected) - known)])
    near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=1 + (len(word) > 9))
    near = [match for match in near if _may_be_typo(word, match[0])]
    nearest = [other for other, distance, _ in near if distance == near[0][1]]
    return nearest[0] if len(nearest) == 1 else word


@cache
def _known_in_order() -> list[str]:
    return sorted(_table()[1])


def _may_be_typo(word: str, of: str) -> bool:
    """A changed prefix or ending makes another word: "atypical", "hypo-", "-osis"."""
    if len(of) < 6 or word[0] != of[0] or word[1:] == of or of[1:] == word:
        return False
    endings = [found[0] for found in map(_ENDING.search, (word, of)) if found]
    prefixes = (
        {prefix for prefix in group.split() for w in (word, of) if w.startswith(prefix)}
        for group in _OPPOSED
    )
    return len(set(endings)) < 2 and all(len(found) < 2 for found in prefixes)


def _american(word: str) -> str:
    return _BRITISH.sub("", word).replace("ised", "ized").replace("isation", "ization")


def _singular(word: str) -> str:
    """Not a stem: typos are corrected against whole words, and "-itis" is not "-osis"."""
    if len(word) < 5 or word.endswith(("ss", "is", "us")):
        return {"legs": "leg", "utis": "uti", "tias": "tia", "pvcs": "pvc"}.get(word, word)
    if word.endswith("oses") and len(word) > 7:
        return word[:-2] + "is"
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


@cache
def word_set(*lists: str) -> frozenset[str]:
    return frozenset(w for entries in lists for e in entries.split(", ") for w in standard(e))


def by_kind_of_cause(words: frozenset[str]) -> frozenset[str]:
    """The words, with "cocaine" read as "drug"."""
    return frozenset(_kinds().get(word, word) for word in words)


@cache
def _kinds() -> dict[str, str]:
    return {word: kind for kind, members in CAUSES.items() for word in word_set(members)}
