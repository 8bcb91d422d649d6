"""The open consultation as a server of the Model Context Protocol.

A client is told only what a student's view holds. Failures, which may quote the key, are logged.
"""

import asyncio
import re
import secrets
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from mcp import MCPError
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import METHOD_NOT_FOUND, CallToolResult, ImageContent, TextContent
from pydantic import Field

import osce
from osce.agents.cast import Role
from osce.banks.selection import select_ids, summary
from osce.core.case import Case
from osce.core.errors import InputError, OsceError
from osce.core.images import Image
from osce.core.messages import Message, parts_in
from osce.core.transcript import SectionName
from osce.core.views import StudentView
from osce.engine.gateway import Gateway, open_gateway
from osce.engine.journal.episodes import require_one_run
from osce.engine.journal.file import open_journal
from osce.engine.journal.folder import new_run_path
from osce.engine.journal.records import Rewound
from osce.engine.plan import Plan
from osce.engine.remaining_work import Job, check_ready
from osce.engine.session import Session
from osce.engine.watcher import Watcher
from osce.exams.consultation.actions import literal, unlabelled
from osce.web.access import Access, BearerToken, Guard
from osce.web.forms import MOST_IN_A_SECTION
from osce.web.server import check_writable, http_server

MOST_AWAKE = 200
"""Each holds a file open."""
_INSTRUCTIONS = (
    "You are the doctor at a simulated clinical exam. Call start_station, then say, examine, "
    "order and treat in any order, and end with finish. Scores are never shown."
)
_TOOLS_FOR_LABELS = (
    "Take each action with its tool (say, examine, order, treat or finish), and leave out the "
    'label. The id of this consultation is "{}".'
)
_THE_END = "The consultation is over, and is saved. Call start_station for another."
_PLAIN_ID = re.compile(r"[a-z]?[0-9]+")

Handle = Annotated[
    str | None, Field(description="Its id, from start_station. Default: your latest.")
]
Call = Context[Any, Any]


