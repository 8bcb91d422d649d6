"""How the time and memory to load MedQA-CS's files grow with their size.

python benchmarks/loading.py ../shared/data/medqa-cs
"""

import json
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from osce.banks.medqa_dataset import EXAM_FILE, STUDENT_FILE
from osce.engine.plan import Plan, plan_run
from osce.engine.saved_run import load_run

TIMES = 10
TRIES = 3


def write_copies(source: Path, folder: Path, times: int) -> None:
    """The rows that many times over, each time under new case ids."""
    folder.mkdir()
    for name in (STUDENT_FILE, EXAM_FILE):
        rows = json.loads((source / name).read_text("utf-8"))
        copies = [row | {"case_id": f"{row['case_id']}x{n}"} for n in range(times) for row in rows]
        numbered = [row | {"unique_id": number} for number, row in enumerate(copies, 1)]
        (folder / name).write_text(json.dumps(numbered, indent=2), "utf-8")


def plan_for(folder: Path) -> Plan:
    """All that happens before the first call: reading, checking and packing the rows."""
    out = folder / "run"
    return plan_run(cases=folder, protocol="medqa-cs", student="silent", examiner="none", out=out)


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def megabytes_in(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def measure(folder: Path) -> dict[str, float]:
    figures = {
        "files (MB)": megabytes_in(folder),
        "loading (CPU s)": min(cpu_seconds(lambda: plan_for(folder)) for _ in range(TRIES)),
        "peak memory (MB)": peak_megabytes(lambda: plan_for(folder)),
    }
    run = plan_for(folder).start().folder.path
    return figures | {
        "new run on disk (MB)": megabytes_in(run),
        "opening it (CPU s)": min(cpu_seconds(lambda: load_run(run)) for _ in range(TRIES)),
    }


def main(source: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for times in (1, TIMES):
            write_copies(source, Path(scratch, str(times)), times)
        small, large = (measure(Path(scratch, str(times))) for times in (1, TIMES))
    print(f"{'':22}{'1x':>9}{f'{TIMES}x':>9}{'ratio':>9}")
    for name, figure in small.items():
        print(f"{name:22}{figure:9.2f}{large[name]:9.2f}{large[name] / figure:9.1f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
