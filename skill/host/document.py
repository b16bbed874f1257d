"""The stored form of a household: compressed JSON with a format version.

Any change to what is stored raises FORMAT, adds an upgrade from the format before to upgrades.py,
and adds a stored game to tests/stored_games. The patches in `history` need upgrading too.
A field that has its default is left out, so a new default is such a change.
"""

import json
import zlib
from contextlib import suppress

from skill.games.registry import GAMES
from skill.party.household import Household
from skill.party.questions import open_question
from skill.store.items import Item

FORMAT = 2
YEAR = 365 * 24 * 3600
_ROOMY_BYTES = 7000
_NONSENSE = (zlib.error, ValueError, TypeError, LookupError, AttributeError)


class Unreadable(Exception):
    """The document must be left as it is."""


class Damaged(Unreadable):
    def __str__(self) -> str:
        return "the saved game is damaged; say “forget us” in the game to start afresh"


class TooNew(Unreadable):
    def __str__(self) -> str:
        return "the saved game comes from a newer version of Prediction Party; please update"


def encode(household: Household, now: float) -> Item:
    """Raises ValueError rather than save what `decode` would call damaged."""
    if not _hangs_together(household):
        raise ValueError("the household contradicts itself")
    # With nobody seated it is small anyway, and its party must not be left out as a default.
    text = household.model_dump_json(exclude_defaults=bool(household.party.seats))
    return Item(_packed(text.encode()), FORMAT, int(now) + YEAR, attached=household.attached)


def _packed(text: bytes) -> bytes:
    """Tight packing saves a tenth of the space for three times the work, so it waits for need."""
    if len(quickly := zlib.compress(text, level=1)) <= _ROOMY_BYTES:
        return quickly
    # Little memory makes for short blocks, so figures and prose each get codes that suit them.
    packer = zlib.compressobj(level=6, memLevel=5)
    return packer.compress(text) + packer.flush()


def decode(item: Item) -> Household:
    household = _parsed(item) if item.format <= FORMAT else None
    if not household and (item.format > FORMAT or _names_an_unknown_game(item)):
        raise TooNew
    is_labelled = item.format > 0 and item.expires > 0 and item.revision.isalnum()
    if not (household and is_labelled and item.attached == household.attached):
        raise Damaged
    return household


def attached_to(item: Item) -> set[str]:
    """The keys of a household's other items. They are listed twice, and either list may do."""
    household = _parsed(item)
    return {*item.attached, *(household.attached if household else ())}


def _parsed(item: Item) -> Household | None:
    # The error is dropped: pydantic's message quotes the document, and logs must hold no names.
    with suppress(*_NONSENSE):
        text = zlib.decompress(item.body)
        if item.format == 1:
            from skill.host.upgrades import from_format_1

            household = from_format_1(json.loads(text))
        else:
            household = Household.model_validate_json(text)
        if "party" in household.model_fields_set and _hangs_together(household):
            return household
    return None


def _names_an_unknown_game(item: Item) -> bool:
    with suppress(*_NONSENSE):
        party = json.loads(zlib.decompress(item.body))["party"]
        game = party["game"]
        return (
            game.isidentifier() and game not in GAMES and game == (party["state"] or party)["game"]
        )
    return False


def _hangs_together(household: Household) -> bool:
    """Whether there is a question to ask. Without one, not even "forget us" could be heard."""
    party, seats = household.party, household.party.seat_ids
    try:
        rules, question = party.rules, open_question(household)
        named = {question.who, *question.players}
        if state := party.state:
            on_board = all(0 <= state.spaces[seat] < len(state.board) for seat in seats)
            if not (on_board and state.game == party.game):
                return False
            view = rules.view(state, None)
            named |= {*state.seats, view.turn, view.holder}
    except Exception:  # A game's rules may trip over a senseless state in any way at all.
        return False
    return named <= {None, *seats}
