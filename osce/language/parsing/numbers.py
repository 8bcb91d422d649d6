"""Reads the number that follows a score's label."""

import re
from dataclasses import dataclass

_NUMBER = r"\d{1,6}(?:\.\d{1,20}|,\d{1,2}(?!\d))?+"
_DRESS = re.compile(r"\\(?:boxed|text\w{0,2}|math\w{2}|[()\[\]])|</?\w{1,6}>|[*_`$\\{}\"'“”]")
_FRACTION = re.compile(r"\\d?frac\{(\d{1,6})\}\{(\d{1,6})\}")
_WORD = re.compile(r"\A(?:(zero)|one)\b(?=\s*(?:$|[.,(-]|point))", re.I)
_VALUE = re.compile(
    r"(?:\+|[~≈] ?|about |approximately |(?:yes|no) (?=\())?"
    rf"[\[(]{{0,2}}(?P<points>{_NUMBER})[\])]{{0,2}}(?: ?(?:points?|pts?|marks?|分)\b)?"
    r"(?:(?P<percent> ?(?:%|percent))"
    r"|,? ?\(?(?:/|(?:out )?of(?: a)?(?: possible| maximum(?: of)?)?|max(?:imum)?:?"
    r"|on a(?: scale (?:of|from))?(?: [01] ?(?:-|–|to))?)"
    rf" ?(?P<scale>{_NUMBER})(?:-point| scale)?)?",
    re.I,
)
_ENDS = re.compile(
    r"\s*$|\s*[.,;:!|()\[\]](?!\d)|\s*\(|\s*[-–—]++\s*[^\d\s>]|\s+[^\w\s+×÷/=?~<>→–—-]"
    r"|\s+(?:because|since|as|for|given|due|overall|points?|marks?|possible|in|on|to this)\b"
    r"|\s+(?-i:[A-Z][a-z])",
    re.I,
)
_ALTERNATIVE = re.compile(
    r"[\s,(]*(?:(?:or|to|maybe|possibly|perhaps|and)\s+(?:maybe |possibly |a )?\d|if\b|unless\b)"
    r"|\s*\([^()]*\)\s*(?:\+|or\b|/)"
    r"|\s*(?:for\b|\()[\w ]{1,40}\)?[,;] (?:and )?\d+ (?:for\b|if\b|\()",
    re.I,
)
_SUM = re.compile(r"(?:[\d\s+×x/%-]|\.\d|\([^()]*+\)|points?|(?<=[\d\s])[a-z ]++(?=\+))++=", re.I)
_SCALE = re.compile(r"(?:\b[01] ?(?:-|–|to|or|/) ?|out of |max\w{0,4}:? ?|\(/)(\d{1,4})\b", re.I)
_TEMPLATE = re.compile(
    r"[\[<(]?(?:0 ?(?:or|\||-|–|to) ?\d+|1 or 0|1 if\b)|[\[<][^\d\]>]|\.\.\.|…|[XN]\b(?!/A)"
)


@dataclass(frozen=True)
class Points:
    value: float
    scale: float | None = None
    """What the reply says they are out of."""


def read_points(text: str, max_score: float | None = None) -> Points | None:
    """The one number that the text opens with. A range or an unfinished sum has none."""
    line = _undressed(text)
    while working := _SUM.match(line):
        # "20 + 22 = 42/56 = 75%" is read no further than the scale that is wanted.
        step = _leading(line.partition("=")[0])
        if step and step.scale and max_score in (step.scale, None):
            return step
        line = line[working.end() :].strip()
    return _leading(line)


def is_template(text: str) -> bool:
    """Whether the value only repeats the format that was asked for: `[0 or 1]`."""
    return bool(_TEMPLATE.match(text.strip().lstrip("*_`\"' ")))


def scale_in(label: str) -> float | None:
    """The top of the scale in a label such as `Score (0-10)`."""
    found = _SCALE.search(label)
    return (float(found[1]) or None) if found else None


def _undressed(text: str) -> str:
    line = text.strip()[:300].replace("\\n", "\n").partition("\n")[0]
    line = " ".join(_DRESS.sub("", _FRACTION.sub(r"\1/\2", line)).split())
    return _WORD.sub(lambda word: "0" if word[1] else "1", line)


def _leading(line: str) -> Points | None:
    found = _VALUE.match(line)
    if not found or not _ENDS.match(line, found.end()) or _ALTERNATIVE.match(line, found.end()):
        return None
    scale = "100" if found["percent"] else found["scale"]
    return Points(_as_float(found["points"]), _as_float(scale) if scale else None)


def _as_float(number: str) -> float:
    return float(number.replace(",", "."))
