"""Separates a model patient's spoken answer from its mark, which the student must never hear."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from osce.core.views import Answer
from osce.language.parsing.cleaning import plain, unquoted, without_thinking
from osce.language.parsing.fields import Field, read_items, split_list
from osce.language.parsing.json_objects import Object, find_objects
from osce.language.parsing.labels import (
    Kind,
    Label,
    find_labels,
    kind_of,
    tables_as_labels,
    tags_as_labels,
)
from osce.language.parsing.score import find_score, read_points
from osce.language.sentences import spaced_sentences

_LONGEST = 40_000
"""In characters. The rest of a longer reply is not read."""

_SPOKEN_KEY = re.compile(r"text|content|message|speech|says|said|spoken|utterance|dialogue", re.I)
_NOT_SPOKEN_KEY = re.compile(r"item|reason|score|mark|th(?:ink|ought)|student|doctor|context", re.I)
_OWN_PHRASE = re.compile(
    r"\b(?:pain|apgar|credit|risk|calcium|test|my|his|her|the|a|one|main|only|real|these|some"
    r"|for|of|no|other|following)\s\Z",
    re.I,
)
_LONG_SCORE_LINE = re.compile(
    r"^[^\w\n]{0,8}(?:(?:communication|manner|bedside|empathy|student|doctor)[\w'’ ]{0,24}"
    r"|(?:score|mark|rating) (?:for|of) [\w'’ ]{1,32})"
    r"[*_]{0,3}:[*_]{0,3}(?=[ *]{0,4}[01]\b[^\w\n]*+$)",
    re.I | re.M,
)
_ABOUT_THE_MARK = re.compile(
    r"\bthe student(?:['’]s)? (?:was|is|asked|did|used|showed|spoke|question|manner|tone|gets"
    r"|earns|deserves|introduced|greeted)\b"
    r"|\b(?:give|giving|award|rate|score)s? (?:the student|the question|this question|you|them"
    r"|your \w+)(?: a)?(?: (?:score|mark) of)? [01]\b(?!\d|\.\d| out of 10|/10)"
    r"|(?:^|[(\[])\W{0,4}score(?: is| of)? [01]\b(?! out of 10|/10)",
    re.I,
)
_DRESSING = re.compile(
    r"^(?:[^\w\n.…?]++|```\w{0,12}"
    r"|[^\w\n]{0,6}(?:marks|marking|evaluation|assessment|scoring)[^\w\n]{0,6})$\n?",
    re.I | re.M,
)
_ESCAPED_BREAK = re.compile(r"(?:\\n){1,4}(?=[*# ]{0,4}(?:Items|Score|Reason)\b)", re.I)
_CUT_LABEL = re.compile(r"\n[*# ]{0,4}(?:Ite?m?|Sco?r?|Reas?o?)\Z")
_APPRAISAL = re.compile(
    r"\b(?:students?|(?:the|this|their) question|manner|polite|respect|empath|courte"
    r"|professional|jargon|rude|rapport|script|open-ended)"
    r"|\A\W*(?:they|the doctor|this (?:is|was|shows)|therefore)\b",
    re.I,
)
_NEXT_TURN = re.compile(r"\n[*# ]{0,4}(?:Doctor|Student|Physician|User)\*{0,2}:(?![ *]{0,4}\d)")
_AFTER_THE_SCORE = re.compile(r" ?[01]\.? (?=(?:I|It|My|Yes|No|Well|Oh)\b)")
_ID_TAG = re.compile(
    r"(?:^[-*] | )?[*`]{0,2}[\[(](?P<listed>[\w., -]{1,120})[\])][*`]{0,2}:?"
    r"|^(?:[-*] )?(?P<label>[\w.-]{1,40}):",
    re.M,
)
_CLOSING = {"(": ")", "[": "]"}


def parse_answer(text: str, ids: Iterable[str] = ()) -> Answer:
    """What the patient said and, apart from it, the ids, mark and reason that it gave.

    `ids` are those of the script's lines, which a model may copy along with a line.
    """
    # A model that writes on is playing the later turns too.
    reply = _NEXT_TURN.split(plain(without_thinking(text))[:_LONGEST], maxsplit=1)[0]
    reply = _LONG_SCORE_LINE.sub("Score:", _ESCAPED_BREAK.sub("\n", reply))
    fields = list(_fields(_CUT_LABEL.sub("", tags_as_labels(tables_as_labels(reply)))))
    points = find_score([Field(None, "", ""), *(f for f in fields if f.kind == "score")], 1)
    is_mark = points is not None and points.value in (0, 1) and points.scale in (None, 1)
    reasons = [field.value.strip().strip("|,;] ") for field in fields if field.kind == "reason"]
    items = _listed(fields, "items")
    return Answer(
        text=_without_ids(_spoken(fields), {*ids, *(items or ())}),
        items=items,
        score=int(points.value) if points and is_mark else None,
        reason=_DRESSING.sub("", reasons[0]).strip() if reasons else "",
        behaviours=_listed(fields, "behaviours"),
    )


def _spoken(fields: list[Field]) -> str:
    """The words before the marks; or else those labelled as the answer, or under no label."""
    first = _speech(fields[0].value)
    if first and len(fields) > 1 and fields[1].kind != "answer" and not first.endswith(":"):
        return first
    candidates = (field for kind in ("answer", None) for field in fields if field.kind == kind)
    return next(filter(None, (_speech(field.value) for field in candidates)), "")


def _without_ids(said: str, ids: set[str]) -> str:
    def kept(tag: re.Match[str]) -> str:
        named = re.split(r", ?", tag["listed"] or tag["label"])
        return "" if ids.issuperset(named) else tag[0]

    return _ID_TAG.sub(kept, said).strip()


def _speech(text: str) -> str:
    said = "".join(s for s in spaced_sentences(text) if not _ABOUT_THE_MARK.search(s))
    said = _DRESSING.sub("", said).strip().rstrip("|,;/([{-–— \n")
    return unquoted(said.removeprefix('"') if said.count('"') == 1 else said)


def _listed(fields: list[Field], kind: Kind) -> tuple[str, ...] | None:
    lists = [read_items(split_list(field.value)[0]) for field in fields if field.kind == kind]
    if all(items is None for items in lists):
        return None
    return tuple(dict.fromkeys(item for items in lists for item in items or ()))


def _fields(reply: str) -> Iterator[Field]:
    position = 0
    for found in find_objects(reply):
        yield from _line_fields(reply[position : found.start])
        yield from _json_fields(found)
        position = found.end
    yield from _line_fields(reply[position:])


def _json_fields(found: Object) -> Iterator[Field]:
    for leaf in found.leaves:
        key = leaf.keys[-1] if leaf.keys else ""
        kind = kind_of(key) or ("answer" if _SPOKEN_KEY.search(key) else None)
        if kind == "answer" and not any(map(_NOT_SPOKEN_KEY.search, leaf.keys)):
            spoken, *marks = _line_fields(plain(leaf.value))
            yield from (Field("answer", key, spoken.value), *marks)
        elif kind and kind != "answer":
            yield Field(kind, key, leaf.value)


def _line_fields(text: str) -> Iterator[Field]:
    labels = _labels(text)
    yield Field(None, "", text[: labels[0].start] if labels else text)
    for label, following in pairwise([*labels, None]):
        if label is None:
            continue
        value = text[label.end : following.start if following else None]
        if label.kind == "answer":
            yield Field(label.kind, label.name, value)
        else:
            mark, after = _split_mark(label, value, text[labels[0].start])
            yield from (Field(label.kind, label.name, mark), Field(None, "", after))


def _split_mark(label: Label, value: str, opening: str) -> tuple[str, str]:
    """A mark's own value, and what follows it: the answer, if the marks came first."""
    if opening in _CLOSING and _CLOSING[opening] in value:
        mark, _, after = value.rpartition(_CLOSING[opening])
    elif label.kind == "score" and (spoken := _AFTER_THE_SCORE.match(value)):
        mark, after = spoken[0], value[spoken.end() :]
    elif label.kind != "reason":
        mark, after = split_list(value)
    elif "\n\n" in value.strip():
        mark, _, after = value.strip().partition("\n\n")
    else:
        mark, after = split_list(value)
        if not re.search(r"\b(?:I|my|me|it|yes|no|doctor)\b", after, re.I) or after[1:2].islower():
            return value, ""  # The reason runs on.
    return (value, "") if _APPRAISAL.search(after) else (mark, after)


