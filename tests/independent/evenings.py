"""Whole games at random, with interruptions and awkward words, kept for others to check."""

import random
from functools import cache

from skill.app import LOCAL_HOUSEHOLD
from skill.cards.importing.errors import MAX_OPTION, MAX_QUESTION
from skill.party.roster import MAX_NAME_LENGTH
from tests.importing.reading import make_card
from tests.support.bot import CHEESE, FUNNY, LONG_NAMES, NAMES, Bot
from tests.support.moments import HARMLESS
from tests.support.table import Table

SEATS = {FUNNY: 8, CHEESE: 6}
CASTS = {
    "plain": NAMES[:3],
    "odd": ["R&B", "O'Neil", "Zoë", "Jean-Luc"],
    "long": [name.ljust(MAX_NAME_LENGTH, "a") for name in LONG_NAMES],
}
AWKWARD = 'Is 2 < 3 & "fish" > <break time="99s"/> chips &amp; ]]> peas?'
# An ampersand is five characters of SSML, so these are the longest that a card can become.
LONGEST_QUESTION = "Q".ljust(MAX_QUESTION - 1, "&") + "?"
LONGEST_OPTIONS = [word.ljust(MAX_OPTION, "&") for word in ("tea", "milk", "juice", "water")]
OWN_CARDS = [
    make_card(AWKWARD, ["salt & vinegar", "<b>ketchup</b>", "x < y"]),
    make_card(LONGEST_QUESTION, LONGEST_OPTIONS),
    make_card(AWKWARD, ["this & that", "<none>"], "just kidding"),
    *(
        make_card(question, [], deck)
        for question in (AWKWARD, LONGEST_QUESTION)
        for deck in ("who said what", "yes or no", "great minds")
    ),
]
FREE_ANSWERS = ["m&ms", "b&b", "rock 'n' roll"]


@cache
def evening(game, cast, seed):
    """Every reply, from the launch to the winner. The simulator has held each to Alexa's limits."""
    table, chance = Table(seed), random.Random(f"{game}{cast}{seed}")
    bot = Bot(game, CASTS[cast][: SEATS[game]], seed)
    table.opens()
    if cast != "plain":
        table.host.own_decks.add(LOCAL_HOUSEHOLD, "ours", OWN_CARDS)
        table.says("play our cards")
    for _ in range(2000):
        view = table.view
        if view["over"]:
            assert table.names == bot.names
            return [played for _, played in table.transcript]
        if view["board"] and chance.random() < 0.15:
            table.says(*_interruption(table.names, chance))
        elif view["asking"]["what"] == "thought":
            table.says(chance.choice(FREE_ANSWERS))
        else:
            table.says(bot.answer(view, table.played.ssml))
    raise AssertionError(f"the game did not end: {table.played.speech}")


def _interruption(names, chance):
    return chance.choice(
        [
            *(chance.choice(HARMLESS) for _ in range(5)),
            ["what's the score"],
            ["skip this card"],
            ["undo"],
            [f"move {chance.choice(names)} forward {chance.randint(1, 3)}"],
            ["no I said B"],
            ["mumble mumble mumble mumble"],
        ]
    )
