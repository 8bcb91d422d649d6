"""A sheet's questions and answers as history items, each follow-up tied to what it follows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from osce.banks.importers import Ids
from osce.banks.importers.medqa_sheets.lines import (
    ANSWERS,
    ASKS,
    Line,
    Warnings,
    ends_sentence,
    has_open_quote,
    is_question,
    unquoted,
)
from osce.banks.importers.prose import parent_in
from osce.banks.importers.related_terms import ideas_in, is_vague, terms_of
from osce.core.case import HistoryItem
from osce.language.negation import is_bare_no

_TOPIC = re.compile(r'["“]?topic(?: \d+)?["”]? ?[:-]', re.IGNORECASE)
_LABEL_START = re.compile(r'(?<=[.?!:"”\')]) ?(?=[A-Z])')


@dataclass
class ScriptEntry:
    topic: str
    line: Line
    asked: list[str] = field(default_factory=list)
    """The doctor's lines: several may share one answer."""
    said: list[str] = field(default_factory=list)
    speaker: str = ""

    @property
    def questions(self) -> list[str]:
        return [question for text in self.asked if (question := unquoted(text))]

    @property
    def question(self) -> str:
        return " ".join(self.questions) or self.topic

    @property
    def answer(self) -> str:
        return " ".join(map(unquoted, self.said)).strip()


def read_script(lines: list[Line], warnings: Warnings) -> list[ScriptEntry]:
    """The exchanges that have an answer."""
    pieces = [piece for line in lines for piece in _unglued(line)]
    reader = _Reader(warnings)
    for line, following in zip(pieces, [*pieces[1:], Line(0, "")], strict=False):
        reader.read(line, following)
    for exchange in reader.exchanges:
        if not exchange.answer:
            warnings.add(exchange.line.saying(exchange.question), "question with no answer")
        elif not exchange.question:
            warnings.add(exchange.line, "answer with no question")
    return [exchange for exchange in reader.exchanges if exchange.question and exchange.answer]


def _unglued(line: Line) -> Iterator[Line]:
    """A topic, a question and an answer that share a line, each by itself."""
    text, start = line.text, 0
    for gap in _LABEL_START.finditer(text):
        # Inside an answer, `Father:` is family history and not a new speaker.
        answers = ANSWERS.match(text, gap.end()) and not ANSWERS.match(text, start)
        is_first_label = _TOPIC.fullmatch(text, start, gap.start())
        if (answers or ASKS.match(text, gap.end())) and not is_first_label:
            yield (
                line.then(text[start : gap.start()]) if start else line.saying(text[: gap.start()])
            )
            start = gap.end()
    yield line.then(text[start:]) if start else line


class _Reader:
    def __init__(self, warnings: Warnings) -> None:
        self.exchanges: list[ScriptEntry] = []
        self._warnings = warnings
        self._open: ScriptEntry | None = None

    @property
    def _is_waiting(self) -> bool:
        """Whether a question has been asked and not yet answered."""
        return bool(self._open and self._open.asked and not self._open.said)

    def _is_inside_question(self, line: Line) -> bool:
        return bool(self._open and not self._open.said and not line.after_gap)

    def _is_inside_answer(self, line: Line, label: re.Match[str]) -> bool:
        """`Father:` within an answer's quotes is family history, even at the start of a line."""
        if not (self._open and self._open.said and parent_in(label[0])) or line.after_gap:
            return False
        said = self._open.said[-1].strip()
        return has_open_quote(said) if said else line.text.startswith(('"', "“"))

    def read(self, line: Line, following: Line) -> None:
        if label := ASKS.match(line.text):
            self._ask(line, f"{label['lead'] or ''}{line.text[label.end() :].strip()}")
        elif (label := ANSWERS.match(line.text)) and not _is_bare_topic(line, following):
            if self._is_inside_answer(line, label):
                self.exchanges[-1].said[-1] += f" {line.text}"
            else:
                self._answer(line, line.text[label.end() :], label[0])
        elif self._continues_answer(line, following):
            self.exchanges[-1].said[-1] += f" {line.text}"
        elif self._is_topic(line, following):
            self._begin_topic(line, _TOPIC.sub("", line.text, count=1))
        else:
            self._read_unlabelled(line, following)

    def _read_unlabelled(self, line: Line, following: Line) -> None:
        label, rest = line.labelled
        is_answered = ANSWERS.match(following.text) is not None
        is_waiting = self._is_waiting
        asks = is_answered or (line.after_gap and is_question(rest))
        if label and asks and (line.after_gap or not is_waiting):
            self._begin_topic(line, label)
            self._ask(line, rest)
        elif is_waiting and not is_answered and self._could_be_answer(line):
            self._answer(line, rest, label)
        elif is_waiting and not line.after_gap and not line.text.startswith(('"', "If ")):
            self.exchanges[-1].asked[-1] += f" {line.text}"
        elif is_answered or is_question(line.text) or self._starts_question(line, following):
            self._ask(line, line.text)
        else:
            self._warnings.add(line, "not part of a question or an answer")

    def _could_be_answer(self, line: Line) -> bool:
        """An answer with no label, or with one that we do not know, such as `Mrs. Lee:`."""
        asked = self.exchanges[-1].asked[-1]
        if line.after_gap or line.labelled[0]:
            return not line.after_gap and (ends_sentence(asked) or ends_sentence(line.text))
        is_whole = is_question(asked) if has_open_quote(asked) else ends_sentence(asked)
        return is_whole and "?" not in line.text and line.text[0] in '"“'

    def _starts_question(self, line: Line, following: Line) -> bool:
        is_cut = has_open_quote(line.text) or not ends_sentence(line.text)
        goes_on = bool(following.text) and not following.after_gap
        return goes_on and (is_cut or self._is_inside_question(line))

    def _continues_answer(self, line: Line, following: Line) -> bool:
        if not (self._open and self._open.said):
            return False
        said = self._open.said[-1].strip()
        if not said:
            return not line.text.endswith(":") and not _TOPIC.match(line.text)
        if line.after_gap or line.text.endswith(":") or _TOPIC.match(line.text):
            return False
        if ANSWERS.match(following.text) and not following.after_gap:
            return False
        is_quoted = said.startswith(('"', "“"))
        return has_open_quote(said) if is_quoted else not ends_sentence(said) or _is_tail(line)

    def _is_topic(self, line: Line, following: Line) -> bool:
        if _TOPIC.match(line.text) or line.text.rstrip('"”').endswith(":"):
            return True
        if self._is_inside_question(line) or unquoted(line.text).endswith("."):
            return False
        is_heading = line.after_gap and not is_question(line.text) and len(line.text) < 60
        asks_next = following.text.startswith(('"', "“")) and not has_open_quote(line.text)
        return bool(ASKS.match(following.text)) or (is_heading and asks_next)

    def _begin_topic(self, line: Line, text: str) -> None:
        if self._open and not self._open.asked and not self._open.said:
            self.exchanges.pop()  # a heading over several topics
        self._begin(line, text.strip(' :"“”'))

    def _begin(self, line: Line, topic: str) -> ScriptEntry:
        self._open = ScriptEntry(topic, line)
        self.exchanges.append(self._open)
        return self._open

    def _ask(self, line: Line, text: str) -> None:
        exchange = self._open
        if not exchange or exchange.said or (exchange.asked and line.after_gap):
            exchange = self._begin(line, exchange.topic if exchange else "")
        if not exchange.asked:
            exchange.line = line
        exchange.asked.append(text)

    def _answer(self, line: Line, text: str, label: str) -> None:
        exchange = self._open or self._begin(line, "")
        exchange.said.append(text)
        exchange.speaker = parent_in(label)


