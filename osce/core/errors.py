"""What can go wrong. Each message is one line that gives the cause and the remedy."""


class OsceError(Exception):
    """Base of every error that osce raises on purpose."""


class InputError(OsceError):
    """A wrong option, file or setting. Nothing was run."""


class RunStopped(OsceError):
    """No further call can succeed (a rejected key, no credit, the cost cap, a full disk)."""


class BudgetSpent(OsceError):
    """The student has used up the calls or tokens that one attempt may have."""


class CallFailed(OsceError):
    """One call gave nothing usable. What depends on it is unscored; the run goes on."""

    def __init__(self, message: str, kind: str = "error") -> None:
        super().__init__(message)
        self.kind = kind
