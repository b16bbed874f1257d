"""Keeps the table's routes for the table's own page, on the computer that runs the game."""

import re
from ipaddress import ip_address

from flask import request

from skill.web.site import Refusal

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_OWN_PAGES = ("same-origin", "none")


def is_from_this_computer() -> bool:
    """The Host is checked too: another site can point its own name at 127.0.0.1."""
    is_local = bool(request.remote_addr and ip_address(request.remote_addr).is_loopback)
    return is_local and bool(_OWN_HOST.fullmatch(request.headers.get("Host", "")))


def only_the_table() -> None:
    if not is_from_this_computer():
        raise Refusal(403, "not_this_computer")
    own_origin = f"http://{request.headers['Host']}"
    is_own_origin = request.headers.get("Origin", own_origin) == own_origin
    if not is_own_origin or request.headers.get("Sec-Fetch-Site", "none") not in _OWN_PAGES:
        raise Refusal(403, "another_site")