class ClientAttempt:
    """One attempt, which takes one action at a time. While idle, it may be left on disk."""

    def __init__(self, job: Job, gateway: Gateway, log: Watcher) -> None:
        self._job, self._gateway, self._log = job, gateway, log
        self._session: Session | None = None
        self._messages_told = 0
        self._is_over = False
        self.lock = asyncio.Lock()

    async def opening(self) -> list[Message]:
        async with self.lock:
            return self._news(await self._awake().next_view())

    async def act(self, section: SectionName, text: str) -> list[Message]:
        async with self.lock:
            view = None if self._is_over else await self._next_view()
            if view is None:
                raise ToolError(f"Nothing was done. {_THE_END}")
            if view.section == "note" and section != "note":
                raise ToolError("Nothing was done: no time or turn is left. Call finish.")
            self._gateway.reopen()
            self._awake().answer(literal(section, text))
            return self._news(await self._next_view())

    async def sleep(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    def _awake(self) -> Session:
        self._session = self._session or Session(self._job, self._gateway, self._log)
        return self._session

    async def _next_view(self) -> StudentView | None:
        """None once the note is in. An action that got no answer is taken back."""
        session = self._awake()
        if view := await session.next_view():
            return view
        self._session, self._is_over = None, session.state.finished
        if self._gateway.reason:
            self._log.notice(str(self._gateway.reason))
        if self._is_over:
            return None
        with open_journal(self._job.folder.journal_path(session.attempt)) as journal:
            for section, turn in list(journal.state.said):
                if turn not in journal.state.played:
                    journal.append(Rewound(section=section, turn=turn))
        raise ToolError(
            "The patient could not answer, so the last action was not taken. Try it again. "
            "The server's log gives the cause."
        )

    def _news(self, view: StudentView | None) -> list[Message]:
        """What the chat has gained, including the reply to a call that the client gave up."""
        if view is None:
            return [Message("user", _THE_END)]
        fresh, self._messages_told = view.messages[self._messages_told :], len(view.messages)
        return [message for message in fresh if message.role != "assistant"]


class ConsultationTools:
    """The tools. Each consultation is saved in `out` as an episode of one run."""

    def __init__(self, plan: Plan, out: Path, gateway: Gateway, log: Watcher) -> None:
        self._plan, self._out = plan, out
        self._gateway, self._log = gateway, log
        self._cases: dict[str, Case] = {case.id: case for case in plan.cases}
        self._starts = dict.fromkeys(self._cases, 0)
        self._by_id: dict[str, ClientAttempt] = {}
        self._latest: dict[str, str] = {}
        self._awake: dict[ClientAttempt, None] = {}

    @property
    def on_offer(self) -> str:
        """An id that is a word may be the diagnosis, so it is not listed."""
        plain = summary(filter(_PLAIN_ID.fullmatch, self._cases))
        return "Leave `case` out for the next station" + f", or choose from: {plain}" * bool(plain)

    async def start_station(self, call: Call, case: str | int | None = None) -> CallToolResult:
        chosen = self._chosen(case)
        plan = self._plan.single(
            self._cases[chosen], self._plan.manifest.student, marks_shown=False
        )
        try:
            job = replace(plan, out=new_run_path(plan.manifest, self._out)).start()
        except OsceError as error:
            self._log.notice(str(error))
            raise ToolError("The station cannot start. The server's log says why.") from None
        self._starts[chosen] += 1
        handle = secrets.token_hex(8)
        self._by_id[handle] = ClientAttempt(job, self._gateway, self._log)
        if (client := _client_of(call)) is not None:
            self._latest[client] = handle
        opening = await (await self._find(call, handle)).opening()
        return _result([*opening, Message("user", _TOOLS_FOR_LABELS.format(handle))])

    async def say(self, call: Call, text: str, consultation: Handle = None) -> CallToolResult:
        """Speak to the patient: ask one thing, explain, or advise. Returns the patient's reply."""
        return await self._act(call, consultation, "qa", text)

    async def examine(
        self, call: Call, maneuvers: str | list[str], consultation: Handle = None
    ) -> CallToolResult:
        """Examine the patient. Give each as `MANEUVER - because REASON`. Returns the findings."""
        return await self._act(call, consultation, "physical_exam", maneuvers)

    async def order(
        self, call: Call, tests: str | list[str], consultation: Handle = None
    ) -> CallToolResult:
        """Order tests by name. Each costs money. Returns the results."""
        return await self._act(call, consultation, "orders", tests)

    async def treat(self, call: Call, text: str, consultation: Handle = None) -> CallToolResult:
        """Give or do something now, with any dose. The patient may change in response."""
        return await self._act(call, consultation, "treatment", text)

    async def finish(self, call: Call, note: str, consultation: Handle = None) -> CallToolResult:
        """End with your note: the diagnoses, evidence for and against, the plan and its urgency."""
        return await self._act(call, consultation, "note", note)

    async def close(self) -> None:
        await self._gateway.close("The server is stopping.")
        for consultation in list(self._awake):
            await consultation.sleep()

    def _chosen(self, case: str | int | None) -> str:
        if case is None:
            return min(self._starts, key=self._starts.__getitem__)
        try:
            (chosen,) = select_ids(case, list(self._cases))
        except (InputError, ValueError):
            raise ToolError(f"That is not one station's id. {self.on_offer}.") from None
        return chosen

    async def _act(
        self, call: Call, handle: str | None, section: SectionName, given: str | list[str]
    ) -> CallToolResult:
        text = given if isinstance(given, str) else "\n".join(given)
        if len(text) > MOST_IN_A_SECTION:
            raise ToolError(f"That is over {MOST_IN_A_SECTION:,} characters long. Shorten it.")
        if not (text := unlabelled(section, text)) and section != "note":
            raise ToolError("Nothing was done, since the text is empty. Give the words.")
        return _result(await (await self._find(call, handle)).act(section, text))

    async def _find(self, call: Call, handle: str | None) -> ClientAttempt:
        """Make room for it too, by putting the longest idle one to sleep."""
        client = _client_of(call)
        handle = handle or (None if client is None else self._latest.get(client))
        if (found := self._by_id.get(handle or "")) is None:
            raise ToolError(
                "No such consultation is open. Call start_station, "
                "and pass the id that it gives as `consultation`."
            )
        self._awake[found] = self._awake.pop(found, None)
        idle = [each for each in self._awake if not each.lock.locked()]
        if len(idle) > MOST_AWAKE:
            del self._awake[idle[0]]
            await idle[0].sleep()
        return found


def _client_of(call: Call) -> str | None:
    """Over stdio there is only one. None for an HTTP client that keeps no session."""
    return "stdio" if call.headers is None else call.headers.get("mcp-session-id")


def _result(messages: Sequence[Message]) -> CallToolResult:
    text = TextContent(text="\n\n".join(message.text for message in messages))
    images = [
        ImageContent(data=image.base64, mime_type=image.media_type)
        for image in parts_in(Image, messages)
    ]
    return CallToolResult(content=[text, *images])


def prepare(plan: Plan, name: str) -> tuple[Plan, Path]:
    """The plan with the client as its student, and the folder of its run."""
    check_ready(plan.cast, plan.grading.limits)
    manifest = plan.manifest.model_copy(update={"student": Role(name=name, kind="client")})
    out = Path(plan.out).expanduser() if plan.out else new_run_path(manifest)
    check_writable(out, "--out")
    require_one_run(out, manifest, plan.grading)
    return replace(plan, manifest=manifest), out


async def serve_mcp(
    plan: Plan, out: Path, log: Watcher, access: Access, listener: socket.socket | None
) -> None:
    """Over HTTP until Ctrl-C, or with no listener over stdio until the client leaves."""
    async with open_server(plan, out, log) as server:
        await (_serve_http(server, access, listener) if listener else server.run_stdio_async())


@asynccontextmanager
async def open_server(plan: Plan, out: Path, log: Watcher) -> AsyncIterator[MCPServer[Any]]:
    async with open_gateway(plan.grading.limits, log.notice, targets=plan.cast.targets) as gateway:
        tools = ConsultationTools(plan, out, gateway, log)
        server = MCPServer[Any](
            "osce", instructions=_INSTRUCTIONS, version=osce.__version__, log_level="WARNING"
        )
        starts = f"Begin a consultation. Returns the doorway note and the rules. {tools.on_offer}."
        server.add_tool(tools.start_station, description=starts)
        for tool in (tools.say, tools.examine, tools.order, tools.treat, tools.finish):
            server.add_tool(tool)
        try:
            yield server
        finally:
            await tools.close()


async def _serve_http(server: MCPServer[Any], access: Access, listener: socket.socket) -> None:
    server.middleware.append(_prefer_sessions)
    # `Guard` checks the host and the origin, and knows --allow-host.
    unchecked = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    app = server.streamable_http_app(json_response=True, transport_security=unchecked)
    await http_server(Guard(BearerToken(app, access), access)).serve([listener])


async def _prefer_sessions(
    ctx: ServerRequestContext[Any, Any], call_next: CallNext
) -> HandlerResult:
    """Refused the stateless protocol, a client opens a session, which tells it from the others."""
    if ctx.method == "server/discover":
        raise MCPError(METHOD_NOT_FOUND, "This server keeps sessions. Begin with initialize.")
    return await call_next(ctx)
