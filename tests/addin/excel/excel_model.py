"""pyOpenVBA's model of Excel, made to answer as Excel does through pywin32.

What the model lacks is stood in for here, but only under a name that Excel's own type library has.
"""

import zlib
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from pyopenvba.apps.excel import ExcelApplication, Range, _cell_styles, _io, _plain
from pyopenvba.apps.excel._calc import Calculator
from pyopenvba.formula import _prefixes, _structured
from pyopenvba.formula._values import ExcelError
from pyopenvba.interpreter._inventory import member_exists
from pyopenvba.interpreter._objects import VBAObject
from pyopenvba.interpreter._values import EMPTY, MISSING, NOTHING, NULL, VBAArray, VBAErrorValue
from pyopenvba.powerquery import _opc

MACROS_RUN_UNASKED = 1
SETTINGS = ("ScreenUpdating", "EnableEvents", "DisplayAlerts", "Calculation", "StatusBar", "Interactive")
_AN_ERROR = -2146826281
_MOST_READ = 10_000
_MAIN, _LINKS = "xl/workbook.xml", b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"

# The model compresses in Python, to match Excel byte for byte, which takes most of each save.
_opc.raw_compress = lambda data, *_, **__: zlib.compress(data, 1, -zlib.MAX_WBITS)
# And it would take apart the same thousands of formulas for each workbook that a test opens.
_structured.tokenize = cache(_structured.tokenize)
_prefixes.tokenize = cache(_prefixes.tokenize)
_prefixes.in_file = cache(_prefixes.in_file)
_always = _prefixes.calculated_always
_may_be_always = cache(lambda formula: _always(formula, lambda name: False))
_prefixes.calculated_always = lambda formula, known: _may_be_always(formula) and _always(formula, known)
_formula_xml = cache(_io._formula_xml)
_io._formula_xml = lambda text, tables: _formula_xml(text, frozenset(tables))
_io._formula_read = cache(_io._formula_read)
# It would refuse to list the styles of a workbook whose theme has a font that it has not measured.
_cell_styles._typeface = str


class ComError(Exception):
    def __init__(self, words):
        self.excepinfo = (0, "Microsoft Excel", words, None, 0, -2146827284)


class Unmodelled(SimpleNamespace):
    """An object that only remembers what it is given."""

    def __init__(self, kind, **members):
        vars(self)["kind"] = kind
        for name, value in members.items():
            setattr(self, name, value)

    def __setattr__(self, name, value):
        assert member_exists(self.kind, name, "excel"), f"Excel has no {self.kind}.{name}"
        vars(self)[name] = value


class NoCalculator(Calculator):
    """Leaves each formula with the result that it had. The model takes most of a minute to recalculate one run."""

    def _nothing(self, *_):
        return []

    build = rebuild = remember = wrote = wrote_area = calculate_all = recalculated = _nothing

    def value_of(self, sheet, row, column, *, force=False):
        cell = self._cell((sheet.lower(), row, column))
        return cell.value if cell else EMPTY


class Com:
    """One of the model's objects. Every use of it passes through `Excel.before_call`."""

    def __init__(self, excel, target):
        vars(self).update(_excel=excel, _target=target)

    def __getattr__(self, name):
        excel, target = self._excel, self._target
        own = excel.stand_ins(target)
        if name in own and not callable(own[name]):
            excel.before_call(target, name)
            return own[name]
        spec = None if name in own else target.vba_member(name)
        if name in own or (spec and (spec.kind == "method" or name in _TAKE_ARGUMENTS.get(target.vba_type_name, ()))):
            return lambda *arguments: self._call(name, arguments, own.get(name))
        return self._call(name, ())

    def _call(self, name, arguments, stand_in=None):
        self._excel.before_call(self._target, name)
        if stand_in:
            return stand_in(*arguments)
        given = [MISSING if each is None else _to_vba(each) for each in arguments]
        return self._excel.wrap(self._target.vba_get(name, given))

    def __setattr__(self, name, value):
        self._excel.before_call(self._target, f"{name}=")
        if name in (own := self._excel.stand_ins(self._target)):
            own[name] = value
        else:
            self._target.vba_set(name, _to_vba(value))

    def __call__(self, key):
        return self._call("Item", (key,))

    def __iter__(self):
        return (self(at) for at in range(1, self.Count + 1))


