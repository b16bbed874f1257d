"""`play --json --listen local`: a WAV file is said in place of a typed line."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from skill.alexa.simulator.device import Echo, Played
from skill.alexa.ssml import ssml_of
from skill.app import LOCAL_HOUSEHOLD
from skill.host.host import Caller, Host
from skill.language.understanding.utterances import Words
from skill.store.items import StoreError
from skill.terminal.json_lines import Json, json_line
from skill.views.model import TableView
from skill.voice.errors import ModelError, SoundError
from skill.voice.expectation import expectation
from skill.voice.judging import Speech
from skill.voice.limits import read_file

if TYPE_CHECKING:
    from skill.voice.recogniser import Recogniser


class Microphone:
    def __init__(
        self, recogniser: "Recogniser | None", host: Host, echo: Echo, look: Callable[[], TableView]
    ) -> None:
        self._recogniser, self._host, self._echo, self._look = recogniser, host, echo, look
        self._language = host.language(echo.locale)

    def reply_to(self, path: str) -> Json:
        """A line of JSON with `heard`, and with `error` if the file could not be heard."""
        try:
            played, heard = self.play(read_file(Path(path)))
        except (ModelError, SoundError, StoreError) as error:
            unmoved = json_line(Played(self._echo.listening), self._look())
            return unmoved | {"heard": "", "error": str(error)}
        return json_line(played, self._look()) | {"heard": heard}

    def play(self, wav: bytes) -> tuple[Played, str]:
        """Alexa's reply, and the words that were heard. Noise gets no reply."""
        if self._recogniser is None:
            raise ModelError("The speech model could not be loaded. Type the words instead.")
        speech = self._recogniser.hear(wav, expectation(self._look(), self._language))
        if speech is None:
            return Played(self._echo.listening), ""
        if speech.is_doubtful and self._echo.listening:
            return self._doubt(speech), speech.words
        return self._echo.say(speech.words), speech.words

    def _doubt(self, speech: Speech) -> Played:
        """Alexa's requests have no place for doubt, so these words go straight to the host."""
        words = Words(speech.words, is_doubtful=True)
        script = self._host.handle(LOCAL_HOUSEHOLD, Caller(self._language), words).script
        self._echo.forget_question()
        return Played(True, None, ssml_of(script.parts), ssml_of(script.reprompt))
