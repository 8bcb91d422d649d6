"""Images, from a file beside a case to the provider, the run's folder and the report."""

import base64
import io
import json
import shutil
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from threading import Thread

import PIL.Image
import pyarrow.parquet
import pytest
import yaml
from langchain_core.runnables import RunnableLambda
from langchain_openai import ChatOpenAI

import osce
from osce.core import images
from tests.actors import WRIST
from tests.agents.students import run
from tests.command import osce_command
from tests.loopback import faults


def picture(colour, kind="PNG", size=(40, 30)):
    PIL.Image.new("RGB", size, colour).save(file := io.BytesIO(), kind)
    return file.getvalue()


DOOR, HAND, XRAY = picture("red"), picture("green", "JPEG"), picture("blue", "WEBP")
QUESTION = {"question": "Which bone is it?", "options": ["Lunate", "Scaphoid"], "answer": "B"}


def write_case(door="door.png", **more):
    case = yaml.safe_load(WRIST.read_text()) | more
    case["doorway"]["images"] = [door]
    case["exam"][0]["images"] = [{"file": "hand.jpg", "caption": "The <left> hand"}]
    case["tests"][0]["images"] = ["scaphoid-fracture.webp"]
    Path("bank").mkdir(exist_ok=True)
    for name, data in {"door.png": DOOR, "hand.jpg": HAND, "scaphoid-fracture.webp": XRAY}.items():
        Path("bank", name).write_bytes(data)
    Path("bank/wrist.yaml").write_text(yaml.safe_dump(case))
    return "bank/wrist.yaml"


@pytest.mark.parametrize("model", ["gpt-4o", "responses", "claude-3-opus", "langchain"])
def test_the_student_sees_each_image_once_it_is_earned(server, model):
    Path("osce.toml").write_text('[models.responses]\nmodel = "gpt-4o"\napi = "responses"')
    student = ChatOpenAI(model="gpt-4o") if model == "langchain" else model
    server.script("END", "Feel the wrist", "Wrist X-ray", "END", "Goodbye")
    result = run(cases=write_case(), student=student, workup=True)
    seen = [request.images for request in server.requests]
    assert seen == [[DOOR], [DOOR], [DOOR, HAND], *[[DOOR, HAND, XRAY]] * 3]
    assert "The <left> hand" in server.requests[-1].text
    assert "scaphoid-fracture" not in json.dumps(server.requests[-1].body)
    assert {path.read_bytes() for path in (result.path / "images").iterdir()} == {DOOR, HAND, XRAY}


def test_an_open_consultation_shows_no_image_of_a_finding_that_has_changed(server):
    reaction = {"id": "worse", "after": ["xray"], "changes": {"wrist": "Now it is blue."}}
    server.script("Examine: the wrist", "Order: wrist X-ray", "Examine: the wrist", "Finish: Rest")
    run(cases=write_case(reactions=[reaction]), student="gpt-4o", protocol="open", examiner="none")
    assert server.requests[3].images == [DOOR, HAND, XRAY]
    assert "Now it is blue." in server.requests[3].text


def test_a_moved_run_resumes_and_reports_without_the_cases_folder(server, monkeypatch):
    server.script("Goodbye", faults.BAD_KEY, "A fracture")
    options = {"section": ["closure", "diagnosis"], "repeats": 2, "concurrency": 1}
    shutil.move(run(cases=write_case(), student="gpt-4o", **options).path, "moved")
    shutil.rmtree("bank")
    for memory in ("_sources", "_copies"):  # As in a new process.
        monkeypatch.setattr(images, memory, {})
    resumed = osce.resume("moved")
    assert (resumed.status, resumed.calls, len(server.requests)) == ("complete", 4, 5)
    assert server.requests[-1].images == [DOOR, HAND]

    osce_command("report", "moved")
    assert Path("report.html").read_text().count(base64.b64encode(DOOR).decode()) == 1
    osce_command("export", "moved", "--format", "chat", "--out", "chats.jsonl")
    assert base64.b64encode(HAND).decode() in Path("chats.jsonl").read_text()


@pytest.mark.parametrize(
    ("student", "message"),
    [("gpt-4", "does not take the images"), (RunnableLambda(lambda text: "Hi"), "takes one text")],
)
def test_a_student_that_takes_no_images_stops_the_run(server, student, message):
    result = run(cases=write_case(), student=student)
    assert message in result.stopped and not result.attempts[0].turns
    assert all(request.images for request in server.requests)


def test_a_strategy_that_leaves_the_images_out_is_named(server, caplog):
    run(cases=write_case(), student="gpt-4o", strategy=lambda view, model: model.ask(view.prompt))
    assert caplog.text.count("none of the case's images") == 1


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("../outside.png", "is outside"),
        ("link.png", "is outside"),
        ("absent.png", "is not a file"),
        ("words.png", "not a whole PNG"),
        ("half.png", "not a whole PNG"),
        ("heavy.png", "larger than 3.75 MB"),
        ("wide.png", "8,000 pixels"),
        ("{url}/door.png", "OSCE_FETCH_IMAGES=1"),
    ],
)
def test_a_bad_image_is_refused_with_its_line(server, name, message):
    path = write_case(name.format(url=server.url))
    Path("outside.png").write_bytes(DOOR)
    Path("bank/link.png").symlink_to("../outside.png")
    Path("bank/words.png").write_text("<svg/>")
    Path("bank/half.png").write_bytes(DOOR[:50])
    Path("bank/heavy.png").write_bytes(DOOR + bytes(images.MOST_BYTES))
    Path("bank/wide.png").write_bytes(picture("red", size=(8001, 1)))
    with pytest.raises(osce.InputError, match=rf"wrist.yaml:\d+: .*{message}"):
        osce.load_cases(path)


def test_a_protocol_of_text_says_that_it_leaves_images_out(server, caplog):
    osce.run(cases=write_case(), student="gpt-4o", protocol="medqa-cs", section="closure")
    assert "images are not shown" in caplog.text


def test_an_address_is_fetched_when_asked(monkeypatch):
    monkeypatch.setenv("OSCE_FETCH_IMAGES", "1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory="bank")) as site:
        path = write_case(f"http://127.0.0.1:{site.server_port}/door.png")
        Thread(target=site.handle_request, daemon=True).start()
        assert osce.load_cases(path)[0].doorway.images[0].data == DOOR


@pytest.mark.parametrize(
    "cell",
    ["door.png", ["door.png"], base64.b64encode(DOOR).decode(), {"bytes": DOOR, "path": "x"}],
    ids=["path", "list", "base64", "bytes"],
)
def test_an_image_column_is_sent(server, cell):
    Path("door.png").write_bytes(DOOR)
    rows = [QUESTION | {"image": cell}, QUESTION | {"image": None}]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), "q.parquet")
    osce.bench("q.parquet", model="gpt-4o", shuffle_answers=True)
    assert sorted(request.images for request in server.requests) == [[], [DOOR]]


def test_an_image_column_is_left_out_only_when_asked(server):
    Path("q.jsonl").write_text(json.dumps(QUESTION | {"image": "absent.png"}))
    with pytest.raises(osce.InputError, match=r"absent\.png.*--columns image="):
        osce.bench("q.jsonl", model="gpt-4o")
    assert osce.bench("q.jsonl", model="gpt-4o", columns="image=").calls == 1
