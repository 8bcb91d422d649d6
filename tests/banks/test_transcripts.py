"""Transcripts and criteria, in each form that users bring."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from osce.banks.marking_criteria import read_criteria
from osce.banks.transcripts import read_transcripts
from osce.core.errors import InputError
from tests.needs import shared_data

ASKS, TELLS = "Where is the pain?", "Here: in my chest."
CHAT = [{"role": "assistant", "content": ASKS}, {"role": "user", "content": TELLS}]
TRANSCRIPTS = {
    "plain.txt": f"Doctor: {ASKS}\nPatient: {TELLS}\n",
    "coloured.txt": f"\x1b[32mDoctor:\x1b[0m {ASKS}\nPatient:\xa0{TELLS}",
    "short.txt": f"D: {ASKS}\n\nP: {TELLS}\n",
    "bold.md": f"- **Dr. Okafor:** {ASKS}\n- **Mr Lee**: {TELLS}\n",
    "timed.txt": f"[00:01] DOCTOR: {ASKS}\nPATIENT (00:00:04): {TELLS}\n",
    "brackets.txt": f"[doctor] {ASKS}\n[patient] {TELLS}\n",
    "wrapped.txt": f"Doctor-AI :\n{ASKS} \n Patient-AI : {TELLS}",
    "named.txt": f"Sam: {ASKS}\nPatient: {TELLS}\n",
    "voices.vtt": f"WEBVTT\n\nNOTE Doctor: no\n\n1\n00:01.000 --> 00:02.000\n<v Dr>Where is</v>"
    f"\n\n00:02.000 --> 00:03.000\nthe <i>pain</i>?\n\n00:03.000 --> 00:04.000\n<v.b Ann>{TELLS}",
    "zoom.srt": f"1\n00:00:01,000 --> 00:00:02,000\nGP: {ASKS}\n\n"
    f"2\n0:03 --> 0:04\nAnn Lee: {TELLS}",
    "chat.json": json.dumps(CHAT),
    "messages.jsonl": "\n".join(map(json.dumps, CHAT)),
    "rows.jsonl": json.dumps({"messages": CHAT}),
    "parts.json": json.dumps([m | {"content": [{"text": m["content"]}]} for m in CHAT]),
    "sharegpt.json": json.dumps(
        {"conversations": [{"from": "gpt", "value": ASKS}, {"from": "human", "value": TELLS}]}
    ),
    "pairs.json": json.dumps([{"doctor": ASKS, "patient": TELLS}]),
    "turns.csv": f"Time,Speaker,Text\n1,Student,{ASKS}\n2,SP,{TELLS}\n",
    "pairs.csv": f"Doctor;Patient\n{ASKS};{TELLS}\n",
    "whole.csv": f'id,dialogue\n7,"Doctor: {ASKS}\nPatient: {TELLS}"\n',
}
CRITERIA = {
    "healthbench.json": '{"rubrics": [{"criterion": "Asks", "points": 2, "tags": ["a"]},'
    ' {"criterion": "Scolds", "points": -1.5, "tags": []}]}',
    "typed.yaml": "criteria:\n  - {text: Asks, points: 2, tags: a}"
    "\n  - text: Scolds\n    points: -1.5",
    "sheet.csv": "Criterion;Marks;Domain\nAsks;2;a\nScolds;−1,5;\nTotal;0,5;\n",
}


def read(name, text, doctors=(), warnings=None):
    Path(name).write_text(text, "utf-8")
    return read_transcripts([name], doctors, [] if warnings is None else warnings, None)


def spoken(recording):
    return [(line.speaker or "Doctor", line.text) for line in recording.lines]


@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_each_form_gives_the_same_dialogue(name):
    (recording,) = read(name, TRANSCRIPTS[name])
    assert spoken(recording) == [("Doctor", ASKS), ("Patient", TELLS)]


def test_a_heading_within_a_turn_is_no_speaker():
    text = "Clinic visit\nDoctor: Hello.\nMother: Hi.\nPatient: Hi.\n"
    text += "Doctor: So.\nPlan: rest\nDiet: soft"
    (recording,) = read("a.txt", text)
    assert recording.context == "Clinic visit"
    assert spoken(recording)[1] == ("Mother", "Hi.")
    assert spoken(recording)[3] == ("Doctor", "So.\nPlan: rest\nDiet: soft")


@pytest.mark.parametrize(
    ("text", "doctor"),
    [
        ("Speaker 1: Hello.\nSpeaker 2: Where?", "speaker 2"),
        ("Ann: Hello.\nSam: Where?", "Sam"),
        ("Doctor: Hello.\nPatient: Hi.\nStudent: Where?", "student"),
        ("Assistant: Hello.\nUser: When?\nAssistant: Now.\nUser: Where?", "user"),
    ],
)
def test_an_unclear_doctor_must_be_named(text, doctor):
    with pytest.raises(InputError, match=r"unclear who the doctor is.*--doctor"):
        read("a.txt", text)
    with pytest.raises(InputError, match="nobody is called Kim"):
        read("a.txt", text, ["Kim"])
    assert spoken(read("a.txt", text, [doctor])[0])[-1] == ("Doctor", "Where?")


def test_a_file_may_hold_several_and_a_folder_names_what_it_skips():
    Path("class").mkdir()
    Path("class/a.csv").write_text("session,speaker,text\nx,Doctor,One\ny,Doctor,Two\nx,Patient,Hm")
    Path("class/b.jsonl").write_text(f"{json.dumps(CHAT)}\n{json.dumps(CHAT)}")
    Path("class/LICENSE.md").write_text("Free")
    warnings = []
    found = read_transcripts(["class"], (), warnings, None)
    assert {r.id: len(r.lines) for r in found} == {"x": 2, "y": 1, "b-1": 2, "b-2": 2}
    assert warnings == ["Not read as transcripts in class: LICENSE.md."]


def test_healthbench_rows_bring_their_reply_and_criteria():
    row = {"prompt_id": "p", "prompt": CHAT[1:], "completion": ASKS, "rubrics": ["Asks"]}
    (recording,) = read("a.jsonl", json.dumps(row))
    assert (recording.id, recording.criteria[0].id) == ("p", "c1")
    assert spoken(recording) == [("Patient", TELLS), ("Doctor", ASKS)]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("a.txt", "Just some prose.", "no speakers"),
        ("a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\nHello", "no speakers"),
        ("a.json", "[]", "no consultation"),
        ("a.jsonl", '{"role": "user", "content": "a"}\n{"x": 1}', "a.jsonl:2: no speaker"),
        ("a.csv", "speaker,text\nDoctor,Hello\n,Hi", "a.csv:3: these words have no speaker"),
        ("a.txt", "Doctor: " + "a " * 100_001, "over 200,000 characters"),
    ],
    ids=range(6),
)
def test_a_fault_is_named(name, text, fault):
    with pytest.raises(InputError, match=fault):
        read(name, text)


@pytest.mark.parametrize("name", CRITERIA)
def test_each_form_gives_the_same_criteria(name):
    Path(name).write_text(CRITERIA[name], "utf-8")
    found = [(c.id, c.text, c.points, c.tags) for c in read_criteria(name, [])]
    assert found == [("c1", "Asks", 2, ("a",)), ("c2", "Scolds", -1.5, ())]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("- {text: A, points: many}", "criterion 1: the points cannot be 'many'"),
        ("- {text: A, points: .nan}", "the points cannot be"),
        ("- {text: A, points: -1}", "no criterion with positive points"),
        ("- A\n- {id: c1, text: B}", "the id 'c1' twice"),
        ("- A\n- {points: 2}", "criterion 2: the text is missing"),
    ],
)
def test_a_faulty_criterion_is_named(text, fault):
    Path("a.yaml").write_text(text)
    with pytest.raises(InputError, match=fault):
        read_criteria("a.yaml", [])


def test_points_that_are_left_out_beside_others_are_named():
    Path("a.csv").write_text("criterion,points\nAsks,2\nScolds,")
    warnings = []
    assert [c.points for c in read_criteria("a.csv", warnings)] == [2, 1]
    assert warnings == ["a.csv: no points, so 1 each, for c2."]


def test_medsp1000_lists_are_tagged_by_competency_and_faults_are_pointed_out():
    warnings = []
    criteria = read_criteria(
        shared_data("medsp1000") / "mededportal_10015_scenario3.json", warnings
    )
    assert [(c.points, c.tags) for c in criteria] == [(1, ("ICS",))] * 8
    assert "c1, c6, c8" in warnings[0]


def mutated(text, rng):
    pieces = [*'{}[]":,\n<>-*', "null", "7", "[]", "{}", "\\ud800", "Doctor:", "-->", "é", "true"]
    for _ in range(rng.randint(1, 3)):
        quotes = [n for n, character in enumerate(text) if character == '"']
        if len(quotes) > 1 and rng.random() < 0.5:  # A whole value, so that JSON stays valid.
            place = rng.randrange(len(quotes) // 2) * 2
            start, end = quotes[place], quotes[place + 1] + 1
        else:
            start = rng.randrange(len(text) + 1)
            end = start + rng.randrange(6)
        text = text[:start] + rng.choice(pieces) + text[end:]
    return text


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    rng, accepted = random.Random(18), 0
    for name, text in [*TRANSCRIPTS.items(), *CRITERIA.items()] * 100:
        Path(name).write_text(mutated(text, rng), "utf-8")
        with suppress(InputError):
            if name in CRITERIA:
                records = read_criteria(name, [])
            else:
                records = read_transcripts([name], (), [], None)[0].lines
            accepted += all(json.loads(each.model_dump_json())["text"] for each in records)
    assert accepted > 500
