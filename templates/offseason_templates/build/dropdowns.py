"""Where each dropdown finds its entries, and the hidden sheet that gathers those from several tables."""

from collections.abc import Callable, Iterable, Mapping

from offseason_templates.build.addresses import Addresses
from offseason_templates.schema.cells import column_letter
from offseason_templates.schema.columns import Offer
from offseason_templates.schema.formulas import bare, next_match, on_sheet, quoted
from offseason_templates.schema.view import LISTS, View

# A longer list still accepts every name; it just does not offer the last ones.
SPARSE_ENTRIES = 160
GATHERED_ENTRIES = 300
# Excel offers to repair a file with a longer text in a formula, or a longer list written into a dropdown.
LONGEST_LITERAL = 255


def word_list(words: Iterable[str]) -> str:
    return quoted(",".join(words))


class Dropdowns:
    """The sources of a workbook's dropdowns.

    `view` collects the lists that must be drawn on the hidden sheet.

    Where a workbook has that sheet already, its lists are used again. `drawn` has an entry for each column in use:
    its formula in row 2, or else the `word_list` of its words.
    """

    def __init__(self, addresses: Addresses, sheet: str = LISTS, drawn: Mapping[int, str] | None = None) -> None:
        self._addresses = addresses
        self.view = View(sheet, hidden=True)
        self._drawn = dict(drawn or {})

    def source(self, offers: tuple[Offer, ...]) -> str:
        """The formula for a data validation that lists these offers."""
        column = self._addresses.stored(offers[0].reference)
        if len(offers) == 1 and offers[0].sparse:
            return on_sheet(self.view.name, self._compacted(offers[0]))
        if len(offers) == 1 and column.endswith("]"):
            # A validation cannot name a table's column directly.
            return f"INDIRECT({quoted(column)})"
        return on_sheet(self.view.name, self._gathered(offers))

    def words(self, words: tuple[str, ...]) -> str:
        """The formula for a data validation that lists these words."""
        listed = word_list(words)
        if len(listed) <= LONGEST_LITERAL:
            return listed
        if listed not in self._drawn.values():
            self._drawn[at := max(self._drawn, default=0) + 1] = listed
            for row, word in enumerate(words, start=1):
                self.view.put(f"{column_letter(at)}{row}", word)
        return next(source for source, each in self.word_ranges().items() if each == listed)

    def word_ranges(self) -> dict[str, str]:
        """The `word_list` of each list of words on the hidden sheet, by the source that names it."""
        lists = ((column_letter(at), text) for at, text in self._drawn.items() if text.startswith('"'))
        return {
            on_sheet(self.view.name, f"${letter}$1:${letter}${text.count(',') + 1}"): text for letter, text in lists
        }

    def _column_of(self, rows: range, formula: Callable[[str, int], str]) -> str:
        """The letter of the column that holds these formulas, each given that letter and its row."""
        for at, text in self._drawn.items():
            if bare(text) == bare(self._addresses.stored(formula(column_letter(at), 2))):
                return column_letter(at)
        at = max(self._drawn, default=0) + 1
        letter = column_letter(at)
        self._drawn[at] = self._addresses.stored(formula(letter, 2))
        if rows.start > 1:
            self.view.put(f"{letter}1", 0)
        for row in rows:
            self.view.formula(f"{letter}{row}", formula(letter, row))
        return letter

    def _compacted(self, offer: Offer) -> str:
        """A column's names without the blanks between them."""
        column, rows = offer.reference, range(2, SPARSE_ENTRIES + 2)
        position = self._column_of(rows, lambda letter, row: next_match('"?*"', column, f"{letter}{row - 1}"))
        name = self._column_of(rows, lambda _, row: f'IF({position}{row}="","",INDEX({column},{position}{row}))')
        return f"${name}${rows[0]}:${name}${rows[-1]}"

    def _gathered(self, offers: tuple[Offer, ...]) -> str:
        """One offer after another. A sparse one ends in blanks, so it goes last."""
        in_order = sorted(offers, key=lambda offer: offer.sparse)
        columns = [self._compacted(offer) if offer.sparse else offer.reference for offer in in_order]
        entry = '""'
        for at in reversed(range(len(columns))):
            position = "ROW()" + "".join(f"-ROWS({earlier})" for earlier in columns[:at])
            entry = f'IF({position}<=ROWS({columns[at]}),INDEX({columns[at]},{position})&"",{entry})'
        letter = self._column_of(range(1, GATHERED_ENTRIES + 1), lambda _letter, _row: entry)
        return f"${letter}$1:${letter}${GATHERED_ENTRIES}"
