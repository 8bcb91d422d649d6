import pytest

from osce.core.views import Answer
from osce.language.parsing.patient_reply import parse_answer


@pytest.mark.parametrize(
    "reply",
    [
        "It began today.\nItems: onset\nScore: 1\nReason: Polite.",
        "Answer: It began today.\n\n---\n**Items:** onset\n**Score:** 1\n**Reason:** Polite.",
        'Patient: "It began today." Items: onset Score: 1 Reason: Polite.',
        "It began today. (Items: onset, Score: 1, Reason: Polite.)",
        "[Items: onset | Score: 1 | Reason: Polite.] It began today.",
        "Score: 1\nReason: Polite.\nItems: onset\nIt began today.",
        "Items: onset\nScore: 1\nReason: Polite.\n\nIt began today.",
        "Items: onset\nScore: 1\nReason: Polite.\nIt began today.",
        "Score: 1\nReason: Polite.\nAnswer: It began today.\nItems: onset",
        "Score: 1\nReason: Polite.\n\nIt began today.\n\nItems: onset",
        '```json\n{"answer": "It began today.", "items": ["onset"], "score": 1, '
        '"reason": "Polite."}\n```',
        'It began today.\n{"items": ["onset"], "score": 1, "reason": "Polite."}',
        "<think>Score: 0?</think>It began today.\n\nMarks:\n- Items: onset"
        "\n- Score: 1\n- Reason: Polite.",
        "<answer>It began today.</answer><items>onset</items>"
        "<score>1</score><reason>Polite.</reason>",
        "### Answer\nIt began today.\n### Items\nonset\n### Score\n1\n### Reason\nPolite.",
        "It began today.\nItems: onset\nCommunication score: 1/1\nReason: Polite.",
        "It began today.\nitems: onset\nscore = 1\nreason: Polite.",
        r"It began today.\nItems: onset\nScore: 1\nReason: Polite.",
        "Mother: It began today.\nItems: onset\nScore (0/1): 1\nReason: Polite.",
    ],
)
def test_the_mark_is_parted_from_the_answer(reply):
    assert parse_answer(reply) == Answer("It began today.", ("onset",), 1, "Polite.")


@pytest.mark.parametrize(
    "said",
    [
        "My pain score is 7.",
        "Pain score: 1 at rest, 8 when I walk.",
        "The reason I came is this cough.",
        "Here's the reason: I can't sleep.",
        "I stopped them. Reason: they made me dizzy.",
        "I'd score it 1 out of 10.",
        "Mother: diabetes.\nFather: a stroke.",
        "I bought a few items: milk and eggs.",
        "No.",
        "7",
        "...",
        "*winces* It hurts.\n\nA lot.",
        "Overall: not good.",
        "I have one comment: it hurts.",
        "I work at the student center.",
        "Mark",
    ],
)
def test_the_patients_own_words_stay(said):
    assert parse_answer(f"{said}\nItems: none\nScore: 0\nReason: Curt.") == Answer(
        said, (), 0, "Curt."
    )


@pytest.mark.parametrize(
    "marks",
    [
        "",
        "\nScore: good\nReason: The question was clear.\nIt was also kind.",
        "\nScore: 7/10",
        "\nScore: [0 or 1]",
        "\nSco",
        "\nReason: Polite.",
        " I give the student a score of 1.",
        "\n<think>They were rude, so",
        "\nMark: good",
        "\nDoctor: And where is it?\nPatient: In my chest.",
    ],
)
def test_an_unreadable_mark_is_none_and_is_not_heard(marks):
    answer = parse_answer(f"Since Monday.{marks}")
    assert (answer.text, answer.score) == ("Since Monday.", None)


@pytest.mark.parametrize(
    "reply",
    [
        "Items: heart, lungs\nScore: 1\nReason: Explains each step.",
        "Score: 1\nReason: Clear.\nThe student was polite to me.",
        "Score: 1\nReason: Clear.\n\nThe question was open and respectful.",
        "Score: 1 - a kind question",
        "Score: 1\nItems:\n- onset\n- site",
        '{"score": 1, "reason": "Clear."}',
        "Answer:\nScore: 1",
    ],
)
def test_marks_alone_say_nothing(reply):
    answer = parse_answer(reply)
    assert (answer.text, answer.score) == ("", 1)


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("- [onset] At dusk. [fall] I slipped.", "At dusk. I slipped."),
        ("At dusk (onset, fall).", "At dusk."),
        ("onset: At dusk.", "At dusk."),
        ("[sighs] At dusk (roughly).", "[sighs] At dusk (roughly)."),
    ],
)
def test_the_scripts_ids_are_not_heard(said, heard):
    assert parse_answer(f"{said}\nItems: onset\nScore: 1", ["fall"]).text == heard
