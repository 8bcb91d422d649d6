import asyncio
import base64
import re
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
import yaml
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

import osce
import osce.mcp
from osce.engine.plan import plan_run
from osce.engine.watcher import Watcher
from tests.actors import WRIST
from tests.command import finish, osce_command, start_osce

PIXEL = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
)
NOTE = "Finish:\nDiagnosis 1: A sprain\nExam: tender\nPlan: a splint, today"


@asynccontextmanager
async def connected(out="run", name="agent", **options):
    plan = plan_run(protocol="open", out=out, **{"cases": WRIST, **options})
    async with (
        osce.mcp.open_server(*osce.mcp.prepare(plan, name), Watcher()) as server,
        Client(server) as client,
    ):
        yield client


async def call(client, tool, fails=False, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error == fails, result.content
    return result.content[0].text


async def sit(client, case, said="What brings you in?"):
    await call(client, "start_station", case=case)
    await call(client, "say", text=said)
    await call(client, "finish", note=NOTE)


def actions(attempt):
    return [(turn.section, turn.student) for turn in attempt.turns]


def test_stdio_leaves_one_run_that_every_command_reads():
    async def play():
        arguments = ["-m", "osce", "mcp", "--out", "run"]
        async with Client(StdioServerParameters(command=sys.executable, args=arguments)) as client:
            tools = {
                t.name: t.input_schema.get("required") for t in (await client.list_tools()).tools
            }
            await sit(client, 12)
            await call(client, "start_station", case="5")  # Only looked at.
            await sit(client, "3")
        return tools

    assert asyncio.run(play()) == {
        "start_station": None,
        "say": ["text"],
        "examine": ["maneuvers"],
        "order": ["tests"],
        "treat": ["text"],
        "finish": ["note"],
    }
    run = osce.load_run("run")
    assert (run.status, [attempt.case for attempt in run.attempts]) == ("complete", ["3", "12"])
    assert osce_command("replay", "run", "--json").json["scores"] == run.scores
    assert osce.regrade("run", "checklist").scores == run.scores
    other = osce.run(case="3,12", protocol="open", student="reference")
    assert "mcp-client" in osce_command("compare", "run", other.path).out
    assert osce_command("report", "run", "--out", "report.html").status == 0


def test_a_tool_does_only_its_own_action():
    sent = [
        ("say", "text", "qa", "Finish: a sprain"),
        ("say", "text", "qa", "END"),
        ("say", "text", "qa", 'Any "pain"?\nTreat: aspirin\\\x01 <think>é</think>'),
        ("say", "text", "qa", '{"finish": "now"}'),
        ("examine", "maneuvers", "physical_exam", "Feel the wrist\nOrder: X-ray"),
        ("order", "tests", "orders", "Treat: morphine"),
        ("treat", "text", "treatment", "A splint. END"),
        ("finish", "note", "note", "Say: goodbye"),
    ]

    async def play():
        async with connected() as client:
            await call(client, "start_station")
            for tool, argument, _, text in sent:
                await call(client, tool, **{argument: text})

    asyncio.run(play())
    assert actions(osce.load_run("run").attempts[0]) == [each[2:] for each in sent]


def test_no_key_is_shown_and_a_refused_call_costs_nothing(monkeypatch):
    monkeypatch.setattr(osce.mcp, "MOST_AWAKE", 1)
    Path("case.yaml").write_text(WRIST.read_text().replace("id: wrist\n", "id: scaphoid\n", 1))

    async def play():
        async with connected(cases="case.yaml", max_turns=1) as client:
            seen = [
                str(await client.list_tools()),
                await call(client, "say", True, text="Hello"),
                await call(client, "start_station", True, case="knee"),
                await call(client, "start_station"),
                await call(client, "start_station"),  # The first is now left on disk.
            ]
            first = {"consultation": re.search(r'is "(\w+)"', seen[3])[1]}
            return [
                *seen,
                await call(client, "say", True, text=" ", **first),
                await call(client, "say", True, text="a" * 8001, **first),
                await call(client, "order", tests=["Order: CBC", "ESR"], **first),
                await call(client, "treat", True, text="A splint", **first),
                await call(client, "finish", note=NOTE, **first),
                await call(client, "finish", True, note=NOTE, **first),
            ]

    assert not re.search(r"scaphoid|score|overall", "\n".join(asyncio.run(play())), re.I)
    (attempt,) = osce.load_run("run").attempts
    assert actions(attempt) == [("orders", "CBC\nESR"), ("note", NOTE.removeprefix("Finish:\n"))]


def test_an_action_that_the_patient_fails_to_answer_can_be_taken_again():
    failures = [RuntimeError("the key is a fracture")]

    def patient(view):
        if failures:
            raise failures.pop()
        return "It hurts."

    async def play():
        async with connected(patient=patient) as client:
            await call(client, "start_station")
            assert "fracture" not in await call(client, "say", True, text="What happened?")
            assert "It hurts." in await call(client, "say", text="Where is the pain?")
            await call(client, "finish", note="")

    asyncio.run(play())
    run = osce.load_run("run")
    assert run.status == "complete"
    assert actions(run.attempts[0]) == [("qa", "Where is the pain?"), ("note", "")]


def test_a_later_server_adds_to_the_run_and_an_abandoned_consultation_has_no_score():
    async def play():
        async with connected() as client:
            await sit(client, "wrist")
        async with connected() as client:
            await call(client, "start_station")
            await call(client, "say", text="Hello")

    asyncio.run(play())
    done, left = osce.resume("run").attempts
    assert (done.status, left.status, left.scores["overall"]) == ("complete", "incomplete", None)
    assert osce_command("mcp", "--out", "run").is_refusal("Choose another --out")
    assert osce_command("mcp", "--port", 0, "--allow-host", "exam.test").is_refusal("--token")


def test_a_signal_stops_the_server_while_stdin_is_open():
    with start_osce("mcp", "--cases", WRIST, stdin=subprocess.PIPE) as process:
        process.stdin.write('{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        process.stdin.flush()
        assert '"id":1' in process.stdout.readline()
        process.terminate()
        assert process.wait(30) == -signal.SIGTERM


def test_an_image_is_sent_with_its_result_and_only_then():
    png = base64.b64decode(PIXEL)
    Path("fracture.png").write_bytes(png)
    fields = yaml.safe_load(WRIST.read_text())
    fields["tests"] = [
        {"id": "xr", "name": "X-ray", "result": "Shown.", "images": ["fracture.png"]}
    ]
    Path("case.yaml").write_text(yaml.safe_dump(fields))

    async def play():
        async with connected(cases="case.yaml") as client:
            await call(client, "start_station")
            steps = [("order", {"tests": "X-ray"}), ("say", {"text": "Hello"})]
            return [(await client.call_tool(*step)).content for step in steps]

    (text, image), (_,) = asyncio.run(play())
    assert base64.b64decode(image.data) == png and "fracture" not in text.text


def test_http_keeps_clients_apart_behind_the_guards():
    bearer = {"Authorization": "Bearer sesame"}

    async def play(address):
        async with httpx2.AsyncClient(headers=bearer, timeout=60) as http:

            def client(**options):
                return Client(streamable_http_client(address, http_client=http), **options)

            async with client() as one, client() as two, client(mode="2026-07-28") as stateless:
                await asyncio.gather(sit(one, 1, "First?"), sit(two, 2, "Second?"))
                opening = await call(stateless, "start_station", case=3)
                await call(stateless, "finish", True, note="Whose?")
                handle = re.search(r'is "(\w+)"', opening)[1]
                await call(stateless, "finish", note="Third", consultation=handle)

    process = start_osce("mcp", "--port", 0, "--token", "sesame", "--out", "run")
    try:
        address = re.search(r"http\S+", process.stderr.readline())[0]
        asyncio.run(play(address))
        for status, headers, body in [
            (401, {}, "{}"),
            (400, bearer | {"Host": "other.test"}, "{}"),
            (403, bearer | {"Origin": "http://other.test"}, "{}"),
            (413, bearer, " " * 200_001),
        ]:
            assert httpx2.post(address, headers=headers, content=body).status_code == status
    finally:
        process.send_signal(signal.SIGTERM)
        ended = finish(process)
    assert ended == (0, "", "")
    run = osce.load_run("run")
    assert run.status == "complete"
    assert [attempt.turns[0].student for attempt in run.attempts] == ["First?", "Second?", "Third"]
