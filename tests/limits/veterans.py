"""A household with a long past. Its games go straight to the rules, to be over in seconds."""

import random

from skill.games.question import Form
from skill.games.registry import GAMES
from skill.language.likeness import WordLikeness
from skill.party import playing, roster, setup, teams
from skill.party.exchange import Exchange
from skill.party.household import Household
from skill.party.questions import button_values, party_question
from skill.party.world import World
from tests.support.bot import LONG_NAMES, THOUGHTS
from tests.support.english import ENGLISH, SHELF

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
TWENTY_FOUR_NAMES = [
    *SIXTEEN_NAMES,
    *("Kamehameha Kahananui", "Doctor Persephone Juarez", "Bjørnstjerne Ødegaard"),
    *("Nkechinyere Uzochukwu", "Godfather Leopoldo Baptiste", "Yekaterinburg Zinovyeva"),
    *("Hyacinth Featherstonehaugh", "Wolfgang Kuchenbäcker"),
]
_WORLD = World(
    0, WordLikeness(ENGLISH), shelf=lambda household: SHELF, guest_name=lambda party: "Pip"
)


def after_games(count, household=None, in_teams=False):
    """The two games take turns, each with as many of sixteen players as it seats, or with 24."""
    household = household or Household(seed="veterans")
    chance, games = random.Random(count), list(GAMES.values())
    for number in range(count):
        rules = games[number % len(games)]
        names = chance.sample(
            *((TWENTY_FOUR_NAMES, 24) if in_teams else (SIXTEEN_NAMES, rules.most))
        )
        exchange = _exchange(seating(household, names, rules.most))
        roles = dict(zip(rules.roles, exchange.party.seat_ids, strict=False))
        household = setup.go_on(exchange.change(game=rules.key, roles=roles)).household
        while household.party.live:
            question = party_question(household.party)
            action = playing.action_for(_any_answer(household, question, chance), question)
            household = playing.apply(_exchange(household), action).household
    return household


def seating(household, names, seats=8):
    """The household about to choose a game, with these players seated."""
    exchange = roster.clear(setup.back_to_the_start(_exchange(household)))
    for name in names:
        exchange = roster.seat(exchange, (name,))
    if len(names) > seats:
        exchange = teams.deal(exchange, seats)
    return exchange.household.but(history=(), aside=None)


def _exchange(household):
    return Exchange(household, _WORLD, household.party)


def _any_answer(household, question, chance):
    if question.what == "prediction":
        return {player: chance.randrange(len(question.choices)) for player in question.players}
    if question.form is Form.GUESS and chance.random() < 0.3:
        return household.party.state.round.question
    return chance.choice(button_values(question) or THOUGHTS)
