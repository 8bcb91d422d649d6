"""A user's own questions, in each layout and as people save them."""

import json
from pathlib import Path

import pytest

from osce.banks.questions.bank import load_questions
from osce.core.errors import InputError
from tests.banks.questions.samples import AUTHORS, HUB, MMLU, QUESTIONS, as_csv, as_parquet, saved
from tests.needs import shared_data


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def with_options(write):
    return [row | {"options": write(row["options"])} for row in MMLU]


FILES = {
    "hub.json": json.dumps(HUB).encode("utf-8-sig"),
    "hub.jsonl": lines(HUB).replace("\n", "\r\n\r\n").encode("utf-16"),
    "hub.csv": as_csv(HUB).encode(),
    "hub.parquet": as_parquet(HUB),
    "wrapped.json": json.dumps({"name": "mine", "questions": HUB}).encode(),
    "authors.csv": as_csv(AUTHORS).encode(),
    "excel.csv": f"Week 3\n\n{as_csv(AUTHORS, ';').replace('opa', 'OpA')};;;\n".encode("cp1252"),
    "unicode.txt": as_csv(AUTHORS, "\t").encode("utf-16"),
    "pandas.json": json.dumps(
        {name: dict(enumerate(row[name] for row in AUTHORS)) for name in AUTHORS[0]}
    ).encode(),
    "mmlu.jsonl": lines(MMLU).encode(),
    "mmlu.parquet": as_parquet(MMLU),
    "mmlu.csv": as_csv(with_options(json.dumps)).encode(),
    "numpy.csv": as_csv(with_options(lambda o: "[" + "\n ".join(map(repr, o)) + "]")).encode(),
    "filler.jsonl": lines(with_options(lambda o: [*o, "N/A", "N/A"])).encode(),
}


@pytest.mark.parametrize("name", FILES)
def test_every_file_gives_the_same_questions(name):
    Path(name).write_bytes(FILES[name])
    found = [(q.stem, q.options, q.answer) for q in load_questions(name).questions]
    assert found == [
        (stem, dict(zip("ABCD", texts, strict=True)), "ABCD"[key])
        for stem, texts, key, _ in QUESTIONS
    ]


@pytest.mark.parametrize(("answer", "key"), [("b", "B"), ("(C)", "C"), ("troponin", "C")])
def test_a_key_is_a_letter_or_an_options_text(answer, key):
    assert load_questions(saved(rows=[HUB[0] | {"answer": answer}])).questions[0].answer == key


def test_where_the_texts_are_letters_the_index_decides():
    row = {"question": "Where?", "opa": "B", "opb": "A", "answer_idx": "A", "answer": "B"}
    assert load_questions(saved(rows=[row])).questions[0].answer == "A"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"question": " "}, "no question"),
        ({"answer": None}, "no answer"),
        ({"answer": "E"}, "'E' names no option"),
        ({"answer": 2}, "'2' names no option"),
        ({"answer": ["A", "B"]}, "2 right answers"),
        ({"question": ["A", "B"]}, "where text should"),
        ({"answer_index": 0}, "its index is A"),
        ({"options": {"C": "10"}}, "fewer than two options"),
        ({"options": "2, 30 or"}, "cannot be read"),
        ({"options": {"one": "x", "two": "y"}}, "a letter of their own"),
        ({"idx": "001"}, "also that of mine.json, row 1"),
    ],
)
def test_a_bad_row_is_named(change, words):
    with pytest.raises(InputError, match=f"^mine.json, row 3.*{words}"):
        load_questions(saved(rows=[*HUB[:2], HUB[2] | change]))


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.json", b"[]", "holds no questions"),
        ("a.json", b"[1]", "row 1: not an object"),
        ("a.csv", b"item,solution\nx,A\n", "has no column.*--columns"),
        ("a.parquet", FILES["hub.parquet"][:-20], "not whole Parquet"),
        ("a.parquet", as_parquet([{"question": "x"}] * 100_001), "100,000 rows"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_named(name, content, words):
    Path(name).write_bytes(content)
    with pytest.raises(InputError, match=f"^{name}.*{words}"):
        load_questions(name)


def test_a_folder_gives_its_split_or_its_only_file():
    saved("one/week3.json")
    assert len(load_questions("one").questions) == 3
    saved("one/week4.json")
    with pytest.raises(InputError, match=r"week3\.json, week4\.json"):
        load_questions("one")
    saved("one/test.json", HUB[:2])
    assert len(load_questions("one").questions) == 2


def test_the_shared_sets_are_read_whole():
    folder = shared_data("medbullets")
    four, five = (load_questions("medbullets", folder, n).questions for n in (None, 5))
    assert [(len(qs), {len(q.options) for q in qs}) for qs in (four, five)] == [
        (308, {4}),
        (308, {5}),
    ]
    assert sum(question.cites_figure for question in four) == 116
    authors = load_questions("medbullets", folder / "medbullets_op5.csv")
    assert (authors.info.name, len(authors.questions)) == ("medbullets-5", 308)
    health = load_questions("mmlu-pro-health", shared_data("mmlu-pro-health"))
    assert (len(health.questions), len(health.examples)) == (553, 3)
    assert len(load_questions(shared_data("mmlu-pro-health/tiger-health.jsonl")).questions) == 818
