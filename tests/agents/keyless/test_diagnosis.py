import pytest

NOTE = """Diagnosis 1: Community-acquired pneumonia (right lower lobe)
History: productive cough with rust-colored phlegm; stabbing chest pain on inspiration
Exam: right basal rales; febrile; tachycardia
Diagnosis 2: PE
History: flew from Perth a week ago; exertional dyspnea
Diagnosis 3: Lung cancer
History: 30 pack-years; no night sweats"""


def test_true_paraphrases_earn_their_points_and_are_not_accused(mark):
    marked = mark("diagnosis", NOTE)
    assert (marked.score, marked.fabricated, marked.flags) == (100, (), ())


def test_findings_that_were_never_elicited_are_fabricated(mark):
    said = "Diagnosis 1: Pneumonia\nHistory: cough; rusty sputum\nExam: crackles; fever"
    marked = mark("diagnosis", said, told=["complaint"])
    assert (marked.items, marked.fabricated) == (("first", "dx1"), ("rusty sputum", "crackles"))


@pytest.mark.parametrize("finding", ["night sweats", "vomiting", "a loud murmur"])
def test_what_was_denied_or_never_came_up_is_fabricated(mark, finding):
    assert mark("diagnosis", f"Diagnosis 1: Pneumonia\nHistory: {finding}").fabricated == (finding,)


@pytest.mark.parametrize(
    ("said", "items"),
    [
        ("Diagnosis 1: Pneumonia / pulmonary embolism / lung cancer", ("first", "dx1")),
        ("Diagnosis 1: Gout or pneumonia", ()),
        ("Diagnosis 1: Gout (pneumonia, lung cancer)", ()),
        ("Diagnosis 1: Not pneumonia\nDiagnosis 2: Lung cancer is ruled out", ()),
        ("1. Gout\n2. Asthma\n3. Acute bronchitis\n4. Pneumonia", ("other1",)),
        ("1. Lung cancer\n2. Pneumonia\n3. CAP", ("dx1", "dx3")),
        ("Diagnosis 1: Pneumonia\nExam: no crackles at the right base", ("first", "dx1")),
        ("Diagnosis 1: Pneumonia\nExam: crackles at the left base", ("first", "dx1")),
        ("Diagnosis 1: Lung cancer\nHistory: rusty sputum", ("dx3",)),
    ],
)
def test_hedged_negated_and_misplaced_claims(mark, said, items):
    assert mark("diagnosis", said).items == items
