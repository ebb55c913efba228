"""The parts of a workbook that a save changes or adds, apart from the rows of its sheets."""

import posixpath
from itertools import count

from offseason_batch.xlsx.archive import Archive, Element, parse_xml, relationships_part
from offseason_batch.xlsx.elements import add, add_after, section
from offseason_templates.schema.cells import unescape

CONTENT_TYPES = "[Content_Types].xml"
# The name by which a sheet's filter is known to cover its range.
FILTERED = "_xlnm._FilterDatabase"

_NO_RELATIONSHIPS = b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
_BEFORE_NAMES = ("sheets", "functionGroups", "externalReferences")


class Package:
    """A workbook's parts while they are being edited.

    `changed` holds the parts to be written afresh, and `sheets` every worksheet's part, the new ones too.
    """

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.sheets = dict(archive.sheets)
        self.changed: dict[str, Element] = {}
        self._workbook = archive.xml(archive.main)
        self.namespace = self._workbook.tag[1:].partition("}")[0]
        # A strict workbook has other namespaces than an ordinary one.
        link = next(str(name) for tab in self._tabs for name in tab.attrib if str(name).endswith("}id"))
        self._links = link[1:].partition("}")[0]

    @property
    def _tabs(self) -> list[Element]:
        return self._workbook.findall("{*}sheets/{*}sheet")

    def _tab_number(self, sheet: str) -> int:
        return [unescape(tab.get("name", "")) for tab in self._tabs].index(sheet)

    def edit(self, part: str) -> Element:
        """A part's XML, to be changed in place."""
        if part not in self.changed:
            self.changed[part] = self._workbook if part == self.archive.main else self.archive.xml(part)
        return self.changed[part]

    def add_part(self, source: str, kind: str, stem: str, content: str) -> tuple[str, dict[str, str]]:
        """Make a part that holds `content`, under a free name. Returns that, and how `source` refers to it."""
        taken = {name.lower() for name in (*self.archive.zip.NameToInfo, *self.changed)}
        names = (posixpath.join(posixpath.dirname(self.archive.main), f"{stem}{number}.xml") for number in count(1))
        part = next(name for name in names if taken.isdisjoint((name.lower(), relationships_part(name).lower())))
        self.changed[part] = parse_xml(content.format(namespace=self.namespace, links=self._links).encode())
        media = f"application/vnd.openxmlformats-officedocument.spreadsheetml.{kind}+xml"
        add(self.edit(CONTENT_TYPES), "Override", PartName=f"/{part}", ContentType=media)
        listing = relationships_part(source)
        if listing not in self.changed and listing not in self.archive.zip.NameToInfo:
            self.changed[listing] = parse_xml(_NO_RELATIONSHIPS)
        links = self.edit(listing)
        used = {each.get("Id") for each in links}
        link = next(each for number in count(1) if (each := f"rId{number}") not in used)
        target = posixpath.relpath(part, posixpath.dirname(source) or ".")
        add(links, "Relationship", Id=link, Type=f"{self._links}/{kind}", Target=target)
        return part, {f"{{{self._links}}}id": link}

    def add_sheet(self, name: str, after: str | None, hidden: bool) -> Element:
        """Returns the new worksheet, which is empty."""
        empty = '<worksheet xmlns="{namespace}" xmlns:r="{links}"/>'
        part, link = self.add_part(self.archive.main, "worksheet", "worksheets/sheet", empty)
        self.sheets[name] = part
        workbook, position = self.edit(self.archive.main), 0 if after is None else self._tab_number(after) + 1
        # These count tabs from the left, so they must follow the tabs that move along.
        for element in workbook.iter("{*}definedName", "{*}workbookView"):
            for attribute in ("localSheetId", "activeTab", "firstSheet"):
                if (number := element.get(attribute)) and int(number) >= position:
                    element.set(attribute, str(int(number) + 1))
        identity = max(int(tab.get("sheetId", "0")) for tab in self._tabs) + 1
        tabs = section(workbook, "sheets", ())
        tabs.insert(position, add(tabs, "sheet", name=name, sheetId=identity, state=hidden and "hidden", **link))
        return self.changed[part]

    def define_name(self, name: str, formula: str, sheet: str | None) -> None:
        names = section(self.edit(self.archive.main), "definedNames", _BEFORE_NAMES)
        scope = None if sheet is None else str(self._tab_number(sheet))
        same = [each for each in names if (each.get("name"), each.get("localSheetId")) == (name, scope)]
        hidden = sheet is None or name == FILTERED
        defined = same[0] if same else add(names, "definedName", name=name, localSheetId=scope, hidden=hidden)
        defined.text = formula

    def ask_to_recalculate(self) -> None:
        """Without this, Excel would go on showing the old values of the GM's own formulas."""
        settings = self._workbook.find("{*}calcPr")
        if settings is None:
            settings = add_after(self._workbook, "calcPr", (*_BEFORE_NAMES, "definedNames"))
        if settings.get("fullCalcOnLoad") not in ("1", "true"):
            settings.set("fullCalcOnLoad", "1")
            self.edit(self.archive.main)

    def forget_chain(self, chain: str) -> None:
        """The calculation chain must not name a cell that has no formula. Excel makes a new one where there is none."""
        for part in (CONTENT_TYPES, relationships_part(self.archive.main)):
            root = self.edit(part)
            for each in list(root):
                if each.get("PartName") == f"/{chain}" or each.get("Type", "").endswith("/calcChain"):
                    root.remove(each)
