"""`make bench`: the built package against its baselines, all in one run."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks import phones
from benchmarks.speed import packages
from benchmarks.speed.cold import cold_starts
from benchmarks.speed.cost import usage
from benchmarks.speed.function import variables_for
from benchmarks.speed.households import OTHER_LANGUAGES
from benchmarks.speed.outages import slowest_apology
from benchmarks.speed.warm import GAMES_OF_EACH, Timed, warm_turns, warm_turns_in
from skill.app import lambda_app
from tests.limits.crowd import HOUSEHOLDS, households_gone_astray
from tests.limits.full_house import largest_item
from tests.support.dynalite import create_table, running_dynalite

missed: list[str] = []


def report(figure: str, value: float, target: float, detail: str = "") -> None:
    verdict = "" if value <= target else "MISSED"
    missed.extend([figure] * bool(verdict))
    print(f"{figure:<48}{value:>8.3g}  at most {target:<6g}{detail:<26}{verdict}", flush=True)


def ratio(figure: str, seconds: float, baseline: float, target: float) -> None:
    report(figure, seconds / baseline, target, f"{seconds * 1000:.1f} / {baseline * 1000:.1f} ms")


def p99(values: Iterable[float]) -> float:
    return quantiles(values, n=100)[-1]


def report_cold(cold: dict[str, float]) -> None:
    for first in (label for label in cold if "baseline" not in label):
        ratio(f"Cold {first} / default build", cold[first], cold["baseline"], 0.6)
        ratio(f"Cold {first} / with bytecode", cold[first], cold["compiled_baseline"], 1.25)


def report_turns(language: str, every: list[Timed]) -> None:
    ours, bare = [turn.seconds for turn in every], [turn.bare_seconds for turn in every]
    ratio(f"Warm, {language} / bare boto3, median of {len(every)}", median(ours), median(bare), 1.6)
    ratio(f"Warm, {language} / bare boto3, p99", p99(ours), p99(bare), 3)
    report(f"Peak memory, {language}, MB", max(turn.peak_memory for turn in every) / 2**20, 128)


def report_warm(turns: dict[tuple[int, str], list[Timed]]) -> None:
    report_turns("en-US", [turn for timed in turns.values() for turn in timed])
    late, early = (
        median(turn.seconds for (n, _), timed in turns.items() if n == number for turn in timed)
        for number in (200, 1)
    )
    ratio("Warm turn, 200th game / first", late, early, 1.3)


def report_cost(turns: dict[tuple[int, str], list[Timed]]) -> None:
    print("\nOne game of four players, and a million of them spread over a day")
    for (number, game), timed in turns.items():
        used = usage(timed, GAMES_OF_EACH)
        shares = ", ".join(f"{share:.1%} of {name}" for name, share in used.share_of_quotas.items())
        print(
            f"{game}, game {number}: {used.requests:.0f} requests, {used.write_units:.0f} write "
            f"units, {used.read_units:.0f} read units, ${used.dollars:.5f}\n  {shares}"
        )


def report_phones(game: phones.PhonesGame) -> None:
    report("Requests in a game with eight phones, thousands", game.requests / 1000, 2.98)
    report("The same / a look a second", game.requests / game.at_a_look_a_second, 0.333)
    report("A tap to the table's page, p99, s", p99(game.tap_seconds), 1)
    print(phones.summary(game))


def main() -> None:
    with TemporaryDirectory() as folder, running_dynalite() as endpoint:
        print("Building the skill and its baseline...", flush=True)
        built = packages.build(Path(folder), endpoint)
        variables = variables_for(endpoint, create_table(endpoint))
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            del os.environ[name]
        os.environ.update(variables)
        app = lambda_app()

        report_cold(cold_starts(built, app, variables))
        turns = warm_turns(built, app, variables)
        report_warm(turns)
        for locale in OTHER_LANGUAGES:
            report_turns(locale, warm_turns_in(locale, built, app, variables))
        report("Largest item, KB", largest_item() / 1024, 8)
        report("Slowest apology in an outage, s", slowest_apology(built.skill, app, variables), 4)
        report(f"Of {HOUSEHOLDS} households at once, gone astray", len(households_gone_astray()), 0)
        report_phones(phones.phones_game(app.host.households.store))
        report_cost(turns)
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
