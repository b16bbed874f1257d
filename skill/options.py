"""Command-line options that several commands share."""

from pathlib import Path

import click

from skill.language.catalogue import DEFAULT_LOCALE, locales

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
