import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osce.banks.bank import load_bank
from osce.banks.case_files import case_to_yaml
from osce.core.case import Case, Doorway
from osce.core.errors import InputError
from osce.core.files.yaml import parse_documents
from tests.banks.importers.medqa_sample import sample_rows, write_pair
from tests.banks.importers.sheet_sample import imported
from tests.hub import COMMIT, serving_hub

KNEE = """\
id: knee
title: Knee pain
specialty:
doorway:
  scenario: A runner limps in.
history:
  - id: fever
    question: Any fever?
    answer: No
    critical: yes
"""


def write(folder, name, text):
    (folder / name).write_text(text, "utf-8")
    return folder / name


def test_the_builtin_bank_says_whose_it_is():
    bank = load_bank(select="2,1")
    assert [case.id for case in bank.cases] == ["2", "1"]
    assert (bank.name, bank.source) == ("builtin", "builtin")
    assert "model-written" in bank.description


def test_a_yaml_file_is_a_bank(tmp_path, monkeypatch):
    path = write(tmp_path, "knee.yml", KNEE)
    monkeypatch.chdir(tmp_path)
    bank = load_bank("knee.yml")
    assert (bank.name, bank.source) == ("knee.yml", str(path))
    assert bank.sha256 == hashlib.sha256(path.read_bytes()).hexdigest()
    assert [(item.answer, item.critical) for item in bank.cases[0].history] == [("No", True)]


def test_a_folder_may_mix_kinds(tmp_path):
    case = imported().case
    write(tmp_path, "a.json", json.dumps({"cases": [case.model_dump(mode="json")]}))
    write(tmp_path, "b.yaml", KNEE)
    write(tmp_path, "c.csv", "question,answer\nWhy?,Because\nWhen?,")
    write(tmp_path, "._b.yaml", "\0")
    bank = load_bank(tmp_path)
    assert ([each.id for each in bank.cases], bank.cases[0]) == (["5", "knee", "c"], case)
    assert (len(bank.warnings), load_bank(tmp_path, "knee").warnings) == (1, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (KNEE.replace("answer:", "anser:"), ":9: unknown field 'anser'. Rename it to 'answer'"),
        (KNEE.replace("    answer: No\n", ""), ":7: 'answer' is missing"),
        (KNEE.replace("id: fever", "id: Fever?"), ":7: 'id' may hold only"),
        (KNEE + "    follows: onset", ":11: no history or exam item has the id 'onset'"),
        (KNEE + "  - {id: fever, question: a, answer: b}", ":11: the id 'fever' is used 2 times"),
        (KNEE + "format: 3\nnovelty: 1", ":11: this case has format 3.*Upgrade"),
        (f"{KNEE}---\n{KNEE}", r":12: the case id 'knee' is also used in .*a\.yaml:1\."),
        ("# nothing yet", " holds no cases"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_fault_is_one_line_with_its_place(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"^[^\n]*a\.yaml{message}[^\n]*$"):
        load_bank(write(tmp_path, "a.yaml", text))


def test_a_fault_in_json_has_its_line_too(tmp_path):
    path = write(
        tmp_path, "a.json", '{\n\t"id": "a",\n\t"title": [],\n\t"doorway": {"scenario": "b"}\n}'
    )
    with pytest.raises(InputError, match=r"a\.json:3: 'title' must be text"):
        load_bank(path)


@pytest.mark.parametrize(
    "source", ["bultin", "", "x" * 5000, "a\0b", "~nobody-here/a"], ids=range(5)
)
def test_an_unknown_source_lists_the_choices(source):
    with pytest.raises(InputError, match="Give builtin, hard, medqa-cs, or the path"):
        load_bank(source)


def test_medqa_loads_from_its_folder_or_either_file(tmp_path):
    student, exam = write_pair(tmp_path, *sample_rows())
    for source in (tmp_path, student, exam):
        bank = load_bank(source)
        assert (bank.name, bank.cases) == ("medqa-cs", (imported().case,))
        assert "CC BY-NC 4.0" in bank.description
    exam.unlink()
    with pytest.raises(InputError, match=r"has no med-exam\.json"):
        load_bank(tmp_path)


def test_medqa_downloads_and_can_be_loaded_again_by_its_revision(tmp_path, monkeypatch):
    student, exam = write_pair(tmp_path, *sample_rows())
    with serving_hub(monkeypatch, tmp_path / "cache") as hub:
        hub.add("bio-nlp-umass/MedQA-CS-Student", student.name, student.read_bytes())
        hub.add("bio-nlp-umass/MedQA-CS-Exam", exam.name, exam.read_bytes())
        with pytest.raises(InputError, match=r"no revision 'aee9bba'.*--cases"):
            load_bank("medqa-cs")
        bank = load_bank("medqa-cs", revision="main")
        assert (bank.source, bank.revision) == ("medqa-cs", f"{COMMIT},{COMMIT}")
        assert bank.sha256 == load_bank(tmp_path).sha256
        assert load_bank(bank.source, revision=bank.revision) == bank


def test_a_case_written_as_yaml_reads_back_equal(tmp_path):
    for case in (imported().case, *load_bank(select=1).cases):
        assert load_bank(write(tmp_path, "a.yaml", case_to_yaml(case))).cases == (case,)


AWKWARD = ["No", "null", "~", "7:30", "a:\nb", "#", " ", "\n", "\r", "\x85", "\x1b", "'", "- ", "é"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(AWKWARD) | st.text()).map("".join))
def test_any_text_survives_yaml(text):
    doorway = Doorway(scenario=f"a{text}", vitals={text: text}, tasks=(text,))
    case = Case(id="1", title="a", specialty=text, doorway=doorway)
    assert Case.model_validate(parse_documents(case_to_yaml(case), "a")[0].value) == case
