"""`prediction-party decks`: look at the cards, and add or remove a family's own."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from skill.app import LOCAL_HOUSEHOLD, local_app, own_names_wanted
from skill.cards.built_in import all_built_in_cards, built_in_cards
from skill.cards.card import DECKS, Card
from skill.cards.importing import MAX_BYTES, DeckError, read_cards
from skill.cards.importing.errors import printable, quoted
from skill.cards.importing.rows import tidy
from skill.cards.importing.vocabulary import Vocabulary
from skill.host.own_decks import OwnDeckError, OwnDecks
from skill.language.catalogue import DEFAULT_LOCALE, language_for
from skill.options import data_option
from skill.store.items import StoreError

_file_argument = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
_json_option = click.option("--json", "as_json", is_flag=True, help="Print the cards as JSON.")


@click.group()
@data_option
def decks(data: Path | None) -> None:
    """List, check, add and remove decks of cards."""


@decks.command("list")
@data_option
def list_decks(data: Path | None) -> None:
    """List the built-in and home-made decks."""
    with _own_decks(data) as own:
        home_made = own.listed(LOCAL_HOUSEHOLD)
    _say("Built in:")
    for deck in DECKS:
        size = len(built_in_cards(deck, _words().language))
        _say(f"  {deck:<14} {_count(size):>10}  {_words().titles[deck]}")
    _say("Home-made:" if home_made else "Home-made: none yet. Add one with 'decks add FILE'.")
    for entry in home_made:
        _say(f"  {entry.name:<14} {_count(entry.size):>10}")


@decks.command()
@click.argument("name", required=False)
@_json_option
@data_option
def show(name: str | None, as_json: bool, data: Path | None) -> None:
    """Print the cards of the deck NAME, or every card."""
    with _own_decks(data) as own:
        cards = _every_card(own) if name is None else _cards_named(own, name)
    _print_cards(cards, as_json)


@decks.command()
@_file_argument
@_json_option
@data_option
def check(file: Path, as_json: bool, data: Path | None) -> None:
    """Print the cards in FILE, or what is wrong with it. Nothing is stored."""
    cards = _read(file)
    _print_cards(cards, as_json)
    if not as_json:
        _say(f"{file.name} is fine: {_summary(cards)}.")


@decks.command()
@_file_argument
@data_option
def add(file: Path, data: Path | None) -> None:
    """Add the cards in FILE as a deck named after it.

    FILE is CSV, TSV or xlsx with the columns question, A, B, C, D and deck, or plain text
    with one yes-or-no question a line.
    """
    cards = _read(file)
    # A file's name can hold escapes, bytes that are not text, or (on a Mac) detached accents.
    name = printable(tidy(file.stem))
    with _own_decks(data) as own:
        replaced = own.add(LOCAL_HOUSEHOLD, name, cards)
    _say(f'{"Replaced" if replaced else "Added"} the deck "{name}": {_summary(cards)}.')
    _say('Say "play our cards" in the game.')


@decks.command()
@click.argument("name")
@data_option
def remove(name: str, data: Path | None) -> None:
    """Remove the home-made deck NAME."""
    with _own_decks(data) as own:
        known = _own_name(own, name)
        if _words().deck_named(name) and known is None:
            raise click.ClickException(f"{quoted(name)} is built in, so it cannot be removed.")
        own.remove(LOCAL_HOUSEHOLD, name)
    _say(f'Removed the deck "{known or name}".')


@contextmanager
def _own_decks(data: Path | None) -> Iterator[OwnDecks]:
    """The household's decks, with `--data` taken from either side of the subcommand."""
    group = click.get_current_context().parent
    if data is None and group is not None:
        data = group.params["data"]
    try:
        yield local_app(data).host.own_decks
    except (OwnDeckError, StoreError) as error:
        raise click.ClickException(printable(str(error))) from error


def _words() -> Vocabulary:
    return Vocabulary(language_for(DEFAULT_LOCALE, own_names_wanted()))


def _read(file: Path) -> list[Card]:
    name = printable(str(file))
    try:
        with file.open("rb") as stream:
            # One byte more than the limit is enough to refuse even an endless file.
            return read_cards(stream.read(MAX_BYTES + 1), file.name, _words().language)
    except OSError as error:
        raise click.ClickException(f"Cannot read {name}: {error.strerror}.") from error
    except DeckError as error:
        raise click.ClickException(f"No cards were taken from {name}.\n{error}") from error


def _own_name(own: OwnDecks, name: str) -> str | None:
    names = (entry.name for entry in own.listed(LOCAL_HOUSEHOLD))
    return next((known for known in names if known.casefold() == name.casefold()), None)


def _every_card(own: OwnDecks) -> list[Card]:
    cards = all_built_in_cards(_words().language)
    for entry in own.listed(LOCAL_HOUSEHOLD):
        cards += own.cards(LOCAL_HOUSEHOLD, entry.name)
    return cards


def _cards_named(own: OwnDecks, name: str) -> list[Card]:
    deck = _words().deck_named(name)
    if deck and _own_name(own, name) is None:
        return list(built_in_cards(deck, _words().language).values())
    return own.cards(LOCAL_HOUSEHOLD, name)


def _print_cards(cards: Sequence[Card], as_json: bool) -> None:
    if as_json:
        listed = [card.model_dump(include={"deck", "question", "options"}) for card in cards]
        click.echo(json.dumps(listed, indent=2))
        return
    for deck in dict.fromkeys(card.deck for card in cards):
        _say(_words().titles[deck])
        for card in cards:
            if card.deck == deck:
                options = f"  [{' | '.join(card.options)}]" if card.options else ""
                _say(f"  {card.question}{options}")


def _summary(cards: Sequence[Card]) -> str:
    sizes = Counter(card.deck for card in cards)
    by_deck = ", ".join(f"{size:,} {_words().titles[deck]}" for deck, size in sizes.items())
    return f"{_count(len(cards))} ({by_deck})"


def _count(cards: int) -> str:
    return "1 card" if cards == 1 else f"{cards:,} cards"


def _say(line: str) -> None:
    # Redirected output on Windows has a code page that cannot hold every character.
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(printable(line).encode(encoding, "backslashreplace").decode(encoding))
