"""The real sheets, as they are and with one another's quirks."""

import json
import random
import re
from functools import cache

import pytest

from osce.banks.bank import load_bank
from osce.core.text import words
from tests.banks.importers.sheet_sample import imported
from tests.needs import shared_data

HEADING = (
    "(?:Vital Signs|Examinee Tasks|Patient Description|Notes for the SP|Sample Closure"
    "|Challenging Questions to Ask|(?:Sample )?Examinee Response|Question Patient Response"
    "|Exam Component Maneuvers?|Physical Examination)"
)


@cache
def sheets():
    files = sorted(shared_data("medqa-cs/sheets").glob("*.json"))
    return [json.loads(file.read_text("utf-8")) for file in files]


@cache
def originals():
    return [case_of(sheet, sheet["opening"]) for sheet in sheets()]


def case_of(sheet, opening):
    return imported(opening, sheet["target"], sheet["additional_diagnosis"]).case


def misspelt(match):
    at = random.Random(match.start()).randrange(1, len(match[0]) - 1)
    return match[0][:at] + match[0][at + 1 :]


def swapped(text):
    return re.sub(
        r"(?s)(Exam Component.*?)(Sample Closure:.*?)(?=\nClosure:|Patient Note)", r"\2\n\1", text
    )


def replacing(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


TOPIC = r'^"?(?:Topic: )?([^"\n]+?)"?:? *\n(?=Doctor:)'
AFTER_GAP = rf"(?<=\n\n){TOPIC}"
QUIRKS = {
    "topic label": replacing(AFTER_GAP, r"Topic: \1\n"),
    "quoted topic label": replacing(AFTER_GAP, r'"Topic: \1"\n'),
    "quoted topics": replacing(AFTER_GAP, r'"\1":\n'),
    "topics without colons": replacing(AFTER_GAP, r"\1\n"),
    "topic beside question": replacing(AFTER_GAP, r"\1: "),
    "no doctor": replacing(r'(?<=[:] \n|.[:]\n)Doctor: (?=")', ""),
    "patient response": replacing(r'^Patient: (?=")', "Patient response: "),
    "mother": replacing(r'^Patient: (?=")', "Patient's mother: "),
    "a name": replacing(r'^Patient: (?=")', "Mrs. Ode: "),
    "labels without colons": replacing(r'^(Doctor|Patient): (?="\w)', r"\1 "),
    "no quotes": replacing(r'^(Doctor|Patient): "(.*)" *$', r"\1: \2"),
    "no closing quotes": replacing(r'^((?:Doctor|Patient): ".*)" *$', r"\1"),
    "no opening quotes": replacing(r'^(Doctor|Patient): "(.*" *)$', r"\1: \2"),
    "curly quotes": replacing(r'^(Doctor|Patient): "(.*)" *$', r"\1: “\2”"),
    "wrapped": replacing(r'^((?:Doctor|Patient): "[^"\n]{20}\S*) (?=\w)', "\\1\n"),
    "answer beside question": replacing(r"^(Doctor: .*)\n(?=Patient)", r"\1 "),
    "no gaps in the script": replacing(r'^(Patient: ".*)\n\n(?=.*\nDoctor)', "\\1\n"),
    "gaps in the script": replacing(r"\n(?=Patient(?: response)?:)", "\n\n"),
    "glued headings": replacing(rf"\s*\n({HEADING}:)", r"\1"),
    "text beside headings": replacing(rf"^({HEADING}:)\s+(?!- |\d)", r"\1 "),
    "headings without colons": replacing(rf"^({HEADING}):", r"\1"),
    "headings in capitals": replacing(rf"^{HEADING}:", lambda found: found[0].upper()),
    "misspelt headings": replacing(rf"^{HEADING}(?=:)", misspelt),
    "headings twice": replacing(rf"^({HEADING}:)", "\\1\n\\1"),
    "no script heading": replacing("^Question Patient Response:", ""),
    "no response heading": replacing("^(?:Sample )?Examinee Response:", ""),
    "no closure heading": replacing("^Sample Closure:", ""),
    "no note heading": replacing("Patient Note:?", "\n"),
    "closure first": swapped,
    "round bullets": replacing("^- ", "• "),
    "page numbers": replacing(rf"^({HEADING}:)", "312\n\n\\1"),
}


def essence(case):
    return {
        "doorway": case.doorway,
        "notes": case.patient.notes,
        "challenge": words(case.challenge.question),
        "sample answer": words(case.challenge.sample_answer),
        "history": [(words(item.question), words(item.answer)) for item in case.history],
        "exam": case.exam,
        "closure": words(case.closure.sample),
    }


def test_every_answered_line_is_imported_as_it_is():
    for sheet, case in zip(sheets(), originals(), strict=True):
        script = sheet["opening"].partition("Question Patient Response")[2]
        answers = re.findall(r'(?m)^Patient(?: response)?: "?([^"\n]+)', script)
        assert len(case.history) == len(answers) >= 20
        for item, answer in zip(case.history, answers, strict=True):
            assert item.answer.startswith(answer.strip())


def test_every_sheet_has_its_other_parts_and_hides_its_key():
    for case in originals():
        assert (len(case.doorway.vitals), len(case.doorway.tasks)) == (4, 4)
        assert len(case.diagnoses) >= 2 and case.other_diagnoses
        assert sum(item.expected for item in case.exam) >= 3
        assert sum(bool(item.finding) for item in case.exam) >= 4
        seen = f"{case.doorway.text} {case.patient} {case.history} {case.challenge.question}"
        secrets = [case.closure.sample, case.challenge.sample_answer, "HPI", "Examinee washed"]
        assert not [secret for secret in secrets if secret and secret[:40] in seen]


def test_nearly_every_key_finding_is_linked():
    findings = [f for case in originals() for d in case.diagnoses for f in (*d.history, *d.exam)]
    assert sum(not finding.items for finding in findings) < len(findings) * 0.03


def test_the_two_files_give_the_same_cases_as_the_sheets():
    from_rows = load_bank(shared_data("medqa-cs"), "12,43")
    assert from_rows.cases == load_bank(shared_data("medqa-cs/sheets"), "12,43").cases
    assert from_rows.warnings == (
        "case 12, opening line 158: question with no answer: Any known allergies?",
    )


@pytest.mark.parametrize("quirk", QUIRKS)
def test_a_quirk_of_one_sheet_changes_no_other(quirk):
    # Each quirk takes a third of the sheets, in turn. The differential plays no part here.
    pairs = list(zip(sheets(), originals(), strict=True))
    for sheet, original in pairs[list(QUIRKS).index(quirk) % 3 :: 3]:
        case = imported(QUIRKS[quirk](sheet["opening"]), "", "").case
        assert essence(case) == essence(original), sheet["case_id"]
