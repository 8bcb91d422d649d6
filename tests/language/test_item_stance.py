import pytest

from osce.core.case import ClosureItem
from osce.language.item_stance import is_late, words_that_do

STOP = ClosureItem(
    id="stop", kind="plan", text="Tells her to stop the naproxen.", cues=("stop the naproxen",)
)
ECG = ClosureItem(id="ecg", kind="plan", text="Plans an ECG now.", cues=("ECG",))


@pytest.mark.parametrize(
    "said",
    [
        "Please stop the naproxen.",
        "No more naproxen.",
        "We'll use Tylenol instead of naproxen.",
        "The naproxen isn't safe for you.",
    ],
)
def test_an_item_is_done_in_other_words(said):
    assert words_that_do(STOP, ["Hello.", said]) == said


@pytest.mark.parametrize(
    ("item", "said"),
    [
        (STOP, "Double the naproxen."),
        (STOP, "Don't stop the naproxen."),
        (STOP, "There's no need to stop the naproxen."),
        (STOP, "Stop the water pill, but keep taking the naproxen."),
        (ECG, "We can skip the ECG."),
        (ECG, "An ECG wouldn't help."),
    ],
)
def test_an_item_is_not_done_by_its_opposite(item, said):
    assert words_that_do(item, [said]) == ""


def test_a_step_counts_only_in_time():
    late, timely = "We'll do an ECG next month.", "We'll do an ECG, and I'll see you next month."
    assert words_that_do(ECG, [late], by="same_day") == ""
    assert words_that_do(ECG, [late], by="routine") == late
    assert words_that_do(ECG, [timely], by="same_day") == timely


@pytest.mark.parametrize(
    ("said", "by", "expected"),
    [
        ("Come back tomorrow.", "immediate", True),
        ("This can't wait until tomorrow.", "immediate", False),
        ("They will operate today or tomorrow.", "same_day", False),
        ("The scan is in ten days.", "within_days", False),
        ("The scan is in three or four weeks.", "within_days", True),
        ("We'll scan it in 6 months.", "within_weeks", True),
        ("We'll scan it in 6 months.", None, False),
    ],
)
def test_a_delay_is_measured_against_the_urgency(said, by, expected):
    assert is_late(said, by) is expected
