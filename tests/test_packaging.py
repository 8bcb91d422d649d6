"""An installed wheel, used outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import osce
from tests.needs import ROOT

FOLDERS = {
    "osce": "osce",
    "graphs": "osce/graphs",
    "prompts": "osce/prompts",
    "cases": "osce/cases",
}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, so that the build leaves nothing in the checkout."""
    folder = tmp_path_factory.mktemp("source")
    for name in FOLDERS:
        shutil.copytree(
            ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    """Built from the sdist, which tests that too."""
    out = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", out, source]
    subprocess.run(command, check=True, capture_output=True)
    return next(out.glob("*.whl"))


def test_the_wheel_holds_every_file_and_only_under_osce(source, wheel):
    expected = {
        f"{home}/{path.relative_to(source / name).as_posix()}"
        for name, home in FOLDERS.items()
        for path in (source / name).rglob("*")
        if path.is_file() and path.suffix not in (".pyi", ".pyc")
    }
    shipped = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert shipped == expected
    assert "osce/py.typed" in shipped


def test_the_wheel_runs_a_station(wheel):
    zipfile.ZipFile(wheel).extractall("site")
    script = (
        "import json, osce, osce.cases, osce.graphs, osce.prompts;"
        "homes = [m.__file__ for m in (osce, osce.cases, osce.graphs, osce.prompts)];"
        "print(json.dumps([homes, osce.run(12).status]))"
    )
    environment = os.environ | {"PYTHONPATH": str(Path("site").absolute())}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment)
    homes, status = json.loads(output)
    assert status == "complete"
    assert all(Path(home).is_relative_to(Path("site").absolute()) for home in homes)


def test_every_public_name_loads():
    for name in osce.__all__:
        assert getattr(osce, name).__module__.startswith("osce.")


def test_help_loads_none_of_the_engine():
    script = (
        "import sys; from osce.cli import cli; cli(['--help'], standalone_mode=False);"
        "print([m for m in ('pydantic', 'rich', 'langgraph', 'numpy') if m in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("[]\n")
