"""Written vignettes as cases: MediQ's, CRAFT-MD's and AgentClinic's from the NEJM."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from osce.banks.importers.agentclinic import (
    COMPLAINT,
    STORY,
    TASKS,
    Topic,
    closed,
    group,
    history_items,
    names_diagnosis,
    patient_of,
    symptom_topic,
    topic_of_fact,
)
from osce.banks.importers.imported import NO_SCENARIO, Ids, Imported
from osce.banks.importers.names import synonyms_in
from osce.banks.importers.prose import capitalized, sentences
from osce.banks.importers.systems import SYSTEMS, other_names, systems_in
from osce.banks.questions.fields import BadRow, QuestionRow, texts_of, unused_columns
from osce.banks.questions.layouts import naming, questions_in
from osce.banks.questions.question import Question
from osce.banks.questions.rows import read_rows
from osce.core.case import Case, Diagnosis, Doorway, ExamItem, Investigation
from osce.core.text import one_line
from osce.language.negation import denied_list

Part = Literal["history", "exam", "test"]

_EXAM = re.compile(
    r"\b(?:exam|examination|auscultation|palpation|vital signs|temperature|pulse|respirations"
    r"|blood pressure (?:is|of|was)|(?:heart|respiratory) rate|oxygen saturation|BMI)\b",
    re.I,
)
_TEST = re.compile(
    r"\b(?:laboratory|lab (?:results|tests|values)|biops(?:y|ies)|cultures?|x-ray|radiograph\w*"
    r"|CT|MRI|ultraso\w+|tomography|imaging|ECG|EKG|electrocardio\w+|echocardio\w+|urinalysis"
    r"|serum|histo(?:patho)?log\w+|dermoscopy|blood (?:gas|tests?|count)|stain\w*|test(?:s|ing))\b",
    re.I,
)
_TOLD = re.compile(
    r"\b(?:states?|says?|reports?|denie[sd]|complains?|history|takes|smokes|drinks|ago)\b", re.I
)
_ASKS_DIAGNOSIS = re.compile(
    r"(?:what|which)\b.{0,40}\b(?:diagnosis|name of this (?:condition|disease))"
    r"(?: (?:in|for|of) [^?]{0,60})?\W*$",
    re.I,
)
_NOT_A_NAME = re.compile(r"\b(?:confirms?|supports?|establish|make|step|test|finding)\b", re.I)
_LIST_MARK = re.compile(r"(?:^|\s)(?:[-•]|\d{1,2}\.)\s+(?=[A-Z*])")
_STAGE_DIRECTION = re.compile(
    r"(?:for your role|as an? (?:patient )?actor|as a patient actor)[^,:]*[,:]\s*"
    r"(?:(?:here|you need)[^:]*:)?|remember,.*|[^:]*:\Z",
    re.I,
)
_SUBJECT = re.compile(r"\A(?:(?:the )?patient|he|she|you|they)\b\s*", re.I)
_LEAD = re.compile(
    r"\b(?:complain(?:s|ts|ed|ing) of|present(?:s|ed|ing) with|reports?|experienc\w+|noticed"
    r"|(?:has|have)(?: had)?(?! been| not| never| no\b)) (?P<what>(?:[\w'-]+ ?){1,6}?)"
    r"(?= (?:for|since|that|which|over|when|after)\b|[,.;(]|$)",
    re.I,
)


def import_vignettes(path: Path) -> list[Imported]:
    rows, warnings = read_rows(path, {})
    for row in rows:
        row.columns = {**row.columns, "id": (*row.columns["id"], "case_id")}
    questions = questions_in(rows).questions
    cases = [_case(*each) for each in zip(rows, questions, strict=True)]
    warnings.append(f"{path}: the wrong options are not used")
    if unused := unused_columns(rows):
        warnings[-1] += f", nor are these columns: {unused}"
    return [each._replace(warnings=(*warnings, *each.warnings)) for each in cases]


def _case(row: QuestionRow, question: Question) -> Imported:
    told = sentences(question.stem)
    is_asked = bool(told[1:]) and (told[-1].endswith("?") or bool(row.column("context")))
    asked = told.pop() if is_asked and row.column("question") != "case_vignette" else ""
    answer = question.options[question.answer]
    key = Diagnosis(name=answer, synonyms=synonyms_in(answer))
    has_key = not asked or bool(_ASKS_DIAGNOSIS.search(asked) and not _NOT_A_NAME.search(asked))
    with naming(row):
        if not told or len(question.id) > 100:
            raise BadRow("a case needs a vignette, and an id of at most 100 characters. Fix it.")
        facts = list(_parted(row, told))
        person = " ".join(map(str, group(row.take("patient")).values()))
    ids, opening = Ids(), "" if has_key and names_diagnosis(told[0], key) else told[0]
    said, seen, results = (
        [t for p, t in facts if p == part] for part in ("history", "exam", "test")
    )
    tasks = zip(TASKS, (True, seen, has_key), strict=True)
    case = Case(
        id=question.id,
        title=one_line(f"Case {question.id}"),
        patient=patient_of(f"{told[0]} {re.sub(r'years?(?! old)', 'years old', person)}"),
        doorway=Doorway(
            scenario=opening if _part(opening) == "history" and opening else NO_SCENARIO,
            tasks=tuple(task for task, applies in tasks if applies),
        ),
        history=tuple(
            history_items(zip([COMPLAINT, *map(_topic, said[1:])], said, strict=False), ids)
        ),
        exam=tuple(_exam(seen, ids)),
        diagnoses=(key,) if has_key else (),
        tests=tuple(_tests(results)),
    )
    warning = f"{row.place}: the question asks for no diagnosis, so it and its answer are left out"
    return Imported(case, row.place, () if has_key else (warning,))


def _parted(row: QuestionRow, told: Sequence[str]) -> Iterator[tuple[Part, str]]:
    """MediQ's facts replace the vignette, and AgentClinic's notes replace its history."""
    facts, notes, findings = (
        list(_items(texts_of(row.take(name))))
        for name in ("facts", "patient_info", "physical_exams")
    )
    yield from (("history", note) for note in notes)
    part: Part = "history"
    for fact in facts or told:
        # A vignette runs from the history to the examination and the tests.
        part = _part(fact, part)
        if not (notes and part == "history"):
            yield part, fact
    yield from (("test" if _TEST.search(text) else "exam", text) for text in findings)


def _part(text: str, before: Part = "history") -> Part:
    if _TOLD.search(text):
        return "history"
    return "test" if _TEST.search(text) else "exam" if _EXAM.search(text) else before


def _items(texts: Sequence[str]) -> Iterator[str]:
    """Sentences, without list marks or what is only said to the actor."""
    for entry in (entry for text in texts for entry in _LIST_MARK.split(text)):
        for sentence in sentences(entry.replace("**", "")):
            direction = _STAGE_DIRECTION.match(sentence)
            if rest := sentence[direction.end() if direction else 0 :].strip():
                yield closed(capitalized(rest))


def _topic(fact: str) -> Topic:
    if topic := topic_of_fact(fact):
        return topic
    lead = _LEAD.search(fact)
    what = denied_list(_SUBJECT.sub("", fact).rstrip(".")) or (lead["what"] if lead else "")
    return symptom_topic(re.sub("^(?:an?|any|some) ", "", what)) if what.strip(" .") else STORY


def _exam(findings: Sequence[str], ids: Ids) -> Iterator[ExamItem]:
    by_system: dict[str, list[str]] = {}
    for finding in dict.fromkeys(findings):
        by_system.setdefault(next(iter(systems_in(finding)), "general"), []).append(finding)
    for system, texts in by_system.items():
        yield ExamItem(
            id=ids.new(f"{system} exam"),
            system=capitalized(system),
            also_called=other_names(system, [system] if system in SYSTEMS else []),
            finding=" ".join(texts),
        )


def _tests(results: Sequence[str]) -> Iterator[Investigation]:
    """A result that names no test goes on from the one before."""
    by_name: dict[str, list[str]] = {}
    name, ids = "Tests", Ids()
    for result in dict.fromkeys(results):
        name = capitalized(found[0]) if (found := _TEST.search(result)) else name
        by_name.setdefault(name, []).append(result)
    for name, texts in by_name.items():
        yield Investigation(id=ids.new(name, "test"), name=name, result=" ".join(texts))
