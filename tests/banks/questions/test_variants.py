"""Shuffled options and jittered ages."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osce.banks.questions.layouts import read_questions
from osce.banks.questions.question import Question
from osce.banks.questions.variants import is_anchor, jittered, shuffled
from tests.needs import shared_data

NUMBER = re.compile(r"\d+(?:\.\d+)?")
DAYS = {"year": 365.25, "month": 365.25 / 12, "week": 7, "day": 1, "hour": 1 / 24}
SETS = [
    "medbullets/op4_test.json",
    "medbullets/op5_test.json",
    "mmlu-pro-health/test.json",
    "mmlu-pro-health/tiger-health.jsonl",
]
seeded = settings(derandomize=True, deadline=None)


def question(*texts, stem="Which?", answer="A"):
    return Question(
        id="1", stem=stem, options=dict(zip("ABCDEFGHIJ", texts, strict=False)), answer=answer
    )


def orders(asked):
    return {tuple(shuffled(asked, seed).options.values()) for seed in range(60)}


def moved(stem, seed=1618):
    """The numbers that changed, as they were."""
    after = jittered(question(stem=stem), seed).stem
    assert NUMBER.sub("", after) == NUMBER.sub("", stem)
    pairs = zip(NUMBER.findall(stem), NUMBER.findall(after), strict=True)
    return [old for old, new in pairs if old != new]


@seeded
@given(st.lists(st.text(min_size=1), min_size=2, max_size=10), st.integers(), st.data())
def test_the_key_stays_with_its_text(texts, seed, data):
    before = question(*texts, answer=data.draw(st.sampled_from("ABCDEFGHIJ"[: len(texts)])))
    after = shuffled(before, seed)
    assert after.options[after.answer] == before.options[before.answer]
    assert list(after.options) == list(before.options)
    assert sorted(after.options.values()) == sorted(texts)


def test_the_order_is_the_same_in_every_process():
    assert "".join(shuffled(question(*"pqrst"), 1618).options.values()) == "tqprs"


def test_a_gap_is_closed():
    gapped = Question(id="1", stem="?", options={"A": "x", "D": "y"}, answer="D")
    after = shuffled(gapped, 1)
    assert (list(after.options), after.options[after.answer]) == (["A", "B"], "y")


@pytest.mark.parametrize(
    "anchor",
    [
        *("All of the above", "None of the above.", "all the above", "None of these", "Both"),
        *("Neither", "All of the options given are correct", "All are true", "Any of the above"),
        *("None of the other answers", "All of the above can cause it", "None of these drugs"),
    ],
)
def test_an_anchor_stays_in_place_and_nothing_crosses_it(anchor):
    assert orders(question("p", "q", anchor, "r")) == {
        ("p", "q", anchor, "r"),
        ("q", "p", anchor, "r"),
    }


@pytest.mark.parametrize(
    "text",
    [
        *("A and C", "Both A and B", "Neither (a) nor (b)", "A, B & C", "B only", "All except B"),
        *("Options A and B are correct", "Same as A, but daily", "A + C"),
        *("1 and 2", "Both AB", "Both 1 & 3", "1, 2, 3", "Option 2 only", "Both 1st and 2nd"),
    ],
)
def test_a_row_that_refers_to_labels_is_left_alone(text):
    assert orders(question("p", "q", "r", text)) == {("p", "q", "r", text)}


@pytest.mark.parametrize(
    "text",
    [
        *("45,X", "Vitamins A, B and C", "Hepatitis B or C", "B", "Figure A", "I and II only"),
        *("Both B and T cells", "All women over 50", "Both bone fracture", "Above the knee", "No"),
        *("AB", "2", "1.2", "1 to 2", "2 or 3 days", "Types 1 and 2", "10 and 20"),
    ],
)
def test_other_options_move_freely(text):
    assert {order.index(text) for order in orders(question("p", "q", "r", text))} == {0, 1, 2, 3}


def test_numbers_in_every_option_refer_to_the_stem():
    assert len(orders(question("1, 2, 3", "3, 2, 1", "2, 1, 3"))) > 1


@pytest.mark.parametrize(
    ("stem", "ages"),
    [
        ("A 45-year-old has had 3 days of pain. Her 2-year history; Na 140; 37.2°C.", ["45"]),
        ("A 3-month-old, born at 38 weeks, at a gestational age of 38 weeks.", ["3"]),
        ("A man aged 60, a 45 year old, a 30 y/o, one 15 years old.", ["60", "45", "30", "15"]),
        ("Menarche at the age of 12 years; gout at age 40 and 3 days ago.", ["12", "40"]),
        ("400 subjects, aged 20 to 65 years; 6 weeks of age.", ["20", "65", "6"]),
        ("They died at the ages of 28 and 17 years.", ["28", "17"]),
        ("A 3-day-old rash, a 2-week-old femur fracture and a 20-week-old fetus.", []),
        ("A 30-year-old burn victim and a 2-day-old with rash.", ["30", "2"]),
        ("Bone age of 12 years, stage 4, average 45, small for his age 6 months ago.", []),
        ("A 2 1/2-year-old, a 0-day-old and a 1,000-year-old.", []),
    ],
)
def test_ages_move_and_no_other_number(stem, ages):
    assert moved(stem) == ages


@seeded
@given(st.integers(1, 110), st.sampled_from(list(DAYS)), st.integers())
def test_a_shift_is_decimal_small_and_never_reaches_zero(age, unit, seed):
    stem = jittered(question(stem=f"A {age}-{unit}-old, who is {age} {unit}s old."), seed).stem
    first, second = map(float, NUMBER.findall(stem))
    assert first == second != round(first)
    assert abs(first - age) * DAYS[unit] <= 14 + 1e-9
    assert first >= 0.9 * age - 1e-9


def test_shifts_go_both_ways_unless_the_article_would_be_wrong():
    def whole_years(age):
        asked = question(stem=f"{age}-year-old")
        return {jittered(asked, seed).stem.partition(".")[0] for seed in range(40)}

    assert (whole_years(45), whole_years(18)) == ({"44", "45"}, {"18"})


@pytest.mark.parametrize("name", SETS)
def test_every_shared_row(name):
    for row in read_questions([shared_data(name)]).questions:
        after = shuffled(row, 7)
        assert after.options[after.answer] == row.options[row.answer]
        assert sorted(after.options.values()) == sorted(row.options.values())
        assert all(after.options[at] == text for at, text in row.options.items() if is_anchor(text))
        ages = moved(row.stem)
        assert set(re.findall(r"(\d+)-(?:year|month|week|day|hour)-old", row.stem)) <= set(ages)
        for age in ages:
            as_an_age = rf"\b{age}[- ]\w+[- ](old|of age)|\bage[ds]?( of)? (\d+ \w+ )?{age}\b"
            assert re.search(as_an_age, row.stem), (row.id, age)
