"""Warm turns: whole games in the built package, each turn followed by its bare baseline."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import copy

from benchmarks.speed.function import Function
from benchmarks.speed.households import Home, table_for
from benchmarks.speed.packages import Packages
from skill.app import LOCAL_USER_ID, App, Json
from skill.games.registry import GAMES
from skill.party.household import Household
from tests.limits.sizes import billed_size
from tests.limits.veterans import after_games, seating
from tests.support.bot import CHEESE, FUNNY, NAMES, play_to_the_end
from tests.support.speaking import Speaker

GAMES_OF_EACH = 10
GAMES_IN_ANOTHER_LANGUAGE = 3
FAMILY = NAMES[:4]


@dataclass(frozen=True)
class Timed:
    seconds: float
    bare_seconds: float
    size: int
    peak_memory: int


Send = Callable[[Json], Json]


def warm_turns(
    packages: Packages, app: App, variables: dict[str, str]
) -> dict[tuple[int, str], list[Timed]]:
    """Every turn in English, by the household's game number and the game."""
    households = {1: Household(seed=""), 200: seating(after_games(199), FAMILY)}
    home = Home(app, "warm")
    turns: dict[tuple[int, str], list[Timed]] = defaultdict(list)
    with _timing(packages, home, variables) as (send, timed):
        for seed in range(-1, GAMES_OF_EACH):
            for game in (FUNNY, CHEESE):
                for number, household in households.items():
                    home.becomes(household.but(seed=str(seed)))
                    timed.clear()
                    play_to_the_end(home.echo(send), home.table, game, FAMILY, seed)
                    if seed >= 0:  # The first games only warm both processes up.
                        turns[number, game] += timed
    return turns


def warm_turns_in(
    locale: str, packages: Packages, app: App, variables: dict[str, str]
) -> list[Timed]:
    with _timing(packages, Home(app, LOCAL_USER_ID), variables) as (send, timed):
        for seed in range(-1, GAMES_IN_ANOTHER_LANGUAGE):
            for game in GAMES:
                table = table_for(app, locale, seed)
                table.echo.send = send
                Speaker(table, game, seed=seed).plays()
            if seed < 0:
                timed.clear()
    return timed


@contextmanager
def _timing(
    packages: Packages, home: Home, variables: dict[str, str]
) -> Iterator[tuple[Send, list[Timed]]]:
    """A way to the built function, and the list in which each of its turns is noted."""
    copy(Path(__file__).with_name("bare.py"), packages.compiled_baseline)
    twin, timed = Home(home.app, "bare"), []
    home.app.host.households.forget(twin.key)  # The baseline leaves noise in it.
    twin.becomes(Household(seed=""))
    with (
        Function(packages.skill, variables) as skill,
        Function(packages.compiled_baseline, variables, "bare") as bare,
    ):

        def send(event: Json) -> Json:
            turn, item = skill.invoke(event), home.item
            baseline = bare.invoke({"key": twin.key, "size": len(item.body)})
            timed.append(Timed(turn.seconds, baseline.seconds, billed_size(item), turn.peak_memory))
            return dict(turn.response)

        yield send, timed
