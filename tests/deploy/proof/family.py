"""Players whose Echo talks to a built function, and who read the board from its table."""

import os
from unittest.mock import patch

from skill.alexa.simulator.device import Echo
from skill.app import LOCAL_HOUSEHOLD, lambda_app
from skill.terminal.json_lines import table_json
from tests.support.bot import play_to_the_end
from tests.support.english import ENGLISH


class Family:
    def __init__(self, invoke, variables):
        with patch.dict(os.environ, variables):
            self._reader = lambda_app()
        own_names = self._reader.host.settings.own_names
        self.echo = Echo(invoke, skill_id=variables["SKILL_ID"], own_names=own_names)

    def table(self):
        return table_json(self.sees())

    def sees(self):
        return self._reader.host.look(LOCAL_HOUSEHOLD, ENGLISH)

    def plays(self, game):
        return play_to_the_end(self.echo, self.table, game)
