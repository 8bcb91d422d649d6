"""The `osce` command. A command's module imports the engine only when it runs."""

import gc
import os
import signal
import sys
from difflib import get_close_matches
from functools import partial
from importlib import import_module
from types import FrameType

import click

import osce
from osce.core.errors import InputError, OsceError
from osce.core.text import one_line

# Each command, and the module that defines it as NAME_command.
COMMANDS = {
    **dict.fromkeys(("run", "bench", "mark", "sweep", "resume", "regrade"), "run"),
    **dict.fromkeys(("replay", "report", "compare", "export", "import"), "results"),
    **dict.fromkeys(("calibrate", "audit"), "checks"),
    **dict.fromkeys(("cases", "prompts", "graph"), "cases"),
    "models": "models",
    **dict.fromkeys(("serve", "mcp"), "serve"),
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            nearest = get_close_matches(cmd_name, COMMANDS, n=1, cutoff=0)[0]
            raise click.UsageError(f"There is no command '{cmd_name}'. Did you mean '{nearest}'?")
        module = import_module(f"osce.cli.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(osce.__version__, prog_name="osce")
def cli() -> None:
    """Simulated clinical exams for language models and people.

    Start with `osce run --case 12`, which needs no key. Add --debug to any command to see the
    traceback of an error.
    """


def main() -> None:
    _tune_process()
    _take_sigterm_as_ctrl_c()
    status = run_command(sys.argv[1:])
    gc.freeze()  # Or the exit would spend a quarter of a second looking for garbage.
    sys.exit(status)


def run_command(given: list[str]) -> int:
    """Returns the exit status."""
    try:
        status = cli([a for a in given if a != "--debug"], "osce", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as bare:
        click.echo(bare.format_message())
        status = 0
    except Exception as error:
        if "--debug" in given:
            _print_traceback()
        status = _report(error)
    return status or 0


def _report(error: Exception) -> int:
    """Print the error on one line, and return the exit status."""
    if isinstance(error, click.UsageError):
        command = error.ctx.command_path if error.ctx else "osce"
        message = f"{error.format_message()} See `{command} --help`."
    elif isinstance(error, click.Abort):
        message = "Interrupted."
    elif isinstance(error, OsceError | click.ClickException):
        message = str(error)
    elif isinstance(error, OSError) and error.strerror:
        message = f"{error.filename or 'Output'}: {error.strerror}. Check the path and the disk."
    else:
        message = f"Unexpected {type(error).__name__}: {error}. Add --debug for the traceback."
    click.echo(f"Error: {one_line(_redacted(message), 2000)}", err=True)
    return 2 if isinstance(error, click.UsageError | InputError) else 1


def _print_traceback() -> None:
    import traceback

    click.echo(_redacted(traceback.format_exc()), err=True)


def _redacted(text: str) -> str:
    from osce.models.redaction import redact

    return redact(text)


def _tune_process() -> None:
    """Settings for the whole process, which only the command may choose."""
    # By default the collector stalls every call in flight, over and over, to find next to nothing.
    gc.set_threshold(50_000, 10, 10)
    gc.callbacks.append(partial(_spare_libraries, set()))
    # The matcher's arrays are small, so more threads only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A terminal that cannot show a character must not end a paid run.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")


def _spare_libraries(module_counts: set[int], phase: str, _: object) -> None:
    """After an import, most new objects are a library's, and a collection would only walk them."""
    if phase == "start" and len(sys.modules) not in module_counts:
        module_counts.add(len(sys.modules))
        gc.freeze()


def _take_sigterm_as_ctrl_c() -> None:
    def interrupt(_: int, frame: FrameType | None) -> None:
        handler = signal.getsignal(signal.SIGINT)
        (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, frame)

    signal.signal(signal.SIGTERM, interrupt)
    if sys.platform != "win32" and signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        # A background job ignores Ctrl-C, and asyncio then sets up no orderly stop. Blocking
        # the signal has the same effect, and leaves it a handler.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        signal.signal(signal.SIGINT, signal.default_int_handler)
