"""The bundled bank is as wide and as deep as the docs say."""

import re
from collections import Counter

import pytest

import osce
from tests.needs import ROOT, shared_data

CASES = osce.load_cases("builtin")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_each_case_is_whole(case):
    assert 25 <= len(case.history) <= 45
    assert any(item.critical for item in case.history)
    assert any(item.follows for item in case.history)
    assert bool(case.exam) == bool(case.doorway.vitals) == (case.setting != "telephone")
    assert all(item.finding for item in case.exam)
    assert all((case.challenge.sample_answer, case.closure.items, case.other_diagnoses, case.tests))
    assert len(case.diagnoses) == 3
    for diagnosis in case.diagnoses:
        findings = (*diagnosis.history, *diagnosis.exam)
        assert findings
        assert all(finding.items for finding in findings)
    assert "child" not in case.tags or case.patient.speaker


def test_the_docs_list_the_cases_of_each_tag():
    rows = re.findall(
        r"^\| `([\w-]+)`.*\| ([\d, ]+) \|$", (ROOT / "docs/cases.md").read_text(), re.M
    )
    assert len(rows) == 6
    for tag, ids in rows:
        assert ids.split(", ") == [case.id for case in CASES if tag in case.tags]


def test_no_two_patients_share_a_name():
    assert Counter(case.patient.name for case in CASES).most_common(1)[0][1] == 1


def test_no_answer_or_closure_borrows_from_medqa_cs():
    def phrases(cases):
        for case in cases:
            for text in (*(item.answer for item in case.history), case.closure.sample):
                words = re.findall(r"\w+", text.lower())
                yield from (tuple(words[at : at + 10]) for at in range(len(words) - 9))

    assert not set(phrases(CASES)) & set(phrases(osce.load_cases(shared_data("medqa-cs"))))
