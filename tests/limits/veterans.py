"""A household with a long past. Its games go straight to the rules, to be over in seconds."""

import random

from skill.cards.shelf import Shelf
from skill.games.question import Form
from skill.games.registry import GAMES
from skill.host import playing, roster, setup
from skill.host.household import Household
from skill.host.questions import button_values, party_question
from skill.host.turn import Turn, World
from skill.language.catalogue import language_for
from tests.support.bot import LONG_NAMES, THOUGHTS

SIXTEEN_NAMES = [
    *LONG_NAMES,
    "Great Aunt Philomena Zygmunt",
    "Chukwuemekalum Okonkwo",
    "Cousin Fitzwilliam Huxley",
    "Siobhán Ní Mhaoldomhnaigh",
    "Thiruvananthapuram Jack",
    "Little Evangelina Quixote",
    "Mister Vyacheslav Dvořák",
    "Guadalupe Xochiquetzal",
]
_WORLD = World(language_for("en-US"), now=0, shelf=lambda household: Shelf())


def after_games(count, household=None):
    """The two games take turns, each with as many of the sixteen players as it seats."""
    turn = Turn(household or Household(seed="veterans"), _WORLD)
    chance, games = random.Random(count), list(GAMES.values())
    for number in range(count):
        rules = games[number % len(games)]
        turn = Turn(seating(turn.household, chance.sample(SIXTEEN_NAMES, rules.most)), _WORLD)
        turn.change(game=rules.key, roles=dict(zip(rules.roles, turn.party.seats, strict=False)))
        setup.go_on(turn)
        while turn.party.live:
            question = party_question(turn.party)
            playing.apply(turn, playing.action_for(_any_answer(turn, question, chance), question))
    return turn.household


def seating(household, names):
    """The household about to choose a game, with these players seated."""
    turn = Turn(household, _WORLD)
    setup.back_to_the_start(turn)
    roster.clear(turn)
    for name in names:
        roster.seat(turn, name)
    return turn.household.but(history=(), aside=None)


def _any_answer(turn, question, chance):
    if question.what == "prediction":
        return {player: chance.randrange(len(question.choices)) for player in question.players}
    if question.form is Form.GUESS and chance.random() < 0.3:
        return turn.party.state.round.question
    return chance.choice(button_values(question) or THOUGHTS)
