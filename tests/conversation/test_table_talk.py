"""What a family really says, where taking it at face value would score the wrong thing."""

import pytest

from tests.support.bot import CHEESE, FUNNY, whispered
from tests.support.moments import one_of_each_question
from tests.support.table import Table


@pytest.fixture
def card(table):
    """Maya reads for Leo, so Priya, Sam and Maya predict."""
    return table.starts_funny()


def at(what):
    return one_of_each_question()[what].copy()


@pytest.mark.parametrize(
    "words",
    [
        *("no sorry I meant B", "sorry I said B", "wait I want to change mine to B", "no, B"),
        *("no wait, your phone", "oops B", "no Priya said B", "can I change my answer to B"),
    ],
)
def test_a_retraction_is_for_the_last_answer(card, words):
    card.says("A", words)
    assert (card.predictions, card.asking) == ({"Priya": "B"}, ("prediction", "Sam"))


@pytest.mark.parametrize("words", ["no wait A", "no Leo said A"])
def test_a_retraction_reaches_back_to_the_subjects_answer(card, words):
    card.says("everyone says A", "B", words)
    assert card.spaces == {"Maya": 3, "Leo": 3, "Priya": 3, "Sam": 3}


@pytest.mark.parametrize(
    ("utterances", "predictions"),
    [
        (["no wait, B"], {"Priya": "B"}),
        (["A", "no, Sam says C"], {"Priya": "A", "Sam": "C"}),
        (["A", "no doubt B"], {"Priya": "A", "Sam": "B"}),
        (["A", "actually B"], {"Priya": "A", "Sam": "B"}),
        (["A", "mumble mumble mumble mumble", "no, B"], {"Priya": "A", "Sam": "B"}),
        (["everyone says A", "no I said C"], {"Priya": "C", "Sam": "C", "Maya": "C"}),
        (["A", "the rest say B", "no I said C"], {"Priya": "A", "Sam": "C", "Maya": "C"}),
        (["A", "everyone else says B"], {"Priya": "A", "Sam": "B", "Maya": "B"}),
        (["A", "well the rest of us all went for B"], {"Priya": "A", "Sam": "B", "Maya": "B"}),
        (["A", "we both say B"], {"Priya": "A", "Sam": "B", "Maya": "B"}),
        (["A B B", "no I said C"], {"Priya": "A", "Sam": "B", "Maya": "B"}),
        (["A B B", "no I said A B C"], {"Priya": "A", "Sam": "B", "Maya": "C"}),
    ],
)
def test_a_retraction_takes_nothing_from_anyone_else(card, utterances, predictions):
    card.says(*utterances)
    assert card.predictions == predictions


@pytest.mark.parametrize("words", ["no, the fridge", "no wait, A", "sorry, I said A"])
def test_a_subjects_no_is_their_own_answer(card, words):
    card.says("Priya says A and the rest say B", words)
    assert card.spaces == {"Maya": 0, "Leo": 1, "Priya": 3, "Sam": 0}


def test_no_is_an_answer_on_a_yes_or_no_card(card):
    card.holds("Would you eat a bug?").says("no", "me neither", "no, wait, yes")
    assert card.predictions == {"Priya": "B", "Sam": "B", "Maya": "A"}


@pytest.mark.parametrize(
    ("words", "moved"),
    [("correct", 2), ("they're all right", 2), ("that's right", 2), ("you're all wrong", 0)],
)
def test_the_subject_may_judge_the_predictions(card, words, moved):
    card.holds("Would you eat a bug?").says("everyone says no", words)
    assert (card.spaces["Sam"], card.view["turn"]) == (moved, "Priya")


def test_a_verdict_on_mixed_predictions_is_no_answer(card):
    card.holds("Would you eat a bug?").says("yes", "the rest say no", "correct")
    assert card.asking == ("answer", "Leo")


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("what's the last one", "C, hot showers"),
        ("is it my turn", "about Leo"),
        ("I didn't hear that", "The power is out"),
    ],
)
def test_a_question_is_not_a_prediction(card, words, reply):
    said = card.says(words)
    assert reply in said
    assert (card.predictions, card.household.misses) == ({}, 0)
    assert card.asking[0] != "check"


def test_another_game_can_be_asked_for_instead(card):
    card.says("let's play cheese touch instead")
    assert card.asking[0] == "confirm_new_game"


def test_the_boss_can_name_either_end_of_the_board(card):
    card.places(Sam=5).says("send Sam back to start")
    assert card.spaces["Sam"] == 0
    card.says("move Sam to the finish")
    assert card.view["winners"] == ["Sam"]


