"""Writing that leaves the old file or the new one, and never half of either."""

import os
import secrets
import shutil
from pathlib import Path

from osce.core.text import well_formed


def write_atomically(path: str | Path, content: str | bytes, *, sync: bool = True) -> None:
    """Write UTF-8 text or bytes, making the folder if need be. Raises OSError on failure.

    Without `sync` it does not wait for the disk: that survives a crash, but not a power cut.
    """
    target = Path(path).resolve()
    data = well_formed(content).encode() if isinstance(content, str) else content
    if target.exists() and not target.is_file():  # a device or a pipe must not be replaced
        target.write_bytes(data)
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