_TAKE_ARGUMENTS = {"Worksheet": ("Range",)}


def _to_vba(value):
    if isinstance(value, Com):
        return value._target
    if isinstance(value, tuple):
        items = [_to_vba(each) for column in zip(*value, strict=True) for each in column]
        return VBAArray([(1, len(value)), (1, len(value[0]))], items=items)
    return EMPTY if value is None else value


class Excel:
    """`application` is what a button is given. Dialogs take their `answers` in turn, and note their `questions`.

    `fail` is asked before each call, such as "Range.Value2=", and may return Excel's words for refusing it.
    """

    def __init__(self, path=None):
        self.model = ExcelApplication.open(path, with_vba=False) if path else ExcelApplication()
        self.calls, self.answers, self.questions = [], [], []
        self.fail = lambda call: None
        self._stand_ins = {}
        self.application = Com(self, self.model.application)
        for book in self.model.workbooks():
            self.stand_ins(book)

    @property
    def book(self):
        return self.application.ActiveWorkbook

    def before_call(self, target, name):
        self.calls.append(call := f"{target.vba_type_name}.{name}")
        if words := self.fail(call):
            raise ComError(words)

    def wrap(self, value):
        if value is NOTHING or value is NULL:
            return None
        if isinstance(value, Range) and not (value.first.rows > _MOST_READ or value.first.columns > _MOST_READ):
            # The model would read no further than the last cell in use. Excel reads all that it is asked for.
            value.bounded = lambda cells=value: cells.first
        if isinstance(value, VBAObject):
            return Com(self, value)
        value = _plain(value)
        if isinstance(value, list):
            return tuple(map(self.wrap, value))
        return _AN_ERROR if isinstance(value, VBAErrorValue | ExcelError) else value

    def stand_ins(self, target):
        kind = target.vba_type_name
        if kind == "ListObject":
            return {"AutoFilter": Unmodelled("AutoFilter", FilterMode=False)}
        if kind == "Range":
            # The model does not measure wrapped text.
            return {"AutoFit": lambda: None}
        if kind not in ("Application", "Workbook", "Worksheet"):
            return {}
        if id(target) not in self._stand_ins:
            members = getattr(self, f"_{kind.lower()}")(target)
            assert all(member_exists(kind, name, "excel") for name in members)
            self._stand_ins[id(target)] = target, members
        return self._stand_ins[id(target)][1]

    def _application(self, _):
        def answer(question, *_):
            assert len(question) <= 255
            self.questions.append(question)
            return self.answers.pop(0)

        def folder_dialog(_):
            folder = self.answers.pop(0)
            return SimpleNamespace(
                Show=lambda: -1 if folder else 0, SelectedItems=SimpleNamespace(Item=lambda _: folder)
            )

        return {
            **dict.fromkeys(("InputBox", "GetOpenFilename", "GetSaveAsFilename"), answer),
            "FileDialog": folder_dialog,
            "AutoCorrect": Unmodelled("AutoCorrect", AutoFillFormulasInLists=True, AutoExpandListRange=True),
            "AutomationSecurity": MACROS_RUN_UNASKED,
            "Interactive": True,
            "Hwnd": 0,
        }

    def _workbook(self, book):
        book.calculator.__class__ = NoCalculator
        if book.package and b"xmlns:r=" not in (main := book.package.read(_MAIN)).partition(b"<sheets")[0]:
            # In adding a sheet, the model takes this to be declared where Excel declares it.
            book.package.write(_MAIN, main.replace(b"<workbook ", b'<workbook xmlns:r="%s" ' % _LINKS, 1))
        return {"ReadOnly": False, "AutoSaveOn": False, "SaveCopyAs": lambda name: _io.save_workbook(book, Path(name))}

    def _worksheet(self, _):
        return {"Tab": Unmodelled("Tab"), "PageSetup": Unmodelled("PageSetup")}

    def pretend(self, **members):
        """Make the workbook in front read-only, or a file in the cloud."""
        self.stand_ins(self.book._target).update(members)

    def settings(self):
        return [getattr(self.application, name) for name in SETTINGS], dict(vars(self.application.AutoCorrect))

    def type_in(self, sheet, cells, *rows):
        self.book.Worksheets(sheet).Range(cells).Value = rows

    def copy_to(self, path):
        self.book.SaveCopyAs(str(path))
        return path