def test_someone_elses_laugh_does_not_count():
    table = at("laughed")
    before, subject = table.spaces, table.view["turn"]
    table.says(f"{next(name for name in table.names if name != subject)} laughed")
    assert table.asking == ("laughed", subject)
    table.says("everyone but her")
    assert (table.spaces, table.asking[0]) == (before, "prediction")


@pytest.mark.parametrize("what", ["ears", "all_ears"])
@pytest.mark.parametrize("words", ["yes but he can still hear", "yes, but Sam is listening"])
def test_a_doubtful_yes_keeps_the_secret(what, words):
    table = at(what)
    table.says(words)
    assert "whispered" not in table.played.ssml
    assert table.asking[0] == what


@pytest.mark.parametrize(
    ("words", "truth"), [("yes you're right", "no"), ("no you're wrong", "yes")]
)
def test_a_verdict_after_a_guess_of_no(words, truth):
    judged, told = at("guess"), at("guess")
    assert judged.says("no", words) == told.says("no", truth)


def test_a_list_of_adverbs_is_not_one_try():
    table = at("ears")
    table.says("ready")
    for words in (f"purply greenly {whispered(table.played.ssml)}", "dance", "this is silly"):
        table.says(words)
        assert (table.asking[0], table.party.state.round.guesses) == ("word", ())


def test_the_table_can_take_back_a_guess():
    table = at("word")
    table.says("purply", "that doesn't count")
    assert table.party.state.round.guesses == ()


@pytest.mark.parametrize(
    ("utterances", "outcome"),
    [
        (["we both said carrots"], "match"),
        (["I wrote carrots and {partner} put carrots"], "match"),
        (["{partner} wrote carrots", "carrots"], "match"),
        (["carrots", "me too"], "match"),
        (["the same"], "thought"),
        (["I said carrots and {partner} said apples"], "same"),
        (["carrots", "{player} said carrots"], "thought"),
        (["not yet", "I haven't finished", "where's my pencil", "carrots"], "thought"),
        (["they're different"], "cheese"),
        (["carrots", "apples", "that doesn't count"], "cheese"),
    ],
)
def test_great_minds_follows_whose_answer_it_is(utterances, outcome):
    table = at("partner")
    player, partner = table.view["turn"], table.view["asking"]["options"][0]
    table.says(partner)
    said = table.says(*(words.format(player=player, partner=partner) for words in utterances))
    if outcome in ("same", "thought"):
        assert table.asking == (outcome, partner if outcome == "thought" else None)
    else:
        reveal, names = table.party.state.reveal, table.party.speakers
        assert ([names[seat] for seat in reveal.right] == [player, partner]) == (
            outcome == "match"
        ), said
        assert names[reveal.player] == player


def test_a_partner_can_be_put_right():
    table = at("partner")
    first, second = table.view["asking"]["options"][:2]
    assert f"picks {second}" in table.says(first, f"no, {second}")


@pytest.mark.parametrize(
    "utterances",
    [
        ["Ben is the youngest and Ana is the oldest"],
        ["Ana is the oldest", "Ben"],
        ["Ben is younger than Ana", "the oldest is Ana"],
    ],
)
def test_a_role_that_is_named_goes_to_that_player(table, utterances):
    table.opens()
    table.says(CHEESE, "Ana and Ben and Cy", "yes", *utterances)
    assert (table.view["turn"], table.view["cheese"]) == ("Ben", "Ana")


@pytest.mark.parametrize(
    ("game", "utterances", "asking"),
    [(FUNNY, ["Ana is the tallest"], "shortest"), (CHEESE, ["Ana", "Ana is older"], "oldest")],
)
def test_a_role_that_does_not_fit_is_asked_again(table, game, utterances, asking):
    table.opens()
    table.says(game, "Ana and Ben and Cy", "yes", *utterances)
    assert table.asking[0] == asking


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("I'm Tom and this is my wife Sarah and our kids Jack and Lily", "Tom Sarah Jack Lily"),
        ("Nana and Pop Pop", "Nana Pop_Pop"),
    ],
)
def test_introductions_are_not_names(words, names):
    table = Table()
    table.opens()
    table.says(FUNNY, words)
    assert table.names == [name.replace("_", " ") for name in names.split()]


def test_me_is_asked_for_a_name(table):
    table.opens()
    assert "your own name" in table.says(FUNNY, "Mum Dad Ollie and me")
