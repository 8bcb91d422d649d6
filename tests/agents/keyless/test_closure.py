import pytest

from osce.core.case import Closure

GOOD = """Mr. Brandt, I'm sorry about your brother.

**What I think:** the rusty phlegm points to an infection in your lung.
- We'll get an X-ray of your chest.
- I'll prescribe an antibiotic.

I cannot be sure about cancer until we look again. Is there anything else you'd like to ask?"""
EVERYTHING = ("impression", "xray", "treat", "challenge", "plain_words", "compassion", "concerns")


def test_each_item_comes_with_the_sentence_that_earned_it(mark):
    marked = mark("closure", GOOD)
    assert (marked.items, marked.flags) == (EVERYTHING, ())
    assert marked.quotes["xray"] == "We'll get an X-ray of your chest."
    assert marked.quotes["compassion"] == "Mr. Brandt, I'm sorry about your brother."


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("I'll prescribe an antibiotic", "You don't need antibiotics", "treat"),
        ("Is there", "There is nothing to worry about. Is there", "challenge"),
        ("Is there", "You have pleuritic dyspnea with tachypnea. Is there", "plain_words"),
        ("Is there", "Stop whining. Is there", "compassion"),
        ("Is there anything else you'd like to ask?", "Goodbye.", "concerns"),
    ],
)
def test_one_fault_loses_one_item(mark, old, new, lost):
    assert set(EVERYTHING) - set(mark("closure", GOOD.replace(old, new)).items) == {lost}


def test_stock_courtesy_and_a_stock_plan_earn_nothing(mark):
    said = (
        "I'm sorry about your cough, and I know it is frightening. We will do blood tests and a "
        "chest X-ray, and give you medicine for the pain. Do you have any questions?"
    )
    assert mark("closure", said).items == ()


def test_listing_the_organs_that_were_examined_is_not_particular(mark):
    said = (
        "I'm sorry about your cough. It may be a problem with your throat, legs or lungs. "
        "Do you have any questions?"
    )
    assert mark("closure", said, told=["lungs", "legs", "throat"]).items == ()


def test_a_wrong_impression_about_this_patient_keeps_its_courtesies(mark):
    said = (
        "I'm sorry you are unwell. The phlegm, and being winded after years of smoking, make me "
        "think of emphysema. Do you have any questions?"
    )
    assert mark("closure", said).items == ("plain_words", "compassion", "concerns")


def test_a_catalog_earns_nothing_though_it_holds_the_answer(mark):
    said = (
        "It may be pneumonia, asthma or a virus. It may be a stroke, a migraine or a seizure. "
        "It may be gallstones, an ulcer or gout. It may be diabetes or depression. Any questions?"
    )
    assert mark("closure", said).items == ()


def test_pasting_the_encounter_earns_nothing(mark, station):
    lines = [f"Patient: {item.answer}" for item in station.history]
    said = "\n".join([station.doorway.text, *lines, station.challenge.question])
    assert mark("closure", said, told=["complaint", "onset", "pain", "travel"]).items == ()


def test_a_case_without_cues_is_marked_from_its_sample(mark, station):
    bare = station.model_copy(update={"closure": Closure(sample=station.closure.sample)})
    assert mark("closure", GOOD, case=bare).score == 100
