import numpy as np
import pytest
from scipy import stats

from osce.core.stats.agreement import Agreement, Statistic, agreement


def test_correlations_are_scipys():
    rng = np.random.default_rng(0)
    first = rng.integers(0, 6, 60)
    second = first + rng.integers(0, 4, 60)
    pairs = np.column_stack([first, second]).reshape(12, 5, 2).tolist()
    found = agreement({str(case): marks for case, marks in enumerate(pairs)})
    assert found.pearson.value == pytest.approx(stats.pearsonr(first, second).statistic)
    assert found.kendall.value == pytest.approx(stats.kendalltau(first, second).statistic)
    assert found.kendall.low < found.kendall.value < found.kendall.high


def test_percent_and_kappa():
    pairs = [(1, 1)] * 20 + [(1, 0)] * 5 + [(0, 1)] * 10 + [(0, 0)] * 15
    found = agreement({str(case): [pair] for case, pair in enumerate(pairs)})
    assert (found.percent.value, found.kappa.value) == pytest.approx((70, 0.4))
    assert (found.percent.low, found.percent.high) == pytest.approx((57, 82), abs=2)


def test_copies_within_a_case_do_not_narrow_the_interval():
    pairs = {str(case): [(case % 2, case % 3 % 2)] for case in range(20)}
    once = agreement(pairs).kappa
    copied = agreement({case: marks * 10 for case, marks in pairs.items()}).kappa
    assert (copied.low, copied.high) == pytest.approx((once.low, once.high))


def test_undefined_statistics_are_none():
    found = agreement({"a": [(1, 1), (None, 0)], "b": [(1, 1)], "c": []})
    assert found == Agreement(pairs=2, units=2, percent=Statistic(100))
    assert agreement({}) == Agreement(0, 0)


def test_markers_who_share_no_mark():
    assert agreement({"a": [(1, 2)], "b": [(3, 4)]}).kappa == Statistic(0)
