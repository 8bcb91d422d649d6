"""Content hashes that stay the same across processes and releases."""

import hashlib
import json
from pathlib import Path

from pydantic import BaseModel


def digest(value: object) -> str:
    # Defaults are left out, so that a field added later does not change an old hash.
    if isinstance(value, BaseModel):
        value = value.model_dump(mode="json", exclude_defaults=True)
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
