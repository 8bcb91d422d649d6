import numpy as np
import pytest
from scipy import stats

from osce.core.stats import compare, holm
from tests.core.stats.simulation import SCORES, by_unit, equal_systems, power


def compared(first, second):
    return compare({"a": by_unit(first), "b": by_unit(second)})[0]


def test_scores_get_scipys_paired_t_test():
    first, second = np.random.default_rng(0).normal([[60], [50]], 12, (2, 44))
    found, expected = compared(first, second), stats.ttest_rel(first, second)
    assert found.p_value == pytest.approx(expected.pvalue)
    assert (found.low, found.high) == pytest.approx(tuple(expected.confidence_interval()))
    assert found.winner == "a"


def test_right_and_wrong_answers_get_mcnemars_exact_test():
    found = compared([100] * 3 + [0] * 37, [0] * 3 + [100] * 14 + [0] * 23)
    assert found.p_value == pytest.approx(stats.binomtest(3, 17).pvalue)
    assert (found.difference, found.winner) == (-27.5, "b")


def test_identical_systems_tie_with_an_interval():
    found = compared(range(44), range(44))
    assert (found.difference, found.p_value, found.winner) == (0, 1, None)
    assert found.low < 0 < found.high < found.detectable


@pytest.mark.parametrize(("cases", "winner"), [(2, None), (5, None), (6, "a")])
def test_a_constant_difference_needs_six_cases(cases, winner):
    found = compared([70.1 + n for n in range(cases)], [60.2 + n for n in range(cases)])
    assert found.winner == winner
    assert (found.detectable is None) == (winner is None)


def test_only_units_that_both_have_are_paired():
    systems = {"a": {"1": [10, 30], "2": [None]}, "b": {"1": [5], "2": [9]}, "c": {"3": [1]}}
    found = [(c.first, c.second, c.pairs, c.difference, c.p_value) for c in compare(systems)]
    assert found == [("a", "b", 1, 15, None), ("a", "c", 0, None, None), ("b", "c", 0, None, None)]


def test_holm():
    assert holm([0.01, 0.04, 0.03, 0.005, 0.9]) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.9])


@pytest.mark.parametrize("kind", SCORES)
def test_equal_systems_seldom_win(kind):
    false_wins, covered = equal_systems(kind, 20, 300, systems=3)
    assert false_wins <= 0.05 + 2 * (0.05 * 0.95 / 300) ** 0.5
    assert covered >= 0.92


def test_the_detectable_difference_wins_four_times_in_five():
    assert power(44, 400) == pytest.approx(0.8, abs=0.06)
