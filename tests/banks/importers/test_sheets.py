import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osce.banks.importers.prose import synonyms_in
from osce.core.case import Case
from osce.core.errors import InputError
from tests.banks.importers.sheet_sample import OPENING, TARGET, changed, imported

CLEAN = imported().case
FEVER = 'Fever:\nDoctor: "Any fever?"\nPatient: "No."'


def test_a_clean_sheet_gives_every_part():
    assert imported().warnings == ()
    assert (CLEAN.title, CLEAN.setting) == ("Swollen ankle", "clinic")
    assert CLEAN.doorway.vitals == {"BP": "142/86 mm Hg", "Temp": "100.2°F (37.9°C)"}
    assert CLEAN.doorway.tasks == ("Take a focused history.", "Explain your impression and plan.")
    assert (CLEAN.patient.name, CLEAN.patient.age, CLEAN.patient.sex) == (
        "Nora Quill",
        58,
        "female",
    )
    assert CLEAN.patient.notes == "Patient is a 58-year-old beekeeper.\nLimp to the chair."
    assert CLEAN.challenge.question == "Can I still lift my hives?"
    assert CLEAN.challenge.sample_answer.startswith("Leave the hives")
    assert CLEAN.closure.sample.startswith("Ms. Quill, crystals")
    assert [(item.id, item.answer, item.follows) for item in CLEAN.history[2:4]] == [
        ("tobacco", "Yes, a pipe.", None),
        ("duration", "Thirty years.", "tobacco"),
    ]
    assert [other.name for other in CLEAN.other_diagnoses] == ["Cellulitis", "Bee sting"]


def test_findings_join_the_maneuver_of_their_system():
    assert [(item.system, item.finding, item.expected) for item in CLEAN.exam] == [
        ("CV", "Regular, no murmurs.", True),
        ("Musculoskeletal", "Left ankle red and tender; no ulcers.", True),
        ("General appearance", "Patient is limping.", False),
        ("Abdomen", "Soft.", False),
    ]
    assert "heart" in CLEAN.exam[0].also_called


def test_key_findings_point_at_what_shows_them():
    links = {f.text: f.items for d in CLEAN.diagnoses for f in (*d.history, *d.exam)}
    assert links == {
        "Hematuria": ("water",),
        "Diuretic use": (),
        "Ankle erythema": ("musculoskeletal-exam",),
        "Temperature 100.2°F": ("doorway",),
        "Advanced age": ("doorway",),
        "Ulcers": (),
    }


@pytest.mark.parametrize(
    "layout",
    [
        'Topic: Fever\nDoctor: "Any fever?"\nPatient: "No."',
        '"Topic: Fever"\nDoctor: Any fever?\nPatient response: No.',
        '"Fever":\n"Any fever?"\nPatient: "No.',
        'Fever\nDoctor: "Any\nfever?"\nPatient:\n"No."',
        'Fever: Doctor: "Any fever?" Patient: "No."',
        'Fever: "Any fever?"\nPatient: “No.”',
        '- Fever:\n  - Doctor: "Any fever?"\n  - Patient: "No."',
        '**Fever:**\n\n**Doctor:** "Any fever?"\n\n**Patient:** "No."',
        'Fever:\nDoctor: "Any fever?"\n"No."',
        'Fever:\nDoctor: "Any fever?"\nMs. Quill: "No."',
        'Fever:\nDoctor: "Any fever?" Ms. Quill: "No."',
        'Fever:\nDoctor "Any fever?"\nPatient - "No."',
        'Fever: "Any fever?"\n"No."',
        f"Connecting With the Patient:\n- Examinee was kind.\n\n{FEVER}",
    ],
)
def test_an_exchange_in_another_layout_is_the_same(layout):
    assert imported(changed(FEVER, layout)).case == CLEAN


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n\nPatient Note:", "Patient Note"),
        ("\n\nSample Closure:\n\n", " Sample Closure: "),
        ("\n\nExaminee Tasks:", " Examinee Tasks:"),
        ("Sample Closure:\n\n", "Sample Closure "),
        ("Sample Closure:", "Sample Closing:"),
        ("Notes for the SP:", "Notes for the Mother:"),
        ("Questions to Ask:", "Question to Ask the Doctor:"),
        ('Question Patient Response:\n\nChief complaint:\nDoctor: "', 'Chief complaint:\n"'),
        ("Examinee Response:", "Sample Examinee Respones"),
        ("Exam Component Maneuver:", "Exam Componet Manuevers"),
        ("Vital Signs:", "VITAL SIGNS\nVital Signs:"),
        ("Question Patient Response:", ""),
        ("Exam Component Maneuver:", ""),
        ("Examinee Response:", ""),
        ("Patient Note:", ""),
        ("Opening Scenario:", ""),
        ("Hg\n- Temp", "Hg, Temp"),
        ("CV exam: Auscultation", "CV exam:\n  - Auscultation"),
        ("Regular, no murmurs", "Regular, no\nmurmurs"),
        ("\n", "\r\n"),
    ],
)
def test_a_damaged_heading_changes_nothing(old, new):
    assert imported(changed(old, new)).case == CLEAN