def _labels(text: str) -> list[Label]:
    labels = [label for label in find_labels(text) if _is_label(label, text)]
    on_own_line = {label.kind for label in labels if label.place == "line"}
    kept: list[Label] = []
    for label in labels:
        in_speech = not kept or kept[-1].kind == "answer"
        # "I stopped them. Reason: they made me dizzy." is speech if a `Reason:` line follows.
        is_own = label.kind == "reason" and label.place != "line" and "reason" in on_own_line
        is_list = label.kind == "answer" and label.name.lower() in ("mother", "father")
        if not (in_speech and (is_own or (is_list and _lists_relatives(text, label)))):
            kept.append(label)
    return kept


def _lists_relatives(text: str, label: Label) -> bool:
    """`Mother:` names the speaker only at the very start, and when no `Father:` follows."""
    return label.start > 0 or len(re.findall(r"(?i)\b(?:mother|father)\W{0,3}:", text)) > 1


def _is_label(label: Label, text: str) -> bool:
    value = text[label.end : label.end + 40]
    if label.kind == "score" and label.name == "Mark" and label.place == "line" and label.start:
        return True
    if label.kind == "score" and not re.search("score", label.name, re.I):
        points = read_points(value)  # "Mark:" may be a name, and "Overall:" the patient's word.
        return points is not None and points.value <= 1 and points.scale in (None, 1)
    if label.place != "word":
        return label.kind != "answer" or label.place == "line" or label.name[0].isupper()
    if label.kind == "answer":
        return label.name == "Answer"
    return not _OWN_PHRASE.search(text[max(0, label.start - 12) : label.start]) and (
        label.name[0].isupper() or bool(re.match(r"[ *]*[01]\b", value))
    )
