"""A family's own cards, typed or uploaded. The table and the phones each mount these routes."""

from collections.abc import Callable
from pathlib import PurePosixPath

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from skill.app import App, Json
from skill.cards.importing import MAX_BYTES, DeckError, make_card, read_cards
from skill.cards.importing.errors import printable
from skill.cards.importing.rows import tidy
from skill.cards.importing.vocabulary import deck_titles
from skill.host.own_decks import OwnDeckError
from skill.language.catalogue import every_language
from skill.web.site import Body, body_as, language, worded

_WITH_OPTIONS = ("questions", "just_kidding")


class TypedCard(Body):
    question: str
    options: list[str] = []
    deck: str = ""


def card_routes(app: App, caller: Callable[[], tuple[str, str]]) -> Blueprint:
    """`caller` refuses the request, or gives a household's key and a phone's token hash, if any."""
    routes, own_decks = Blueprint("cards", __name__, url_prefix="/cards"), app.host.own_decks

    def listing(key: str, done: str = "", **gaps: object) -> Json:
        kinds = deck_titles(language()).items()
        return {
            "decks": [{"name": own.name, "size": own.size} for own in own_decks.listed(key)],
            "kinds": [
                {"deck": deck, "name": name, "has_options": deck in _WITH_OPTIONS}
                for deck, name in kinds
                if deck != "randomness"
            ],
            "done": done and worded("cards", done, **gaps),
        }

    @routes.get("")
    def listed() -> Json:
        return listing(caller()[0])

    @routes.post("")
    def add_typed() -> Json:
        key, typed = caller()[0], body_as(TypedCard)
        card = make_card(typed.question, typed.options, typed.deck, language())
        own_decks.add(key, worded("cards", "typed_deck"), [card], append=True)
        return listing(key, "card_added")

    @routes.put("")
    def upload() -> Json:
        request.max_content_length = MAX_BYTES
        key, file = caller()[0], request.args.get("file", "")
        reading = read_cards(request.get_data(), file, every_language(language()))
        name = printable(tidy(PurePosixPath(file).stem))
        was_replaced = own_decks.add(key, name, reading.cards)
        reply = listing(key, "deck_replaced" if was_replaced else "deck_added", name=name)
        return reply | {"done": " ".join([reply["done"], *reading.notes])}

    @routes.delete("")
    def remove() -> Json:
        key, name = caller()[0], request.args.get("deck", "")
        own_decks.remove(key, name)
        return listing(key, "deck_removed", name=name)

    @routes.errorhandler(DeckError)
    @routes.errorhandler(OwnDeckError)
    def unusable(error: Exception) -> ResponseReturnValue:
        reason = error.worded(language()) if isinstance(error, OwnDeckError) else str(error)
        return {"error": reason[:1].upper() + reason[1:]}, 422

    return routes