@pytest.mark.parametrize(
    "stray",
    [
        "- CV exam: Auscultation",
        "Diagnosis #1: Gout",
        "Cellulitis: The skin would be hot.",
        "3. Gout or pseudogout",
        '"Ms. Quill, crystals in the joint are the likeliest cause of all this trouble."',
        "Diagnosis #1: Gout\nHistory Finding(s):\n- Podagra",
    ],
)
@pytest.mark.parametrize("after", ["swollen ankle.", "(37.9°C)", "and plan.", "chair.", 'hives?"'])
def test_the_key_is_kept_out_of_what_student_and_patient_see(stray, after):
    case = imported(changed(after, f"{after}\n{stray}")).case
    assert (case.doorway, case.patient) == (CLEAN.doorway, CLEAN.patient)
    assert case.challenge.question == CLEAN.challenge.question


def test_an_acting_note_about_the_exam_is_not_taken_for_a_maneuver():
    note = "Ankle exam: wince on palpation."
    case = imported(changed("Limp to the chair.", note)).case
    assert (case.patient.notes.splitlines()[-1], case.exam) == (note, CLEAN.exam)


def test_a_remark_among_the_maneuvers_is_not_one():
    result = imported(changed("- CV exam", "The child is not here to be examined.\n- CV exam"))
    assert (result.case.exam, len(result.warnings)) == (CLEAN.exam, 1)


def test_a_maneuver_under_the_tasks_is_still_expected():
    case = imported(changed("and plan.", "and plan.\n- Skin exam: Inspection")).case
    assert [item.system for item in case.exam if item.expected] == ["CV", "Musculoskeletal", "Skin"]


@pytest.mark.parametrize(
    ("label", "speaker"),
    [
        ("Mother", "the mother"),
        ("Patient's father", "the father"),
        ("Tam's grandmother", "the grandmother"),
        ("Mrs. Reed", "the mother"),
        ("Parent response", "the parent"),
        ("Patient (Guardian)", "the guardian"),
        ("Patient", "the mother"),
    ],
)
def test_a_parent_answers_for_a_child_by_telephone(label, speaker):
    scenario = "The mother of Tam Reed, an 18-month-old boy, calls because he will not walk."
    opening = changed(CLEAN.doorway.scenario, scenario).replace("\nPatient:", f"\n{label}:")
    opening = changed("- BP: 142/86 mm Hg\n- Temp: 100.2°F (37.9°C)", "Not available.", opening)
    opening = changed(
        opening[opening.index("- CV") : opening.index("Sample Cl")], "None.\n", opening
    )
    case = imported(opening[: opening.index("Patient is limping")] + "None (by telephone).").case
    assert (case.title, case.setting) == ("He will not walk", "telephone")
    assert (case.patient.name, case.patient.age, case.patient.sex) == ("Tam Reed", 1.5, "male")
    assert (case.patient.speaker, case.doorway.vitals, case.exam) == (speaker, {}, ())
    assert case.history == CLEAN.history


def test_family_labels_inside_an_answer_stay_in_it():
    answer = "Father: gout. Mother: well."
    assert imported(changed("Thirty years.", answer)).case.history[3].answer == answer


@pytest.mark.parametrize(
    "said", ['\n"Father: gout. Mother: well."', ' "Father: gout.\nMother: well."']
)
def test_a_family_label_at_the_start_of_a_line_stays_in_its_answer(said):
    case = imported(changed(' "Thirty years."', said)).case
    assert case.history[3].answer == "Father: gout. Mother: well."


