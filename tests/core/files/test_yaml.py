import pytest
import yaml

from osce.core.errors import InputError
from osce.core.files.yaml import parse_documents

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.fixture(autouse=True, params=["SafeLoader", "CSafeLoader"])
def with_and_without_libyaml(request, monkeypatch):
    monkeypatch.setattr(
        "osce.core.files.yaml._LOADER", getattr(yaml, request.param, yaml.SafeLoader)
    )


def parse(text):
    return parse_documents(text, "a.yaml")[0]


def test_every_scalar_stays_text():
    value = parse("a: No\nb: 7:30\nc: 007\nd: 2024-01-02\ne: 1.10\nf: None\ng: 'null'").value
    assert list(value.values()) == ["No", "7:30", "007", "2024-01-02", "1.10", "None", "null"]


def test_empty_values_are_left_out():
    assert parse("a:\nb: null\nc: ~\nd:\n  -\n  - x").value == {"d": ["x"]}


def test_aliases_and_merges_work():
    assert parse("a: &x {b: 1, c: 2}\nd: {<<: *x, c: 3}").value["d"] == {"b": "1", "c": "3"}


def test_a_location_gives_its_line_or_its_holders():
    document = parse("# note\na:\n  - b: 1\n  - b: 2\n    c: 3")
    assert [document.line_of(at) for at in [("a", 1, "c"), ("a", 1, "z"), ()]] == [5, 4, 2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", "a.yaml:3: 'a' is also given on line 1"),
        ("a: 1\nb: one: two", "a.yaml:2: not valid YAML"),
        ('a: 1\nb: "open\nc: 2\n', "a.yaml:2: not valid YAML"),
        ("a:\n\tb: 1", "a.yaml:2: .*not tabs"),
        ("a: &a [*a]", "has no anchor"),
        ("a: 1\nb: \x1b", "a.yaml:2: holds the control character"),
        ("[" * 100_000, "nested more than 50"),
        (BOMB, "counting aliases"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "counting aliases"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_yaml_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


@pytest.mark.parametrize(
    "text",
    [
        *("My #1 worry", "#1 is cancer", "Room # 4", "I had a # of the wrist", "It’s a #NOF"),
        *("Yes, a\n  bad #2 pencil", "!Ouch it hurts", "{c: No, none}"),
    ],
)
def test_text_that_yaml_would_drop_is_refused(text):
    with pytest.raises(InputError, match=rf"a.yaml:{2 + text.count(chr(10))}: .*[Qq]uote"):
        parse(f"a: 1\nb: {text}")


@pytest.mark.parametrize(
    "comment",
    ["true #sure", "No. # check this.", "Chest pain # Shown.", "Vitamin A # dose", "x  #1"],
)
def test_a_comment_is_still_a_comment(comment):
    assert parse(f"a: {comment}").value == {"a": comment.partition("#")[0].strip()}
