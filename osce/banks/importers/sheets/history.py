"""A script's exchanges as checklist items, each follow-up tied to what it follows."""

import re

from osce.banks.importers.ids import Ids
from osce.banks.importers.sheets.lines import is_question
from osce.banks.importers.sheets.script import Exchange
from osce.banks.importers.terms import ideas_in, is_vague, terms_of
from osce.core.case import HistoryItem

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
_BARE_DENIAL = re.compile(r"(?:no|none|never|nothing|not)\b.{0,16}", re.IGNORECASE)
_LOOK_BACK = 12


def history_items(exchanges: list[Exchange], ids: Ids) -> list[HistoryItem]:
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


def _continued(exchange: Exchange, earlier: list[HistoryItem]) -> str | None:
    """A further question under one topic follows the last if it leans on it."""
    return earlier[-1].id if exchange.topic and _REFERS_BACK.search(exchange.question) else None


def _detailed(exchange: Exchange, earlier: list[HistoryItem]) -> str | None:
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
    is_admitted = _SCREENS.search(item.question) and not _BARE_DENIAL.fullmatch(item.answer)
    return bool(is_admitted and not item.follows)


def _mentions(item: HistoryItem, text: str) -> bool:
    return _names(f"{item.topic} {item.answer}", text)


def _names(text: str, subject: str) -> bool:
    return not all(map(is_vague, ideas_in(subject) & terms_of(text)))
