"""`prediction-party play`: the skill in a terminal, for people or for scripts."""

import io
import json
import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path

import click

from skill.alexa.model import LOCALES
from skill.alexa.simulator.device import Echo, Played
from skill.app import LOCAL_HOUSEHOLD, local_app
from skill.options import data_option, seed_option
from skill.store.items import StoreError
from skill.table import Json


@click.command()
@data_option
@seed_option
@click.option("--locale", type=click.Choice(LOCALES), default="en-US", show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each line read.")
def play(data: Path | None, seed: int | None, locale: str, as_json: bool) -> None:
    """Play in the terminal. Type what you would say; an empty line is silence."""
    logging.getLogger("skill").addHandler(logging.StreamHandler())
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    try:
        app = local_app(data, seed)
        echo = Echo(app.handle, locale, own_names=app.settings.own_names)
        last_table = app.table(LOCAL_HOUSEHOLD, locale)
    except StoreError as error:
        raise click.ClickException(str(error)) from error

    def table() -> Json:
        nonlocal last_table
        try:
            last_table = app.table(LOCAL_HOUSEHOLD, locale)
        except StoreError:
            return last_table  # Alexa has just said what is wrong.
        return last_table

    try:
        (_play_as_json if as_json else _play_on_screen)(echo, table)
    except (KeyboardInterrupt, EOFError):
        if not as_json:
            click.echo("\nYour game is saved. Run this again to carry on.")
    except BrokenPipeError:
        # Python would otherwise complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def json_line(played: Played, table: Json) -> Json:
    return {
        "intent": played.intent,
        "speech": played.speech,
        "ssml": played.ssml,
        "reprompt": played.reprompt,
        "listening": played.listening,
        "table": table,
    }


def _play_as_json(echo: Echo, table: Callable[[], Json]) -> None:
    print(json.dumps(json_line(echo.open(), table())), flush=True)
    for line in sys.stdin:
        print(json.dumps(json_line(echo.say(line), table())), flush=True)


def _play_on_screen(echo: Echo, table: Callable[[], Json]) -> None:
    from skill.terminal.screen import Screen

    screen = Screen()
    played = echo.open()
    while True:
        screen.show(played, table())
        played = echo.say(screen.read())
