"""Families round an Echo Show, and the hardest moments to draw."""

import html
from unittest import mock

from skill.app import LOCAL_HOUSEHOLD
from skill.cards.card import Card
from skill.games.cheese_touch.state import Round
from skill.games.cheese_touch.turns import CHALLENGES
from skill.games.play import Play
from skill.host.host import Caller
from skill.party.phones import Tap
from skill.views.seat import seat_view
from tests.screen.viewhost import directive
from tests.support.english import ENGLISH
from tests.support.table import Table

PHONES_URL = "https://abcdefghijklmnopqrstuvwxyz012345.lambda-url.ap-northeast-1.example/"
VIEWPORTS = {
    "round": {"width": 480, "height": 480, "dpi": 160, "shape": "ROUND", "mode": "HUB"},
    "small": {"width": 960, "height": 480, "dpi": 160, "shape": "RECTANGLE", "mode": "HUB"},
    "large": {"width": 1280, "height": 800, "dpi": 160, "shape": "RECTANGLE", "mode": "HUB"},
    "tv": {"width": 1920, "height": 1080, "dpi": 320, "shape": "RECTANGLE", "mode": "TV"},
}
# Each is as long as a name may be.
LONGEST_NAMES = [
    "Grandma Wilhelmina Montmorency",
    "Uncle Bartholomew Wolstenholme",
    "Oluwadamilareoluwaseunfunmilay",
    "Venkatanarasimharajuvaripetawa",
    "Aunt Maximiliana Hammerschmidt",
    "Christophorus-Konstantinopolou",
    "Grandpa Ferdinando Buonaventur",
    "Anastasiya-Przemysława Wozniak",
]
# Twenty-four of them.
LONGEST_CROWD = [
    initial + name[1:]
    for initial, name in zip("ABCDEFGHIJKLMNOPQRSTUVWZ", LONGEST_NAMES * 3, strict=True)
]
LONGEST_HOME_MADE = (
    "When the whole family was marooned overnight at Wolverhampton station with one umbrella, "
    "two marmalade sandwiches and a homesick hamster, whom would you have wanted in charge, "
    "and what would they do??",
    "Grandma, who would commandeer the waiting room and make soup",
    "Mum, who would somehow know the stationmaster from a wedding",
    "The hamster, who was the only one among us with a warm house",
    "Whoever had remembered to charge a phone, which means nobody",
)
WORDS = ENGLISH.shared["screen"]


class ShowTable(Table):
    def __init__(self, viewport="small", **options):
        self.viewport = VIEWPORTS[viewport]
        super().__init__(**{"has_screen": True, "phones_url": PHONES_URL, **options})
        self.echo.send = self._send

    def _send(self, request):
        screen = self.viewport
        size = {"pixelWidth": screen["width"], "pixelHeight": screen["height"]}
        request["context"]["Viewport"] = {"shape": screen["shape"], **size}
        return self.app.handle(request)

    @property
    def response(self):
        return self.played.response

    @property
    def question(self):
        return self.sees.asking.id

    @property
    def screen(self):
        return directive(self.response, "RenderDocument")["datasources"]["screen"]

    def marks_at(self, time=None):
        """By default, once Alexa has finished. For tests too long to draw in the renderer."""
        time = self.screen["settled"] if time is None else time
        showing = (each for each in self.screen["layers"] if each["start"] <= time < each["end"])
        return [mark for layer in showing for mark in layer["marks"]]

    def words_at(self, time=None):
        return [html.unescape(mark["text"]) for mark in self.marks_at(time) if "text" in mark]

    def buttons_at(self, time=None):
        return [mark for mark in self.marks_at(time) if mark["is"] == "button"]

    def first_shows(self, words):
        """In milliseconds from the start of the reply."""
        starts = sorted(layer["start"] for layer in self.screen["layers"])
        return next(start for start in starts if words in self.words_at(start))

    def sends_event(self, *arguments):
        self.played = self.echo.touch(*arguments)
        assert not self.played.faults, self.played.faults
        return self.played.speech

    def touches(self, index):
        return self.sends_event(self.question, index)

    def begins(self, challenge, words):
        """Whatever was going on in Cheese Touch, the first player now faces this card."""
        state = self.party.state
        choosing = Round(kind="finish", player=state.seats[0], phase="challenge")
        self.rig(round=choosing, due=())
        self.touches(list(CHALLENGES).index(challenge))
        round_ = self.party.state.round
        self.rig(round=round_.but(card=Card(deck=round_.card.deck, question=words)))
        self.says("repeat")
        return self

    def draws(self, question, *options, is_joke=False):
        """The card in play is scored, and this one is dealt."""
        self.says("everyone says a")
        card, draw = Card(deck="questions", question=question, options=options), Play.draw
        with (
            mock.patch.object(Play, "draw", lambda *given: draw(*given) and card),
            mock.patch.object(Play, "roll", return_value=int(not is_joke)),
        ):
            self.says("b")
        return self

    def renames(self, names):
        """Gives the players names that speech could not, such as those with symbols."""

        def rename(household):
            party = household.party
            new = dict(zip(party.people, names, strict=False))
            seats = (seat.but(people=tuple(map(new.get, seat.people))) for seat in party.seats)
            return household.but(party=party.but(seats=tuple(seats)))

        self._change(rename)
        return self

    def seats_phones(self, *names):
        self.says("use phones")
        seats = {seat: seat for seat in map(self.seat_of, names)}
        self._change(lambda household: household.but(room=household.room.but(seats=seats)))
        return self

    def seat_of(self, name):
        return next(player.seat for player in self.sees.players if player.name == name)

    def taps(self, name, value):
        seat = self.seat_of(name)
        tap = Tap(seat_view(self.household, seat, self.language).asking.id, value)
        outcome = self.host.handle(LOCAL_HOUSEHOLD, Caller(self.language, token_hash=seat), tap)
        assert not outcome.refusal

    def _change(self, change):
        self.host.households.change(LOCAL_HOUSEHOLD, lambda household: (change(household), None))
