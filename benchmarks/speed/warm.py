"""Warm turns: whole games in the built package, each turn followed by its bare baseline."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from shutil import copy

from benchmarks.speed.function import Function
from benchmarks.speed.households import Home
from benchmarks.speed.packages import Packages
from skill.app import App, Json
from skill.party.household import Household
from tests.limits.sizes import billed_size
from tests.limits.veterans import after_games, seating
from tests.support.bot import CHEESE, FUNNY, NAMES, play_to_the_end

GAMES_OF_EACH = 10
FAMILY = NAMES[:4]


@dataclass(frozen=True)
class Timed:
    seconds: float
    bare_seconds: float
    size: int
    peak_memory: int


def warm_turns(
    packages: Packages, app: App, variables: dict[str, str]
) -> dict[tuple[int, str], list[Timed]]:
    """Every turn, by the household's game number and the game."""
    copy(Path(__file__).with_name("bare.py"), packages.compiled_baseline)
    households = {1: Household(seed=""), 200: seating(after_games(199), FAMILY)}
    home, twin = Home(app, "warm"), Home(app, "bare")
    twin.becomes(households[1])
    turns: dict[tuple[int, str], list[Timed]] = defaultdict(list)

    with (
        Function(packages.skill, variables) as skill,
        Function(packages.compiled_baseline, variables, "bare") as bare,
    ):

        def play(game: str, seed: int) -> list[Timed]:
            timed = []

            def send(event: Json) -> Json:
                turn, item = skill.invoke(event), home.item
                baseline = bare.invoke({"key": twin.key, "size": len(item.body)})
                timed.append(
                    Timed(turn.seconds, baseline.seconds, billed_size(item), turn.peak_memory)
                )
                return dict(turn.response)

            play_to_the_end(home.echo(send), home.table, game, FAMILY, seed)
            return timed

        for seed in range(-1, GAMES_OF_EACH):
            for game in (FUNNY, CHEESE):
                for number, household in households.items():
                    home.becomes(household.but(seed=str(seed)))
                    timed = play(game, seed)
                    if seed >= 0:  # The first games only warm both processes up.
                        turns[number, game] += timed
    return turns
