"""`osce serve` and `osce mcp`"""

import math
import signal
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from osce.cli import options
from osce.core.errors import InputError
from osce.core.text import counted, one_line

if TYPE_CHECKING:
    from osce.web.access import Access
    from osce.web.attempt_index import ServeOptions
    from osce.web.circuit import Circuit

MINUTES = click.FloatRange(0, 24 * 60, min_open=True)
_host = click.option(
    "--host", default="127.0.0.1", help="Default: 127.0.0.1. Any other needs --token."
)
_allow_host = click.option(
    "--allow-host", metavar="NAME", multiple=True, help="Another name that reaches this server."
)
_case = click.option("--case", "-c", metavar="IDS", help="The stations on offer. Default: all.")


@click.command("serve")
@_host
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, help="Default: 8000. 0 takes a free one."
)
@_case
@click.option(
    "--circuit", metavar="FILE", help="Hold an exam of several stations, from a TOML file."
)
@options.cases
@click.option("--protocol", metavar="NAME", help="live (four sections, the default) or open.")
@options.judges
@options.prompts
@options.rubric
@click.option("--runs", metavar="DIR", default="runs", help="Where runs are kept. Default: runs.")
@click.option("--minutes", type=MINUTES, default=15, help="An exam's encounter. Default: 15.")
@click.option("--note-minutes", type=MINUTES, default=10, help="An exam's note. Default: 10.")
@click.option("--max-turns", type=int, help="The most turns in the history. Default: 60.")
@click.option("--token", envvar="OSCE_TOKEN", show_envvar=True, help="What students enter with.")
@click.option(
    "--teacher-token",
    envvar="OSCE_TEACHER_TOKEN",
    show_envvar=True,
    help="What opens runs, reports and blind marking.",
)
@_allow_host
@options.limits
def serve_command(
    host: str,
    port: int,
    token: str | None,
    teacher_token: str | None,
    allow_host: tuple[str, ...],
    **chosen: Any,
) -> None:
    """Sit stations, and read and mark runs, in a browser."""
    if not all(map(find_spec, ("fastapi", "uvicorn", "python_multipart"))):
        raise InputError("`osce serve` needs the web extra. In the checkout: pip install '.[web]'")
    from osce.web.access import Access
    from osce.web.circuit import Circuit

    chosen = options.given(chosen)
    runs, file = Path(chosen.pop("runs")).expanduser(), chosen.pop("circuit", None)
    circuit = Circuit(Path(file).expanduser(), runs) if file else None
    access = Access(
        host=host,
        other_hosts=allow_host,
        token=(token or "").strip(),
        teacher_token=(teacher_token or "").strip() or (circuit.teacher_token if circuit else ""),
        has_codes=bool(circuit),
    )
    from osce.cli.terminal.console import print_warnings
    from osce.cli.terminal.watchers import Notices
    from osce.web.server import address_of, listen, serve

    log = Notices()
    with listen(host, port) as listener:
        served = _exam(runs, circuit, **chosen)
        print_warnings(served.plan.warnings)
        serve(
            served, access, listener, log, lambda: _announce(address_of(listener), served, access)
        )


def _exam(
    runs: Path, circuit: "Circuit | None", minutes: float, note_minutes: float, **chosen: Any
) -> "ServeOptions":
    from osce.engine.exam import require_dialogue
    from osce.engine.plan import RunOptions, plan_run
    from osce.web.attempt_index import ServeOptions

    if math.isnan(minutes + note_minutes):
        raise InputError("--minutes and --note-minutes take a number. Give one, such as 15.")
    if circuit and "case" in chosen:
        raise InputError("The circuit's file names its stations. Leave out --case.")
    if circuit:
        chosen["case"] = circuit.file.cases
    require_dialogue(chosen.get("protocol", RunOptions.protocol))
    plan = plan_run(**chosen)
    if circuit and (unknown := set(circuit.file.cases) - set(plan.manifest.cases)):
        raise InputError(
            f"A station takes one case's id, and '{min(unknown)}' is none. Correct it."
        )
    if circuit and plan.grading.rubric.pass_marks is None:
        raise InputError("A circuit needs a rubric that judges a pass. Leave out --rubric.")
    return ServeOptions(
        plan=plan, runs=runs, minutes=minutes, note_minutes=note_minutes, circuit=circuit
    )


def _announce(address: str, served: "ServeOptions", access: "Access") -> None:

    plan = served.plan
    patient = plan.manifest.patient.label if plan.manifest.patient else "none"
    lines = [
        f"osce is at {address} (Ctrl-C stops it)",
        f"{counted(len(plan.cases), 'station')} from {plan.manifest.bank.description}",
        f"Patient: {patient}. Examiner: {plan.grading.label}. Attempts are in {served.folder}.",
    ]
    if circuit := served.circuit:
        is_made = access.teacher_token == circuit.teacher_token
        link = f"{address}/circuit" + f"?token={access.teacher_token}" * is_made
        lines.append(f"{counted(len(circuit.candidates), 'candidate')}. Codes and results: {link}")
    if access.token and not access.teacher_token:
        lines.append("The teacher's pages are closed. Add --teacher-token to open them.")
    click.echo("\n".join(map(one_line, lines)))


@click.command("mcp")
@_case
@options.cases
@options.judges
@options.prompts
@click.option("--max-turns", type=int, help="The most actions in a consultation. Default: 60.")
@click.option("--name", default="mcp-client", help="The student's name. Default: mcp-client.")
@options.out
@click.option(
    "--port", type=click.IntRange(0, 65535), help="Serve HTTP, not stdio. 0 takes a free port."
)
@_host
@click.option("--token", envvar="OSCE_TOKEN", show_envvar=True, help="The clients' bearer token.")
@_allow_host
@options.limits
def mcp_command(
    port: int | None, host: str, token: str | None, allow_host: tuple[str, ...], **chosen: Any
) -> None:
    """Let MCP clients sit open consultations, which are saved as one run."""
    if not all(map(find_spec, ("mcp", "fastapi"))):
        raise InputError("`osce mcp` needs the mcp extra. In the checkout: pip install '.[mcp]'")
    import asyncio

    from osce.cli.terminal.console import print_warnings
    from osce.cli.terminal.watchers import Notices
    from osce.engine.plan import plan_run
    from osce.mcp import prepare, serve_mcp
    from osce.web.access import Access
    from osce.web.server import address_of, listen

    if port is None and (allow_host or host != Access.host):
        raise InputError("--host and --allow-host are for HTTP. Add --port, or leave them out.")
    access = Access(host=host, other_hosts=allow_host, token=(token or "").strip())
    chosen, log = options.given(chosen), Notices()
    name = one_line(chosen.pop("name"))
    with ExitStack() as held, suppress(KeyboardInterrupt):
        listener = None if port is None else held.enter_context(listen(host, port))
        plan, out = prepare(plan_run(protocol="open", **chosen), name)
        print_warnings(plan.warnings)
        if listener is None:
            # The SDK's read of stdin cannot be cancelled. The journals are whole at any moment.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, signal.SIG_DFL)
        place = f"at {address_of(listener)}/mcp" if listener else "on stdio"
        click.echo(one_line(f"osce is {place} (Ctrl-C stops it). The run is {out}"), err=True)
        asyncio.run(serve_mcp(plan, out, log, access, listener))
