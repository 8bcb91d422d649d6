"""osce against inspect-ai on one loopback server, and how osce grows with its work.

python -m benchmarks.speed [stations questions start growth keyless cost]
    [--inspect PYTHON] [--release PYTHON]
"""

import argparse
import compileall
import gc
import os
import subprocess
import sys
import tempfile
import venv
from itertools import product
from pathlib import Path

from benchmarks.speed import measures
from benchmarks.speed.cost import cost
from benchmarks.speed.harness import Harness
from tests.loopback import Server

INSPECT = "inspect-ai==0.3.298"
MEASURES = {
    "stations": measures.stations,
    "questions": measures.questions,
    "start": measures.start,
    "growth": measures.growth,
    "keyless": measures.keyless,
    "cost": cost,
}


def install_inspect(folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    python = folder / "bin" / "python"
    subprocess.run([python, "-m", "pip", "install", "-q", INSPECT, "openai"], check=True)
    return python


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=", ".join(MEASURES))
    parser.add_argument("--inspect", type=Path, help="a Python that has inspect-ai already")
    parser.add_argument("--release", type=Path, help="a Python with another osce, to run beside")
    given = parser.parse_args()
    wanted = given.measures or list(MEASURES)
    data = Path(os.environ.get("OSCE_TEST_DATA", "../shared/data")).resolve()
    for folder in ("osce", "graphs"):
        compileall.compile_dir(folder, quiet=1)  # As pip does for an install, and for the rival.
    gc.disable()  # The server keeps every request, and must not pause to look through them.
    with tempfile.TemporaryDirectory() as scratch, Server() as server:
        rival = given.inspect and given.inspect.absolute()
        if not rival and {"stations", "questions"} & set(wanted):
            rival = install_inspect(Path(scratch, "inspect"))
        pythons = {"": sys.executable}
        if given.release:
            pythons[", the release"] = str(given.release.absolute())
        for name, (which, python) in product(wanted, pythons.items()):
            print(f"\n{name}{which}")
            for line in MEASURES[name](Harness(server, Path(scratch), data, rival, python)):
                print(f"  {line}", flush=True)


main()