def _is_bare_topic(line: Line, following: Line) -> bool:
    """`Mother:` on a line of its own, over a question, is a topic."""
    return line.after_gap and line.text.endswith(":") and bool(ASKS.match(following.text))


def _is_tail(line: Line) -> bool:
    """A few plain words after an unquoted answer, which can only be the end of it."""
    return len(line.text) < 80 and line.text.endswith(".") and not re.search('["“:]', line.text)


_COURSE = r"(?:progression|(?:\w+/ ?)?(?:alleviating|exacerbating|precipitating)[\w/ ]*)"
_DETAIL = re.compile(
    rf"(?:{_COURSE}|onset|duration|frequency|amount|severity|location|radiation|quality|colou?r"
    r"|odor|consistency|description|content|timing|since when|last (?:time|use)|nature|compliance"
    r"|constant\W+(?:or )?intermittent|sudden or gradual)"
    r"(?: (?:of|to) (?P<subject>.+?))?(?: on a scale)?(?: \(.*\))?",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(r"^(?:how|when|which|where)\b|\b(?:it|this|that|them)\b", re.IGNORECASE)
_SCREENS = re.compile(r"(?:^|[.?:] )(?:Any|Have|Has|Do|Does|Did|Are|Is (?:s?he|there))\b")
_LOOK_BACK = 12


def history_items(exchanges: list[ScriptEntry], ids: Ids) -> list[HistoryItem]:
    items: list[HistoryItem] = []
    for exchange in exchanges:
        is_further = bool(items) and items[-1].topic == exchange.topic
        parts = [q for q in exchange.questions if is_question(q) and not q.startswith("If ")]
        items.append(
            HistoryItem(
                id=ids.new(exchange.topic or exchange.question),
                topic=exchange.topic,
                question=exchange.question,
                answer=exchange.answer,
                also_asked=tuple(parts) if parts[1:] else (),
                follows=_continued(exchange, items) if is_further else _detailed(exchange, items),
            )
        )
    return items


def _continued(exchange: ScriptEntry, earlier: list[HistoryItem]) -> str | None:
    """A further question under one topic follows the last if it leans on it."""
    return earlier[-1].id if exchange.topic and _REFERS_BACK.search(exchange.question) else None


def _detailed(exchange: ScriptEntry, earlier: list[HistoryItem]) -> str | None:
    """A topic such as `Duration` follows the last thing that the patient owned to."""
    detail = _DETAIL.fullmatch(exchange.topic[:200])
    recent = [item for item in reversed(earlier[-_LOOK_BACK:]) if _is_subject(item)]
    if not detail or not earlier:
        return None
    if subject := detail["subject"]:
        return _about(subject, recent, earlier[0])
    if re.fullmatch(_COURSE, exchange.topic, re.IGNORECASE):
        named = (item.id for item in recent[:1] if _mentions(item, exchange.question))
        return next(named, earlier[0].id)
    return (recent or earlier)[0].id


def _about(subject: str, recent: list[HistoryItem], complaint: HistoryItem) -> str | None:
    """An item with this topic, else the complaint, else one that mentions it in passing."""
    mentions = [item for item in (complaint, *recent) if _mentions(item, subject)]
    topics = [item for item in recent if item in mentions and _names(item.topic, subject)]
    return next((item.id for item in (*topics, *mentions)), None)


def _is_subject(item: HistoryItem) -> bool:
    is_admitted = _SCREENS.search(item.question) and not is_bare_no(item.answer)
    return bool(is_admitted and not item.follows)


def _mentions(item: HistoryItem, text: str) -> bool:
    return _names(f"{item.topic} {item.answer}", text)


def _names(text: str, subject: str) -> bool:
    return not all(map(is_vague, ideas_in(subject) & terms_of(text)))
