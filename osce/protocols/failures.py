"""Turning an agent's exception into a record."""

import traceback
from itertools import groupby
from pathlib import Path

import osce
from osce.errors import CallFailed, OsceError
from osce.journal.records import Failed, Scope
from osce.models import redact
from osce.text import one_line, well_formed

_OUR_CODE = str(Path(osce.__file__).parent)


class TurnFailed(Exception):
    """A role could not do its part, and the journal says why."""


def failure_record(scope: Scope, error: Exception) -> Failed:
    if isinstance(error, CallFailed):
        return Failed(
            scope=scope,
            kind=error.kind,
            message=redact(str(error)),
            # There is a cause only where the model was the user's own runnable.
            traceback=_users_traceback(error.__cause__) if error.__cause__ else "",
            replies_unusable=error.kind in ("refused", "unreadable"),
        )
    message = str(error) if isinstance(error, OsceError) else f"{type(error).__name__}: {error}"
    return Failed(
        scope=scope,
        kind="exception",
        message=one_line(redact(message)),
        traceback=_users_traceback(error),
    )


def _users_traceback(error: BaseException) -> str:
    """The user's own frames, or all of them if the fault is ours."""
    report = traceback.TracebackException.from_exception(error)
    runs = groupby(report.stack, lambda frame: frame.filename.startswith(_OUR_CODE))
    if theirs := next((list(frames) for is_ours, frames in runs if not is_ours), None):
        report.stack[:] = theirs
    elif isinstance(error, OsceError):
        return ""
    return well_formed(redact("".join(report.format())))
