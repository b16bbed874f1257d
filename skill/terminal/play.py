"""`prediction-party play`: the skill in a terminal, for people or for scripts."""

import io
import json
import logging
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from skill.alexa.simulator.device import Echo
from skill.app import LOCAL_HOUSEHOLD, local_app
from skill.language.language import Language
from skill.options import (
    data_option,
    listen_option,
    locale_option,
    model_option,
    recogniser_for,
    seed_option,
)
from skill.store.items import StoreError
from skill.terminal.json_lines import json_line
from skill.terminal.microphone import Microphone
from skill.views.model import TableView


@click.command()
@data_option
@seed_option
@locale_option
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each line read.")
@listen_option
@model_option
def play(
    data: Path | None,
    seed: int | None,
    locale: str,
    as_json: bool,
    listen: str | None,
    model: str | None,
) -> None:
    """Play in the terminal. Type what you would say; an empty line is silence.

    With --json and --listen, the line @PATH plays a WAV file to the microphone.
    """
    if listen and not as_json:
        raise click.UsageError("--listen needs --json. To play aloud, use `serve --listen local`.")
    recogniser = recogniser_for(listen, model)
    logging.getLogger("skill").addHandler(logging.StreamHandler())
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    try:
        app = local_app(data, seed)
        language = app.host.language(locale)
        last_view = app.host.look(LOCAL_HOUSEHOLD, language)
    except StoreError as error:
        raise click.ClickException(str(error)) from error

    def look() -> TableView:
        nonlocal last_view
        with suppress(StoreError):  # Alexa has just said what is wrong.
            last_view = app.host.look(LOCAL_HOUSEHOLD, language)
        return last_view

    echo = Echo(app.handle, locale, own_names=language.own_names)
    try:
        if as_json:
            _play_as_json(
                echo, look, Microphone(recogniser, app.host, echo, look) if listen else None
            )
        else:
            _play_on_screen(echo, look, language)
    except (KeyboardInterrupt, EOFError):
        if not as_json:
            click.echo(f"\n{language.data('pages/terminal')['saved']}")
    except BrokenPipeError:
        # Python would otherwise complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _play_as_json(echo: Echo, look: Callable[[], TableView], microphone: Microphone | None) -> None:
    print(json.dumps(json_line(echo.open(), look())), flush=True)
    for line in sys.stdin:
        if microphone and line.startswith("@"):
            reply = microphone.reply_to(line[1:].strip())
        else:
            reply = json_line(echo.say(line), look())
        print(json.dumps(reply), flush=True)


def _play_on_screen(echo: Echo, look: Callable[[], TableView], language: Language) -> None:
    from skill.terminal.screen import Screen

    screen = Screen(language)
    played = echo.open()
    while True:
        screen.show(played, look())
        played = echo.say(screen.read())
