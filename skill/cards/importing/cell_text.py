"""A spreadsheet's numbers, dates and times as the words that their author saw."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from skill.language.language import Data

# A number format's pieces: "text", \c, [$£-809], [Red], padding, then any single character.
_PIECE = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|(.)')
LONGEST_FORMAT = 255
_ROUNDING = Context(prec=600, rounding=ROUND_HALF_UP)


def cell_text(value: object, number_format: str, words: Data) -> str:
    before, pattern, after = _parts(number_format.split(";")[0])
    match value:
        case bool():
            return str(words["truths"][value])
        case int() | float():
            sign = "-" if value < 0 else ""
            return f"{sign}{before}{_number(abs(value), pattern)}{after}"
        case datetime() if "h" in pattern and value.time() != time():
            return f"{_date(value, pattern, words)} {_time(value.time(), pattern)}"
        case date():
            return _date(value, pattern, words)
        case time():
            return _time(value, pattern)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value)


@lru_cache(maxsize=2048)
def _parts(number_format: str) -> tuple[str, str, str]:
    """The text before the number, the codes that shape it, and the text after it."""
    before = pattern = after = ""
    for text, escaped, currency, code in _PIECE.findall(number_format):
        if code and code not in "$£€¥ ":
            pattern += code.lower()
        elif pattern:
            after += text + escaped + currency + code
        else:
            before += text + escaped + currency + code
    return before, pattern, after


def _number(value: float, pattern: str) -> str:
    # Spreadsheets keep 15 digits, which hides the noise in 0.1 + 0.2.
    number = Decimal(f"{value:.15g}")
    if "?/" in pattern:
        whole, part = divmod(Fraction(number).limit_denominator(99), 1)
        return " ".join(str(piece) for piece in (whole, part) if piece) or "0"
    if "0" not in pattern or "e" in pattern:
        return f"{number:f}"
    percent = "%" if "%" in pattern else ""
    units, _, decimals = pattern.partition(".")
    step = Decimal(1).scaleb(-decimals.count("0") - decimals.count("#"))
    number = (number * 100 if percent else number).quantize(step, context=_ROUNDING)
    if "#" in decimals:
        number = number.normalize()
    digits = f"{number:,f}" if "," in units else f"{number:f}"
    return digits.zfill(units.count("0")) + percent


def _date(value: date, pattern: str, words: Data) -> str:
    """Months are spelled out, because 1/2 is a different day on each side of the Atlantic."""
    day = str(value.day) if "d" in pattern else ""
    year = str(value.year) if "y" in pattern else ""
    if "ddd" in pattern and "m" not in pattern:
        return str(words["weekdays"][value.weekday()])
    month = words["months"][value.month - 1]
    return str(words["date"]).format(day=day, month=month, year=year).strip()


def _time(value: time, pattern: str) -> str:
    seconds = f":{value.second:02}" if value.second else ""
    if "am/pm" in pattern:
        half = "AM" if value.hour < 12 else "PM"
        return f"{value.hour % 12 or 12}:{value.minute:02}{seconds} {half}"
    return f"{value.hour}:{value.minute:02}{seconds}"
