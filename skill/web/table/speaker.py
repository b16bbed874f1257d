"""The table's side of the conversation. It goes through the simulator, as the terminal does."""

import threading
from collections.abc import Callable
from dataclasses import asdict

from skill.alexa.simulator.device import Echo, Played
from skill.alexa.simulator.playback import parts_of
from skill.app import LOCAL_HOUSEHOLD, App
from skill.language.catalogue import language_for
from skill.table import Json
from skill.web.site import LOCALE
from skill.web.table.staging import staged

# A page that is closed in mid-sentence must not keep the phones waiting for ever.
LONGEST_HOLD_SECONDS = 60


class Speaker:
    def __init__(self, app: App) -> None:
        self._app = app
        self._echo = Echo(
            app.handle, LOCALE, own_names=app.settings.own_names, clock=app.households.clock
        )
        self._lock = threading.Lock()
        self._replies = 0
        self._held_until = 0.0

    def table(self) -> Json:
        return self._app.table(LOCAL_HOUSEHOLD, LOCALE)

    def open(self) -> Json:
        return self._reply(lambda _: self._echo.open())

    def say(self, text: str, question_id: str | None) -> Json:
        def speak(table: Json) -> Played:
            if question_id not in (None, table["question_id"]):
                return self._echo.touch(question_id)  # Alexa says that the game has moved on.
            if not self._echo.listening:
                self._echo.open()
            return self._echo.say(text)

        return self._reply(speak)

    def touch(self, question_id: str, index: int | None) -> Json:
        place = () if index is None else (index,)
        return self._reply(lambda _: self._echo.touch(question_id, *place))

    def told(self, reply: int) -> None:
        """The page has performed this reply as far as the beat that frees the phones."""
        with self._lock:
            if reply == self._replies:
                self._held_until = 0

    def is_holding_phones(self) -> bool:
        """Waits for a turn under way, whose result a phone may already have read from the store."""
        with self._lock:
            return self._held_until > self._app.households.clock()

    def _reply(self, act: Callable[[Json], Played]) -> Json:
        with self._lock:
            before = self.table()
            played = act(before)
            after = self.table()
            beats = staged(parts_of(played.ssml), before, after)
            self._replies += 1
            holds = any(beat.frees_phones for beat in beats)
            self._held_until = self._app.households.clock() + LONGEST_HOLD_SECONDS if holds else 0
            return {
                "number": self._replies,
                "beats": [asdict(beat) for beat in beats],
                "table": after,
                "listening": played.listening,
                # Alexa reads a dictated answer back, and covered ears do not stop anyone reading.
                "off_the_record": before["asking"]["what"] == "slip",
                "about_phones": _is_about_phones(played),
            }


def _is_about_phones(played: Played) -> bool:
    """A room was opened, which is all that a home card is for, or could not be."""
    refusal = language_for(LOCALE).entry("lines", "phones_are_off", None)["say"]
    return "card" in played.response or refusal in played.speech
