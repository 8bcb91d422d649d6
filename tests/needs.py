"""Things that a test may need and a user's machine may lack."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def missing(reason):
    """Skip on a user's machine, but fail in CI, where everything must be present."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def shared_data(name):
    folder = Path(os.environ.get("OSCE_TEST_DATA", ROOT.parent / "shared" / "data"))
    if not (folder / name).exists():
        missing(f"needs the test data '{name}': set OSCE_TEST_DATA to the folder that holds it")
    return folder / name
