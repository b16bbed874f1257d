"""Making workbooks to read."""

import io
import zipfile

from openpyxl import Workbook

SHEET = "xl/worksheets/sheet1.xml"


def workbook(rows=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, sheet_rows in (sheets or {"Cards": rows}).items():
        sheet = book.create_sheet(title)
        for row in sheet_rows:
            sheet.append(row)
    return book


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def edited(rows, old, new, encoding="utf-8", part=SHEET):
    """A workbook with a change to its XML that openpyxl would never write."""
    with zipfile.ZipFile(io.BytesIO(saved(workbook(rows)))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    xml = parts[part].decode().replace(" />", "/>")
    assert old in xml
    return zipped({**parts, part: xml.replace(old, new).encode(encoding)})
