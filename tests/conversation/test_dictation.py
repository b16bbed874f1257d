"""Adding a card by voice."""

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.cards.card import Card
from skill.host.own_decks import MAX_DECKS
from skill.party import moves
from tests.support.table import POWER_CUT, Table

SOUP = "which soup is best"
STEPS = ["add a card", SOUP, "tomato", "pea", "done"]


@pytest.fixture
def table():
    return Table().starts_funny()


def kept(table):
    decks = table.host.own_decks
    names = [deck.name for deck in decks.listed(LOCAL_HOUSEHOLD)]
    return [(c.question, *c.options) for name in names for c in decks.cards(LOCAL_HOUSEHOLD, name)]


@pytest.mark.parametrize(
    ("said", "options"),
    [
        (["tomato", "pea", "done"], ("tomato", "pea")),
        (["tomato", "pea", "yes", "leek", "that's all"], ("tomato", "pea", "leek")),
        (["tomato", "pea", "leek", "miso"], ("tomato", "pea", "leek", "miso")),
        (["tomato or pea or leek"], ("tomato", "pea", "leek")),
        (["yes or no"], ("yes", "no")),
        (["yes", "no"], ("yes", "no")),
        (["start again", "Sam says B", "no"], ("start again", "sam says b")),
        (["tomato", "done", "tomato", "pea", "done"], ("tomato", "pea")),
        (["tomato", "bee", "no I said pea", "done"], ("tomato", "pea")),
        (["tomato", "bee", "undo", "pea", "done"], ("tomato", "pea")),
        (["tomato", "very " * 13, "help", "repeat", "pea", "done"], ("tomato", "pea")),
        (["tomato", "", "", "open prediction party", "pea", "done", "mumble"], ("tomato", "pea")),
    ],
)
def test_a_card_is_taken_down_and_the_game_goes_on(table, said, options):
    table.says("add a card", SOUP, *said)
    assert (table.asking[0], kept(table)) == ("card_confirm", [])
    assert POWER_CUT[0] in table.says("yes")
    assert kept(table) == [("Which soup is best?", *options)]
    assert (table.asking, table.predictions) == (("prediction", "Priya"), {})


def test_it_is_read_back(table):
    assert "Which soup is best? A, tomato. Or B, pea. Shall I keep it?" in table.says(*STEPS)


@pytest.mark.parametrize("steps", range(1, len(STEPS) + 1))
def test_never_mind_works_at_each_step(table, steps):
    table.says(*STEPS[:steps], "never mind")
    assert (table.asking, kept(table)) == (("prediction", "Priya"), [])


def test_it_joins_the_typed_cards_and_can_be_dealt(table):
    deck = table.language.data("pages/shared")["cards"]["typed_deck"]
    typed = Card(deck="questions", question="Tea?", options=("yes", "no"))
    table.host.own_decks.add(LOCAL_HOUSEHOLD, deck, [typed])
    table.says(*STEPS, "yes", "play our cards")
    assert [(own.name, own.size) for own in table.household.own_decks] == [(deck, 2)]
    assert len(table.store.items) == 2
    assert "Which soup is best?" in table.says("skip") + table.says("skip")


def test_boxes_and_buttons_will_do(table):
    table.says("add a card")
    for text in ("Soup & <bread>?", "stop", "undo"):
        table.sends(moves.Typed(text))
    table.sends(moves.Press(table.sees.asking.extras[0].press))
    table.sends(moves.Press(0))
    assert kept(table) == [("Soup & <bread>?", "stop", "undo")]


def test_with_no_room_for_it_the_card_waits(table):
    card = Card(deck="questions", question="Tea?", options=("yes", "no"))
    for number in range(MAX_DECKS):
        table.host.own_decks.add(LOCAL_HOUSEHOLD, f"deck {number}", [card])
    assert "decks are full" in table.says(*STEPS, "yes")
    table.host.own_decks.remove(LOCAL_HOUSEHOLD, "deck 0")
    table.says("yes")
    assert kept(table)[-1] == ("Which soup is best?", "tomato", "pea")


def test_after_a_conflict_it_is_kept_once_and_nothing_is_left_over(table, monkeypatch):
    table.says(*STEPS)
    write = table.store.write

    def write_after_another(key, *rest):
        if key == LOCAL_HOUSEHOLD:
            monkeypatch.undo()
            table.host.households.change(key, lambda household: (household.but(misses=0), None))
        write(key, *rest)

    monkeypatch.setattr(table.store, "write", write_after_another)
    table.says("yes")
    assert (len(kept(table)), len(table.store.items)) == (1, 2)


def test_undo_takes_the_card_out_again_and_leaves_the_game_alone(table):
    table.says("B", "add a card", "do you like olives", "yes or no", "yes", *STEPS, "yes")
    assert "your new card is out" in table.says("undo")
    assert kept(table) == [("Do you like olives?", "yes", "no")]
    table.says("undo")
    assert (kept(table), table.predictions) == ([], {"Priya": "B"})
    assert list(table.store.items) == [LOCAL_HOUSEHOLD]


def test_undo_spares_cards_that_were_typed_since(table):
    typed = Card(deck="questions", question="Which bread?", options=("rye", "white"))
    table.says(*STEPS, "yes")
    table.host.own_decks.add(LOCAL_HOUSEHOLD, "Typed cards", [typed], append=True)
    table.says("undo")
    assert kept(table) == [("Which bread?", "rye", "white")]


def test_undo_goes_on_past_a_card_that_has_been_removed(table):
    table.says("B", *STEPS, "yes")
    table.host.own_decks.remove(LOCAL_HOUSEHOLD, "Typed cards")
    table.says("undo", "undo")
    assert (kept(table), table.predictions) == ([], {})
