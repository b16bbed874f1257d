"""The apostrophe that keeps a spreadsheet from taking a CSV cell for a formula, number or date."""

import re

from skill.cards.importing.vocabulary import Vocabulary

_FORMULA = ("=", "+", "-", "@")
# A spreadsheet shows these just as they were written, and "'99" is a year, not a guarded 99.
_PLAIN_NUMBER = re.compile(r"0|[1-9]\d{0,9}")
_IN_NUMBERS = ("e", "a", "p", "am", "pm", "t")
_SHORTEST_MONTH = 3


def guarded(text: str, words: Vocabulary) -> str:
    return f"'{text}" if _would_be_changed(text.lstrip("'"), words) else text


def unguarded(text: str, words: Vocabulary) -> str:
    is_guarded = text.startswith("'") and _would_be_changed(text.lstrip("'"), words)
    return text[1:] if is_guarded else text


def _would_be_changed(text: str, words: Vocabulary) -> bool:
    if text.startswith(_FORMULA) or text.upper() in words.listed("cells", "truths"):
        return True
    if not re.search(r"\d", text) or _PLAIN_NUMBER.fullmatch(text):
        return False
    months = [month.casefold() for month in words.listed("cells", "months")]
    return all(
        word in _IN_NUMBERS
        or (len(word) >= _SHORTEST_MONTH and any(month.startswith(word) for month in months))
        for word in re.findall(r"[^\W\d]+", text.casefold())
    )
