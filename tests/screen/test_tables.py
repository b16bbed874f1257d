"""One person and the guest, and twenty-four people in teams."""

from tests.screen.tables import LONGEST_CROWD, WORDS, ShowTable
from tests.support.bot import CROWD, FUNNY
from tests.support.table import POWER_CUT


def in_teams(table):
    table.says("open prediction party", FUNNY, " and ".join(CROWD), "yes", "yes", "yes", CROWD[0])
    return table.holds(*POWER_CUT)


def words_ever_shown(table):
    return {word for layer in table.screen["layers"] for word in table.words_at(layer["start"])}


def test_a_teams_card_and_its_reveal_name_the_person_who_is_up(table):
    in_teams(table)
    seen = []
    for _ in range(9):
        table.holds(*POWER_CUT).rig(spaces=dict.fromkeys(table.party.seat_ids, 0))
        seen.append(person := table.sees.player(table.sees.turn).up)
        assert WORDS["about"].format(name=person) in table.words_at()
        table.says("everyone says a", "b")
        assert WORDS["said"].format(name=person) in words_ever_shown(table)
        table.plays_until("prediction")
    assert len(set(seen)) == 9


def test_the_option_that_is_called_is_shown_and_a_touch_answers_for_one_seat(table):
    asking = in_teams(table).sees.asking
    name = table.sees.player(asking.who).name
    assert WORDS["call"].format(call=asking.call, name=name) in table.words_at()
    table.touches(2)
    assert table.predictions == {name: "C"}


def test_the_guests_prediction_is_not_shown_before_the_answer(table):
    table.says("open prediction party", FUNNY, "just me", "Maya")
    table.plays_until("answer").holds(*POWER_CUT)
    (guest,) = table.party.guests

    def screen_if(choice):
        table.rig(choices={guest: choice})
        table.says("repeat")
        return table.screen

    assert screen_if(0) == screen_if(1)


def test_the_entities_for_twenty_four_people_are_within_alexas_hundred():
    table = in_teams(ShowTable()).renames(LONGEST_CROWD)
    table.holds(*POWER_CUT, "the lights").says("everyone says a")
    *_, entities = table.response["directives"]
    values = [value["name"]["value"] for each in entities["types"] for value in each["values"]]
    assert set(values) >= {*LONGEST_CROWD, *table.names, "the lights"}
    assert len(values) <= 100
