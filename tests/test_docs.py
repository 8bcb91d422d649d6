import gc
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import osce
from tests.needs import missing

DOCS = Path(__file__).parents[1] / "docs"
PAGES = ["strategies.md", "python.md", "environment.md"]


def examples(page):
    return re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_run(server, page, caplog):
    gc.collect()  # An earlier test's SDK client logs an error if it is freed inside a new loop.
    server.script("END")
    exec(compile("\n".join(examples(page)), page, "exec"), {"__name__": "__main__"})
    assert all(osce.load_run(path).status == "complete" for path in Path().glob("runs/*"))
    assert not caplog.text


def test_the_examples_run_in_a_notebook(server):
    import nbformat
    from nbclient import NotebookClient

    server.script("END")
    sources = [*examples("strategies.md")[:4], examples("environment.md")[0]]
    sources.append("print((await osce.arun(case=12, strategy=brief)).status)")
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook, timeout=300, kernel_name="python3").execute()
    printed = ["".join(output.text for output in cell.outputs) for cell in notebook.cells]
    assert "gpt-4o + thinks_first vs gpt-4o" in printed[1] and "n = 5: tie" in printed[1]
    assert printed[-1] == "complete\n"
    assert {osce.load_run(path).status for path in Path().glob("runs/*")} == {"complete"}


def test_the_examples_pass_strict_mypy(cache):
    if not find_spec("mypy"):
        missing("needs mypy: install the lint extra")
    wrong = "osce.run(case=12, max_calls='many')\n"
    Path("script.py").write_text("\n".join(e for page in PAGES for e in examples(page)) + wrong)
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent"]
    found = subprocess.run(
        [*command, f"--cache-dir={cache.mkdir('mypy')}", str(Path("script.py").resolve())],
        cwd=DOCS.parent,
        capture_output=True,
        text=True,
    )
    (error,) = [line for line in found.stdout.splitlines() if ": error:" in line]
    assert '"max_calls"' in error


def test_the_reference_names_the_whole_api():
    reference = (DOCS / "python.md").read_text("utf-8")
    assert [name for name in osce.__all__ if not re.search(rf"`{name}\b", reference)] == []
