"""From five seats up, predictions are collected by option."""

import random

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.cards.card import PLAYERS
from tests.support.bot import NAMES
from tests.support.table import POWER_CUT, Table


def card(seats=7, options=3):
    """The predictors are Carlos, Dipti and so on round to Ana."""
    return Table().starts_funny(NAMES[:seats], (*POWER_CUT, "the lights")[: options + 1])


@pytest.mark.parametrize("seats", [5, 8])
@pytest.mark.parametrize("options", [2, 3, 4])
def test_a_card_takes_at_most_five_answers_however_the_table_splits(seats, options):
    chance, dealt = random.Random(seats * options), card(seats, options)
    for _ in range(6):
        table, letters = dealt.copy(), "ABCD"[:options]
        split = {name: chance.choice(letters) for name in NAMES[:seats] if name != "Ben"}
        for letter in letters[:-1]:
            if table.asking[0] == "prediction":
                assert f" {letter}" in table.sees.asking.call
                table.says(" and ".join(n for n in split if split[n] == letter) or "nobody")
        assert (table.asking, table.predictions) == (("answer", "Ben"), split)


@pytest.mark.parametrize(
    ("said", "chose_a"),
    [
        ("Carlos", "Carlos"),
        ("um, just Carlos and Grace", "Carlos Grace"),
        ("Elif Femi and Ana did", "Elif Femi Ana"),
        ("Carlos and Dipti said A", "Carlos Dipti"),
        ("no one", ""),
        ("no one else", ""),
        ("nobody but Femi", "Femi"),
        ("everyone except Ana and Grace", "Carlos Dipti Elif Femi"),
    ],
)
def test_ways_to_say_who(said, chose_a):
    table = card()
    assert "B" in table.says(said).rpartition("Who")[2]
    assert table.predictions == dict.fromkeys(chose_a.split(), "A")


def test_one_by_one_still_works_in_order():
    table = card()
    for name, letter in zip([*NAMES[2:7], "Ana"], "BACABA", strict=True):
        assert table.view["asking"] == {
            "what": "prediction",
            "who": name,
            "options": [*POWER_CUT[1:]],
        }
        table.says(letter)
        assert table.predictions[name] == letter
    assert table.asking == ("answer", "Ben")


@pytest.mark.parametrize("name", ["Carlos", "Femi"])
@pytest.mark.parametrize("verb", ["said", "says"])
def test_one_named_prediction_leaves_the_call_open_whoever_is_next(name, verb):
    table = card()
    assert table.says(f"{name} {verb} A").endswith("Who else said A?")
    table.says("nobody else")
    assert table.predictions == {name: "A"}
    assert " B" in table.sees.asking.call


@pytest.mark.parametrize("options", [2, 3])
def test_one_by_one_works_by_name_too(options):
    table, split = card(options=options), dict(zip([*NAMES[2:7], "Ana"], "AABABA", strict=True))
    for name, letter in split.items():
        assert table.asking == ("prediction", name)
        table.says(f"{name} says {letter}")
    assert (table.predictions, table.asking) == (split, ("answer", "Ben"))


def test_passes_corrections_latecomers_and_undo():
    table = card()
    assert "voices apart" in table.says("me")
    table.says("Ana passes", "Carlos", "no I said Dipti", "add Zoe", "Elif", "undo", "Femi")
    expected = {"Dipti": "A", "Femi": "B"} | dict.fromkeys(["Carlos", "Elif", "Grace", "Zoe"], "C")
    assert (table.predictions, table.asking) == (expected, ("answer", "Ben"))


def test_four_seats_go_one_by_one():
    assert not card(4).sees.asking.call


def test_the_others_are_kept_while_the_speaker_gives_a_name():
    table = card()
    assert "voices apart" in table.says("Carlos and me")
    table.says("Femi")
    assert table.predictions == {"Carlos": "A", "Femi": "A"}


@pytest.mark.parametrize("said", ["no wait, just Carlos", "no, only Carlos", "oops, Carlos"])
def test_a_call_can_be_taken_back_for_another(said):
    table = card()
    table.says("Carlos and Elif", said)
    assert table.predictions == {"Carlos": "A"}
    assert " B" in table.sees.asking.call


@pytest.mark.parametrize("said", ["oh and Elif", "Elif too", "Elif as well"])
def test_a_late_name_joins_the_last_call(said):
    table = card()
    table.says("Carlos", said)
    assert table.predictions == {"Carlos": "A", "Elif": "A"}
    assert " B" in table.sees.asking.call


def test_options_are_never_players_even_when_only_such_cards_are_unseen():
    table = card()
    pile = table.host.own_decks.shelf(table.household, table.language).built_in(
        "questions", "family"
    )
    seen = sum(1 << number for number in pile.numbers if PLAYERS not in pile.card(number).options)

    def have_seen(household):
        dealer = household.party.dealer.but(seen={pile.name: f"{seen:x}"})
        return household.but(party=household.party.but(dealer=dealer)), None

    table.host.households.change(LOCAL_HOUSEHOLD, have_seen)
    table.says("skip this card")
    assert set(table.party.state.card.options).isdisjoint(NAMES)
