"""A patient's notes cut into history items, so that one question earns one item."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from osce.banks.importers.agentclinic.fields import as_text, closed, group, label
from osce.banks.importers.ids import Ids
from osce.banks.importers.prose import (
    capitalized,
    is_adjective,
    says_nothing,
    sentences,
    split_list,
    uncapitalized,
)
from osce.banks.importers.terms import ideas_in, is_vague
from osce.core.case import HistoryItem


class Topic(NamedTuple):
    name: str
    question: str
    cue: str = ""


_COMPLAINT = Topic("Chief complaint", "What brings you in today?")
_STORY = Topic("Present illness", "Can you tell me more about what has been happening?")
_ONSET = Topic(
    "Onset",
    "When did this start?",
    r"\b(?:ago|began|started|since|onset|(?:hour|day|week|month|year)s?\b(?!-old|.{0,5}gest))",
)
_COURSE = Topic(
    "Better or worse",
    "Does anything make it better or worse?",
    r"wors\w+ (?:after|with|when|by|on|at|in|during)\b|relie[vf]|improve|aggravat|exacerbat",
)
_PAST = Topic("Past medical history", "Do you have any medical conditions?")
_SOCIAL = Topic("Social history", "Can you tell me about your daily life?")
_REVIEW = Topic("Other symptoms", "Have you noticed any other symptoms?")
_MEDICINES = Topic(
    "Medications", "Do you take any medications?", r"medications?\b|\btak(?:es|ing)\b|prescribed"
)
_BACKGROUND = (
    Topic(
        "Family history",
        "Do any illnesses run in your family?",
        r"family (?:medical )?history|\b(?:mother|father|sister|brother|uncle) (?:has|had|died)",
    ),
    Topic("Allergies", "Do you have any allergies?", r"allergies|allergic to"),
    Topic("Surgery", "Have you ever had surgery?", r"surger|surgical|ectomy|cesarean"),
    Topic("Vaccinations", "Are the vaccinations up to date?", r"vaccin|immuniz"),
    Topic("Travel", "Have you traveled recently?", r"travel|\btrip\b"),
)
_HABITS = (
    Topic("Tobacco", "Do you smoke?", r"smok|tobacco|cigar|pack[- ]year|packs? (?:a|per|of) "),
    Topic("Alcohol", "Do you drink alcohol?", r"alcohol|drink|beer|wine"),
    Topic("Drugs", "Do you use recreational drugs?", r"\bdrug|illicit|marijuana|cocaine|heroin"),
    Topic("Sexual history", "Are you sexually active?", r"sexual|condom"),
)
_LIFE = (
    Topic(
        "Occupation",
        "What do you do for work or study?",
        r"\bwork|retired|employ|student|school|college|\bjob\b|occupation",
    ),
    Topic("Home", "Who do you live with?", r"\bliv(?:es|ing)\b|married|\bsingle\b|widow|resides"),
    Topic("Exercise", "Do you exercise?", r"exercis|sport|sedentary|active lifestyle|athlet"),
    Topic("Diet", "What is your diet like?", r"\bdiet|vegan|vegetarian|breastfe|formula"),
)
_IN_A_STORY = (_COURSE, *_BACKGROUND, _MEDICINES, _HABITS[0])
_DENIED = re.compile(
    r"(?:the )?(?:patient |s?he )?(?:also )?(?:denies|reports no|negative for|no)"
    r"(?: experiencing| having)?(?: any)? (.+)",
    re.IGNORECASE,
)
_NOT_A_LIST = re.compile(r"\b(?:but|except|however|although|other|significant|reports?)\b|[;:]")
_UNRECORDED = re.compile(r"not (?:applicable|specified|provided)|social history", re.IGNORECASE)
_PARTICULARS = re.compile(r"^History of | \(.*| (?:of|for|over)(?: the)?(?: past| last)? \d.*")
_REPORTED = re.compile(r" (?:(?:is|are|was|were) )?(?:reported|noted|mentioned|observed)$")


def history_items(actor: dict[str, Any], complaint: str, ids: Ids) -> list[HistoryItem]:
    answers: dict[Topic, list[str]] = {}
    for topic, answer in _facts(actor, complaint):
        if closed(answer) not in answers.setdefault(topic, []):
            answers[topic].append(closed(answer))
    return [
        HistoryItem(
            id=ids.new(topic.name),
            topic=topic.name,
            question=topic.question,
            answer=" ".join(texts),
        )
        for topic, texts in answers.items()
    ]


def _facts(actor: dict[str, Any], complaint: str) -> Iterator[tuple[Topic, str]]:
    if complaint:
        yield _COMPLAINT, complaint
    yield from _story(as_text(actor.get("History")))
    yield from _symptoms(actor.get("Symptoms"), complaint)
    for key, value in actor.items():
        if key not in ("Demographics", "History", "Symptoms"):
            yield from _background(label(key), value)


def _story(text: str) -> Iterator[tuple[Topic, str]]:
    told = sentences(text)
    onset = next((s for s in told[:2] if re.search(_ONSET.cue, s, re.IGNORECASE)), None)
    for sentence in told:
        if sentence == onset:
            yield _ONSET, sentence
        elif sentence == told[0]:
            yield _STORY, sentence
        else:
            yield _topic_of(sentence, _IN_A_STORY) or _STORY, sentence


def _symptoms(value: Any, complaint: str) -> Iterator[tuple[Topic, str]]:
    listed = group(value).get("Secondary_Symptoms") if isinstance(value, dict) else value
    for symptom in (
        map(as_text, listed) if isinstance(listed, list) else split_list(as_text(listed))
    ):
        if not symptom or says_nothing(symptom) or symptom.lower() == complaint.lower():
            continue
        if re.search(_COURSE.cue, symptom, re.IGNORECASE):
            yield _COURSE, symptom
        elif topic := _topic_of(symptom, _BACKGROUND):
            yield topic, symptom
        elif _DENIED.match(symptom):
            yield from _review(symptom)
        else:
            yield _symptom(symptom), f"Yes, {uncapitalized(symptom)}"


def _background(name: str, value: Any) -> Iterator[tuple[Topic, str]]:
    kind = name.lower()
    texts = map(as_text, value.values()) if isinstance(value, dict) else [as_text(value)]
    for sentence in (sentence for text in texts for sentence in sentences(text)):
        if "review" in kind:
            yield from _review(sentence)
        elif "social" in kind:
            yield from _social(sentence)
        elif "past" in kind:
            is_only_medicines = re.match(
                r"(?:no |not |currently |takes |medications)", sentence, re.I
            )
            topics = (*_BACKGROUND, _MEDICINES) if is_only_medicines else _BACKGROUND
            yield _topic_of(sentence, topics) or _PAST, sentence
        elif "medication" in kind or "drug" in kind:
            yield _MEDICINES, sentence
        else:
            own = Topic(name, f"Can you tell me about your {kind}?")
            yield _topic_of(name, _BACKGROUND) or own, sentence


def _social(sentence: str) -> Iterator[tuple[Topic, str]]:
    """Each habit apart, where a sentence lists several that stand by themselves."""
    topics = (*_HABITS, *_BACKGROUND, *_LIFE)
    clauses = split_list(re.sub(r" and (?=[a-z]+s |does |is |has )", ", ", sentence), ",;")
    found = [_topic_of(clause, topics) for clause in clauses]
    if says_nothing(sentence) or _UNRECORDED.search(sentence):
        return
    if all(found) and not re.search(r"\b(?:or|nor|denies)\b", sentence, re.IGNORECASE):
        yield from ((t, capitalized(c)) for t, c in zip(found, clauses, strict=True) if t)
    else:
        matching = [topic for topic in topics if _topic_of(sentence, (topic,))]
        yield from ((topic, sentence) for topic in matching or [_SOCIAL])


def _review(sentence: str) -> Iterator[tuple[Topic, str]]:
    """`Denies fever, cough or rash` is three questions."""
    denied = _DENIED.fullmatch(_REPORTED.sub("", sentence.rstrip(".")))
    if not denied or _NOT_A_LIST.search(sentence.removeprefix("Reports no")):
        yield _REVIEW, sentence
        return
    for entry in (entry for pair in split_list(denied[1]) for entry in _either(pair)):
        symptom = re.sub("^(?:no|any) ", "", entry)
        if not all(map(is_vague, ideas_in(symptom))):
            yield _topic_of(symptom, _BACKGROUND) or _symptom(symptom), f"No {symptom}"


def _either(text: str) -> list[str]:
    """`fever or chills` is two symptoms, but `urinary or bowel changes` cannot be cut."""
    first, found, second = text.partition(" or ")
    stands_alone = " " in first or (" " not in second and not is_adjective(first))
    return [first, second] if found and stands_alone and " in " not in first else [text]


def _symptom(text: str) -> Topic:
    name = capitalized(text.rstrip("."))
    # A question must not hold its own answer, as "weight loss of 5 kg" would.
    subject = _PARTICULARS.sub("", name) or name
    return Topic(capitalized(subject), f"Have you had any {uncapitalized(subject)}?")


def _topic_of(text: str, topics: tuple[Topic, ...]) -> Topic | None:
    return next((topic for topic in topics if re.search(topic.cue, text, re.IGNORECASE)), None)
