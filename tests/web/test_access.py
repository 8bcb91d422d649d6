"""Who may see what, and what the server refuses."""

import socket

import pytest

from osce.web.access import Access
from tests.command import osce_command
from tests.web.visitors import MODELS, Person, only_run, said_in, serving

TEACHERS = ("/runs", "/runs/x", "/runs/x/1", "/report", "/results.csv", "/marking", "/marking/x/1")


def statuses(person, paths):
    return {person.get(path).status_code for path in paths}


def test_one_person_cannot_open_or_touch_anothers_attempt(person, address):
    person.start()
    other = Person(address)
    assert other.get(person.attempt).status_code == 404
    for action in ("", "/end", "/retry"):
        assert other.post(person.attempt + action, step=0, text="Hello").status_code == 404
    assert person.attempt not in other.get("/").text
    assert said_in(only_run()) == []


def test_each_token_opens_its_own_pages(play):
    with serving(Access(token="class", teacher_token="chalk"), **MODELS) as address:
        person = Person(address)
        assert statuses(person, ("/", *TEACHERS)) == {401}
        assert person.post("/attempts", case="wrist").status_code == 401
        assert person.post("/enter", token="clåss").status_code == 403
        assert str(person.get("/?token=class").url) == f"{address}/"
        assert statuses(person, TEACHERS) == {403}
        assert person.post("/marking/x/1?marker=Al", score=1).status_code == 403
        assert person.post("/enter", token="chalk").url.path == "/runs"
        assert statuses(person, ("/", "/runs", "/marking", "/results.csv")) == {200}
        assert not {"class", "chalk"} & set(person.client.cookies.values())
    with serving(Access(token="next term"), **MODELS) as address:
        assert person.moved_to(address).get("/").status_code == 401
        person.post("/enter", token="next term")
        assert "--teacher-token" in person.get("/runs").text


def test_guessing_a_token_is_cut_short(play):
    with serving(Access(token="class"), **MODELS) as address:
        person = Person(address)
        assert any(person.post("/enter", token=n).status_code == 429 for n in range(200))


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 400),
        ({"Host": "127.0.0.1.elsewhere.example"}, 400),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Host": "localhost:80", "Origin": "http://localhost:80"}, 200),
    ],
)
def test_host_and_origin_are_checked(person, headers, status):
    assert person.post("/attempts", headers, case="wrist").status_code == status


def test_a_public_server_answers_to_addresses_and_its_own_names():
    access = Access(host="0.0.0.0", other_hosts=("OSCE.school.example",), token="class")
    assert access.answers_to("192.0.2.7")
    assert access.answers_to("osce.school.example")
    assert not access.answers_to("elsewhere.example")
    assert not Access().answers_to("192.0.2.7")


def test_messages_are_limited_in_size_and_rate(person):
    person.start()
    form = person.form()
    assert person.post(person.attempt, **form, text="x" * 300_000).status_code == 413
    assert person.client.post(person.attempt, content=iter([b"text=x"])).status_code == 411
    assert any(person.post(person.attempt, **form, text="").status_code == 429 for _ in range(600))
    assert said_in(only_run()) == []


def test_no_address_leads_out_of_the_site(person):
    paths = ("/runs/..%2F..", "/static/..%2Fapp.py", "/runs/x/y", "/attempts/%00", "/openapi.json")
    assert statuses(person, paths) == {404}
    assert "default-src 'none'" in person.get("/").headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("flags", "word"),
    [
        (("--host", "0.0.0.0"), "--token"),
        (("--allow-host", "osce.school.example"), "--token"),
        (("--token", "same", "--teacher-token", "same"), "must differ"),
        (("--minutes", "0"), "--minutes"),
        (("--port", "0", "--note-minutes", "nan"), "--note-minutes"),
        (("--port", "0", "--case", "999"), "999"),
        (("--port", "0", "--case", "1", "--examiner", "gpt-4"), "OPENAI_API_KEY"),
    ],
)
def test_a_wrong_start_is_one_line(flags, word, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert osce_command("serve", *flags).is_refusal(word)


def test_a_busy_port_and_a_missing_extra_are_one_line(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert osce_command("serve", "--port", taken.getsockname()[1]).is_refusal(
            "in use", "--port"
        )
    monkeypatch.setattr("osce.cli.serve.find_spec", lambda name: None)
    assert osce_command("serve").is_refusal(".[web]")
