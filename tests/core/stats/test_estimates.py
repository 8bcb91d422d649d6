import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from osce.core.stats import Estimate, estimate
from osce.core.stats.distributions import sign_test, t_critical, t_tails
from tests.core.stats.simulation import SCORES, by_unit, coverage


@pytest.mark.parametrize("df", [1, 2, 9, 43, 552, 12000])
def test_t_distribution_is_scipys(df):
    for t in (0, 0.3, 1.7, 2.5, 12):
        assert t_tails(t, df) == pytest.approx(2 * stats.t.sf(t, df), rel=1e-7)
    assert t_critical(0.05, df) == pytest.approx(stats.t.ppf(0.975, df))


@pytest.mark.parametrize(("wins", "losses"), [(1, 0), (6, 0), (3, 9), (5, 5), (4, 5), (900, 1000)])
def test_sign_test_is_scipys(wins, losses):
    assert sign_test(wins, losses) == pytest.approx(stats.binomtest(wins, wins + losses).pvalue)


@pytest.mark.parametrize(("right", "count"), [(0, 5), (3, 10), (200, 308), (44, 44)])
def test_right_and_wrong_answers_get_wilsons_interval(right, count):
    found = estimate(by_unit([100] * right + [0] * (count - right)))
    wilson = stats.binomtest(right, count).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx((100 * wilson.low, 100 * wilson.high))


def test_many_bell_shaped_scores_get_nearly_the_t_interval():
    scores = np.random.default_rng(0).normal(55, 15, 200)
    found = estimate(by_unit(scores))
    expected = stats.ttest_1samp(scores, 0).confidence_interval()
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=0.05)


def test_repeats_are_averaged_within_their_case():
    found = estimate({"a": [0, 20, 40, None], "b": [80], "c": [None, float("nan")]})
    assert (found.mean, found.units, found.unscored) == (50, 2, 3)


def test_one_case_has_no_interval():
    assert estimate({"a": [10, 30]}) == Estimate(20, None, None, 1, 0)
    assert estimate({"a": [None]}) == Estimate(None, None, None, 0, 1)


def test_constant_scores_still_have_an_interval():
    found = estimate(by_unit([70] * 10))
    assert (found.low, found.high) == pytest.approx((50.57, 78.33), abs=0.01)


@settings(derandomize=True)
@given(st.lists(st.floats(0, 110), min_size=2))
def test_interval_holds_the_mean(scores):
    found = estimate(by_unit(scores))
    assert 0 <= found.low <= found.mean <= found.high
    assert found.low < found.high


@pytest.mark.parametrize("kind", SCORES)
@pytest.mark.parametrize("cases", [10, 44])
def test_coverage(kind, cases):
    # A third of samples of ten hold none of the zeros, and the interval is known to fall short.
    least = 0.86 if (kind, cases) == ("one in ten is 0", 10) else 0.92
    assert least <= coverage(kind, cases, 2000) <= 0.995
