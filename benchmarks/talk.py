"""Judges lines of loose talk: a file with the columns `asked`, `card`, `said` and `meant`.

A line is right if it does at once what `meant` does, and wrong if it changes the game in any other
way. `meant` is always English, so its effect is taken from an English table.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import click

from skill.language.hearing.vocabulary import vocabulary
from tests.support.table import FAMILY, Table

Line = dict[str, str]

COLUMNS = ("asked", "card", "said", "meant")
ASKED = ("players", "everyone", "prediction", "answer")
NOTHING = "-"
# Each language deals its own next card, and these depend on which it is.
OF_THE_CARD = {"card", "phase", "asked", "awaiting_phones"}
ENGLISH = "en-US"


@cache
def waiting(asked: str, card: str, locale: str) -> Table:
    """A table of four at the question that `asked` names."""
    table = Table(locale=locale)
    language = table.language
    yes = language.names["yes"]
    joiner, *_ = vocabulary(language).first("talk.and")
    names = FAMILY[:3] if asked == "everyone" else FAMILY
    table.opens()
    table.says(language.names["funny_you_should_ask"])
    if asked != "players":
        table.says(f" {joiner} ".join(names))
    if asked in ("prediction", "answer"):
        table.says(yes, names[0])
        table.holds(*(part.strip() for part in card.split("|")))
    if asked == "answer":
        table.says(*[yes if "|" not in card else "A"] * 3)
    return table


def effect(table: Table) -> dict[str, Any]:
    """Where the game stands, in terms that hold in any language."""
    party, state = table.party, table.party.state
    standing = state.model_dump(exclude=OF_THE_CARD) if state else None
    return {
        "people": [name.casefold() for name in (*party.people, *(c.name for c in party.clashes))],
        "stage": party.stage,
        "state": standing,
        "stopped": not table.played.listening,
    }


def judged(lines: list[Line], locale: str) -> Iterator[tuple[Line, str, str]]:
    """Each line, its verdict and Alexa's reply."""
    for line in lines:
        asked, card, meant = line["asked"], line["card"], line["meant"]
        before = waiting(asked, card, locale)
        after = before.after(line["said"])
        if meant not in (NOTHING, "repeat") and effect(after) == _plainly(asked, card, meant):
            verdict = "right"
        elif effect(after) != effect(before) or after.party != before.party:
            verdict = "wrong"
        elif meant == "repeat" and card.split("|")[0].strip() in after.played.speech:
            verdict = "right"
        elif after.household.aside:
            verdict = "checked"
        else:
            verdict = "left alone" if meant == NOTHING else "asked again"
        yield line, verdict, after.played.speech


@cache
def _plainly(asked: str, card: str, meant: str) -> dict[str, Any]:
    before = waiting(asked, card, ENGLISH)
    after = before.after(meant)
    # Even a plain list is asked about if a name in it is a word, as Can is in English.
    plainly = effect(after.after("yes") if after.household.aside else after)
    if plainly == effect(before):
        raise click.ClickException(f"{meant!r} does nothing at the question {asked!r}")
    return plainly
