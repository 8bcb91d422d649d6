"""Reads a student's reply: its own words, and whether it ends the section."""

import re
from itertools import dropwhile, takewhile
from operator import itemgetter

from osce.core.transcript import END_OF_HISTORY
from osce.language.parsing.cleaning import without_thinking

_END_LINE = re.compile(
    r"\W{0,5}(?:end|done|end (?:of |the )?(?:history|work-?up))\W{0,5}", re.IGNORECASE
)
_END_WORD = re.compile(
    rf"(?:^|(?<=[.?!\"”]) )[^\w\n]{{0,5}}{END_OF_HISTORY}"
    r"(?i: (?:of |the ){1,2}(?:history|work-?up))?"
    r"(?=[^\w\n]*+$|[^\w\s-]|\s++[^\w\s]| (?:I|[A-Z][a-z]+)\b)",
    re.M,
)
_SPEAKER = re.compile(
    r"(?:^|(?<=[.?!]) )[ #>*_\[(-]{0,6}(?:(?P<own>doctor|student|physician|clinician|assistant|me"
    r"|dr\.?(?: \w+)?)|(?:standardi[sz]ed )?patient(?:['’]s)?(?: response| reply| answer)?|pt|sp"
    r"|user|human|mother|father|parent|(?:mr|mrs|ms)\.? \w+)(?: \([^()\n]{0,40}\))?"
    r"[*_\])]{0,3}:[*_]{0,3}",
    re.I | re.M,
)


def own_words(text: str, is_spoken: bool = True) -> str:
    """A student's reply without its thinking, its speaker's label and any dialogue it invents.

    A list of maneuvers may have a line such as `Patient: supine`, so a reply that is not
    plainly speech is cut only if the doctor then speaks again.
    """
    text = without_thinking(text)
    labels = list(_SPEAKER.finditer(text))
    if not is_spoken and not any(label["own"] for label in labels[1:]):
        return text
    starts = [(True, 0), *((bool(label["own"]), label.end()) for label in labels)]
    ends = [*(label.start() for label in labels), len(text)]
    spoken = [
        (own, text[start:end].strip()) for (own, start), end in zip(starts, ends, strict=True)
    ]
    from_first = dropwhile(lambda part: not all(part), spoken)
    return "\n".join(words for _, words in takewhile(itemgetter(0), from_first)).strip() or text


def split_end(text: str) -> tuple[str, bool]:
    """The words for the patient, and whether the student also ended the section."""
    if found := _END_WORD.search(text):
        return text[: found.start()].strip(), True
    before, _, last = text.strip().rpartition("\n")
    if _END_LINE.fullmatch(last.strip()):
        return before.strip(), True
    return text.strip(), False
