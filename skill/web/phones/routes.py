"""The routes for phones. None of them can speak for the table."""

import io
from collections.abc import Callable

import segno
from flask import Blueprint, Flask, Response, current_app, redirect, request
from werkzeug.exceptions import BadRequest, NotFound

from skill.app import App
from skill.cards.importing.rows import tidy
from skill.host.listening import MAX_ANSWER_LENGTH
from skill.party.phones import ROOM_SECONDS
from skill.table import Json
from skill.web.cards import card_routes
from skill.web.phones.seats import CODE, Seat, Seats, household_in
from skill.web.phones.views import lobby_view, seat_view
from skill.web.site import Body, body_as, new_site


class Knock(Body):
    code: str


class Claim(Knock):
    name: str


class Answer(Body):
    question: str
    # A button's place among the options, or what was typed.
    value: int | str


def phones_site(app: App) -> Flask:
    """Phones alone, as they are deployed."""
    site = new_site()
    site.register_blueprint(phone_routes(app))
    site.add_url_rule("/", "home", lambda: redirect("/join"))
    return site


def phone_routes(app: App, is_held: Callable[[], bool] | None = None) -> Blueprint:
    """`is_held` is for a speaker that knows how far it has got. An Echo's pace is estimated."""
    routes = Blueprint("phones", __name__)
    seats, clock = Seats(app), app.households.clock

    def shown(seat: Seat) -> Json:
        held = is_held() if is_held else seat.room.held_until > clock()
        return seat_view(seat, seats.language, clock(), held)

    def seated_household() -> str:
        seats.held_by(_token())
        return household_in(_token())

    # Neither the page nor the picture looks the code up, so neither tells a good one from a bad.
    @routes.get("/join", strict_slashes=False)
    @routes.get("/join/<code>")
    def page(code: str = "") -> Response:
        return current_app.send_static_file("phone/index.html")

    @routes.get("/qr/<code>.png")
    def qr(code: str) -> Response:
        if not CODE.fullmatch(code):
            raise NotFound("That is not a room code.")
        address, picture = (app.settings.phones_url or request.host_url).rstrip("/"), io.BytesIO()
        segno.make_qr(f"{address}/join/{code}", error="m").save(picture, kind="png", scale=12)
        # An Echo Show loads a picture only if any origin may.
        headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": f"max-age={ROOM_SECONDS}"}
        return Response(picture.getvalue(), mimetype="image/png", headers=headers)

    @routes.post("/phone/room")
    def lobby() -> Json:
        _, household = seats.room(body_as(Knock).code, request.remote_addr or "")
        return lobby_view(household, seats.language, clock())

    @routes.post("/phone/seat")
    def sit() -> Json:
        claim = body_as(Claim)
        return {"token": seats.take(claim.code, claim.name, request.remote_addr or "")}

    @routes.get("/phone/seat")
    def look() -> Json:
        return shown(seats.held_by(_token()))

    @routes.delete("/phone/seat")
    def stand() -> Json:
        seats.leave(_token())
        return {}

    @routes.post("/phone/answer")
    def answer() -> Json:
        given = body_as(Answer)
        value = _sayable(given.value) if isinstance(given.value, str) else given.value
        return shown(seats.tap(_token(), given.question, value))

    routes.register_blueprint(card_routes(app, seated_household), url_prefix="/phone/cards")
    return routes


def _token() -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _sayable(typed: str) -> str:
    # The joiner is kept, because many emoji are made with it.
    text = tidy("".join(c if c.isprintable() or c == "\u200d" else " " for c in typed))
    if not 0 < len(text) <= MAX_ANSWER_LENGTH:
        raise BadRequest(f"An answer needs 1 to {MAX_ANSWER_LENGTH} characters.")
    return text
