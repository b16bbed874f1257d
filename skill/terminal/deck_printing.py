"""What the `decks` commands print, in the chosen language."""

import json
import sys
from collections import Counter
from collections.abc import Sequence

import click

from skill.cards.card import YES_NO, Card
from skill.cards.importing.errors import printable
from skill.cards.importing.vocabulary import deck_titles
from skill.language.language import Language


class Printer:
    """Each `key` names a line in the language's importing/terminal.toml."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.titles = deck_titles(language)

    def worded(self, key: str, **gaps: object) -> str:
        return printable(self._language.data("importing/terminal")[key].format(**gaps))

    def print(self, key: str, **gaps: object) -> None:
        echo(self.worded(key, **gaps))

    def error(self, key: str, **gaps: object) -> click.ClickException:
        return click.ClickException(self.worded(key, **gaps))

    def count(self, cards: int) -> str:
        return self.worded("one_card" if cards == 1 else "cards", count=cards)

    def summary(self, cards: Sequence[Card]) -> str:
        sizes = Counter(card.deck for card in cards)
        by_deck = ", ".join(f"{size} {self.titles[deck]}" for deck, size in sizes.items())
        return f"{self.count(len(cards))} ({by_deck})"

    def cards(self, built_in: Sequence[Card], home_made: Sequence[Card], as_json: bool) -> None:
        if as_json:
            listed = [*map(_built_in_json, built_in), *map(_home_made_json, home_made)]
            click.echo(json.dumps(listed, indent=2))
            return
        cards = [*built_in, *home_made]
        for deck in dict.fromkeys(card.deck for card in cards):
            echo(self.titles[deck])
            for card in cards:
                if card.deck == deck:
                    echo(f"  {card.question}{self._options(card)}")

    def _options(self, card: Card) -> str:
        names = self._language.names
        options = [names[each] for each in YES_NO] if card.options == YES_NO else card.options
        return f"  [{' | '.join(options)}]" if options else ""


def _home_made_json(card: Card) -> dict[str, object]:
    fields = {"deck", "question", "options"}
    return card.model_dump(include=fields | {"comebacks"} if card.comebacks else fields)


def _built_in_json(card: Card) -> dict[str, object]:
    comebacks = card.comebacks or ("",) * len(card.options)
    return _home_made_json(card) | {"comebacks": comebacks, "about_players": card.about_players}


def echo(line: str, err: bool = False) -> None:
    # Redirected output on Windows has a code page that cannot hold every character.
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(printable(line).encode(encoding, "backslashreplace").decode(encoding), err=err)
