"""How long a report takes to build and to open: `python benchmarks/report.py [RUN...]`.

With no runs given, it makes ten of the 44 bundled cases, from the keyless students.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

import osce
from osce.analysis.report.page import render_report

# The two with the longest transcripts stand in for models.
STUDENTS = ("checklist", "reference")
RUNS = 10


def make_runs(folder: Path) -> list[Path]:
    made = [osce.run("all", student=name, out=folder / name).path for name in STUDENTS]
    return [shutil.copytree(made[n % len(made)], folder / f"run{n}") for n in range(RUNS)]


def build(paths: list[Path], out: Path) -> None:
    start, cpu_start = time.perf_counter(), time.process_time()
    runs = [osce.load_run(path) for path in paths]
    reading = time.process_time() - cpu_start
    out.write_text(render_report(runs), "utf-8")
    wall, cpu = time.perf_counter() - start, time.process_time() - cpu_start
    turns = sum(len(attempt.turns) for run in runs for attempt in run.attempts)
    print(f"{len(runs)} runs, {turns:,} turns, {out.stat().st_size / 1e6:.1f} MB")
    print(f"build: {wall:.2f} s ({cpu:.2f} s of CPU, {cpu / reading:.1f} times the mere reading)")


def open_in_chromium(report: Path) -> None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_content("<p>The browser's own start is not the report's.")
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        start = time.perf_counter()
        page.goto(report.as_uri())
        wall = time.perf_counter() - start
        metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
    print(f"open: {wall:.2f} s ({metrics['TaskDuration']:.2f} s of the page's CPU)")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.html")
        build([Path(run) for run in sys.argv[1:]] or make_runs(Path(scratch)), report)
        open_in_chromium(report)


if __name__ == "__main__":
    main()
