"""The local site: the table's page and routes, and the phones' too where they are switched on."""

from typing import Annotated

from flask import Blueprint, Flask, redirect
from flask.typing import ResponseReturnValue
from pydantic import Field, StringConstraints

from skill.app import LOCAL_HOUSEHOLD, App, Json
from skill.games.question import SeatId
from skill.host.host import Caller, Input
from skill.host.outcome import Outcome
from skill.language.catalogue import DEFAULT_LOCALE, locales
from skill.language.understanding.utterances import Words
from skill.party import moves
from skill.party.phones import CaughtUp
from skill.web.cards import card_routes
from skill.web.phones.routes import phone_routes
from skill.web.site import Body, Refusal, as_json, body_as, language, new_site, sayable, worded
from skill.web.table.guard import is_from_this_computer, only_the_table
from skill.web.table.listening import BY_THE_BROWSER, Listening, listening_routes
from skill.web.table.menu import MENU, MORE
from skill.web.table.replies import reply_for

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class Sent(Body):
    # The ID of the question that the page was showing.
    question: str | None = None


class Written(Sent):
    text: Text


class Said(Written):
    is_doubtful: bool = False


class Pressed(Sent):
    button: Annotated[int, Field(ge=0, lt=1000)]


class Named(Sent):
    names: Annotated[list[Text], Field(max_length=100)]


class Called(Sent):
    seats: list[SeatId]


class Picked(Sent):
    entry: str


def local_site(
    app: App, locale: str = DEFAULT_LOCALE, listening: Listening = BY_THE_BROWSER
) -> Flask:
    site, has_phones = new_site(app, locale), bool(app.host.settings.phones_url)
    site.register_blueprint(_table_routes(app, listening))
    if has_phones:
        site.register_blueprint(phone_routes(app))

    @site.get("/")
    def page() -> ResponseReturnValue:
        if has_phones and not is_from_this_computer():
            return redirect("/join")
        # A link on another site may lead here: the page does nothing until its button is pressed.
        return site.send_static_file("table/index.html")

    return site


def _table_routes(app: App, listening: Listening) -> Blueprint:
    routes = Blueprint("table", __name__, url_prefix="/table")
    routes.before_request(only_the_table)
    routes.register_blueprint(card_routes(app, lambda: (LOCAL_HOUSEHOLD, "")))
    routes.register_blueprint(listening_routes(app.host, listening.recogniser))

    def handle(sent: Sent, given: Input) -> Outcome:
        caller = Caller(language(), answering=sent.question, reports_progress=True)
        return app.host.handle(LOCAL_HOUSEHOLD, caller, given)

    @routes.get("")
    def look() -> Json:
        return {"view": as_json(app.host.look(LOCAL_HOUSEHOLD, language()))}

    @routes.get("/controls")
    def controls() -> Json:
        return {
            "menu": [
                {"entry": entry, "label": worded("menu", entry), "is_under_more": entry in MORE}
                for entry in MENU
            ],
            "locales": locales(app.host.settings.locales),
            "phones_url": app.host.settings.phones_url,
            "listening_by": listening.by,
        }

    @routes.post("/open")
    def open_game() -> Json:
        return reply_for(handle(body_as(Sent), moves.Opened()))

    @routes.post("/say")
    def say() -> Json:
        sent = body_as(Said)
        return reply_for(handle(sent, Words(sayable(sent.text), sent.is_doubtful)))

    @routes.post("/press")
    def press() -> Json:
        sent = body_as(Pressed)
        return reply_for(handle(sent, moves.Press(sent.button)))

    @routes.post("/type")
    def type_answer() -> Json:
        sent = body_as(Written)
        return reply_for(handle(sent, moves.Typed(sayable(sent.text))))

    @routes.post("/names")
    def name_players() -> Json:
        sent = body_as(Named)
        return reply_for(handle(sent, moves.Names(tuple(map(sayable, sent.names)))))

    @routes.post("/callers")
    def name_callers() -> Json:
        sent = body_as(Called)
        return reply_for(handle(sent, moves.Callers(tuple(dict.fromkeys(sent.seats)))))

    @routes.post("/menu")
    def pick() -> Json:
        sent = body_as(Picked)
        if sent.entry not in MENU:
            raise Refusal(400, "bad_field", field="entry")
        return reply_for(handle(sent, MENU[sent.entry]))

    @routes.post("/poll")
    def move_on() -> Json:
        return reply_for(handle(body_as(Sent), moves.Poll()))

    @routes.post("/caught-up")
    def free_phones() -> Json:
        handle(body_as(Sent), CaughtUp())
        return {}

    return routes
