"""The route that turns the page's sound into words, which the page then says to the host."""

from typing import TYPE_CHECKING, NamedTuple

from flask import Blueprint, request
from werkzeug.exceptions import RequestEntityTooLarge

from skill.app import LOCAL_HOUSEHOLD, Json
from skill.host.host import Host
from skill.voice.errors import SoundError, TooMuchSound
from skill.voice.expectation import expectation
from skill.voice.limits import MAX_BYTES, MAX_MEGABYTES, MAX_SECONDS
from skill.web.site import Refusal, language

if TYPE_CHECKING:
    from skill.voice.recogniser import Recogniser

# Another site's page cannot send these without asking first, and it is never told yes.
_WAV_TYPES = ("audio/wav", "audio/wave", "audio/x-wav")


class Listening(NamedTuple):
    is_local: bool = False
    recogniser: "Recogniser | None" = None

    @property
    def by(self) -> str:
        """Whoever asked for local listening must not be given the browser's, which may not be."""
        return "server" if self.recogniser else "nobody" if self.is_local else "browser"


BY_THE_BROWSER = Listening()


def listening_routes(host: Host, recogniser: "Recogniser | None") -> Blueprint:
    routes = Blueprint("listening", __name__)

    @routes.post("/hear")
    def hear() -> Json:
        if recogniser is None:
            raise Refusal(409, "not_listening")
        if request.mimetype not in _WAV_TYPES:
            raise Refusal(415, "not_sound")
        request.max_content_length = MAX_BYTES
        view = host.look(LOCAL_HOUSEHOLD, language())
        expected = expectation(view, language())
        try:
            speech = recogniser.hear(request.get_data(), expected)
        except (TooMuchSound, RequestEntityTooLarge):
            limits = {"seconds": MAX_SECONDS, "megabytes": MAX_MEGABYTES}
            raise Refusal(413, "too_much_sound", **limits) from None
        except SoundError:
            raise Refusal(415, "not_sound") from None
        if speech is None:
            return {"heard": ""}
        return {
            "heard": speech.words,
            "is_doubtful": speech.is_doubtful,
            "is_an_answer": speech.is_an_answer(expected),
            "is_private": bool(view.asking and view.asking.is_private),
        }

    return routes
