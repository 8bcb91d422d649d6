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
        ("<unused94>thought\na<unused95>b<end_of_turn>\n", "b"),
        ("<unused94>thought\na", ""),
        ("thought\na<unused95>b", "b"),
        ("<|channel>thought\na<channel|>b<turn|>", "b"),
        ("analysisHm, a.assistantfinalb", "b"),
        ("analysisHm, a", ""),
        ("analysis of urine", "analysis of urine"),
        ("<|channel|>analysis<|message|>a<|end|><|start|>assistant", ""),
        ("a<|end|><|start|>assistant<|channel|>final<|message|>b<|return|>c", "b"),
        ("<|start|>assistant<|channel|>final <|constrain|>json<|message|>b", "b"),
        ("## Thinking\n\na\n\n## Final Response\n\nb", "b"),
        ("## Thinking\n\nIt may be the", ""),
        ("<|im_start|>assistant\nb<|im_end|>\n<|im_start|>user\nc", "b"),
        ("<think>a</think>b<|eot_id|><think>c</think>d", "b"),
        ('He wrote "END<|im_end|>" here.', 'He wrote "END<|im_end|>" here.'),
    ],
)
def test_thinking_is_dropped(reply, left):
    assert without_thinking(reply) == left
