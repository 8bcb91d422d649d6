"""How a panel's marks become one."""

from osce.core.marks import Mark, combine


def panel(*marks, pass_fail=False):
    return combine(dict(zip("abc", marks, strict=False)), pass_fail=pass_fail)


def asks(*items):
    return Mark(score=bool(items), items=items)


def test_one_member_is_no_panel():
    assert panel(asks("onset")) == asks("onset")


def test_three_credit_what_two_credit_and_keep_the_dissent():
    mark = panel(asks("onset", "site"), asks("onset"), asks(), pass_fail=True)
    assert (mark.score, mark.items, mark.flags) == (1, ("onset",), ("split",))
    assert mark.panel == {"a": asks("onset", "site"), "b": asks("onset"), "c": asks()}


def test_two_must_agree_to_credit():
    mark = panel(asks("onset"), asks(), pass_fail=True)
    assert (mark.score, mark.items, mark.flags) == (0, (), ("split",))


def test_two_must_agree_to_penalize():
    strict = Mark(score=40, items=("heart",), needless=("ears", "knee"), fabricated=("fever",))
    mark = panel(strict, Mark(score=70, items=("heart", "lungs"), needless=("the ears",)))
    assert (mark.score, mark.items) == (55, ("heart",))
    assert (mark.needless, mark.fabricated) == (("the ears",), ())


def test_ratings_may_differ_without_a_split():
    assert panel(Mark(score=40, items=("plan",)), Mark(score=90, items=("plan",))).flags == ()


def test_a_member_who_lists_no_items_has_no_vote_on_them():
    bare = Mark(score=20, items=None, flags=("bare",))
    assert panel(bare, Mark(score=60, items=("plan",))).items == ("plan",)
    assert panel(bare, bare).items is None


def test_a_majority_never_earns_more_than_a_turn_may():
    mark = panel(asks("p", "q", "r"), asks("p", "q", "s"), asks("r", "s"), pass_fail=True)
    assert mark.items == ("p", "q", "r")


def test_a_turn_that_earns_its_mark_is_not_called_crowded():
    crowded = Mark(score=0, flags=("crowded",))
    assert panel(crowded, asks("p"), asks("p"), pass_fail=True).flags == ("split",)
    assert panel(crowded, asks("p"), pass_fail=True).flags == ("crowded", "split")
