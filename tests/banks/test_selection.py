import pytest

from osce.banks.selection import parse_selection, select_ids
from osce.core.errors import InputError

IDS = ["1", "2", "3", "7", "10", "knee-2"]


@pytest.mark.parametrize(
    ("selection", "chosen"),
    [
        (None, IDS),
        ("ALL", IDS),
        (7, ["7"]),
        ("07", ["7"]),
        ("10, 2-7,3", ["10", "2", "3", "7"]),
        ([3, "Knee-2"], ["3", "knee-2"]),
        (range(1, 3), ["1", "2"]),
    ],
)
def test_a_selection_gives_ids_in_its_order(selection, chosen):
    assert select_ids(selection, IDS) == chosen


@pytest.mark.parametrize(
    ("selection", "message"),
    [
        (4, r"no case '4'\. Choose from: 1-3, 7, 10, knee-2\."),
        ("4-6", "no case '4-6'"),
        ("1-11", "no case '11'"),
        ("3-1", "runs backwards"),
        ("1-99999999999", "over 10,000"),
        (range(10**12), "More than 10,000"),
        ("", "No case is chosen"),
    ],
)
def test_a_bad_selection_says_what_is_wrong(selection, message):
    with pytest.raises(InputError, match=message):
        select_ids(selection, IDS)


def test_a_selection_can_be_parsed_before_the_ids_are_known():
    assert parse_selection("1-3,02,9", "turn") == ["1", "2", "3", "9"]
    assert parse_selection("all") is None
