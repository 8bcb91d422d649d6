"""Normalizes history questions: case, shorthand, typos and third-person wording."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from osce.core.text import words
from osce.language.embedding import is_common_word
from osce.language.vocabulary import stem

_FUNCTION_WORD = re.compile(
    "a|about|all|also|am|an|and|any|anything|are|as|at|be|been|but|by|can|could|currently|d|did"
    "|do|does|ever|experienced?|experiencing|for|from|get|getting|got|had|has|have|having|he|her"
    "|him|his|how|i|if|in|is|it|its|just|lately|ll|m|may|me|my|no|not|noticed?|now|observed|of"
    "|ok|okay|on|or|please|re|recent|recently|s|she|so|some|t|tell|that|the|their|them|there"
    "|these|they|this|those|to|us|ve|was|we|were|what|when|which|will|with|would|yes|you|your"
)
_SHORTHAND = {
    "abd": "abdominal",
    "appt": "appointment",
    "bm": "bowel movement",
    "bms": "bowel movements",
    "bp": "blood pressure",
    "etoh": "alcohol",
    "fhx": "family history",
    "htn": "hypertension",
    "hx": "history",
    "loc": "loss of consciousness",
    "meds": "medications",
    "n/v": "nausea or vomiting",
    "otc": "over the counter",
    "pmh": "past medical history",
    "pmhx": "past medical history",
    "r": "are",
    "sob": "shortness of breath",
    "sx": "symptoms",
    "u": "you",
    "ur": "your",
    "whats": "what's",
    "wat": "what",
}
_HESITATION = re.compile(
    r",? ?\b(?:u[hm]+|erm|(?:you know|i mean|sort of|kind of)(?=,)|(?<=, )like(?=,))\b(?!-),?"
)
_RESTART = re.compile(r"\b(\w+(?: \w+){0,3}), (?=\1\b)")
_TITLED_NAME = re.compile(r"\b(?:(?:[Mm]rs?|Ms|ms(?=\.)|[Dd]r)\b\.? ?[\w'-]+|Miss [A-Z][\w'-]+)")

_CHILD = "son|daughter|child|baby|boy|girl|kid|little (?:one|boy|girl)|infant|toddler"
_ADULT = "mother|father|mom|dad|wife|husband"
_AGREEMENT = {"does": "do", "has": "have", "is": "are", "was": "were"}
RELATIVE = re.compile(
    r"\b(?:famil\w+|relatives?|parents?|mother|father|mom|mum|dad|brothers?|sisters?|siblings?"
    r"|grand(?:parent|mother|father|ma|pa)s?|aunts?|uncles?|cousins?|hereditary|inherited"
    r"|wife|husband|spouse|(?:girl|boy)?friends?|roommates?|(?:any|some)(?:one|body)|son|daughter"
    r"|your partner)\b"
)
BETTER = re.compile(r"\b(?:better|relie\w+|eas[ei]\w*|help\w*|alleviat\w+|improv\w+|sooth\w+)\b")
WORSE = re.compile(r"\b(?:wors\w+|aggravat\w+|exacerbat\w+|intensif\w+)\b")


def tidy(text: str) -> str:
    """Lowercase, without names, markup, shorthand or stumbles. Line breaks are kept."""
    text = _TITLED_NAME.sub("", unicodedata.normalize("NFKC", text).replace("’", "'")).lower()
    text = re.sub(r"[^\w\s.,;:?!'/-]|_", " ", re.sub(r"&| \+ ", " and ", text).replace("—", ", "))
    text = re.sub(r"n/v\b|[\w']+", lambda word: _SHORTHAND.get(word[0], word[0]), text)
    return _RESTART.sub("", re.sub(r"[^\S\n]+", " ", _HESITATION.sub(" ", text))).strip()


def repair_typos(text: str, *vocabularies: Collection[str]) -> str:
    """Replace each unknown word by a known one that is a slip or two away."""

    def repaired(found: re.Match[str]) -> str:
        word = found[0]
        if any(word in known for known in vocabularies) or _is_inflected(word):
            return word
        slips = 1 if len(word) < 9 else 2
        vocabulary = [known for some in vocabularies for known in some]
        near = process.extract(
            word, vocabulary, scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        # A slip seldom hits the first letter, and more often drops a letter than adds one.
        ranked = [
            (cost, sorted(known) != sorted(word), -len(known), known)
            for known, cost, _ in near
            if cost == 1 or Indel.distance(word, known) <= 3
        ]
        return min((r for r in ranked if r[-1][0] in word[:2]), default=(word,))[-1]

    return re.sub(r"\b[a-z]{3,20}\b(?!')", repaired, text)


def _is_inflected(word: str) -> bool:
    """Whether it is a common word, as it stands or with an ending."""
    root = re.sub(r"(?<=\w{4})(?:s|ed|ing|ful|ly|y|al|er|ive)$", "", word)
    return any(map(is_common_word, (word, root))) or (root != word and is_common_word(f"{root}e"))


def content_stems(text: str) -> list[str]:
    return list(dict.fromkeys(stem(w) for w in words(text) if not _FUNCTION_WORD.fullmatch(w)))


def stems_and_pairs(text: str) -> list[str]:
    """Every stem, and every pair of neighbours."""
    stems = [stem(word) for word in words(text)]
    return list(dict.fromkeys([*stems, *map(" ".join, pairwise(stems))]))


def absent_patient(questions: Sequence[str], answers: Sequence[str]) -> str | None:
    """A pattern for what a script calls its patient, if someone else answers for them."""
    text = " ".join(questions)
    names = Counter(re.findall(r"\b(?:[Dd]oes|[Hh]as|[Ii]s|[Dd]id|[Ww]as) ([A-Z][a-z]+)", text))
    adults = Counter(re.findall(rf"your ({_ADULT})\b", text))
    often = max(3, len(questions) / 6)
    called = [name.lower() for name, count in names.items() if count >= 2]
    called += [f"your {adult}" for adult, count in adults.items() if count >= often]
    pattern = "|".join([f"he|she|(?:your|the) (?:{_CHILD})", *called])
    mentions = sum(bool(re.search(rf"\b(?:{pattern}|his|her)\b", q.lower())) for q in questions)
    spoken_for = sum(bool(re.match(r"\W*(?:(?:yes|no)\W+)?s?he\b", a.lower())) for a in answers)
    introduced = any(
        re.match(rf"\W*(?:my|our) (?:\S+ )?(?:{_CHILD})\b", a.lower()) for a in answers[:1]
    )
    return pattern if max(mentions, spoken_for) >= often or (introduced and mentions) else None


def without_first_name(text: str) -> str:
    """Turn "Has Tom eaten?" into "Has he eaten?". A script need not give the child's name."""
    text = re.sub(r"(?<=\w )[A-Z][a-z]+['’]s\b(?! disease)", "his", text)
    return re.sub(r"\b([Dd]oes|[Hh]as|[Ii]s|[Dd]id|[Ww]as) [A-Z][a-z]+\b", r"\1 he", text)


def as_if_present(text: str, patient: str) -> str:
    """Turn "does your son cough?" into "do you cough?", so that one wording serves both."""
    text = re.sub(rf"\b(?:(?:{patient})'s|his|her(?= \w))\b", "your", text)
    text = re.sub(rf"\b(?:{patient}|him|her)\b", "you", text)
    return re.sub(r"\b(does|has|is|was) you\b", lambda verb: f"{_AGREEMENT[verb[1]]} you", text)
