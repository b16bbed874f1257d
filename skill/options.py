"""Command-line options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from skill.language.catalogue import DEFAULT_LOCALE, locales
from skill.voice.errors import ModelError
from skill.voice.loading import DEFAULT_MODEL, load_recogniser

if TYPE_CHECKING:
    from skill.voice.recogniser import Recogniser

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where games and decks are kept.  [default: your user data folder]",
)
locale_option = click.option(
    "--locale",
    type=click.Choice(locales()),
    default=DEFAULT_LOCALE,
    show_default=True,
    help="The language to play in.",
)
seed_option = click.option("--seed", type=int, help="Deal the same cards and rolls every time.")
listen_option = click.option(
    "--listen", type=click.Choice(["local"]), help="Recognise speech on this computer."
)
model_option = click.option(
    "--model",
    metavar="FOLDER",
    help=f"Whisper's folder, or its name on Hugging Face.  [default: {DEFAULT_MODEL}]",
)


def recogniser_for(listen: str | None, model: str | None) -> "Recogniser | None":
    """None if it is not wanted, or cannot be had: the game goes on without."""
    if model is not None and not listen:
        raise click.UsageError("--model needs --listen local.")
    try:
        return load_recogniser(model, lambda news: click.echo(news, err=True)) if listen else None
    except ModelError as error:
        click.echo(f"{error}\nNothing will be heard, but you can play without speaking.", err=True)
        return None
