"""Writing formulas that Excel, LibreOffice and the engine that fills their caches all read alike.

Keep to SUMIFS, COUNTIFS, AVERAGEIFS, INDEX/MATCH and LOOKUP over table columns. LET, XLOOKUP and spills are
missing from LibreOffice 7, and formualizer silently miscalculates array arithmetic, array constants too.
`sum_where` and `count_where` are the only array formulas that are safe.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from offseason_rules.core.names import YES_WORDS
from offseason_templates.schema.tables import Table

# What `sum_where` or `count_where` writes: its condition, table and column, and an ending if it counts.
SUM_WHERE = re.compile(r'SUMPRODUCT\(1\*(.+?)\*1,(?:1\*\()?(\w+)\[([^\]]+)\](<>""\))?\)')

# What a ticked box reads as in the language of the GM's Excel, such as WAHR or VRAI.
_TICKED = 'TRUE&""'

_REFERENCE = re.compile(r'"[^"]*"|(?<!\w)(\w*+)\[(@?)([^\]\[#]+)\]')
_CELLS = re.compile(r""""[^"]*"|(?:'[^']+'!|\w+!)?(?:\$[A-Z]+:\$[A-Z]+|(?<!\w)\$?[A-Z]{1,3}\$?\d+\b(?!\())""")


def rewrite(formula: str, reference: Callable[[str, bool, str], str]) -> str:
    """Replace each reference, given its table's code (blank for our own), whether it is to this row, and its header."""
    return "".join([piece if isinstance(piece, str) else reference(*piece) for piece in _pieces(formula)])


def references(formula: str) -> list[tuple[str, bool, str]]:
    """Each reference, as `rewrite` gives it."""
    return [piece for piece in _pieces(formula) if not isinstance(piece, str)]


@lru_cache(maxsize=16384)
def _pieces(formula: str) -> tuple[str | tuple[str, bool, str], ...]:
    """The references and the text between them. A save goes through each of a view's formulas several times."""
    pieces: list[str | tuple[str, bool, str]] = []
    done = 0
    for found in _REFERENCE.finditer(formula) if "[" in formula else ():
        if found[3]:
            pieces += formula[done : found.start()], (found[1], bool(found[2]), found[3])
            done = found.end()
    return (*pieces, formula[done:])


@cache
def stored_reference(code: str, this_row: bool, header: str) -> str:
    """A reference as the file stores it. Excel offers to repair a file that holds [@XP]."""
    header = re.sub(r"([\[\]#'])", r"'\1", header)
    return f"{code}[[#This Row],[{header}]]" if this_row else f"{code}[{header}]"


def stored(formula: str, table: Table | None = None) -> str:
    own = table.code if table else ""
    return rewrite(formula, lambda code, this_row, header: stored_reference(code or own, this_row, header))


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def on_sheet(sheet: str, cells: str) -> str:
    """A reference to cells from another sheet."""
    return f"{sheet}!{cells}" if sheet.isalpha() else "'" + sheet.replace("'", "''") + f"'!{cells}"


def bare(formula: str) -> str:
    """A formula without the differences that Excel and LibreOffice make in saving it."""
    return formula.replace(" ", "").replace("'", "").upper().replace("TRUE()", "TRUE").replace("FALSE()", "FALSE")


@lru_cache(maxsize=1024)
def without_cells(formula: str) -> str:
    """What is left of a bare formula without its cell references, which change as rows and columns are moved."""
    return bare(_CELLS.sub(lambda found: found[0] if found[0].startswith('"') else "@", formula))


def setting(name: str) -> str:
    """The Value of a row of Settings, wherever that row has been moved to."""
    return f"INDEX(Settings[Value],MATCH({quoted(name)},Settings[Setting],0))"


def literal(name: str) -> str:
    """A name made safe to look up: MATCH and SUMIFS would take its * ? and ~ for wildcards."""
    if re.fullmatch(r'"\w+"', name):
        return name
    return f'SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(TRIM({name}),"~","~~"),"*","~*"),"?","~?")'


def without_literals(formula: str) -> str:
    """A shorter formula that is right only while the names which it looks up have no * ? or ~ in them."""
    before, after = literal("\0").split("\0")
    return formula.replace(before, "TRIM(").replace(after, ")")


def equals(name: str) -> str:
    """A SUMIFS or COUNTIFS criterion for exactly this name, even one that starts with < or =."""
    return f'"="&{literal(name)}'


def matching(table: str, **cells: str) -> str:
    """SUMIFS and COUNTIFS criteria for the rows that hold these names."""
    return ",".join(f"{table}[{header}],{equals(cell)}" for header, cell in cells.items())


def lookup(result: str, keys: str, name: str) -> str:
    """The cell of column `result` beside `name` in column `keys`; #N/A if there is none."""
    return f"INDEX({result},MATCH({literal(name)},{keys},0))"


def only(column: str, criteria: str) -> str:
    """The number in a column of the one row that meets `criteria`; an error if there is no such row or number."""
    return f"AVERAGEIFS({column},{criteria})"


def first_true(*cases: tuple[str, str], otherwise: str = '""') -> str:
    """The result beside the first condition that holds. IFS is missing from Excel 2016."""
    formula = otherwise
    for condition, result in reversed(cases):
        formula = f"IF({condition},{result},{formula})"
    return formula


def is_yes(cell: str) -> str:
    """Whether a yes-or-blank cell says yes, in any of the ways that the reader accepts."""
    return f'ISNUMBER(FIND("|"&LOWER(TRIM({cell}&""))&"|","|{"|".join(YES_WORDS)}|"&LOWER({_TICKED})&"|"))'


def yes_counts(criteria: str, column: str) -> list[str]:
    """For each way to say yes, a count of the rows that meet `criteria` and say it. A tick may count twice."""
    return [f"COUNTIFS({criteria},{column},{way})" for way in (_TICKED, *map(quoted, YES_WORDS))]


def sum_where(condition: str, column: str) -> str:
    """The sum of a table's typed column over the rows for which `condition`, on that table's columns, is true."""
    return f"SUMPRODUCT(1*{condition}*1,{column})"


def count_where(condition: str, column: str) -> str:
    """As `sum_where`, but it counts the cells that are filled in."""
    return f'SUMPRODUCT(1*{condition}*1,1*({column}<>""))'


def next_match(wanted: str, column: str, after: str) -> str:
    """The position of the first match in a table column below position `after`, or "" when there is none."""
    rest = f"INDEX({column},{after}+1):INDEX({column},ROWS({column}))"
    return f'IF({after}="","",IF({after}>=ROWS({column}),"",IFERROR({after}+MATCH({wanted},{rest},0),"")))'
