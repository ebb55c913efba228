"""Parsing each different piece of a sheet only once.

The tests run thousands of commands on workbooks whose long lists are the same, byte for byte. Any piece that differs
goes through the reader itself, and so does everything in tests/batch/xlsx, which tests the reader.
"""

import pytest

from offseason_batch.xlsx.cells import SheetReader

_MOST_PIECES = 600
_rows_of, _known = SheetReader._rows_of, {}


def _remembered_rows_of(reader, piece, stream, number):
    # Shared strings and shared formulas take their meaning from elsewhere in the file.
    if any(mark in piece for mark in (b'"s"', b"'s'", b"si=")):
        return _rows_of(reader, piece, stream, number)
    key = stream.wrapped(piece), number, reader._archive.date_styles
    _known[key] = rows = _known.pop(key, None) or list(_rows_of(reader, piece, stream, number))
    if len(_known) > _MOST_PIECES:
        del _known[next(iter(_known))]
    return ((row, line._replace(values=dict(line.values), formulas=dict(line.formulas))) for row, line in rows)


@pytest.fixture(autouse=True, scope="module")
def remembered_rows(request):
    with pytest.MonkeyPatch.context() as patch:
        if request.path.parent.name != "xlsx":
            patch.setattr(SheetReader, "_rows_of", _remembered_rows_of)
        yield
