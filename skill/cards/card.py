"""What a card is, and the decks and packs that it can belong to."""

from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict

Deck = str
DECKS_WITH_OPTIONS = ("questions", "just_kidding")
# Those that a family can write cards for.
HOME_MADE_DECKS = (*DECKS_WITH_OPTIONS, "who_said_what", "yes_or_no", "great_minds", "adverbs")
# A game may also bring a deck of its own.
DECKS: tuple[Deck, ...] = (*HOME_MADE_DECKS, "randomness")

Pack = Literal["family", "kids", "friends", "work", "holidays", "couples"]
PACKS: tuple[Pack, ...] = get_args(Pack)

# What choosing an option says about someone. Each stands next to its opposite.
Trait = Literal[
    "bold",
    "careful",
    "tidy",
    "messy",
    "sociable",
    "private",
    "restful",
    "energetic",
    "silly",
    "sensible",
    "generous",
    "cheeky",
]
TRAITS: tuple[Trait, ...] = get_args(Trait)

# In every language: these are terms, to be looked up in its names.
YES_NO = ("yes", "no")
LETTERS = "ABCD"
# The most letters in a home-made card.
MAX_QUESTION = 200
MAX_OPTION = 60

# Gaps that are filled with names when a card is dealt. PLAYERS is a card's only option.
OTHER = "{other}"
PLAYER = "{player}"
PLAYERS = "{players}"


class Card(BaseModel):
    """One card, built in or home-made.

    On an adverb card `question` is the adverb and `options` are the other words that count,
    and there is a `hint`. Only a Randomness card has an `effect`, such as "forward 2".
    `traits` and `comebacks` are each empty, or have one entry for each option.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    deck: Deck
    question: str
    options: tuple[str, ...] = ()
    effect: str = ""
    traits: tuple[tuple[Trait, ...], ...] = ()
    comebacks: tuple[str, ...] = ()
    hint: str = ""

    @property
    def about_players(self) -> bool:
        return OTHER in self.question or PLAYER in self.question or PLAYERS in self.options
