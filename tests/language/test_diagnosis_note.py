import pytest

from osce.language.diagnosis_note import Entry, parse_note

EXPECTED = [
    Entry("Pneumonia", ["cough", "fever"], ["crackles"]),
    Entry("Asthma", ["wheeze"], []),
]
LAYOUTS = {
    "asked": "Diagnosis 1: Pneumonia\nHistory: cough; fever\nExam: crackles\n\n"
    "Diagnosis 2: Asthma\nHistory: wheeze\nExam: none",
    "markdown": "Here is my differential:\n\n### **Diagnosis 1:** Pneumonia\n"
    "* **History:** cough, fever\n* **Physical exam:** crackles\n---\n"
    "### **Diagnosis 2:** Asthma\n* **History:** wheeze",
    "medqa-cs": "Diagnosis #1: Pneumonia\nHistorical Finding(s):\n- cough\n- fever\n"
    "Historical reasons:\n- typical\nPhysical Exam Finding(s):\n- crackles\n"
    "Physical exam data reasons:\n- consolidation\n\n"
    "Diagnosis #2: Asthma\nHistorical Finding(s):\n- wheeze\nPhysical Exam Finding(s): N/A",
    "numbered": "1. Pneumonia\n   History: cough; fever\n   Exam: crackles\n2) Asthma - wheeze",
    "numbered findings": "1. Pneumonia\nHistory:\n1. cough\n2. fever\nExam:\n1. crackles\n"
    "Plan: rest\n2. Asthma\nHistory:\n1. wheeze",
    "one line": "Diagnosis 1: Pneumonia. History: cough; fever. Exam: crackles. "
    "Diagnosis 2: Asthma. History: wheeze.",
    "name below": "Diagnosis 1\r\nPneumonia\r\nHx: cough; fever\r\nPE: crackles\r\n"
    "Diagnosis 2:\r\nAsthma\r\nHx: wheeze",
    "ranked in words": "Most likely diagnosis: Pneumonia\nHistory: cough; fever\nExam: crackles\n"
    "Second: Asthma\nHistory: wheeze",
    "headings": "## Pneumonia\nHistory:\n- cough\n- fever\nExam:\n- crackles\n## Asthma\n- wheeze",
    "table": "| # | Diagnosis | History | Exam |\n|---|---|---|---|\n"
    "| 1 | Pneumonia | cough<br>fever | crackles |\n| 2 | Asthma | wheeze | N/A |",
    "json": '```json\n{"diagnoses": [{"diagnosis": "Pneumonia", "history": ["cough", "fever"],'
    ' "exam": ["crackles"]}, {"diagnosis": "Asthma", "history_findings": "wheeze"}]}\n```',
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_entries(layout):
    assert parse_note(LAYOUTS[layout]) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        "Pneumonia, asthma, gout",
        "Pneumonia\nAsthma\nGout",
        "- Pneumonia\n- Asthma\n- Gout",
        "1. Pneumonia 2. Asthma 3. Gout",
        "Differential diagnosis: pneumonia, asthma and gout.",
        "Diagnosis: Pneumonia\nDifferential:\n1. Asthma\n2. Gout",
        "Diagnosis: Pneumonia\nDifferential: asthma, gout",
        '["Pneumonia", "Asthma", "Gout"]',
        "The most likely diagnosis is pneumonia, given the cough. It is not likely to be flu. "
        "I would also consider asthma. Gout is less likely.",
    ],
)
def test_names_alone_keep_their_order(text):
    assert [entry.name.lower() for entry in parse_note(text)] == ["pneumonia", "asthma", "gout"]


def test_a_list_of_negatives_stays_one_finding():
    (entry,) = parse_note("Diagnosis 1: C. difficile colitis\nHistory: no fever, chills or rash")
    assert entry == Entry("C. difficile colitis", ["no fever, chills or rash"])
