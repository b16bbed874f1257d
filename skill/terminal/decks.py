"""`prediction-party decks`: look at the cards, and add, export or remove a family's own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from skill.app import LOCAL_HOUSEHOLD, local_app, own_names_wanted
from skill.cards.built_in import all_built_in_cards, built_in_cards
from skill.cards.card import DECKS, Card, Deck
from skill.cards.importing import MAX_BYTES, DeckError, Reading, read_cards
from skill.cards.importing.errors import printable, quoted
from skill.cards.importing.export import EXTENSIONS, write_cards
from skill.cards.importing.rows import tidy
from skill.cards.importing.vocabulary import Vocabulary
from skill.host.own_decks import OwnDeckError, OwnDecks
from skill.language.catalogue import DEFAULT_LOCALE, every_language, language_for, locales
from skill.language.language import Language
from skill.options import data_option
from skill.store.items import StoreError
from skill.terminal.deck_printing import Printer, echo

_file_argument = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
_json_option = click.option("--json", "as_json", is_flag=True, help="Print the cards as JSON.")
_locale_option = click.option(
    "--locale", type=click.Choice(locales()), help=f"[default: {DEFAULT_LOCALE}]"
)


def _shared_options(command: Callable[..., None]) -> Callable[..., None]:
    return data_option(_locale_option(command))


@click.group()
@_shared_options
def decks(data: Path | None, locale: str | None) -> None:
    """List, check, add, export and remove decks of cards."""


@decks.command("list")
@_shared_options
def list_decks(data: Path | None, locale: str | None) -> None:
    """List the built-in and home-made decks."""
    language = _language(locale)
    out = Printer(language)
    with _own_decks(data, language) as own:
        home_made = own.listed(LOCAL_HOUSEHOLD)
    out.print("built_in")
    for deck in DECKS:
        size = len(built_in_cards(deck, language))
        echo(f"  {deck:<14} {out.count(size):>10}  {out.titles[deck]}")
    out.print("home_made" if home_made else "none_home_made")
    for entry in home_made:
        echo(f"  {entry.name:<14} {out.count(entry.size):>10}")


@decks.command()
@click.argument("name", required=False)
@_json_option
@_shared_options
def show(name: str | None, as_json: bool, data: Path | None, locale: str | None) -> None:
    """Print the cards of the deck NAME, or every card."""
    language = _language(locale)
    with _own_decks(data, language) as own:
        if name is None:
            built_in, home_made = all_built_in_cards(language), _home_made_cards(own)
        elif deck := _built_in_deck(own, name, language):
            built_in, home_made = list(built_in_cards(deck, language).values()), []
        else:
            built_in, home_made = [], own.cards(LOCAL_HOUSEHOLD, name)
    Printer(language).cards(built_in, home_made, as_json)


@decks.command()
@_file_argument
@_json_option
@_shared_options
def check(file: Path, as_json: bool, data: Path | None, locale: str | None) -> None:
    """Print the cards in FILE, or what is wrong with it. Nothing is stored."""
    language = _language(locale)
    out, reading = Printer(language), _read(file, language)
    out.cards([], reading.cards, as_json)
    for note in reading.notes:
        echo(note, err=as_json)
    if not as_json:
        out.print("fine", file=file.name, summary=out.summary(reading.cards))


@decks.command()
@_file_argument
@_shared_options
def add(file: Path, data: Path | None, locale: str | None) -> None:
    """Add the cards in FILE as a deck named after it.

    FILE is CSV, TSV or xlsx with the columns question, A, B, C, D and deck, or plain text
    with one question a line.
    """
    language = _language(locale)
    out, reading = Printer(language), _read(file, language)
    # A file's name can hold escapes, bytes that are not text, or (on a Mac) detached accents.
    name = printable(tidy(file.stem))
    with _own_decks(data, language) as own:
        replaced = own.add(LOCAL_HOUSEHOLD, name, reading.cards)
    out.print("replaced" if replaced else "added", name=name, summary=out.summary(reading.cards))
    for note in reading.notes:
        echo(note)
    out.print("how_to_play")


@decks.command()
@click.argument("name")
@_file_argument
@_shared_options
def export(name: str, file: Path, data: Path | None, locale: str | None) -> None:
    """Write the home-made deck NAME to FILE, which ends in .csv, .tsv or .xlsx."""
    language = _language(locale)
    out, languages = Printer(language), every_language(language)
    if file.suffix.lower() not in EXTENSIONS:
        raise out.error("unknown_extension", extensions=", ".join(EXTENSIONS))
    with _own_decks(data, language) as own:
        if _built_in_deck(own, name, language):
            raise out.error("not_exportable", name=quoted(name))
        cards = own.cards(LOCAL_HOUSEHOLD, name)
    content = write_cards(cards, file.suffix.lower(), languages)
    try:
        _write_whole(file, content)
    except OSError as error:
        raise out.error("cannot_write", file=file, cause=error.strerror) from error
    out.print("exported", file=file, summary=out.summary(cards))
    try:
        read_cards(content, file.name, languages)
    except DeckError as error:
        # Cards that are typed one by one can outgrow the limits on a file.
        click.echo(f"{out.worded('not_readable_again', file=file)}\n{error}", err=True)


@decks.command()
@click.argument("name")
@_shared_options
def remove(name: str, data: Path | None, locale: str | None) -> None:
    """Remove the home-made deck NAME."""
    language = _language(locale)
    out = Printer(language)
    with _own_decks(data, language) as own:
        if _built_in_deck(own, name, language):
            raise out.error("not_removable", name=quoted(name))
        known = _own_name(own, name)
        own.remove(LOCAL_HOUSEHOLD, name)
    out.print("removed", name=known or name)


def _language(locale: str | None) -> Language:
    """`--locale` and `--data` are taken from either side of the subcommand."""
    group = click.get_current_context().parent
    chosen = locale or (group and group.params["locale"]) or DEFAULT_LOCALE
    return language_for(chosen, own_names_wanted())


@contextmanager
def _own_decks(data: Path | None, language: Language) -> Iterator[OwnDecks]:
    group = click.get_current_context().parent
    try:
        yield local_app(data or (group.params["data"] if group else None)).host.own_decks
    except OwnDeckError as error:
        raise click.ClickException(printable(error.worded(language))) from error
    except StoreError as error:
        raise click.ClickException(printable(str(error))) from error


def _read(file: Path, language: Language) -> Reading:
    out = Printer(language)
    try:
        with file.open("rb") as stream:
            # One byte more than the limit is enough to refuse even an endless file.
            return read_cards(stream.read(MAX_BYTES + 1), file.name, every_language(language))
    except OSError as error:
        raise out.error("cannot_read", file=file, cause=error.strerror) from error
    except DeckError as error:
        raise click.ClickException(f"{out.worded('not_taken', file=file)}\n{error}") from error


def _write_whole(file: Path, content: bytes) -> None:
    """An earlier export is replaced only by a complete one."""
    unfinished = file.with_name(f".{file.name}.unfinished")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


def _own_name(own: OwnDecks, name: str) -> str | None:
    names = (entry.name for entry in own.listed(LOCAL_HOUSEHOLD))
    return next((known for known in names if known.casefold() == name.casefold()), None)


def _built_in_deck(own: OwnDecks, name: str, language: Language) -> Deck | None:
    """A home-made deck hides a built-in one of the same name."""
    return None if _own_name(own, name) else Vocabulary(every_language(language)).deck_named(name)


def _home_made_cards(own: OwnDecks) -> list[Card]:
    listed = own.listed(LOCAL_HOUSEHOLD)
    return [card for entry in listed for card in own.cards(LOCAL_HOUSEHOLD, entry.name)]
