"""Players whose Echo talks to a built function, and who read the board from its table."""

import os
from unittest.mock import patch

from skill.alexa.simulator.device import Echo
from skill.app import LOCAL_HOUSEHOLD, lambda_app
from tests.support.bot import play_to_the_end


class Family:
    def __init__(self, invoke, variables):
        with patch.dict(os.environ, variables):
            self._reader = lambda_app()
        own_names = self._reader.settings.own_names
        self.echo = Echo(invoke, skill_id=variables["SKILL_ID"], own_names=own_names)

    def table(self):
        return self._reader.table(LOCAL_HOUSEHOLD)

    def plays(self, game):
        return play_to_the_end(self.echo, self.table, game)
