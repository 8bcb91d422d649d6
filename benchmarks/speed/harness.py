"""Running a process against the loopback server, and timing it."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tests.loopback import Received, Server

# A child's peak memory starts at its parent's size, so a small parent has to start it.
_MEASURED = (
    "import resource, subprocess, sys, time;"
    "start = time.monotonic();"
    "subprocess.run(sys.argv[1:], check=True);"
    "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
    "print(start, time.monotonic() - start, used.ru_utime + used.ru_stime, used.ru_maxrss)"
)


@dataclass(frozen=True)
class Timed:
    started: float
    seconds: float
    cpu_seconds: float
    megabytes: float
    requests: list[Received]
    folder: Path
    output: str

    @property
    def to_first_request(self) -> float:
        return self.requests[0].time - self.started

    @property
    def first_to_last(self) -> float:
        return self.requests[-1].time - self.requests[0].time

    @property
    def calls(self) -> Counter[int]:
        return Counter(hash((request.model, request.text)) for request in self.requests)

    def __str__(self) -> str:
        return (
            f"{self.seconds:.1f} s, {self.cpu_seconds:.1f} s of CPU, {self.megabytes:.0f} MB, "
            f"{len(self.requests):,} calls"
        )


@dataclass(frozen=True)
class Harness:
    server: Server
    scratch: Path
    data: Path
    inspect_python: Path | None
    python: str
    """The one whose osce is measured."""

    @property
    def is_release(self) -> bool:
        return self.python != sys.executable

    def osce(self, *arguments: object) -> Timed:
        return self._timed(self.python, "-m", "osce", *arguments)

    def inspect(self, samples: list[object], connections: int) -> Timed:
        script = self.scratch / f"samples-{time.monotonic_ns()}.json"
        script.write_text(json.dumps(samples))
        task = Path(__file__).with_name("inspect_task.py")
        return self._timed(self.inspect_python, task, script, connections)

    def _timed(self, *command: object) -> Timed:
        self.server.forget()
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        done = subprocess.run(
            [sys.executable, "-c", _MEASURED, *map(str, command)],
            cwd=folder,
            env=os.environ | self.server.environment,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise SystemExit(done.stderr)
        output, _, figures = done.stdout.rstrip().rpartition("\n")
        started, seconds, cpu, peak = map(float, figures.split())
        megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
        return Timed(started, seconds, cpu, megabytes, self.server.requests, folder, output)
