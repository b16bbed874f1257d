"""One person plays against a guest, who plays honestly, learns, and can be learned."""

import re
from statistics import mean

import pytest

from benchmarks.guest import predictions
from skill.app import LOCAL_HOUSEHOLD
from skill.cards.built_in import all_built_in_cards
from skill.cards.card import Card
from skill.party import guest
from tests.support.bot import CHEESE, FUNNY, Bot
from tests.support.table import Table
from tests.support.web import PHONES_URL, Phone, seat_phones


def alone(seed=1, **options):
    table = Table(seed, **options)
    table.opens()
    table.says("just me", "Maya")
    return table


def guests_choice(table):
    return table.party.state.choices[table.party.guests[0]]


@pytest.mark.parametrize(
    "answers",
    [
        [FUNNY, "just me", "Maya"],
        [FUNNY, "Maya", "just me"],
        [FUNNY, "Maya", "that's everyone"],
        [FUNNY, "Maya", "no one else"],
        [FUNNY, "just me, I'm Maya"],
        [CHEESE, "I'm on my own", "my name is Maya"],
        ["just me", "Maya"],
    ],
)
def test_a_lone_player_hears_a_card_within_three_answers(table, answers):
    table.opens()
    assert "bold, silly" in table.says(*answers)
    assert (table.view["game"], table.asking) == ("funny_you_should_ask", ("prediction", "Maya"))
    assert table.view["players"] == [
        {"name": "Maya", "space": 0, "members": ["Maya"], "guest": False},
        {"name": "Pip", "space": 0, "members": [], "guest": True},
    ]


def test_the_guest_never_takes_a_players_name(table):
    table.opens()
    table.says("just me", "Pip")
    assert table.names == ["Pip", "Ziggy"]


@pytest.mark.parametrize("said", [["add a player", "Pip"], ["rename Maya to Pip"]])
def test_the_table_is_told_when_the_guest_gives_up_its_name(said):
    table = alone()
    assert "my guest goes by Ziggy" in table.says(*said)
    assert {"Pip", "Ziggy"} <= set(table.names)
    assert "my guest goes by Pip" in table.says("undo")


def test_its_prediction_is_fixed_first_hidden_and_the_same_after_an_undo():
    table = alone().plays_until("answer")
    predicted, options = guests_choice(table), table.party.state.card.options
    assert table.predictions == {}
    for own in "AB":
        said = table.says(own)
        assert table.party.state.reveal.said == {table.party.guests[0]: options[predicted]}
        assert "Pip" in said
        table.says("undo", "undo")
        table.says("A")
        assert guests_choice(table) == predicted


def test_it_is_revealed_after_the_people_and_takes_nothing_from_them():
    table = Table(phones_url=PHONES_URL).starts_funny(card=None)
    table.says("invite the guest")
    [leo] = seat_phones(table, "Leo")
    fixed = guests_choice(table)
    assert Phone(table).claims("Pip").status_code == 409
    for letter in "AB":
        trial = table.copy()
        trial.says(f"everyone says {letter}", "Pip says A")
        assert (guests_choice(trial), "Pip" in trial.predictions) == (fixed, False)
        assert len(trial.predictions) == 3
    leo.answers(1 - min(fixed, 1))
    assert guests_choice(table) == fixed


@pytest.mark.parametrize("seed", range(4))
def test_it_answers_in_character_and_is_never_asked_anything(seed):
    table, bot = alone(seed), Bot(seed=seed)
    while not table.view["over"]:
        state = table.party.state
        assert table.asking[1] == "Maya"
        if state.subject in table.party.guests:
            assert state.card.deck == "questions"
            assert [guests_choice(table)] == guest.favourites(state.card, guest.CHARACTER)
        table.says(bot.answer(table.view))
    cards = re.compile(r"\b(fingers|thumbs?|hands up|boss|the rest|everyone)\b", re.IGNORECASE)
    own_words = " ".join(own_words_of(table))
    assert not cards.findall(own_words)


def own_words_of(table):
    """Those of Alexa's sentences that are no part of a card."""
    texts = [
        t
        for c in all_built_in_cards(table.language)
        for t in (c.question, *c.options, *c.comebacks)
    ]
    cards = " ".join(texts).lower()
    sentences = (
        s for _, played in table.transcript[2:] for s in re.split(r"[.?!:,] ", played.speech)
    )
    return [each for each in sentences if each.lower().strip(".?!") not in cards]


def test_it_learns_steady_tastes_and_not_whims():
    steady, whims = ([predictions(seed, whim, 20) for seed in range(8)] for whim in (0, 1))
    assert mean(right - odds for each in steady for right, odds in each[10:]) > 0.15
    assert abs(mean(right - odds for each in whims for right, odds in each)) < 0.1


def test_it_says_why_now_and_then_and_admits_to_guessing():
    table = alone()
    for _ in range(3):
        table.plays_until("again").says("rematch")
    said = " ".join(played.speech for _, played in table.transcript)
    assert 0 < len(re.findall(r"you see\.|down as the|You do like", said)) < said.count("Pip") / 20
    ours = [
        Card(deck="questions", question=f"Ours {n}?", options=("tea", "milk")) for n in range(9)
    ]
    table.host.own_decks.add(LOCAL_HOUSEHOLD, "ours", ours)
    table.says("play our cards")
    while not (table.asking[0] == "answer" and table.party.state.card in ours):
        table.says("A" if table.asking[0] != "laughed" else "no")
    assert "guess" in table.says("tea")


def test_any_table_can_invite_and_dismiss_it(table):
    table.starts_funny().says("invite the guest")
    assert table.names[-1] == "Pip"
    table.says("remove Maya")
    assert table.party.state.boss not in table.party.guests
    table.says("dismiss the guest")
    assert table.names == ["Leo", "Priya", "Sam"]
    assert "sits this game out" in table.says("invite the guest", "play cheese touch", "yes", "yes")
    assert "plays only" in table.says("invite the guest")


def test_a_lone_player_is_not_asked_who_is_speaking():
    table = alone()
    assert "Maya" in table.says("who knows me best")
    assert not table.household.aside


def test_the_guest_named_in_a_new_list_is_still_the_guest():
    table = alone()
    table.says("change game", "yes", FUNNY, "Maya and Leo and Pip")
    assert [player["members"] for player in table.view["players"]] == [["Maya"], ["Leo"], []]
