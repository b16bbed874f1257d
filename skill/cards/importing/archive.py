"""A workbook's XML parts, unpacked and parsed within limits."""

import io
import posixpath
import zipfile
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from skill.cards.importing.errors import Refusal

# A full deck of the longest cards needs under half of these.
_MAX_UNPACKED = 20 * 1024 * 1024
_MAX_ELEMENTS = 400_000
_MAX_ATTRIBUTES = 1_000_000
_MAX_PARTS = 500


class Archive:
    """Only the parts that are asked for are unpacked, and they share one allowance."""

    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._bytes = self._elements = self._attributes = 0
        _check_contents(self._zip)

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The parts that `part` refers to, by ID: the kind of each, and its name."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
        }

    def xml(self, part: str) -> Element:
        """Tags lose their prefixes, which differ from one program to the next."""
        with self._zip.open(part) as stream:
            content = stream.read(_MAX_UNPACKED - self._bytes + 1)
        self._bytes += len(content)
        self._attributes += content.count(b"=")
        if self._bytes > _MAX_UNPACKED or self._attributes > _MAX_ATTRIBUTES:
            raise Refusal("workbook_too_large")
        tree = TreeBuilder()

        def start(tag: str, attributes: dict[str, str]) -> None:
            self._elements += 1
            if self._elements > _MAX_ELEMENTS:
                raise Refusal("workbook_too_large")
            tree.start(tag.rpartition(":")[2], attributes)

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, tree.end
        parser.CharacterDataHandler = tree.data
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.Parse(content, True)
        return tree.close()


def _refuse_entities(*_: object) -> None:
    raise Refusal("entities")


def _check_contents(packed: zipfile.ZipFile) -> None:
    members, names = packed.infolist(), packed.namelist()
    if len(members) > _MAX_PARTS:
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
