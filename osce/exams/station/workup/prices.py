"""What tests cost. The bundled table is illustrative."""

import csv
import io
import re
from functools import lru_cache
from importlib.resources import as_file, files
from pathlib import Path

from osce.core.errors import InputError
from osce.core.files.tables import TableRow, read_table
from osce.core.text import one_line
from osce.exams.station.workup.matching import Terms, terms_of

PRICES = "workup_prices"
"""The name under which a run keeps its table, among the texts of its prompts."""
MOST_BYTES = 1_000_000

_AMOUNT = re.compile(r"(\d{1,3}(?:,\d{3})+|\d{1,9})(?:[.](\d+)|,(\d\d?))?")


def load_prices(path: str | Path | None = None) -> str:
    """The user's table, or else the bundled one, checked and written as plain CSV."""
    if path is None:
        with as_file(files(__package__) / "prices.csv") as bundled:
            return load_prices(bundled)
    rows = read_table(Path(path).expanduser(), ("test", "usd"), MOST_BYTES)
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows(
        (one_line(row["test"]), _amount(row, path)) for row in rows if row["usd"]
    )
    if not table.tell():
        raise InputError(f"{path} prices no test. Add a row for each, such as: Lipase,20.")
    return table.getvalue()


def price_of(name: str, table: str) -> float | None:
    """The price in the most exact row that covers the test, as `MRI` covers `MRI of the knee`."""
    terms, prices = terms_of(name), _by_terms(table)
    covering = (row for row in prices if row == terms or (row and row < terms))
    best = max(covering, key=lambda row: (len(row), prices[row]), default=None)
    return None if best is None else prices[best]


def _amount(row: TableRow, path: str | Path) -> str:
    found = _AMOUNT.fullmatch(row["usd"].strip("$ "))
    if not found or not row["test"]:
        raise InputError(
            f"{path}:{row.line}: '{one_line(row['test'], 40)}, {one_line(row['usd'], 20)}' is not "
            "a test and its price. Write it like: Lipase,20.50."
        )
    return f"{float(found[1].replace(',', '') + '.' + (found[2] or found[3] or '0')):.2f}"


@lru_cache(maxsize=8)
def _by_terms(table: str) -> dict[Terms, float]:
    return {terms_of(test): float(usd) for test, usd in csv.reader(io.StringIO(table))}
