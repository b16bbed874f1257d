"""Telling a yes-or-no card from other text that has a row to itself.

Any lone cell would pass as such a card, so without this a title, a total or a list of options
would be read out in the game as a question.
"""

import re

from skill.cards.importing.errors import Refusal, quoted
from skill.cards.importing.rows import is_finished
from skill.cards.importing.vocabulary import Vocabulary

_LETTERED = re.compile(r"\(?[a-d][.):] ", re.IGNORECASE)
_LIST = re.compile(r"[,;|/]|\b[Bb]\) ")


def opens_as_yes_or_no(text: str, words: Vocabulary) -> bool:
    return bool(re.search(rf"(^\W*|[,.:;!] ){words.yes_or_no} ", text, re.IGNORECASE))


def reads_as_card(text: str, words: Vocabulary) -> bool:
    """Whether the text is a question, with or without its mark, or a whole statement."""
    if "?" in text or opens_as_yes_or_no(text, words):
        return True
    ending = text.rstrip("\"'”’)")
    return ending.endswith((".", "…")) or (ending.endswith("!") and text.count(" ") > 2)


def check_lone_text(text: str, among_questions: bool, words: Vocabulary) -> None:
    """Refuse what is unlikely to be a card. A file with no question marks gives nothing away."""
    _, mark, tail = text.rpartition("?")
    if mark and _LIST.search(tail) and not is_finished(tail) and not tail.startswith(" ("):
        raise Refusal("like_options", text=quoted(tail.strip(" ,;|")))
    if not mark and among_questions and _LETTERED.match(text):
        raise Refusal("like_an_option", text=quoted(text))
    if among_questions and not reads_as_card(text, words):
        raise Refusal("maybe_title", text=quoted(text))
