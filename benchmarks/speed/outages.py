"""How long Alexa takes to say that she could not save, from a cold start."""

import time
from functools import partial
from pathlib import Path

from benchmarks.speed.function import Function
from benchmarks.speed.households import Home
from skill.app import App, Json
from tests.support.bot import FUNNY
from tests.support.faults import READ, WRITE, running_proxy

FAULTS = ("down", "slow", "trickling", "throttled")


def slowest_apology(package: Path, app: App, variables: dict[str, str]) -> float:
    seconds = []

    def start(endpoint: str, event: Json) -> Json:
        began = time.perf_counter()
        with Function(package, variables | {"AWS_ENDPOINT_URL": endpoint}, quiet=True) as function:
            response: Json = function.invoke(event).response
            seconds.append(time.perf_counter() - began)
        return response

    with running_proxy(variables["AWS_ENDPOINT_URL"]) as proxy:
        for fault in FAULTS:
            for operation in (READ, WRITE):
                echo = Home(app, f"{fault} {operation}").echo(app.handle)
                echo.open()
                echo.send = partial(start, proxy.endpoint)
                proxy.inject(then=fault, only=operation)
                assert "could not save" in echo.say(FUNNY).speech
                proxy.mend()
    return max(seconds)
