"""Two people, and small children."""

import re

import pytest

from skill.cards.built_in import built_in_card, numbers_in
from tests.conversation.test_guest import own_words_of
from tests.support.bot import CHEESE, FUNNY
from tests.support.moments import one_of_each_question
from tests.support.table import Table


def play_as_a_couple(table, right_of_every_four):
    """Returns how often they were right, and of how many."""
    right = tried = 0
    while not table.view["over"]:
        if table.asking[0] == "prediction":
            is_right = tried % 4 < right_of_every_four
            table.says("A", "A" if is_right else "B")
            right, tried = right + is_right, tried + 1
        else:
            table.says("no")
    return right, tried


def test_two_people_have_a_score_in_common_and_lines_of_their_own(table):
    table.starts_funny(["Maya", "Leo"], card=None).says("a quick game", "help", "the rules")
    for share, is_best in ((2, False), (3, True), (2, False)):
        right, tried = play_as_a_couple(table, share)
        assert f"each other {right} times out of {tried}" in table.played.speech
        assert ("your best yet" in table.played.speech) == is_best
        table.says("rematch")
    assert not re.findall(
        r"(?i)everyone|the rest|you all|all of you", " ".join(own_words_of(table))
    )


def test_two_people_hear_that_they_are_too_few_before_they_throw_a_game_away(table):
    said = table.starts_funny(["Maya", "Leo"]).says("play cheese touch")
    assert "needs at least 3 players, and you have 2. That would throw" in said
    assert "needs" not in table.says("no", "B", "add Sam", "play cheese touch")


def test_a_lone_player_is_not_told_that_nobody_has_predicted_them(table):
    table.opens()
    assert "no record of the guest" in table.says("just me", "Maya", "who knows me best")


def test_two_people_are_offered_the_game_that_they_can_play(table):
    table.opens()
    assert "needs at least 3" in table.says(CHEESE, "Maya and Leo", "yes")
    table.says("yes", "Maya")
    assert table.view["game"] == "funny_you_should_ask"


@pytest.mark.parametrize("words", ["we've got little ones", "Sam is five", "Leo is four years old"])
def test_little_ones_bring_their_pack_and_no_age_is_kept(table, words):
    before = table.starts_funny().party
    table.says(words)
    assert table.party == before.but(dealer=before.dealer.but(pack="kids"))


def test_a_second_child_does_not_bring_the_whole_speech_again(table):
    said = table.starts_funny().says("Sam is five", "Leo is six")
    assert said.startswith("Lovely. I have the young kids pack out already. Priya")


def test_a_child_named_in_set_up_is_seated(table):
    table.opens()
    table.says(FUNNY, "Maya and Leo", "Noah is five")
    assert (table.names, table.party.dealer.pack) == (["Maya", "Leo", "Noah"], "kids")


def test_a_count_is_not_an_age():
    table = one_of_each_question()["matches"].copy()
    table.says("the answer is five")
    assert table.party.dealer.pack == "family"


def test_a_hint_costs_nothing_and_an_easier_word_is_from_the_easy_pack():
    table = one_of_each_question()["word"].copy()
    party, card = table.party, table.party.state.round.card
    assert card.hint in table.says("give me a hint")
    assert (card.question in table.played.speech, table.party) == (False, party)
    table.says("an easier word")
    easy = [
        built_in_card("adverbs", n, table.language)
        for n in numbers_in("adverbs", "kids", table.language)
    ]
    assert table.party.state.round.card in easy
    assert (table.party.dealer.pack, table.asking[0]) == ("family", "ears")


def test_someone_who_cannot_write_is_told_how_to_join_in():
    table = Table().starts_cheese()
    assert "Draw your answer" in table.says("Sam can't write")
    table.says("we've got little ones")
    assert "draw it" in table.plays_until("slips").says("skip this card")
