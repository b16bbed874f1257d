"""Writes the names of those at the table into a card, as it is dealt."""

import re
from collections.abc import Sequence

from skill.cards.card import LETTERS, OTHER, PLAYER, PLAYERS, Card

_GAP = re.compile(f"{re.escape(OTHER)}|{re.escape(PLAYER)}")


def can_be_named(card: Card, others: Sequence[str]) -> bool:
    return len(others) >= (2 if PLAYERS in card.options else int(card.about_players))


def named(card: Card, player: str, others: Sequence[str]) -> Card:
    """`others` are in a random order, and the first are the ones used."""
    question = _GAP.sub(lambda gap: player if gap[0] == PLAYER else others[0], card.question)
    options = tuple(others[: len(LETTERS)]) if card.options == (PLAYERS,) else card.options
    return card.model_copy(update={"question": question, "options": options})
