"""Awards after a game, and who knows whom across games."""

import pytest

from skill.party.awards import awards
from skill.party.record import NAMES_KEPT, Record
from tests.support.bot import CHEESE, FUNNY, play_to_the_end
from tests.support.table import POWER_CUT, Table


def priya_reads_leo(table, times):
    subject = next(seat for seat, name in table.party.speakers.items() if name == "Leo")
    for _ in range(times):
        table.places(Maya=0, Leo=0, Priya=0, Sam=0)
        table.rig(subject=subject, asked=table.party.state.left_of(subject), phase="choosing")
        table.holds(*POWER_CUT).says("Priya says A, the rest say B", "A")


def test_the_winner_is_followed_by_a_true_award(table):
    priya_reads_leo(table.starts_funny(), 5)
    award = "Priya read Leo right 5 times out of 5."
    assert award in table.says("move Sam forward 50")
    assert award in table.sees.awards


def test_who_knows_me_best_waits_for_enough_to_go_on_and_follows_undo(table):
    priya_reads_leo(table.starts_funny(), 3)
    assert "Priya knows Leo best: right 3 times out of 3" in table.says("who knows me best", "Leo")
    assert "too early" in table.says("undo", "who knows Leo best")


def test_the_record_carries_across_games_and_a_rename(table):
    priya_reads_leo(table.starts_funny(), 2)
    table.says("start again", "yes")
    priya_reads_leo(table, 1)
    assert "Tiger knows Leo best" in table.says("rename Priya to Tiger", "who knows Leo best")


def test_someone_who_has_left_is_not_taken_for_the_nearest_name_at_the_table(table):
    priya_reads_leo(table.starts_funny(), 3)
    table.says("rename Leo to Nina", "remove Nina", "remove Priya", "add Ana")
    assert "Priya knows Nina best" in table.says("who knows Nina best")
    assert "Priya has read Nina right 3 times" in table.says("how well does Priya know Nina")
    assert "I don't have a player called Nina" in table.says("remove Nina")
    assert "Ana" in table.names


def test_who_has_won_the_most_follows_undo(table):
    assert "Nobody has won" in table.starts_funny().says("who has won the most")
    assert "only one win" in table.says("move Sam forward 50", "who has won the most")
    said = table.says("rematch", "move Sam forward 50", "who has won the most")
    assert "Sam has won the most, with 2 wins" in said
    assert "only one win" in table.says("undo", "who has won the most")


@pytest.mark.parametrize("game", [FUNNY, CHEESE])
@pytest.mark.parametrize("seed", range(5))
def test_a_whole_game_ends_with_one_or_two_awards(game, seed):
    table = Table(seed)
    play_to_the_end(table.echo, lambda: table.view, game, seed=seed)
    assert len(table.sees.awards) in (1, 2)


def test_no_award_rests_on_a_single_event():
    once = {"Ana": {"Ben": (1, 1)}, "Ben": {"Ana": (0, 1)}}
    assert awards(Record(reads=once, counts={"cheesed": {"Ana": 1}, "triumphs": {"Ben": 1}})) == []


def test_no_award_goes_to_a_crowd():
    assert awards(Record(counts={"triumphs": {"Ana": 3, "Ben": 3, "Cy": 3}})) == []


def test_a_record_is_the_same_once_it_has_been_stored():
    record = Record(reads={"Ana": {"Ben": (0, 4), "Cy": (2, 2)}, "Ben": {"Ana": (1, 3)}, "Cy": {}})
    assert Record.model_validate_json(record.model_dump_json()) == record


def test_nobody_is_the_hardest_to_predict_in_a_tie_and_the_cheesed_share_theirs():
    tally = Record(
        reads={"Ana": {"Ben": (0, 4)}, "Ben": {"Ana": (0, 4)}},
        counts={"cheesed": {"Ana": 2, "Ben": 2, "Cy": 1}},
    )
    assert [(award.key, award.names) for award in awards(tally)] == [
        ("award_cheesed", ("Ana", "Ben"))
    ]


def test_only_the_most_recent_names_are_kept():
    record = Record()
    for game in range(20):
        record = record.plus(Record(counts={"wins": {f"guest {game}": 1}}), ["Ana"])
    assert record.names == ("Ana", *(f"guest {game}" for game in range(19, 20 - NAMES_KEPT, -1)))
    assert set(record.counts["wins"]) == set(record.names[1:])
