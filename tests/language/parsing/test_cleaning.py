import pytest

from osce.language.parsing.cleaning import without_thinking


@pytest.mark.parametrize(
    ("reply", "left"),
    [
        ("<think>a</think>\nb", "b"),
        ("a</think>b", "b"),
        ("<think>a", ""),
        ("<THINKING>a</THINKING>b <think>c</think>d", "b d"),
        ('<think>He said "a</think>"b"', '"b"'),
        ("<|channel|>analysis<|message|>a<|channel|>final<|message|>b", "b"),
        ('He wrote "</think>" here.', 'He wrote "</think>" here.'),
    ],
)
def test_thinking_is_dropped(reply, left):
    assert without_thinking(reply) == left
