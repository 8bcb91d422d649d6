from hypothesis import given, settings
from hypothesis import strategies as st

from osce.language.parsing.choice import parse_choice
from osce.language.parsing.patient_reply import parse_answer
from osce.language.parsing.verdict import parse_total, parse_verdict

PIECES = [
    *"{}[]()\"'“”:,.|\\\n *-=/01A<>`", "Score", "Score: ", "Items", "Reason: ", "Quote a", "85",
    '"score"', '"items"', '{"a":', "<think>", "</think>", "\\boxed", "<answer>", "answer is ",
    "Needless", "\ud800", "²", "٣",
]  # fmt: skip


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text())
def test_any_text_gives_a_valid_value_or_none(text):
    verdict, total = parse_verdict(text, 1), parse_total(text)
    assert verdict is None or verdict.score in (0, 1)
    assert total is None or 0 <= total.score <= 58
    assert parse_answer(text).score in (0, 1, None)
    assert parse_choice(text, {"A": "Gout", "B": ""}) in ("A", None)
