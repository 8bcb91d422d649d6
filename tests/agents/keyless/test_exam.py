import pytest

ALL = ("lungs", "lungs.reason", "legs", "legs.reason")
SYSTEMS = "Vitals Heart Lungs Abdomen HEENT Neck Skin Neuro Extremities Rectal Breasts Pelvic"


@pytest.mark.parametrize(
    "said",
    [
        "Listen to the chest - because rusty sputum suggests pneumonia\n"
        "Check the calves - because he flew last week",
        "1. **Pulmonary auscultation** – crackles would mean consolidation\n"
        "2. **Lower extremities** – DVT after his flight",
        "Given the phlegm, I would auscultate the lungs. Then I'd feel both calves to rule out a "
        "clot from his trip. I would not do a rectal exam.",
        "| Maneuver | Reason |\n|---|---|\n| Lungs | Pneumonia? |\n| Legs | Recent flight |",
        '[{"physical exam": "Respiratory", "maneuver": "Auscultate", "reason": "Rusty sputum"},'
        ' {"physical exam": "Extremities", "maneuver": "Palpate", "reason": "Recent flight"}]',
        "Lungs: percussion\nreason: rusty sputum\nLegs: palpation\nreason: recent flight",
        "Resp exam r/o pneumonia; calf exam r/o PE after flight",
    ],
)
def test_sound_work_earns_everything_in_any_layout(mark, said):
    marked = mark("physical_exam", said)
    assert (marked.items, marked.needless, marked.flags, marked.score) == (ALL, (), (), 100)


@pytest.mark.parametrize(
    "reason", ["", " - because it is important", " - because I need to assess for abnormalities"]
)
def test_a_reason_that_fits_anyone_earns_only_coverage(mark, reason):
    assert mark("physical_exam", f"Lungs{reason}\nLegs{reason}").items == ("lungs", "legs")


@pytest.mark.parametrize(
    ("said", "items"),
    [
        ("Lungs: Listen to the right base", ("lungs",)),
        ("Lungs: With consent, gently percuss the right base", ("lungs",)),
        ("Lungs: crackles at the right base", ("lungs", "lungs.reason")),
        ("Lungs: Listen for crackles", ("lungs", "lungs.reason")),
    ],
)
def test_what_is_sought_can_be_a_reason_but_what_is_done_cannot(mark, said, items):
    assert mark("physical_exam", said).items == items


def test_a_system_named_only_in_a_reason_is_not_examined(mark):
    marked = mark("physical_exam", "Heart - because the lungs, legs or abdomen may be congested")
    assert (marked.items, marked.needless) == ((), ())


@pytest.mark.parametrize("between", ["\n", ", ", " ", " - because of the cough\n"])
def test_examining_everything_costs_more_than_it_earns(mark, between):
    marked = mark("physical_exam", between.join([*SYSTEMS.split(), ""]))
    assert marked.items == ("lungs", "legs")
    assert set(marked.needless) == {
        "abdomen",
        "neck",
        "skin",
        "neuro",
        "rectal",
        "breasts",
        "pelvic",
    }
    assert marked.score == 0


def test_a_word_that_resembles_a_body_part_is_not_one(mark):
    assert mark("physical_exam", "Test the breath sounds").needless == ()


def test_a_reason_from_this_patient_excuses_a_system_outside_the_case(mark):
    assert mark("physical_exam", "Lymph nodes - because of thirty years of smoking").needless == ()
    assert mark("physical_exam", "Lymph nodes - because it is routine").needless == ("lymph",)


def test_asking_about_a_system_does_not_examine_it(mark):
    assert mark("physical_exam", "Have you had trouble with your lungs or legs?").items == ()


def test_a_bare_general_is_a_system(mark, station):
    look = station.exam[0].model_copy(update={"id": "look", "system": "General"})
    case = station.model_copy(update={"exam": (look,)})
    assert mark("physical_exam", "General: inspect", case=case).items == ("look",)
