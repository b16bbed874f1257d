"""A family's own cards, to add, see and change. The table and phones each mount these routes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import PurePosixPath

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from skill.app import App, Json
from skill.cards.card import DECKS_WITH_OPTIONS, HOME_MADE_DECKS, YES_NO, Card
from skill.cards.duplicates import duplicates
from skill.cards.importing import MAX_BYTES, DeckError, make_card, read_cards
from skill.cards.importing.errors import printable
from skill.cards.importing.rows import tidy
from skill.cards.importing.vocabulary import deck_titles
from skill.host.deck_pages import Entry
from skill.host.own_decks import MAX_NAME_LENGTH, MissingCards, OwnDeckError, OwnDecks
from skill.language.catalogue import every_language
from skill.web.site import Body, body_as, language, worded

CARDS_SHOWN = 50


class TypedCard(Body):
    question: str
    options: list[str] = []
    deck: str = ""


def card_routes(app: App, caller: Callable[[], tuple[str, str]]) -> Blueprint:
    """`caller` refuses the request, or gives a household's key and a phone's token hash, if any."""
    routes, own = Blueprint("cards", __name__, url_prefix="/cards"), app.host.own_decks

    @routes.get("")
    def listed() -> Json:
        return _listing(own, *caller(), _asked("deck"))

    @routes.post("")
    def add_typed() -> Json:
        (key, author), card, name = caller(), _typed_card(), worded("cards", "typed_deck")
        own.add(key, name, [card], append=True, author=author)
        listing = _listing(own, key, author, name, at_the_end=True)
        return listing | _report("card_added", _warnings(own, key, name, [card]))

    @routes.put("")
    def upload() -> Json:
        request.max_content_length = MAX_BYTES
        (key, author), file, clash = caller(), _asked("file"), _asked("clash")
        reading = read_cards(request.get_data(), file, every_language(language()))
        name = printable(tidy(PurePosixPath(file).stem))
        name = _free_name(own, key, name) if clash == "keep_both" else name
        replaced = own.add(key, name, reading.cards, may_replace=clash == "replace", author=author)
        notes = [*reading.notes, *_warnings(own, key, name, reading.cards)]
        report = _report("deck_replaced" if replaced else "deck_added", notes, name=name)
        return _listing(own, key, author, name) | report

    @routes.patch("")
    def edit() -> Json:
        (key, author), card, name, card_id = caller(), _typed_card(), _asked("deck"), _asked("card")
        was = next((entry.card for entry in own.entries(key, name) if entry.id == card_id), card)
        if (was.deck, len(was.options)) == (card.deck, len(card.options)):
            # The form has no boxes for what else a file may give each option.
            card = was.model_copy(update={"question": card.question, "options": card.options})
        own.change_card(key, name, card_id, card, author)
        report = _report("card_changed", _warnings(own, key, name, [card]))
        return _listing(own, key, author, name) | report

    @routes.delete("")
    def remove() -> Json:
        (key, author), name = caller(), _asked("deck")
        if "card" in request.args:
            own.change_card(key, name, _asked("card"), None, author)
            return _listing(own, key, author, name) | _report("card_removed")
        own.remove(key, name, author)
        return _listing(own, key, author, "") | _report("deck_removed", name=name)

    routes.register_error_handler(DeckError, _unusable)
    routes.register_error_handler(OwnDeckError, _unusable)
    return routes


def _asked(name: str) -> str:
    return request.args.get(name, "")


def _typed_card() -> Card:
    typed = body_as(TypedCard)
    return make_card(typed.question, typed.options, typed.deck, language())


def _listing(own: OwnDecks, key: str, author: str, opened: str, at_the_end: bool = False) -> Json:
    """Every deck, and some of the cards of the one that is opened."""
    decks = own.listed(key)
    name = next((deck.name for deck in decks if deck.name.casefold() == opened.casefold()), "")
    entries = own.entries(key, name) if name else []
    pages = max(1, -(-len(entries) // CARDS_SHOWN))
    page = pages if at_the_end else min(max(request.args.get("page", 1, int), 1), pages)
    shown = entries[(page - 1) * CARDS_SHOWN :][:CARDS_SHOWN]
    return {
        "decks": [
            {"name": deck.name, "size": deck.size, "may_change": own.may_change(deck, author)}
            for deck in decks
        ],
        "opened": {"deck": name, "page": page, "pages": pages},
        "cards": [_shown(entry, author) for entry in shown],
        "kinds": [
            {"deck": deck, "name": title, "has_options": deck in DECKS_WITH_OPTIONS}
            for deck, title in deck_titles(language()).items()
            if deck in HOME_MADE_DECKS
        ],
    }


def _shown(entry: Entry, author: str) -> Json:
    card = entry.card
    return {
        "id": entry.id,
        "deck": card.deck,
        "question": card.question,
        "options": () if card.options == YES_NO else card.options,
        "may_change": entry.may_be_changed_by(author),
    }


def _report(done: str, notes: Sequence[str] = (), **gaps: object) -> Json:
    return {"done": worded("cards", done, **gaps), "notes": notes}


def _warnings(own: OwnDecks, key: str, name: str, new: Sequence[Card]) -> list[str]:
    decks = {}
    # Their own deck goes last, so that a double elsewhere is the one that is named.
    for deck in sorted(own.listed(key), key=lambda deck: deck.name == name):
        with suppress(MissingCards):
            decks[deck.name] = own.cards(key, deck.name)
    found = list(duplicates(new, decks))
    first = [worded("cards", "duplicate", question=c.question, name=at) for c, at in found[:1]]
    return first + [worded("cards", "more_duplicates", count=len(found))] * (len(found) > 1)


def _free_name(own: OwnDecks, key: str, name: str) -> str:
    taken, stem = {deck.name.casefold() for deck in own.listed(key)}, name[: MAX_NAME_LENGTH - 6]
    copies = (worded("cards", "copy_name", name=stem, number=number) for number in count(2))
    return next(copy for copy in copies if copy.casefold() not in taken)


def _unusable(error: Exception) -> ResponseReturnValue:
    if isinstance(error, OwnDeckError):
        return {"error": error.worded(language()), "reason": error.key}, 422
    return {"error": str(error)[:1].upper() + str(error)[1:]}, 422
