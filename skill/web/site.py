"""What every page and route here has in common: its language, limits, headers and refusals."""

import mimetypes
from dataclasses import is_dataclass
from typing import Any, TypeVar

from flask import Flask, Response, g, jsonify, request
from pydantic import BaseModel, ConfigDict, ValidationError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from skill.app import App, Json
from skill.cards.importing.rows import tidy
from skill.host.document import TooNew, Unreadable
from skill.host.failures import log_failure
from skill.language.catalogue import DEFAULT_LOCALE, locales
from skill.language.language import Language
from skill.store.items import StoreError

MAX_BODY_BYTES = 16 * 1024
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # A join link holds the room's code.
    "Referrer-Policy": "same-origin",
}


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


Expected = TypeVar("Expected", bound=Body)


class Refusal(Exception):
    """An HTTP status, and one of the [refusals] in the language's pages with its gaps."""

    def __init__(self, status: int, key: str, **gaps: object) -> None:
        self.status, self.key, self.gaps = status, key, gaps


def new_site(app: App, locale: str = DEFAULT_LOCALE) -> Flask:
    """`locale` is for a request that names none, or names one that has no language here."""
    # Windows takes these from its registry, and a browser will not run a module of the wrong type.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("font/woff2", ".woff2")
    site = Flask(__name__)
    site.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    site.after_request(_with_headers)
    site.register_error_handler(Exception, _explained)
    on_offer = locales(app.host.settings.locales)

    @site.before_request
    def choose_language() -> None:
        wanted = request.headers.get("X-Locale", "")
        g.language = app.host.language(wanted if wanted in on_offer else locale)

    @site.get("/labels/<any(table, phone):page>")
    def labels(page: str) -> Json:
        shared, own = (language().data(f"pages/{name}") for name in ("shared", page))
        grammar = language().shared["grammar"]
        return {"locale": language().locale, "labels": {**shared, **own}, "grammar": grammar}

    return site


def language() -> Language:
    """The language of the request in hand."""
    chosen: Language = g.language
    return chosen


def worded(section: str, key: str, /, **gaps: object) -> str:
    return str(language().data("pages/*")[section][key]).format(**gaps)


def as_json(view: Any) -> Any:
    """A view, or anything that holds one. Unlike `asdict`, it keeps a named tuple's names."""
    if is_dataclass(view) or hasattr(view, "_asdict"):
        view = vars(view) if is_dataclass(view) else view._asdict()
    if isinstance(view, dict):
        return {name: as_json(value) for name, value in view.items()}
    return [as_json(each) for each in view] if isinstance(view, list | tuple) else view


def body_as(expected: type[Expected]) -> Expected:
    """Another site's page cannot send JSON without asking first, and it is never told yes."""
    if not request.is_json:
        raise Refusal(400, "not_json")
    try:
        return expected.model_validate_json(request.get_data())
    except ValidationError as error:
        if place := error.errors()[0]["loc"]:
            raise Refusal(400, "bad_field", field=place[0]) from None
        raise Refusal(400, "bad_body") from None


def sayable(typed: str) -> str:
    """Without control characters. The joiner is kept, because many emoji are made with it."""
    return tidy("".join(c if c.isprintable() or c == "\u200d" else " " for c in typed))


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _explained(error: Exception) -> Response:
    refusal = _refusal_for(error)
    response = jsonify(error=worded("refusals", refusal.key, **refusal.gaps), reason=refusal.key)
    response.status_code = refusal.status
    if isinstance(error, HTTPException):
        response.headers.extend(each for each in error.get_headers() if each[0] != "Content-Type")
    return response


def _refusal_for(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case RequestEntityTooLarge():
            kilobytes = (request.max_content_length or 0) // 1024
            if kilobytes < 1024:
                return Refusal(413, "over_kilobytes", limit=kilobytes)
            return Refusal(413, "over_megabytes", limit=kilobytes // 1024)
        case HTTPException():
            return Refusal(error.code or 500, "not_served", code=error.code)
        case Unreadable():
            return Refusal(409, "too_new" if isinstance(error, TooNew) else "damaged")
        case StoreError():
            log_failure("store", error)
            return Refusal(503, f"store_{error.cause}")
    # The error's own message might quote a name or an answer, and logs hold neither.
    log_failure(request.endpoint, type(error).__name__)
    return Refusal(500, "went_wrong")