@pytest.mark.parametrize(
    "remark", ["The child is not present.", "Telephone encounter", "Physical exam not performed."]
)
def test_a_remark_that_there_is_no_exam_is_no_maneuver_or_finding(remark):
    opening = changed(OPENING[OPENING.index("- CV") : OPENING.index("\nSample Cl")], remark)
    opening = opening[: opening.index("Patient is limping")] + remark
    case = imported(opening, changed("- Ulcers", remark, TARGET)).case
    assert (case.exam, case.diagnoses[1].exam) == ((), ())


def test_a_closure_with_no_heading_may_come_straight_after_the_script():
    speech = f"{CLEAN.closure.sample} We will draw some fluid to be sure. Any questions?"
    case = imported(f'{OPENING[: OPENING.index("Physical Exam")]}"{speech}"').case
    assert (case.history, case.closure.sample) == (CLEAN.history, speech)


def test_a_detail_of_the_complaint_follows_it_and_not_a_passing_mention():
    opening = changed("Yes, a pipe.", "Yes, it soothes my ankle.")
    case = imported(changed("Duration:", "Duration of ankle swelling:", opening)).case
    assert case.history[3].follows == "chief-complaint"


def test_findings_under_two_column_headings_are_history():
    target = "Diagnosis #1: Gout\nHistory Finding(s): Physical Exam Finding(s):\nHematuria"
    result = imported(target=target)
    assert [finding.text for finding in result.case.diagnoses[0].history] == ["Hematuria"]
    assert "two columns" in result.warnings[0]


def test_what_cannot_be_placed_is_a_warning_with_its_line():
    result = imported(changed(FEVER, 'Fever:\nDoctor: "Any fever?"\n\n214'))
    assert result.warnings == (
        "case 5, opening line 44: question with no answer: Any fever?",
        "case 5, opening line 46: page number left out: 214",
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Diagnosis #1:", "Diagnosis 111:"),
        ("Diagnosis #2:", "Diagnosis:"),
        ("Diagnosis #2:", "Diagnosls #2"),
        ("Diagnosis #2: ", "Diagnosis #2:\n"),
        ("Diagnosis #2: ", ""),
        ("\n\nDiagnosis #2", "Diagnosis #2"),
        ("(s):\n- Hematuria\n- Diuretic use", "s: Hematuria, Diuretic use."),
        ("(s):\n- Hematuria\n- Diuretic use", "s\nHematuria\nDiuretic use"),
        ("\nPhysical Exam Finding(s):\n- Ulcers", " Physical Finding(s): Ulcers"),
        ("- Ulcers", "- Ulcers\n\nDiagnostic Workup:\n- Joint aspiration"),
        ("- Ulcers", "- Ulcers\n- None mentioned"),
    ],
)
def test_a_differential_in_another_layout_is_the_same(old, new):
    assert imported(target=changed(old, new, TARGET)).case.diagnoses == CLEAN.diagnoses


@pytest.mark.parametrize(
    ("name", "synonyms"),
    [
        ("Heart failure (HF)", ("Heart failure", "HF")),
        ("Viral or bacterial pneumonia", ("Viral pneumonia", "bacterial pneumonia")),
        ("Renal colic/stone", ("Renal colic", "Renal stone")),
        ("Chronic bronchitis or emphysema", ("Chronic bronchitis", "emphysema")),
        ("Asthma (mild)", ("Asthma",)),
        ("Gout", ()),
    ],
)
def test_a_name_gives_its_synonyms(name, synonyms):
    assert synonyms_in(name) == synonyms


@pytest.mark.parametrize(
    ("opening", "cause"), [("", "no opening"), (OPENING * 200, "limit")], ids=["empty", "huge"]
)
def test_a_sheet_that_cannot_run_is_refused(opening, cause):
    with pytest.raises(InputError, match=cause):
        imported(opening)


SCRAPS = [
    *OPENING.splitlines(),
    *TARGET.splitlines(),
    *'":.-•()?/ ',
    "Doctor:",
    "Patient:",
    "Exam:",
]
SHREDDED = st.lists(st.tuples(st.sampled_from(SCRAPS), st.sampled_from(["", " ", "\n"]))).map(
    lambda scraps: "".join(scrap + gap for scrap, gap in scraps)
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(SHREDDED, st.sampled_from(OPENING.split("\n\n")[2:]))
def test_a_shredded_sheet_still_gives_a_valid_case(scraps, after):
    case = imported(changed(after, f"{after}\n{scraps}"), scraps, scraps).case
    assert Case.model_validate(case.model_dump()) == case
