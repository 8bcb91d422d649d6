"""Finds the score among the numbers in an examiner's reply."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from osce.language.parsing.cleaning import hide_quotations
from osce.language.parsing.fields import Field
from osce.language.sentences import split_sentences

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
    r"[\[<(]?(?:0 ?(?:or|\||-|–|to) ?\d+|1 ?(?:or|\||/) ?0(?!\.?\d)|1 if\b)"
    r"|[\[<][^\d\]>]|\.\.\.|…|[XN]\b(?!/A)"
)

_REVISED = re.compile(r"final|revised|corrected|updated", re.I)
_WHOLE = re.compile(r"overall|total|global", re.I)
_NAMES_A_SCORE = re.compile(r"score|rating", re.I)
_SECOND_THOUGHTS = re.compile(
    r"(?:^|[.!?] )[*_(]{0,3}(?:wait|actually|correction|on (?:reflection|second thought)"
    r"|let me (?:correct|revise|reconsider)|sorry|i (?:was wrong|misread))\b",
    re.I | re.M,
)
_NUMBERED_LINE = re.compile(r"[ \t]*+\n\s*+\d{1,2}[.)] +\S")
_BREAKDOWN = re.compile(r"[ \t]*+\n\s*+[-*•] +\**[A-Za-z][\w ]{1,40}\**:")
_ALONE = re.compile(
    r"[\s*`#\[$]*+(?:\\boxed\{)?(\d[\d./%]{0,12}+(?: (?:/|out of) \d{1,3})?)[*`.\]}$ ]*+(?:\n|\Z)"
)
_AWARD = re.compile(
    r"(?:\b(?:give|giving|award|assign|earn|deserve|merit|receive|get|warrant)(?:s|ed|d)?"
    r"(?: [\w'’]{1,12}){0,4}? (?:an?|the) (?P<a>overall |total |final )?(?:score|rating|mark) of"
    r"|(?:^\W{0,4}|\b(?:the|my|student['’]s) )(?P<b>overall |total |final )?score"
    r"(?: for (?:this|the)(?: [\w'’]{1,12}){1,3}?)?"
    r" (?:is|should be|would be|comes to):?"
    r"|\bI(?:['’]d|['’]ll| would| will)? (?:give|award|score|rate|grade|assign)"
    r" (?:it|this|that|the)(?: [\w'’]{1,12}){0,2}?(?: as| at)?(?: an?)?"
    r"|\b(?:earns|deserves|merits|scores)(?= \d{1,3} ?(?:/|out of))"
    r") (?=[*_$]{0,3}(?:\\boxed\{)?-?\d)",
    re.I,
)
_DOUBT = re.compile(
    r"\b(?:if|unless|whether|otherwise|not|cannot|never|could|might|may|have (?:given|earned)"
    r"|perfect|ideal|maximum|ask(?:s|ed) (?:me|for)|request\w*|demand\w*|told|instruct\w*"
    r"|tried|wants?|claim\w*|wrote|patient|newborn|baby|infant)\b|n['’]t\b",
    re.I,
)
_CLAUSE_BREAK = re.compile(
    r", (?:so|and|but|hence|thus|therefore)\b|;| and (?=earn|deserve|merit)", re.I
)

_HEADING = re.compile(r"#{1,6} .+|(?:\d[.)] )?\*\*[^*]+\*\*:?|[^:]+:")
_TITLE = re.compile(r"(?:\d[.)] )?[A-Z][\w ]+")
_LONGEST_HEADING = 6
_PART = re.compile(
    r"^\W{0,6}(?:(?:criterion|part|diagnosis) ?#?\d|(?:\d[.)] )?(?:exam )?coverage\W*$)",
    re.I | re.M,
)
_HEADS_THE_WHOLE = re.compile(
    r"evaluat|assess|verdict|result|grad|overall|total|final|summary|conclusion|decision|feedback"
    r"|review|mark|scor|rating|response|answer|output|examiner|osce|here|therefore|follow|\bso\b"
    r"|^\W*(?:physical exam\w*|closure|(?:differential )?diagnosis)\W*$",
    re.I,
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


def find_score(fields: Sequence[Field], max_score: float | None) -> Points | None:
    """The score, if the reply gives exactly one."""
    if not any(_is_score(field) for field in fields):
        fields = list(_unlabelled(fields))
    scores = [field for field in fields if _is_score(field)]
    if not scores:
        return None
    sole_plain = sum(field.name.lower() == "score" for field in scores) == 1
    ranked = [(_rank(field, sole_plain, max_score), field) for field in scores]
    best = max(rank for rank, _ in ranked)
    if best[0] < 2 and max_score != 1 and _scores_a_part(fields):
        return None  # The reply was cut off before its total, or never gave one.
    found = [_points(field, max_score) for rank, field in ranked if rank == best]
    return found[0] if len({points and points.value for points in found}) == 1 else None


def after_second_thoughts(fields: Sequence[Field]) -> Sequence[Field]:
    """The fields from the score that an examiner corrected itself to, or else all of them."""
    start, scored, doubted = 0, False, False
    for index, field in enumerate(fields):
        if _is_score(field):
            if doubted or (scored and field.name.lower().startswith(("revised", "corrected"))):
                start = index
            scored, doubted = True, False
        doubted = doubted or (
            scored and bool(_SECOND_THOUGHTS.search(hide_quotations(field.value)))
        )
    return fields[start:]


def _is_score(field: Field) -> bool:
    """Labels such as `Overall:` and `Verdict:` also head remarks, which are no score."""
    if field.kind != "score" or is_template(field.value):
        return False
    if _BREAKDOWN.match(field.value):
        return False
    return bool(_NAMES_A_SCORE.search(field.name) or read_points(field.value))


def _scores_a_part(fields: Sequence[Field]) -> bool:
    return any(_is_score(field) and heads_a_part(before) for before, field in pairwise(fields))


def _rank(field: Field, sole_plain: bool, max_score: float | None) -> tuple[int, int]:
    # Beside a single `Score`, a bare `Total` may count something else, so they must agree.
    is_whole = _WHOLE.search(field.name) and (_NAMES_A_SCORE.search(field.name) or not sole_plain)
    if _REVISED.search(field.name):
        return 4, -field.depth
    if is_whole:
        # Ratings are asked for as an overall score, and points as a total.
        is_asked_for = ("overall" if max_score == 100 else "total") in field.name.lower()
        return 3 if is_asked_for else 2, -field.depth
    return int(bool(re.search("score|total", field.name, re.I))), -field.depth


def _points(field: Field, max_score: float | None) -> Points | None:
    points = None if _NUMBERED_LINE.match(field.value) else read_points(field.value, max_score)
    return Points(points.value, scale_in(field.name)) if points and points.scale is None else points


def _unlabelled(fields: Sequence[Field]) -> Iterator[Field]:
    """Scores given as a number alone, or in a sentence."""
    if alone := _ALONE.match(fields[0].value):
        yield Field("score", "score", alone[1])
    for field in fields:
        if field.kind in (None, "reason"):
            for sentence in split_sentences(hide_quotations(field.value)):
                yield from _awards(sentence)


def _awards(sentence: str) -> Iterator[Field]:
    for award in _AWARD.finditer(sentence):
        clause = _CLAUSE_BREAK.split(sentence[max(0, award.start() - 200) : award.end()])[-1]
        rest = sentence[award.end() : award.end() + 200]
        if not _DOUBT.search(clause) and not re.search(r"\bif\b|\bunless\b|\?", rest):
            yield Field("score", f"{award['a'] or award['b'] or ''}score", rest)


def heads_a_part(before: Field) -> bool:
    """Whether a `Score:` that comes next stands under a heading such as `Coverage`."""
    lines = [line.strip() for line in before.value.splitlines()[bool(before.kind) :]]
    lines = [line for line in lines if line.strip("-*_` ")]
    if not lines or _HEADS_THE_WHOLE.search(lines[-1]):
        return False
    if before.kind is None and _PART.search(lines[0]):
        return True
    is_title = before.kind is None and _TITLE.fullmatch(lines[-1])
    is_short = len(lines[-1].split()) <= _LONGEST_HEADING
    return bool(is_short and (is_title or _HEADING.fullmatch(lines[-1]) or _PART.match(lines[-1])))
