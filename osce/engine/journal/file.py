"""An attempt's journal: JSON lines that are only ever appended.

Each line ends with a checksum that continues the one before it, so a changed, lost or moved
line is found. A last line that breaks off was cut by a crash, and does not count.
"""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from osce.core.errors import InputError, RunStopped
from osce.core.text import one_line
from osce.engine.journal.records import AttemptState, Entry, Opened

_ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)
_CHECKSUM = re.compile(rb',"crc":"([0-9a-f]{8})"\}\r?')
_CHECKSUM_SIZE = len(b',"crc":"00000000"}\r')


class AttemptBusy(InputError):
    """Another process is writing the attempt."""


class Journal:
    """An attempt's state, and the way to add to it. This one lives in memory alone."""

    def __init__(self) -> None:
        self.state = AttemptState()
        self.listeners: list[Callable[[Entry], None]] = []

    def append(self, entry: Entry) -> None:
        self._store(entry)
        self.state.apply(entry)
        for listener in self.listeners:
            listener(entry)

    def _store(self, entry: Entry) -> None:
        pass


class _FileJournal(Journal):
    def __init__(self, path: Path, file: FileIO) -> None:
        super().__init__()
        self._path, self._file = path, file
        self._fault: RunStopped | None = None
        file.seek(0)
        data = file.readall()
        self._checksum = _replay(path, data, self.state)
        if (size := _whole_size(data)) < len(data):
            file.truncate(size)
        self._is_empty = not size

    def _store(self, entry: Entry) -> None:
        if self._fault:
            # The failed write may have left half a line, which has to stay the last.
            raise self._fault
        if self._is_empty:
            self._is_empty = False
            self._store(Opened(file=self._path.name))
        body = _ENTRY.dump_json(entry)[:-1]
        self._checksum = zlib.crc32(body, self._checksum)
        line = memoryview(b'%s,"crc":"%08x"}\n' % (body, self._checksum))
        try:
            while line:
                line = line[self._file.write(line) :]
        except OSError as error:
            self._fault = cannot_write(self._path, error)
            raise self._fault from error


@contextmanager
def open_journal(path: Path) -> Iterator[Journal]:
    """Open it for writing, with a lock that the system releases if the process dies."""
    from filelock import lock_descriptor

    try:
        path.parent.mkdir(exist_ok=True)  # Git and some archives drop an empty folder.
        file = FileIO(path, "a+")
    except OSError as error:
        raise cannot_write(path, error) from error
    with file:
        if not lock_descriptor(file.fileno(), blocking=False):
            raise AttemptBusy(f"Another process is writing {path}; wait for it to end.")
        yield _FileJournal(path, file)


def read_journal(path: Path) -> AttemptState:
    state = AttemptState()
    try:
        _replay(path, path.read_bytes(), state)
    except FileNotFoundError:
        pass  # The attempt has not started.
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check its permissions.") from error
    return state


def _replay(path: Path, data: bytes, state: AttemptState) -> int:
    checksum = 0
    for number, line in enumerate(data[: _whole_size(data)].split(b"\n")[:-1], 1):
        found = _CHECKSUM.search(line, max(0, len(line) - _CHECKSUM_SIZE))
        body = line[: found.start()] if found else line
        checksum = zlib.crc32(body, checksum)
        if not found or int(found[1], 16) != checksum:
            raise _damaged(path, number)
        try:
            entry = _ENTRY.validate_json(body + b"}")
        except ValidationError as error:
            raise _damaged(path, number) from error
        if not isinstance(entry, Opened):
            state.apply(entry)
        elif entry.file != path.name:
            raise InputError(
                f"{path} is the journal of another attempt ({one_line(entry.file, 80)}). "
                "Restore the file from a copy, or delete it and use `osce resume`."
            )
    return checksum


def _whole_size(data: bytes) -> int:
    """The size without a torn last line, to which an editor may since have added a newline."""
    start = data.rfind(b"\n", 0, -1) + 1
    last = data[start:]
    breaks_off = last.startswith(b"{") and not last.rstrip().endswith(b"}")
    return start if breaks_off or not last.endswith(b"\n") or last.isspace() else len(data)


def _damaged(path: Path, line: int) -> InputError:
    return InputError(
        f"{path}, line {line}, is damaged. Restore the file from a copy, or delete that line "
        "and those after it and use `osce resume`."
    )


def cannot_write(path: Path, error: OSError) -> RunStopped:
    return RunStopped(f"Cannot write {path}: {error.strerror}. Free some space or fix the folder.")
