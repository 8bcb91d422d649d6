"""Written vignettes as cases: MediQ's, CRAFT-MD's and AgentClinic's from the NEJM."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from osce.banks.importers import NO_SCENARIO, Ids, Imported
from osce.banks.importers.agentclinic import (
    COMPLAINT,
    STORY,
    TASKS,
    HistoryTopic,
    closed,
    group,
    history_items,
    names_diagnosis,
    patient_of,
    symptom_topic,
    topic_of_fact,
)
from osce.banks.importers.body_systems import SYSTEMS, other_names, systems_in
from osce.banks.importers.prose import capitalized, sentences, synonyms_in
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
_ASKING = re.compile(r"\b(?:What|Which)\b")
_ASKS_DIAGNOSIS = re.compile(
    r"\b(?:is|be|describes|what's) (?:the|your|his|her|th(?:is|e) \w+['’]s) "
    r"(?:(?:most|likely|probable|underlying|correct|best|clinical) )*diagnosis"
    r"(?: (?:in|for|of) [^?]{0,60})?\W*$",
    re.I,
)
_LIST_MARK = re.compile(r"(?:^|\s)(?:[-–•]|\d{1,2}\.)\s+(?=[A-Z*])")
_STAGE_DIRECTION = re.compile(
    r"(?:for your role|as an? (?:patient )?actor|as a patient actor)[^,:]*[,:]\s*"
    r"(?:(?:here|you need)[^:]*:)?|remember,.*|[^:]*:\Z",
    re.I,
)
_SUBJECT = re.compile(r"\A(?:(?:the )?patient|he|she|you|they)\b\s*", re.I)
_SYMPTOM = re.compile(
    r"(?:\b(?:complain(?:s|ts|ed|ing) of|present(?:s|ed|ing) with|experienc(?:es|ed|ing))"
    r"|\A(?:has|have|reports?)(?: had)?)"
    r" (?!been|not?\b|never|also|that|an?\b|\w+[^e]ed\b)(?P<what>[\w'-]++(?: [\w'-]++){0,4}?)"
    r"(?= (?:for|since|that|which|over|when|after)\b|\.?$)",
    re.I,
)


def import_vignettes(path: Path) -> list[Imported]:
    rows, warnings = read_rows(path, {})
    for row in rows:
        row.columns = {**row.columns, "id": (*row.columns["id"], "case_id"), "image": ()}
    questions = questions_in(rows).questions
    cases = [_case(*each) for each in zip(rows, questions, strict=True)]
    warnings.append(f"{path}: the wrong options are not used")
    if unused := unused_columns(rows):
        warnings[-1] += f", nor are these columns: {unused}"
    return [each._replace(warnings=(*warnings, *each.warnings)) for each in cases]


def _case(row: QuestionRow, question: Question) -> Imported:
    told, asked = _told_and_asked(row, question.stem)
    answer = question.options[question.answer]
    key = Diagnosis(name=answer, synonyms=synonyms_in(answer))
    has_key = not asked or bool(_ASKS_DIAGNOSIS.search(asked))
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
            scenario=opening or NO_SCENARIO,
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


def _told_and_asked(row: QuestionRow, stem: str) -> tuple[list[str], str]:
    """The vignette's sentences, and the question that ends it, if there is one."""
    *told, last = sentences(stem) or [""]
    is_question = last.endswith("?") or row.column("context") not in ("", row.column("question"))
    if not is_question:
        return [*told, last], ""
    # A table of results has no full stop to part it from the question.
    start = found.start() if (found := _ASKING.search(last)) else 0
    return [*told, last[:start].strip()] if start else told, last[start:]


def _parted(row: QuestionRow, told: Sequence[str]) -> Iterator[tuple[Part, str]]:
    """MediQ's facts replace the vignette, and AgentClinic's notes replace its history."""
    facts, notes, findings = (
        list(_items(texts_of(row.take(name))))
        for name in ("facts", "patient_info", "physical_exams")
    )
    yield from (("history", note) for note in notes)
    part: Part = "history"
    for place, fact in enumerate(facts or told):
        # A vignette runs from the history to the examination and the tests.
        part = _part(fact, part) if place else part
        if not (notes and part == "history"):
            yield part, fact
    yield from (("test" if _TEST.search(text) else "exam", text) for text in findings)


def _part(text: str, before: Part) -> Part:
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


def _topic(fact: str) -> HistoryTopic:
    if topic := topic_of_fact(fact):
        return topic
    said = _SUBJECT.sub("", fact).rstrip(".")
    what = denied_list(said) or (found["what"] if (found := _SYMPTOM.search(said)) else "")
    is_symptom = what.strip(" .") and not what.startswith(("that ", "longer ", "taken "))
    return symptom_topic(what.removeprefix("any ")) if is_symptom else STORY


def _exam(findings: Sequence[str], ids: Ids) -> Iterator[ExamItem]:
    by_system: dict[str, list[str]] = {}
    for finding in dict.fromkeys(findings):
        named = [] if "temperature" in finding else systems_in(finding)
        by_system.setdefault(next(iter(named), "general"), []).append(finding)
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
