"""A new order for a question's options, which is the same in every process."""

import re
from collections.abc import Mapping
from itertools import groupby
from string import ascii_uppercase as LETTERS

from osce.banks.questions.question import Question
from osce.core.hashing import digest
from osce.core.text import words

_HOW_MANY = frozenset({"all", "none", "both", "neither", "either", "any", "each", "some", "two"})
_GLUE = frozenset(
    (
        *("and", "or", "nor", "but", "not", "except", "only", "just", "also", "plus", "alone"),
        *("of", "the", "is", "are", "apply", "applies", "be", "can", "may", "same", "as", "then"),
        *("correct", "incorrect", "true", "false", "right", "wrong", "equally", "through", "to"),
        *("option", "options", "choice", "choices", "answer", "answers", "statement", "statements"),
    )
).union(_HOW_MANY)
_THE_OTHERS = _GLUE.union(
    ("these", "those", "them", "other", "others", "above", "below", "following", "preceding"),
    ("previous", "given", "listed", "mentioned", "provided", "shown", "here", "three", "four"),
    ("more", "than", "one", "no", "responses", "alternatives"),
)
_THE_ABOVE = re.compile(
    r"\b(?:all|none|both|neither|either|any|each|one|more|some|two) (?:of )?(?:the )?"
    r"(?:above|foregoing|preceding|(?:options|choices|answers) (?:above|below|given|listed))\b"
    r"(?![ -](?:\d|the\b|average|normal))"
    r"|^(?:all|none|both|neither) of (?:these|those) \w+\W*$",
    re.I,
)
_NAMES_A_LABEL = re.compile(
    r"\b(?i:options?|choices?|answers?|same as|as in|as for) \(?([A-Z])\b(?![-+/]| cells?\b)"
)


def shuffled(question: Question, seed: int) -> Question:
    """The order hangs on the seed and the question's own text, not on its file or its row."""
    if refers_to_labels(question.options):
        return question
    order: list[str] = []
    # No option crosses an anchor, since that would change what "the above" covers.
    for anchored, run in groupby(question.options, lambda at: is_anchor(question.options[at])):
        order += sorted(run, key=lambda at: at if anchored else _lot(question, at, seed))
    options = {new: question.options[old] for new, old in zip(LETTERS, order, strict=False)}
    answer = LETTERS[order.index(question.answer)]
    return question.model_copy(update={"options": options, "answer": answer})


def is_anchor(text: str) -> bool:
    """Whether it is "all of the above", or one of its kin."""
    said = words(text)
    opens_so = bool(said) and (said[0] in _HOW_MANY or said[0] in ("more", "no", "not"))
    is_about_the_others = opens_so and _THE_OTHERS.issuperset(said) and said != ["no"]
    return is_about_the_others or bool(_THE_ABOVE.search(text))


def refers_to_labels(options: Mapping[str, str]) -> bool:
    """True for "A and C". False for "45,X", "vitamins A and D", and a text that is one letter."""
    return any(_refers(text, options.keys() - {own}) for own, text in options.items())


def _refers(text: str, labels: set[str]) -> bool:
    said = words(text)
    named = {word for word in said if word.upper() in labels}
    if named and len(said) > 1 and _GLUE.issuperset(set(said) - named):
        return True
    return not labels.isdisjoint(_NAMES_A_LABEL.findall(text))


def _lot(question: Question, letter: str, seed: int) -> str:
    return digest([seed, question.stem, letter, question.options[letter]])
