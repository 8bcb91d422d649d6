"""A class sits a circuit, and the teacher reviews and releases its results."""

import io
import re
from pathlib import Path

import openpyxl
import pytest

from osce.core.errors import InputError
from osce.core.outcome import Outcome, UnsafeAct
from osce.web.circuit import Circuit
from osce.web.circuit_results import CandidateResult, StationResult
from osce.web.run_index import AttemptOverview
from tests.command import osce_command, start_osce
from tests.web.visitors import (
    CIRCUIT,
    Person,
    circuit_of,
    links_on,
    serving_circuit,
    stage_of,
    words_on,
)


def candidate_at(address, circuit, number=0):
    person = Person(address)
    person.post("/code", code=circuit.candidates[number].code.lower().replace("-", " "))
    return person


def begin(person, station):
    person.attempt = person.post("/attempts", station=station).url.path
    return person


def sit(person, station):
    begin(person, station).up_to_the_note()
    return person.answer(diagnosis="Broken navicular")


def teacher_at(address):
    teacher = Person(address)
    teacher.post("/enter", token="chalk")
    return teacher


def test_each_station_is_sat_once_in_order_from_any_browser_and_across_a_restart(play):
    with serving_circuit() as (address, circuit):
        stranger = Person(address)
        assert stranger.post("/code", code="BBBB-BBBB").status_code == 403
        assert begin(stranger, 1).attempt == "/"
        first = candidate_at(address, circuit)
        assert begin(first, 2).attempt == "/"
        begin(first, 1).answer(text="Any pills?")
        first.post(f"{first.attempt}/draft", **first.form(), text="Did you ta")
        assert candidate_at(address, circuit, 1).get(first.attempt).status_code == 404
    with serving_circuit() as (address, _):
        second = begin(candidate_at(address, circuit), 1)
        page = second.look()
        assert (second.attempt, 'value="Did you ta"' in page.text) == (first.attempt, True)
        assert float(re.search(r'data-seconds="([\d.]+)', page.text)[1]) < 7 * 60
        second.post(f"{second.attempt}/end")
        assert begin(second, 1).attempt == "/"
        assert stage_of(begin(second, 2).look()) == "qa"
    assert len(list(circuit.folder.glob("*/sitting.json"))) == 2


def test_no_key_or_mark_is_shown_before_the_release(play):
    with serving_circuit() as (address, circuit):
        person, teacher = candidate_at(address, circuit), teacher_at(address)
        sit(person, 1)
        finished = person.attempt
        begin(person, 2)
        for path in ("/circuit", "/circuit/codes", "/circuit/results.xlsx", "/runs"):
            assert person.get(path).status_code == 403
        assert person.post("/circuit/release", anyway=1).status_code == 403
        assert teacher.post("/circuit/release", anyway=1).status_code == 409
        teacher.post(person.attempt.replace("attempts", "close"), sure=1)
        assert "2 stations have not been sat" in words_on(teacher.post("/circuit/release"))
        assert person.get(finished).url.path == "/"
        assert not re.search("Scaphoid|MARK|Failed|Overall", "".join(person.seen))
        teacher.post("/circuit/release", anyway=1)
        assert "Scaphoid" in person.get(finished).text
        assert begin(candidate_at(address, circuit, 1), 1).attempt == "/"
        teacher.post("/circuit/release", withdraw=1)
        assert person.get(finished).url.path == "/"


def test_a_teachers_mark_replaces_the_examiners_on_record(play):
    with serving_circuit() as (address, circuit):
        sit(candidate_at(address, circuit), 1)
        teacher = teacher_at(address)
        [review] = links_on(teacher.get("/circuit"), "/circuit/review/")
        for faulty in ({"overall": 101}, {"overall": "nan"}, {"overall": 70, "reason": ""}):
            assert teacher.post(review, **{"by": "Al", "reason": "x"} | faulty).status_code == 422
        assert "Overall 0.0" in words_on(teacher.post(review, by="Al", safety="unsafe"))
        page = teacher.post(review, by="Bo", overall=70, passed=True, safety="safe", reason="=Fair")
        assert "Passed Overall 70.0" in words_on(page)
        book = openpyxl.load_workbook(io.BytesIO(teacher.get("/circuit/results.xlsx").content))
        assert "Bo (review)" in teacher.get("/results.csv").text
    [_, row, absent] = book["Candidates"].iter_rows()
    assert [cell.value for cell in row[:2] + row[5:7]] == ["=Ana Núñez", "007", 70, "Passed"]
    assert (row[0].data_type, absent[6].value) == ("s", "Not sat")
    record = dict(zip(*book["Attempts"].values, strict=True))["Reviews"]
    assert re.fullmatch(r"Al, .*: unsafe\.\nBo, .*: safe, overall 70, pass\. =Fair", record)


