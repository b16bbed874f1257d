"""A table whose speaker reaches the skill as in AWS: through lambda/handler.py and DynamoDB."""

import json
import runpy

from skill.app import LOCAL_HOUSEHOLD, LOCAL_SKILL_ID
from tests.support.dynalite import ROOT, client_for
from tests.support.table import Table


class Deployed(Table):
    """Needs the `dynamo_table` fixture. `endpoint` is dynalite's own, past any proxy."""

    def __init__(self, monkeypatch, table_name, endpoint, **echo_options):
        monkeypatch.setenv("TABLE_NAME", table_name)
        monkeypatch.setenv("SKILL_ID", LOCAL_SKILL_ID)
        super().__init__(**echo_options)
        self._function = runpy.run_path(str(ROOT / "lambda" / "handler.py"))
        self.app = self._function["app"]
        self.host = self.app.host
        self.host.households.clock = self.clock
        self.store = self.host.households.store
        self.echo = self.another_echo()
        self.events = []
        self.table_name, self.dynamodb = table_name, client_for(endpoint)

    def another_echo(self):
        echo = super().another_echo()
        echo.send = self.handle
        return echo

    def handle(self, event):
        """Lambda passes only JSON, both ways."""
        self.events.append(event)
        return json.loads(
            json.dumps(self._function["handler"](json.loads(json.dumps(event)), None))
        )

    def seeded(self, seed=1):
        """Lambda has no setting for a seed, but a household keeps one."""
        self.host.households.change(LOCAL_HOUSEHOLD, lambda h: (h.but(seed=str(seed)), None))
        return self

    @property
    def items(self):
        """Everything in the table, by key."""
        pages = self.dynamodb.get_paginator("scan").paginate(TableName=self.table_name)
        return {item["id"]["S"]: item for page in pages for item in page["Items"]}
