"""Running the `osce` command as a user would."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from osce.cli import run_command


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def is_refusal(self, *words):
        """Exit status 2, and one line that holds each of the words."""
        assert (self.status, self.err.count("\n")) == (2, 1), self
        for word in words:
            assert word in self.err
        return True


def osce_command(*arguments, stdin=""):
    """In this process, which is much quicker."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), mock.patch("sys.stdin", io.StringIO(stdin)):
        status = run_command([str(argument) for argument in arguments])
    return Result(status, out.getvalue(), err.getvalue())


def start_osce(*arguments, **options):
    """In a process of its own, for signals and limits."""
    command = [sys.executable, "-m", "osce", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, **pipes | options)


def finish(process):
    out, err = process.communicate(timeout=120)
    return Result(process.returncode, out, err)
