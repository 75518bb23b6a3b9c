"""Writing CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

# Where a formula could begin: also after a semicolon, at which many spreadsheets split a line.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*(.))""", re.DOTALL)


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Write CSV with formulas escaped, and with the byte-order mark that Excel needs."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(
        [_escape_formulas(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _escape_formulas(cell: str) -> str:
    def guard(start: re.Match[str]) -> str:
        runs = unicodedata.normalize("NFKC", start[2]).startswith(("=", "+", "-", "@"))
        return f"{start[1]}'" if runs else start[1]

    return _FORMULA.sub(guard, cell)
