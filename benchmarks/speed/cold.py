"""Cold starts: from a new process to its first reply, DynamoDB included."""

import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.speed.function import Function
from benchmarks.speed.households import OTHER_LANGUAGES, Home, table_for
from benchmarks.speed.packages import Packages
from skill.app import App, Json
from skill.party.household import Household
from tests.support.bot import FUNNY, NAMES
from tests.support.speaking import Speaker

ROUNDS = 21


def cold_starts(packages: Packages, app: App, variables: dict[str, str]) -> dict[str, float]:
    """Median seconds. The contenders take turns, so that a busy moment slows them all."""
    seconds: dict[str, list[float]] = defaultdict(list)

    def start(label: str, package: Path, event: Json) -> Json:
        began = time.perf_counter()
        with Function(package, variables) as function:
            response: Json = function.invoke(event).response
            seconds[label].append(time.perf_counter() - began)
        return response

    home, stranger = Home(app, "cold"), Home(app, "baseline")
    for round_ in range(ROUNDS):
        home.becomes(Household(seed=str(round_)))
        echo = home.echo(app.handle)
        for words in ("open prediction party", FUNNY, " and ".join(NAMES[:4]), "yes", NAMES[0]):
            echo.say(words)
        echo.close()

        echo.send = partial(start, "launch", packages.skill)
        assert "Welcome back" in echo.open().speech
        echo.send = partial(start, "answer", packages.skill)
        echo.say("um, I think B")
        assert home.table()["predictions"]
        for locale in OTHER_LANGUAGES:
            table = table_for(app, locale, seed=round_)
            speaker = Speaker(table, "funny_you_should_ask")
            table.opens()
            while not table.party.state:
                table.says(speaker.answer())
            table.echo.send = partial(start, f"answer, {locale}", packages.skill)
            table.says("B")
            assert table.predictions
        for label in ("baseline", "compiled_baseline"):
            send = partial(start, label, getattr(packages, label))
            assert "Visit" in stranger.echo(send).open().speech
    return {label: median(times) for label, times in seconds.items()}
