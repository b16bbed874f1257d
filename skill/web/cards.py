"""A family's own cards, typed or uploaded. The table and the phones each mount these routes."""

from collections.abc import Callable
from pathlib import PurePosixPath

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from skill.app import App
from skill.cards.importing import MAX_BYTES, DeckError, make_card, read_cards
from skill.cards.importing.errors import printable
from skill.cards.importing.rows import tidy
from skill.cards.importing.vocabulary import deck_titles
from skill.host.own_decks import OwnDeckError
from skill.language.catalogue import language_for
from skill.table import Json
from skill.web.site import LOCALE, Body, body_as

TYPED_DECK = "Typed cards"


class TypedCard(Body):
    question: str
    options: list[str] = []
    deck: str = ""


def card_routes(app: App, household: Callable[[], str]) -> Blueprint:
    """`household` gives the key of the caller's household, or refuses the request."""
    routes = Blueprint("cards", __name__, url_prefix="/cards")
    language = language_for(LOCALE, app.settings.own_names)
    kinds = {deck: title for deck, title in deck_titles(language).items() if deck != "randomness"}

    def listing(key: str, done: str = "") -> Json:
        return {
            "decks": [{"name": own.name, "size": own.size} for own in app.own_decks.listed(key)],
            "kinds": [{"deck": deck, "name": name} for deck, name in kinds.items()],
            "done": done,
        }

    @routes.get("")
    def listed() -> Json:
        return listing(household())

    @routes.post("")
    def add_typed() -> Json:
        key, typed = household(), body_as(TypedCard)
        card = make_card(typed.question, typed.options, typed.deck, language)
        app.own_decks.add(key, TYPED_DECK, [card], append=True)
        return listing(key, "Card added.")

    @routes.put("")
    def upload() -> Json:
        request.max_content_length = MAX_BYTES
        key, file = household(), request.args.get("file", "")
        cards = read_cards(request.get_data(), file, language)
        name = printable(tidy(PurePosixPath(file).stem))
        verb = "Replaced" if app.own_decks.add(key, name, cards) else "Added"
        return listing(key, f"{verb} the deck “{name}”.")

    @routes.delete("")
    def remove() -> Json:
        key, name = household(), request.args.get("deck", "")
        app.own_decks.remove(key, name)
        return listing(key, f"Removed the deck “{name}”.")

    @routes.errorhandler(DeckError)
    @routes.errorhandler(OwnDeckError)
    def unusable(error: Exception) -> ResponseReturnValue:
        reason = str(error)
        return {"error": reason[:1].upper() + reason[1:]}, 422

    return routes
