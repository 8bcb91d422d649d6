import pytest

from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.core.files.json import read_json, read_jsonl
from osce.core.files.text import read_text
from osce.core.files.toml import parse_toml

TEXT = "37 °C, it’s fine\nsecond line\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_the_same_however_it_was_saved(tmp_path, encoding, ending):
    (tmp_path / "a").write_bytes(TEXT.replace("\n", ending).encode(encoding))
    assert read_text(tmp_path / "a") == TEXT


def test_one_windows_quote_does_not_garble_utf8(tmp_path):
    (tmp_path / "a").write_bytes("37 °C ".encode() + b"it\x92s")
    assert read_text(tmp_path / "a") == "37 °C it’s"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"x" * 101, "over the limit"), (b"\x89PNG\0\0\0\0", "NUL bytes"), (b"\xff\xfea", "damaged")],
)
def test_what_is_not_text_is_refused(tmp_path, content, cause):
    (tmp_path / "a").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_text(tmp_path / "a", limit=100)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match="gone does not exist"):
        read_text(tmp_path / "gone")


def test_jsonl_values_carry_their_lines(tmp_path):
    (tmp_path / "a").write_text('{"a": "x\u2028y"}\n\n[1,\n2]\n3', "utf-8")
    assert read_jsonl(tmp_path / "a") == [(1, {"a": "x\u2028y"}), (3, [1, 2]), (5, 3)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"a": 1\n"b": 2}', "a:3: not valid JSON"),
        ('[\n{"a": "cu', "a:2: the JSON stops short"),
        ("[" * 60 + "]" * 60, "a:1: nested more than 50"),
        ("[" * 200_000, "a:1: nested more than 50"),
        ("1\n2", "a:2: a second JSON value"),
        ("[1,]", "no comma before a closing"),
        ("// mine\n[]", "a:1: JSON cannot hold a comment"),
        (" ", "a is empty"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_json_is_named_with_its_line(tmp_path, text, message):
    (tmp_path / "a").write_text(text)
    with pytest.raises(InputError, match=message):
        read_json(tmp_path / "a")


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    target = tmp_path / "new" / "a"
    write_atomically(target, "old °")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(target, b"new")
    assert {file.name: file.read_text("utf-8") for file in target.parent.iterdir()} == {
        "a": "old °"
    }


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, "mac-roman") for text in ("I don’t", "I’m", "38 °C", "José", "a – b", "“Ow”")),
        *(("Да", "cp1251"), ("Болит", "koi8-r"), ("はい", "shift-jis"), ("頭痛", "shift-jis")),
        *(("我头痛", "gbk"), ("두통", "euc-kr"), ("ból głowy", "cp1250"), ("fièvre", "cp850")),
    ],
)
def test_an_encoding_that_would_be_garbled_is_refused(tmp_path, text, encoding):
    (tmp_path / "a").write_bytes(f"first\r{text}".encode(encoding))
    with pytest.raises(InputError, match=r"a:2: the encoding.*Save it as UTF-8"):
        read_text(tmp_path / "a")


def test_western_languages_in_windows_1252_are_read(tmp_path):
    text = "¡Sí! Infecção, où ça? Größe: 5 µg ± ½, m². “Él…” – “Été” à côté, créée"
    (tmp_path / "a").write_bytes(text.encode("cp1252"))
    assert read_text(tmp_path / "a") == text


@pytest.mark.parametrize("part", ["a", '"a.b"', " 'a' "])
def test_an_endless_dotted_key_is_refused(part):
    assert parse_toml(f"{part}.{part} = 1")
    with pytest.raises(RecursionError, match="line 2"):
        parse_toml("\n" + ".".join([part] * 60) + " = 1")
