from statistics import mean

import pytest

from tests.support.bot import FUNNY, NAMES, Bot, play_to_the_end
from tests.support.pace import own_words_a_card, remarks_made
from tests.support.table import FAMILY, Table


def answers_to_the_first_card(table):
    bot, answers = Bot(FUNNY, FAMILY), 0
    table.opens()
    while table.asking[0] != "prediction":
        table.says(bot.answer(table.view))
        answers += 1
    return answers


def test_a_new_household_hears_its_first_card_after_four_answers(table):
    assert answers_to_the_first_card(table) == 4


@pytest.mark.parametrize(("last_words", "answers"), [("stop", 1), ("change game", 2)])
def test_a_returning_household_hears_it_sooner(table, last_words, answers):
    play_to_the_end(table.echo, lambda: table.view, FUNNY, FAMILY)
    table.says(last_words)
    table.clock.wait(days=7)
    assert answers_to_the_first_card(table) == answers


@pytest.mark.parametrize(
    ("names", "by_option", "most"), [(FAMILY, False, 55), (NAMES, False, 70), (NAMES, True, 70)]
)
def test_alexa_keeps_to_her_words_a_card_and_remarks_on_about_half(names, by_option, most):
    tables = [Table(seed) for seed in range(4)]
    games = [own_words_a_card(table, n, names, by_option)[3:] for n, table in enumerate(tables)]
    assert mean(map(mean, games)) <= most
    assert 0.35 < mean(bool(kind) for table in tables for kind in remarks_made(table)) < 0.65
