"""What a card is, and the decks and packs that it can belong to."""

from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict

Deck = str
# Those that a family can write cards for come first. A game may bring a deck of its own.
DECKS: tuple[Deck, ...] = (
    *("questions", "just_kidding", "who_said_what", "yes_or_no", "great_minds", "adverbs"),
    "randomness",
)

Pack = Literal["family", "kids", "friends", "work", "holidays"]
PACKS: tuple[Pack, ...] = get_args(Pack)

# In every language: these are terms, to be looked up in its names.
YES_NO = ("yes", "no")
LETTERS = "ABCD"


class Card(BaseModel):
    """One card, built in or home-made.

    On an adverb card `question` is the adverb and `options` are the other words that count.
    Only a Randomness card has an `effect`, such as "forward 2".
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    deck: Deck
    question: str
    options: tuple[str, ...] = ()
    effect: str = ""
