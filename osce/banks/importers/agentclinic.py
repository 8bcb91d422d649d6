"""AgentClinic's records as cases. They are notes, which are cut into history items by rule."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from osce.banks.importers import Ids, Imported
from osce.banks.importers.body_systems import other_names, system_name, systems_in
from osce.banks.importers.prose import (
    ages_in,
    capitalized,
    is_adjective,
    says_nothing,
    sentences,
    sex_in,
    split_list,
    synonyms_in,
    uncapitalized,
)
from osce.banks.importers.related_terms import ideas_in, is_vague
from osce.core.case import Case, Diagnosis, Doorway, ExamItem, HistoryItem, Investigation, Patient
from osce.core.errors import InputError
from osce.core.text import one_line, words
from osce.language.negation import denied_list

_ONLY_LABELS = {"findings", "finding", "result", "results"}


def label(key: str) -> str:
    return " ".join(key.replace("_", " ").split())


def group(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_text(value: Any) -> str:
    """Any value as sentences, leaving out what only says that nothing was recorded."""
    if isinstance(value, dict):
        texts = ((label(key), as_text(item)) for key, item in value.items())
        return " ".join(
            closed(text if name.lower() in _ONLY_LABELS else f"{name}: {text}")
            for name, text in texts
            if text
        )
    if isinstance(value, list):
        return ", ".join(filter(None, (as_text(item).rstrip(".") for item in value)))
    if isinstance(value, bool):
        return "Yes" if value else "No"
    text = "" if value is None else " ".join(str(value).split())
    is_result = text.lower().startswith(("no", "nil")) and not text.lower().startswith("not ")
    return text if is_result or not says_nothing(text) else ""


def closed(sentence: str) -> str:
    return sentence if sentence.endswith((".", "?", "!")) else f"{sentence}."


class HistoryTopic(NamedTuple):
    name: str
    question: str
    cue: str = ""


COMPLAINT = HistoryTopic("Chief complaint", "What brings you in today?")
STORY = HistoryTopic("Present illness", "Can you tell me more about what has been happening?")
_ONSET = HistoryTopic(
    "Onset",
    "When did this start?",
    r"\b(?:ago|began|started|since|onset|(?:hour|day|week|month|year)s?\b(?!-old|.{0,5}gest))",
)
_COURSE = HistoryTopic(
    "Better or worse",
    "Does anything make it better or worse?",
    r"wors\w+ (?:after|with|when|by|on|at|in|during)\b|relie[vf]|improve|aggravat|exacerbat",
)
_PAST = HistoryTopic(
    "Past medical history",
    "Do you have any medical conditions?",
    r"medical (?:history|problems|conditions)|\bhas (?:a |no )?history",
)
_SOCIAL = HistoryTopic("Social history", "Can you tell me about your daily life?")
_REVIEW = HistoryTopic("Other symptoms", "Have you noticed any other symptoms?")
_MEDICINES = HistoryTopic(
    "Medications", "Do you take any medications?", r"medications?\b|\btak(?:es|ing)\b|prescribed"
)
_BACKGROUND = (
    HistoryTopic(
        "Family history",
        "Do any illnesses run in your family?",
        r"family (?:medical )?history|\b(?:mother|father|sister|brother|uncle) (?:has|had|died)",
    ),
    HistoryTopic("Allergies", "Do you have any allergies?", r"allergies|allergic to"),
    HistoryTopic("Surgery", "Have you ever had surgery?", r"surger|surgical|ectomy|cesarean"),
    HistoryTopic("Vaccinations", "Are the vaccinations up to date?", r"vaccin|immuniz"),
    HistoryTopic("Travel", "Have you traveled recently?", r"travel|\btrip\b"),
)
_HABITS = (
    HistoryTopic(
        "Tobacco", "Do you smoke?", r"smok|tobacco|cigar|pack[- ]year|packs? (?:a|per|of) "
    ),
    HistoryTopic("Alcohol", "Do you drink alcohol?", r"alcohol|drink|beer|wine"),
    HistoryTopic(
        "Drugs", "Do you use recreational drugs?", r"\bdrug|illicit|marijuana|cocaine|heroin"
    ),
    HistoryTopic("Sexual history", "Are you sexually active?", r"sexual|condom"),
)
_LIFE = (
    HistoryTopic(
        "Occupation",
        "What do you do for work or study?",
        r"\bwork|retired|employ|student|school|college|\bjob\b|occupation",
    ),
    HistoryTopic(
        "Home", "Who do you live with?", r"\bliv(?:es|ing)\b|married|\bsingle\b|widow|resides"
    ),
    HistoryTopic(
        "Exercise", "Do you exercise?", r"exercis|sport|sedentary|active lifestyle|athlet"
    ),
    HistoryTopic("Diet", "What is your diet like?", r"\bdiet|vegan|vegetarian|breastfe|formula"),
)
_IN_A_STORY = (_COURSE, *_BACKGROUND, _MEDICINES, _HABITS[0])
_NOT_A_LIST = re.compile(r"\b(?:but|except|however|although|other|significant|reports?)\b|[;:]")
_UNRECORDED = re.compile(r"not (?:applicable|specified|provided)|social history", re.IGNORECASE)
_PARTICULARS = re.compile(r"^History of | \(.*| (?:of|for|over)(?: the)?(?: past| last)? \d.*")
_REPORTED = re.compile(r" (?:(?:is|are|was|were) )?(?:reported|noted|mentioned|observed)$")


def history_items(facts: Iterable[tuple[HistoryTopic, str]], ids: Ids) -> list[HistoryItem]:
    answers: dict[HistoryTopic, list[str]] = {}
    for topic, answer in facts:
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


def topic_of_fact(fact: str) -> HistoryTopic | None:
    """For a sentence that stands under no heading."""
    topics = (*_BACKGROUND, _MEDICINES, *_HABITS, _PAST, _COURSE, _ONSET, *_LIFE)
    return _topic_of(fact, topics)


def _facts(actor: dict[str, Any], complaint: str) -> Iterator[tuple[HistoryTopic, str]]:
    if complaint:
        yield COMPLAINT, complaint
    yield from _story(as_text(actor.get("History")))
    yield from _symptoms(actor.get("Symptoms"), complaint)
    for key, value in actor.items():
        if key not in ("Demographics", "History", "Symptoms"):
            yield from _background(label(key), value)


def _story(text: str) -> Iterator[tuple[HistoryTopic, str]]:
    told = sentences(text)
    onset = next((s for s in told[:2] if re.search(_ONSET.cue, s, re.IGNORECASE)), None)
    for sentence in told:
        if sentence == onset:
            yield _ONSET, sentence
        elif sentence == told[0]:
            yield STORY, sentence
        else:
            yield _topic_of(sentence, _IN_A_STORY) or STORY, sentence


def _symptoms(value: Any, complaint: str) -> Iterator[tuple[HistoryTopic, str]]:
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
        elif denied_list(symptom):
            yield from _review(symptom)
        else:
            yield symptom_topic(symptom), f"Yes, {uncapitalized(symptom)}"


def _background(name: str, value: Any) -> Iterator[tuple[HistoryTopic, str]]:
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
            own = HistoryTopic(name, f"Can you tell me about your {kind}?")
            yield _topic_of(name, _BACKGROUND) or own, sentence


def _social(sentence: str) -> Iterator[tuple[HistoryTopic, str]]:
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


def _review(sentence: str) -> Iterator[tuple[HistoryTopic, str]]:
    """`Denies fever, cough or rash` is three questions."""
    denied = denied_list(_REPORTED.sub("", sentence.rstrip(".")))
    if not denied or _NOT_A_LIST.search(sentence.removeprefix("Reports no")):
        yield _REVIEW, sentence
        return
    for entry in (entry for pair in split_list(denied) for entry in _either(pair)):
        symptom = re.sub("^(?:no|any) ", "", entry)
        if not all(map(is_vague, ideas_in(symptom))):
            yield _topic_of(symptom, _BACKGROUND) or symptom_topic(symptom), f"No {symptom}"


def _either(text: str) -> list[str]:
    """`fever or chills` is two symptoms, but `urinary or bowel changes` cannot be cut."""
    first, found, second = text.partition(" or ")
    stands_alone = " " in first or (" " not in second and not is_adjective(first))
    return [first, second] if found and stands_alone and " in " not in first else [text]


def symptom_topic(text: str) -> HistoryTopic:
    name = capitalized(text.rstrip("."))
    # A question must not hold its own answer, as "weight loss of 5 kg" would.
    subject = _PARTICULARS.sub("", name) or name
    return HistoryTopic(capitalized(subject), f"Have you had any {uncapitalized(subject)}?")


def _topic_of(text: str, topics: tuple[HistoryTopic, ...]) -> HistoryTopic | None:
    return next((topic for topic in topics if re.search(topic.cue, text, re.IGNORECASE)), None)


KEY = "OSCE_Examination"

TASKS = ("Take a focused history.", "Perform a focused physical exam.", "Give your diagnosis.")
_NOTES = "Your answers are written as a clinician's notes. Say them in your own everyday words."
_SPEAKS_FOR_SELF = 12
_FAMILY = re.compile(r"tests|studies|work|lab|tools|imaging", re.IGNORECASE)
_RESULT_FIELD = re.compile(r"finding|result|interpretation|comment|impression|note", re.IGNORECASE)


def import_record(record: Any, case_id: str, where: str) -> Imported:
    fields = group(group(record).get(KEY))
    actor, diagnosis = group(fields.get("Patient_Actor")), as_text(fields.get("Correct_Diagnosis"))
    if not actor or not diagnosis:
        raise InputError(
            f"{where}: an AgentClinic case needs {KEY} with Patient_Actor and Correct_Diagnosis. "
            "Add them, or delete the line."
        )
    key = Diagnosis(name=diagnosis, synonyms=synonyms_in(diagnosis))
    complaint = as_text(group(actor.get("Symptoms")).get("Primary_Symptom")).rstrip(".")
    shown = "" if names_diagnosis(complaint, key) else complaint
    who, ids = as_text(actor.get("Demographics")), Ids()
    findings = _labelled(fields.get("Physical_Examination_Findings"))
    case = Case(
        id=case_id,
        title=one_line(capitalized(shown), 80) or f"Case {case_id}",
        patient=patient_of(who),
        doorway=_doorway(who, shown, findings.get("Vital Signs")),
        history=tuple(history_items(_facts(actor, complaint), ids)),
        exam=tuple(_exam(findings, ids)),
        diagnoses=(key,),
        tests=tuple(_tests(_labelled(fields.get("Test_Results")), Ids())),
    )
    return Imported(case, where)


def _labelled(value: Any) -> dict[str, Any]:
    fields = value if isinstance(value, dict) else {"General": value}
    return {label(key): item for key, item in fields.items() if label(key) and as_text(item)}


def names_diagnosis(text: str, diagnosis: Diagnosis) -> bool:
    return any(set(words(name)) <= set(words(text)) for name in diagnosis.names)


def patient_of(who: str) -> Patient:
    age = next(iter(ages_in(who)), None)
    speaker = "a parent" if age is not None and age < _SPEAKS_FOR_SELF else ""
    return Patient(age=age, sex=sex_in(who), speaker=speaker, notes=_NOTES)


def _doorway(who: str, complaint: str, vitals: Any) -> Doorway:
    """Not from Objective_for_Doctor, which often gives away findings and results."""
    reason = f" Presenting complaint: {closed(uncapitalized(complaint))}" if complaint else ""
    return Doorway(
        scenario=closed(capitalized(who or "a patient has come to see you")) + reason,
        vitals={name: as_text(value) for name, value in _labelled(vitals).items()},
        tasks=TASKS,
    )


def _exam(findings: dict[str, Any], ids: Ids) -> Iterator[ExamItem]:
    for heading, value in findings.items():
        if heading == "Vital Signs":
            continue
        name = system_name(heading)
        steps = [step for step in _labelled(group(value)) if not _RESULT_FIELD.search(step)]
        yield ExamItem(
            id=ids.new(f"{name} exam"),
            system=name,
            also_called=other_names(name, systems_in(name)),
            maneuver=", ".join(steps),
            finding=as_text(value),
        )


def _tests(results: dict[str, Any], ids: Ids) -> Iterator[Investigation]:
    for name, value in results.items():
        parts = _labelled(group(value))
        is_heading = name.lower().startswith("imaging") and not any(map(_RESULT_FIELD.match, parts))
        if parts and (is_heading or (_FAMILY.search(name) and _has_groups(parts))):
            yield from _tests(parts, ids)
        else:
            yield Investigation(
                id=ids.new(name, "test"),
                name=name,
                also_called=tuple(part for part in parts if not _RESULT_FIELD.search(part)),
                result=as_text(value),
            )


def _has_groups(parts: dict[str, Any]) -> bool:
    return any(isinstance(part, dict) for part in parts.values())
