"""Unpacking a workbook within limits, before openpyxl is trusted with it."""

import io
import zipfile
from dataclasses import dataclass, field
from xml.parsers import expat

from skill.cards.importing.errors import Refusal

# A full deck of the longest cards needs under a third of these.
MAX_UNPACKED = 20 * 1024 * 1024
_MAX_ELEMENTS = 400_000
_MAX_PARTS = 500
_MAX_SHEETS = 50
# Excel's own limit. openpyxl is slow to load styles, so they cannot have the whole allowance.
_MAX_STYLES = 65_490


@dataclass
class Part:
    """What openpyxl does not tell about a sheet when it streams the values."""

    formulas: set[str] = field(default_factory=set)
    merges: list[str] = field(default_factory=list)


def unpack(data: bytes) -> tuple[io.BytesIO, dict[str, Part]]:
    """An uncompressed copy of the workbook's XML, so that no size in it can be a lie."""
    copy, scanner, parts = io.BytesIO(), _Scanner(), {}
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        _check_contents(packed)
        for member in {member.filename: member for member in packed.infolist()}.values():
            with packed.open(member) as stream:
                content = stream.read(member.file_size)
            try:
                parts[member.filename] = scanner.scan(content)
            except expat.ExpatError:
                # A picture, or damage. openpyxl fails on the empty part only if it is needed.
                content = b""
            unpacked.writestr(member.filename, content)
    return copy, parts


def _check_contents(packed: zipfile.ZipFile) -> None:
    members, names = packed.infolist(), packed.namelist()
    if len(members) > _MAX_PARTS or sum(member.file_size for member in members) > MAX_UNPACKED:
        raise Refusal("workbook_too_large")
    if "content.xml" in names:
        kind = "open_document"
    elif any(name.endswith((".iwa", "Index.zip")) for name in names):
        kind = "apple"
    elif "word/document.xml" in names:
        kind = "word"
    elif "xl/workbook.bin" in names:
        kind = "binary_workbook"
    elif "[Content_Types].xml" not in names or any(
        # Workbooks use no other method, and zipfile cannot unpack the others a piece at a time.
        member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        for member in members
    ):
        kind = "zip"
    else:
        return
    raise Refusal("other_format", format=Refusal(kind))


class _Scanner:
    """Reads each XML part once, counting elements across them all."""

    def __init__(self) -> None:
        self._left = {"": _MAX_ELEMENTS, "sheet": _MAX_SHEETS, "xf": _MAX_STYLES}
        self._part = Part()
        self._cell = ""

    def scan(self, content: bytes) -> Part:
        self._part = Part()
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        parser.StartDoctypeDeclHandler = self._doctype
        parser.Parse(content, True)
        return self._part

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        for counted in {"", tag} & self._left.keys():
            self._left[counted] -= 1
            if self._left[counted] < 0:
                raise Refusal("workbook_too_large")
        if tag == "c":
            self._cell = attributes.get("r", "")
        elif tag == "f":
            self._part.formulas.add(self._cell)
        elif tag == "mergeCell":
            self._part.merges.append(attributes["ref"])

    def _doctype(self, *_: object) -> None:
        raise Refusal("entities")
