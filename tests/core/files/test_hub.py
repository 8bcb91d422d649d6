import pytest

from osce.core.errors import InputError
from osce.core.files.hub import download
from tests.hub import COMMIT, serving_hub


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with serving_hub(monkeypatch, tmp_path) as server:
        server.add("us/set", "data/a.json", b"[]")
        yield server


def test_a_pinned_file_is_fetched_once(hub):
    got = download("us/set", "data/a.json", COMMIT[:7])
    assert (got.path.read_bytes(), got.revision) == (b"[]", COMMIT)
    hub.requests.clear()
    assert download("us/set", "data/a.json", COMMIT[:7]) == got
    assert hub.requests == []


@pytest.mark.parametrize(
    ("name", "revision", "cause"),
    [("b", None, "answered 404"), ("data/a.json", "v9", "no revision 'v9'")],
)
def test_a_failure_says_why_and_what_to_do(hub, name, revision, cause):
    with pytest.raises(InputError, match=f"{cause}.*pass its folder to --data"):
        download("us/set", name, revision, option="--data")


def test_without_the_hub_only_cached_files_are_found(hub):
    got = download("us/set", "data/a.json")
    hub.shutdown()
    hub.server_close()
    assert download("us/set", "data/a.json") == got
    with pytest.raises(InputError, match="refused"):
        download("us/set", "b")
