"""An xlsx workbook to rows. Imported only when needed, because openpyxl is slow to load.

The cells are taken straight from the XML. openpyxl's own reader builds every font, rule and
range first, which a small file can make last half a minute, and faster readers drop the number
formats that make 0.5 into "50%".
"""

from collections.abc import Iterator
from datetime import datetime
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.cell import coordinate_to_tuple, get_column_letter
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601
from openpyxl.utils.escape import unescape

from skill.cards.importing.archive import Archive
from skill.cards.importing.cell_text import LONGEST_FORMAT, cell_text
from skill.cards.importing.errors import (
    MAX_BYTES,
    MAX_CARDS,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    Refusal,
)
from skill.cards.importing.rows import Row, tidy
from skill.language.language import Language

# A few bytes can repeat a long text, so the text has a limit of its own.
_MAX_CHARACTERS = 3 * MAX_BYTES
_MAX_SHEETS = 50
_MAX_FORMATS = 1_000
_LAST_ROW = 1_048_576


def workbook_sheets(data: bytes, language: Language) -> dict[str, list[Row]]:
    """The rows of each visible sheet, by its title."""
    try:
        return _Workbook(Archive(data), language).sheets()
    except Refusal:
        raise
    except Exception as error:  # Damage can show as almost any error of zip, XML or arithmetic.
        raise Refusal("workbook_damaged") from error


class _Workbook:
    def __init__(self, archive: Archive, language: Language) -> None:
        self._archive, self._words = archive, language.data("importing/words")["cells"]
        main = dict(archive.links("").values())["officeDocument"]
        self._book, self._links = archive.xml(main), archive.links(main)
        self._strings = [_text_of(item) for item in self._part("sharedStrings")]
        self._formats = _number_formats(self._part("styles"))
        self._dates = {code for code in set(self._formats) if is_date_format(code)}
        self._durations = {code for code in self._dates if is_timedelta_format(code)}
        is_mac = any(e.get("date1904") in ("1", "true") for e in self._book.iter("workbookPr"))
        self._epoch: datetime = MAC_EPOCH if is_mac else WINDOWS_EPOCH
        self._rows = self._cells = self._characters = 0

    def sheets(self) -> dict[str, list[Row]]:
        listed, sheets = self._book.findall("sheets/sheet"), {}
        if len(listed) > _MAX_SHEETS:
            raise Refusal("workbook_too_large")
        for sheet in listed:
            link = next(value for name, value in sheet.items() if name.endswith(":id"))
            kind, part = self._links[link]
            if kind == "worksheet" and sheet.get("state", "visible") == "visible":
                sheets[sheet.attrib["name"]] = list(self._rows_of(self._archive.xml(part)))
        return sheets

    def _part(self, kind: str) -> Element:
        name = dict(self._links.values()).get(kind)
        return self._archive.xml(name) if name else Element(kind)

    def _rows_of(self, sheet: Element) -> Iterator[Row]:
        merges = dict(_merged_down(sheet))
        carried: dict[int, tuple[int, str]] = {}
        number = 0
        for row in sheet.iterfind("sheetData/row"):
            number = int(row.get("r", number + 1))
            if number > _LAST_ROW:
                raise Refusal("workbook_too_large")
            texts, unreadable = self._texts(row, number)
            if not texts and not unreadable:
                continue
            # A cell merged downwards, such as a deck's name, belongs to each of its rows.
            for column, text in texts.items():
                carried[column] = merges.get((number, column), number), text
            carried = {column: cell for column, cell in carried.items() if number <= cell[0]}
            cells = [""] * (max(carried, default=-1) + 1)
            for column, (_, text) in carried.items():
                cells[column] = text
            self._count(cells)
            yield Row(number, tuple(cells), unreadable=unreadable)

    def _texts(self, row: Element, number: int) -> tuple[dict[int, str], dict[int, Refusal]]:
        texts, unreadable, column = {}, {}, -1
        for cell in row:
            place = cell.get("r")
            column = coordinate_to_tuple(place)[1] - 1 if place else column + 1
            if column >= MAX_COLUMNS or not len(cell):
                continue
            if shown := self._shown(cell):
                self._characters += len(shown)
                self._cells += 1
                self._check_size()
                if text := tidy(unescape(shown)):
                    texts[column] = text
            # A formula whose saved result is empty text has the type "str".
            elif cell.find("f") is not None and cell.get("t") != "str":
                place = f"{get_column_letter(column + 1)}{number}"
                unreadable[column] = Refusal("unsaved_formula", cell=place)
        return texts, unreadable

    def _shown(self, cell: Element) -> str:
        kind, saved, style = cell.get("t", "n"), cell.findtext("v"), int(cell.get("s") or 0)
        if kind == "inlineStr":
            return "".join(map(_text_of, cell.findall("is")))
        if not saved or kind in ("str", "e"):
            return saved or ""
        if kind == "s":
            return self._strings[int(saved)]
        code = self._formats[style] if style < len(self._formats) else "General"
        value: object = from_ISO8601(saved) if kind == "d" else float(saved)
        if kind == "b":
            value = bool(value)
        elif kind == "n" and code in self._dates:
            try:
                value = from_excel(float(saved), self._epoch, code in self._durations)
            except (OverflowError, ValueError):
                return "#VALUE!"
        return cell_text(value, code, self._words)

    def _count(self, cells: list[str]) -> None:
        self._rows += 1
        if self._rows > MAX_ROWS:
            raise Refusal("too_many_cards", limit=MAX_CARDS)
        self._cells += len(cells)
        self._check_size()

    def _check_size(self) -> None:
        # A filled cell is counted as it is read, and again in its row.
        if self._cells > 2 * MAX_CELLS or self._characters > _MAX_CHARACTERS:
            raise Refusal("workbook_too_large")


def _text_of(item: Element) -> str:
    """A text, or its differently styled runs, without any guide to pronunciation."""
    runs = (item, *item.findall("r"))
    return "".join(run.findtext("t") or "" for run in runs)


def _number_formats(styles: Element) -> list[str]:
    """The number format of each cell style."""
    own = styles.findall("numFmts/numFmt")
    if len(own) > _MAX_FORMATS:
        raise Refusal("workbook_too_large")
    codes = dict(BUILTIN_FORMATS)
    codes |= {int(e.attrib["numFmtId"]): e.attrib["formatCode"][:LONGEST_FORMAT] for e in own}
    return [codes.get(int(e.get("numFmtId", 0)), "General") for e in styles.iterfind("cellXfs/xf")]


def _merged_down(sheet: Element) -> Iterator[tuple[tuple[int, int], int]]:
    """Each merged range's first cell (its row, and its column from 0), with its last row."""
    for merge in sheet.iterfind("mergeCells/mergeCell"):
        first, _, last = merge.attrib["ref"].partition(":")
        row, column = coordinate_to_tuple(first)
        yield (row, column - 1), coordinate_to_tuple(last or first)[0]
