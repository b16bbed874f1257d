"""virtual-alexa as the speaker in the room, with the skill's Lambda handler behind it."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from skill.alexa.simulator.playback import plain_text
from skill.app import LOCAL_SKILL_ID
from skill.host.households import household_key
from skill.terminal.json_lines import table_json
from tests.support.dynalite import ROOT
from tests.support.english import ENGLISH

MODEL = ROOT / "interaction_model" / "en-US.json"


class NoSampleMatches(Exception):
    """Where Alexa would send a Fallback, virtual-alexa sends nothing."""


@contextmanager
def running_virtual_alexa(deployed):
    """It ends with its standard input, even if the tests crash."""
    command = ["node", Path(__file__).with_suffix(".js"), MODEL, LOCAL_SKILL_ID]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        yield VirtualAlexa(process, deployed)


class VirtualAlexa:
    def __init__(self, process, deployed):
        self._process, self._deployed = process, deployed
        self._household = household_key(self._receive()["user"])
        deployed.app.host.households.change(self._household, lambda h: (h.but(seed="1"), None))
        self.request = self.response = None
        # What the skill has told Alexa to listen for, which virtual-alexa ignores.
        self.entities, self.is_eliciting = set(), False

    def utters(self, words):
        """virtual-alexa finds the intent and the slots, from the model."""
        self._order(utter=words)

    def intends(self, intent, **slots):
        """virtual-alexa only checks that the model has this intent and these slots."""
        self._order(intend=intent, slots=slots)

    @property
    def ssml(self):
        return self.response["outputSpeech"]["ssml"]

    @property
    def speech(self):
        return plain_text(self.ssml)

    @property
    def sees(self):
        return self._deployed.app.host.look(self._household, ENGLISH)

    @property
    def view(self):
        return table_json(self.sees)

    def _order(self, **order):
        self._send(order)
        while "request" in (message := self._receive()):
            envelope = self._deployed.handle(message["request"])
            self._send(envelope)
            self.request, self.response = message["request"]["request"], envelope["response"]
            self._note_directives()
        if message.get("error", "").startswith("Unable to match utterance"):
            raise NoSampleMatches(order["utter"])
        assert "done" in message, message

    def _note_directives(self):
        directives = {each["type"]: each for each in self.response.get("directives", ())}
        self.is_eliciting = "Dialog.ElicitSlot" in directives
        if update := directives.get("Dialog.UpdateDynamicEntities"):
            values = (value for each in update["types"] for value in each["values"])
            self.entities = {value["name"]["value"].lower() for value in values}

    def _send(self, message):
        print(json.dumps(message), file=self._process.stdin, flush=True)

    def _receive(self):
        line = self._process.stdout.readline()
        assert line, "virtual-alexa has stopped, or is missing; `make test` installs it"
        return json.loads(line)
