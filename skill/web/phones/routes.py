"""The routes for phones. None of them can speak for the table."""

import io

import segno
from flask import Blueprint, Flask, Response, abort, current_app, jsonify, redirect, request
from flask.typing import ResponseReturnValue

from skill.app import App
from skill.games.question import SeatId
from skill.host import rooms
from skill.host.door import Door, Knock
from skill.host.guesses import TooManyGuesses
from skill.host.outcome import Outcome
from skill.party.phone_seats import NoRoom, NoSeat, RoomClosed, RoomLocked
from skill.party.phones import Sit, Stand, Tap
from skill.web.cards import card_routes
from skill.web.site import Body, as_json, body_as, language, new_site, sayable, worded

_SHUT_OUT = {
    RoomLocked: (423, "room_locked"),
    RoomClosed: (410, "room_closed"),
    NoSeat: (401, "no_seat"),
    NoRoom: (404, "no_room"),
    TooManyGuesses: (429, "guessing"),
}
_BAD_ANSWERS = ("tap_not_offered", "answer_length")


class Look(Body):
    code: str
    ticket: str = ""
    is_afar: bool = False


class Claim(Body):
    code: str
    seat: SeatId


class Answer(Body):
    question: str
    # See `Tap`.
    value: int | str | tuple[int, ...]
    is_afar: bool = False


def phones_site(app: App) -> Flask:
    """Phones alone, as they are deployed."""
    site = new_site(app)
    site.register_blueprint(phone_routes(app))
    site.add_url_rule("/", "home", lambda: redirect("/join"))
    return site


def phone_routes(app: App) -> Blueprint:
    routes, door = Blueprint("phones", __name__), Door(app.host)

    # Neither the page nor the picture looks the code up, so neither tells a good one from a bad.
    @routes.get("/join", strict_slashes=False)
    @routes.get("/join/<code>")
    def page(code: str = "") -> Response:
        return current_app.send_static_file("phone/index.html")

    @routes.get("/qr/<code>.png")
    def qr(code: str) -> Response:
        if not rooms.is_a_code(code):
            abort(404)
        address = (app.host.settings.phones_url or request.host_url).rstrip("/")
        picture = io.BytesIO()
        segno.make_qr(f"{address}/join/{code}", error="m").save(picture, kind="png", scale=12)
        # An Echo Show loads a picture only if any origin may.
        headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": "max-age=21600"}
        return Response(picture.getvalue(), mimetype="image/png", headers=headers)

    @routes.post("/phone/room")
    def look() -> ResponseReturnValue:
        sent, address = body_as(Look), request.remote_addr or ""
        view = door.knock(Knock(sent.code, address, _token(), sent.ticket, sent.is_afar))
        return jsonify(as_json(view))

    @routes.post("/phone/seat")
    def sit() -> ResponseReturnValue:
        claim = body_as(Claim)
        token, done = door.sit(Sit(claim.code, claim.seat), request.remote_addr or "", language())
        return _refused(done) if done.refusal else {"token": token}

    @routes.delete("/phone/seat")
    def stand() -> ResponseReturnValue:
        door.move(_token(), Stand(), language())
        return {}

    @routes.post("/phone/answer")
    def answer() -> ResponseReturnValue:
        given = body_as(Answer)
        value = sayable(given.value) if isinstance(given.value, str) else given.value
        done = door.tap(_token(), Tap(given.question, value), given.is_afar, language())
        return _refused(done) if isinstance(done, Outcome) else jsonify(as_json(done))

    for kind in _SHUT_OUT:
        routes.register_error_handler(kind, _shut_out)
    cards = card_routes(app, lambda: door.seated(_token()))
    routes.register_blueprint(cards, url_prefix="/phone/cards")
    return routes


def _token() -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _refused(outcome: Outcome) -> ResponseReturnValue:
    reason = outcome.refusal.line if outcome.refusal else ""
    return {"error": outcome.script.text, "reason": reason}, 400 if reason in _BAD_ANSWERS else 409


def _shut_out(error: Exception) -> ResponseReturnValue:
    status, reason = _SHUT_OUT[type(error)]
    headers = {"Retry-After": str(error.seconds)} if isinstance(error, TooManyGuesses) else {}
    return {"error": worded("refusals", reason), "reason": reason}, status, headers
