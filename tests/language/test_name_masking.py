import pytest

from osce.language.name_masking import without_name


@pytest.mark.parametrize(
    ("name", "said", "seen"),
    [
        ("Ian McDonald", "I am Dr McDonald.", "I am Dr [name]."),
        (
            "Sinéad O'Brien",
            "sinead here, or Dr O’Brien, or obrien",
            "[name] here, or Dr [name], or [name]",
        ),
        ("Wei Li", "Dr Li will listen.", "Dr [name] will listen."),
        ("ana núñez-ruiz", "I'm ANA, Dr Nunez.", "I'm [name], Dr [name]."),
        ("王伟", "你好，我是王伟。叫我王医生。", "你好，我是[name]。叫我[name]医生。"),
        ("Wei Li", "我是Li医生", "我是[name]医生"),
        ("Dr May Long", "I'm may. May I ask how long?", "I'm [name]. May I ask how long?"),
        ("May Long", "may long here. Long ago, in May?", "[name] here. Long ago, in May?"),
        (
            "Will He",
            "Thanks, Will. Will it hurt? He fell.",
            "Thanks, [name]. Will it hurt? He fell.",
        ),
        (
            "J. van der Berg",
            "Dr van der Berg; a van hit you?",
            "Dr [name] [name] [name]; a van hit you?",
        ),
        ("!!", "Hello!!", "Hello!!"),
    ],
)
def test_a_name_is_masked_and_a_word_is_not(name, said, seen):
    assert without_name(name, said) == seen
