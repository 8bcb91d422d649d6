"""Where a bank came from, as a run records it."""

from osce.core.transcript import Record


class BankInfo(Record):
    name: str
    description: str
    source: str
    revision: str | None = None
    sha256: str | None = None
