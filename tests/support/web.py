"""The local site on a loopback port, and phones that use its routes without a browser."""

import socket
import threading
from contextlib import contextmanager

from werkzeug.serving import WSGIRequestHandler, make_server

from skill.web.phones.routes import phones_site
from skill.web.table.routes import local_site
from tests.support.table import Table

PHONES_URL = "https://phones.example"


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def served_table(phones=True, **options):
    """Yields a Table, with the address of its site as `url`."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        table = Table(phones_url=url if phones else "", **options)
        table.url = url
        site = local_site(table.app)
        server = make_server("127.0.0.1", 0, site, True, 1, _Quiet, fd=listener.fileno())
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield table
        finally:
            server.shutdown()


class Phone:
    def __init__(self, table, site=None, address="192.168.1.20", is_afar=False):
        self.table, self.ticket, self.is_afar = table, "", is_afar
        self.client = (site or phones_site(table.app)).test_client()
        self.client.environ_base["REMOTE_ADDR"] = address
        self.client.environ_base["HTTP_X_LOCALE"] = table.language.locale

    def knocks(self, code):
        sent = {"code": code, "ticket": self.ticket, "is_afar": self.is_afar}
        response = self.client.post("/phone/room", json=sent)
        self.ticket = response.json.get("ticket", self.ticket)
        return response

    def claims(self, name, code=None):
        """Picks the name from the room's list, as a person would."""
        code = code or self.table.view["room"]
        listed = self.knocks(code).json.get("players", [])
        seat = next((player["seat"] for player in listed if player["name"] == name), "nobody")
        response = self.client.post("/phone/seat", json={"code": code, "seat": seat})
        if response.status_code == 200:
            self.holds(response.json["token"])
        return response

    def holds(self, token):
        self.token = token
        self.client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"

    def looks(self):
        """With no code: as a phone that is in the room already."""
        return self.knocks("")

    @property
    def is_seated(self):
        return bool(self.looks().json.get("me"))

    @property
    def view(self):
        """What the phone shows once Alexa has had time to finish."""
        response = self.looks()
        if response.status_code == 200 and not response.json["scene"]:
            self.table.clock.wait(minutes=2)
            response = self.looks()
        assert response.status_code == 200, response.json
        return response.json

    @property
    def name(self):
        view = self.looks().json
        return next(each["name"] for each in view["players"] if each["seat"] == view["me"])

    @property
    def scene(self):
        return self.view["scene"]

    @property
    def own(self):
        return self.view["own"]

    @property
    def asking(self):
        return self.own["asking"]

    @property
    def spaces(self):
        view = self.view
        return {each["name"]: view["scene"]["spaces"][each["seat"]] for each in view["players"]}

    def answers(self, value, question=None):
        question = question or self.asking["id"]
        return self.client.post("/phone/answer", json={"question": question, "value": value})


def seat_phones(table, *names, site=None):
    table.says("use phones")
    phones = [Phone(table, site) for _ in names]
    for phone, name in zip(phones, names, strict=True):
        assert phone.claims(name).status_code == 200
    return phones


def names_of(table, seats):
    return [table.party.speakers[seat] for seat in seats]


def locked_in(table):
    return [player.name for player in table.sees.players if player.is_locked_in]


def right_last_time(table):
    return names_of(table, table.party.state.reveal.right)


def next_card(table):
    """Alexa is given time to finish, or the phones would still be waiting for her."""
    table.says("skip this card")
    table.clock.wait(minutes=2)


def cheese_challenge(table, challenge, *holders):
    """Starts Cheese Touch, seats these players' phones, and then deals Maya this challenge."""
    table.starts_cheese()
    phones = seat_phones(table, *holders) if holders else []
    deal_challenge(table, challenge)
    return phones


def deal_challenge(table, challenge):
    table.places(Maya=table.party.state.board.index(challenge))
    round_ = table.party.state.round
    table.rig(round=round_.but(kind=challenge, other=round_.others[0]))
    table.opens()
    next_card(table)
    assert (table.view["turn"], table.sees.card.activity.kind) == ("Maya", challenge)