OUTCOMES = {
    "P": (80, Outcome(safety="safe", provisional_pass=True)),
    "p": (80, Outcome(provisional_pass=True)),
    "F": (30, Outcome(safety="safe", provisional_pass=False)),
    "f": (30, Outcome(provisional_pass=False)),
    "U": (0, Outcome(safety="unsafe", unsafe_acts=(UnsafeAct(1, "", ""),), provisional_pass=False)),
    "?": (None, Outcome()),
}


@pytest.mark.parametrize(
    ("rule", "stations", "decision"),
    [
        ("", "PP", "passed"),
        ("", "Pp", "provisional"),
        ("", "F?", "failed"),
        ("", "P?", "undecided"),
        ("stations = 1", "PF", "passed"),
        ("stations = 1", "Pf", "provisional"),
        ("stations = 1", "P?", "undecided"),
        ("stations = 1", "PU", "failed"),
        ("stations = 1\nallow_unsafe = true", "PU", "passed"),
        ("stations = 1\nallow_unsafe = true", "Pf", "passed"),
        ("stations = 0\nmean = 55", "PF", "passed"),
        ("stations = 0\nmean = 56", "PF", "failed"),
    ],
)
def test_the_rule_for_passing(rule, stations, decision):
    circuit = circuit_of(f'candidates = ["Al"]\nstations = [1, 2]\n[pass]\n{rule}')
    [candidate] = circuit.candidates
    rest = dict.fromkeys(("id", "title", "is_finished", "turns", "marked_by", "unscored", "missed"))
    rest["station"] = None
    results = [
        AttemptOverview(scores={"overall": score}, outcome=outcome, **rest)
        for score, outcome in map(OUTCOMES.get, stations)
    ]
    entries = [StationResult(candidate, 1, result=result) for result in results]
    assert CandidateResult(circuit, candidate, entries).decision == decision


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("names.txt", "\ufeffName\r\n Ana  Núñez \r\n\r\n王伟\r\n"),
        ("names.csv", "Class of 2027\nFirst name;Last name\nAna;Núñez\n王伟;\n"),
        ("names.csv", "```\nName,email\nAna Nu\u0301n\u0303ez,a@x\n王伟,b@x\n```\n"),
    ],
)
def test_lists_of_names(name, text):
    Path(name).write_text(text, "utf-8")
    circuit = circuit_of(f'Candidates = "{name}"\n[[station]]\ncase = 1')
    assert [each.name for each in circuit.candidates] == ["Ana Núñez", "王伟"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("stations = [1]", "'candidates' is missing"),
        ('candidates = ["Al", "al"]\nstations = [1]', "'al' twice"),
        ('candidates = "absent.csv"\nstations = [1]', "absent.csv does not exist"),
        ('candidates = ["Al"]\nstations = [1, "1"]', "at two stations"),
        ('candidates = ["Al"]\nstations = [999]', "999"),
        ('candidates = ["Al"]\nstations = ["1-3"]', "one case's id"),
        ('candidates = ["Al"]\nstations = [{case = 1, minuts = 5}]', "Did you mean 'minutes'"),
        ('candidates = ["Al"]\nstations = [{case = 1, minutes = 0}]', "in station 1 cannot be 0"),
        ('candidates = ["Al"]\nstations = [1]\n[pass]\nstations = 2', "2 of 1 station"),
        ("stations = [", "not valid TOML"),
    ],
)
def test_a_faulty_file_is_one_line(text, words):
    Path("exam.toml").write_text(text)
    assert osce_command("serve", "--port", 0, "--circuit", "exam.toml").is_refusal(words)


def test_the_stations_cannot_change_under_a_class(play):
    with serving_circuit() as (address, circuit):
        begin(candidate_at(address, circuit), 1)
    with pytest.raises(InputError, match="other stations"):
        circuit_of(CIRCUIT.replace('"wrist"', '"ankle"'))


def test_the_command_gives_the_teacher_a_link(server):
    circuit_of('candidates = ["Al"]\nstations = [1]')
    flags = ("--circuit", "exam.toml", "--patient", "gpt-4o", "--examiner", "gpt-4")
    with start_osce("serve", "--port", 0, *flags) as process:
        try:
            address, _, _, link = (
                re.findall(r"http://\S+", process.stdout.readline()) for _ in "1234"
            )
            person = Person(address[0])
            assert person.get("/circuit/codes").status_code == 403
            person.get(link[0])
            [candidate] = Circuit(Path("exam.toml"), Path("runs")).candidates
            assert candidate.code in person.get("/circuit/codes").text
        finally:
            process.kill()
