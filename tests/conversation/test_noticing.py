"""Each kind of true remark, as a function of the game's moments; and how they are rationed."""

import pytest

from skill.party.memory import noticing, rationing
from skill.party.memory.story import MOMENTS_KEPT, Moment, Story


def card(subject, right, *wrong, **board):
    """Each letter is a seat. `right` and each of `wrong` gave the same prediction."""
    sides = tuple(tuple(side) for side in (right, *wrong) if side)
    return Moment(subject, tuple(right), sides, len(right), len(sum(sides, ())), **board)


def challenge(player, is_won, *sides, **more):
    won = (player,) if is_won else ()
    return Moment(player, won, tuple(map(tuple, sides)), is_a_challenge=True, **more)


A_RIGHT = card("d", "a", "b", "c")
A_WRONG = card("d", "b", "a", "c")
AB_AGREE = card("d", "c", "ab")
A_WINS, A_LOSES, B_LOSES = challenge("a", True), challenge("a", False), challenge("b", False)
CASES = {
    noticing.streak: [
        ([A_RIGHT] * 2, None),
        ([A_RIGHT] * 3, ("a", 3)),
        ([A_RIGHT, A_RIGHT, card("a", "b", "cd"), A_RIGHT], ("a", 3)),
        ([A_RIGHT, A_RIGHT, A_WRONG, A_RIGHT], None),
        ([A_RIGHT] * 3 + [card("a", "b", "cd")], None),
        ([card("d", "ab", "c")] * 4, ("ab", 4)),
        ([card("d", "abc")] * 4, None),
        ([A_WINS, B_LOSES] * 2 + [A_WINS], ("a", 3)),
        ([A_WINS, A_LOSES, A_WINS, A_WINS], None),
        ([A_RIGHT] * (MOMENTS_KEPT + 1), None),
        ([A_WRONG] * MOMENTS_KEPT + [A_RIGHT] * 3, ("a", 3)),
    ],
    noticing.lone_guess: [
        ([A_RIGHT], ("a", 3)),
        ([card("d", "ab", "c")], None),
        ([card("b", "a")], None),
        ([challenge("a", True, hits=1, guesses=3)], ("a", 3)),
        ([A_WINS], None),
    ],
    noticing.all_fooled: [
        ([card("d", "", "ab", "c")], ("d", 3)),
        ([A_RIGHT], None),
        ([card("b", "", "a")], None),
        ([card("d", "")], None),
        ([challenge("a", False, guesses=3)], ("a", 3)),
        ([A_LOSES], None),
    ],
    noticing.always_agree: [
        ([AB_AGREE] * 3, None),
        ([AB_AGREE] * 4, ("ab", 4)),
        ([AB_AGREE, card("a", "b", "c", "d"), AB_AGREE, AB_AGREE, AB_AGREE], ("ab", 4)),
        ([A_RIGHT] + [AB_AGREE] * 4, None),
        ([card("d", "abc")] * 4, None),
        ([challenge("a", True, "ab"), A_LOSES, challenge("b", True, "ba")], ("ba", 2)),
        ([challenge("a", False, "a", "b")] + [challenge("a", True, "ab")] * 2, None),
    ],
    noticing.last_to_first: [
        ([card("d", "b", straggler="a"), card("d", "a", leader="a")], ("a", 0)),
        ([card("d", "b", straggler="c"), card("d", "a", leader="a")], None),
        ([card("d", "b", straggler="a")] + [card("d", "a", leader="a")] * 2, None),
        ([card("d", "a", leader="a")], None),
    ],
    noticing.one_card_to_go: [
        ([A_RIGHT, card("d", "a", close=("a",))], ("a", 0)),
        ([card("d", "a", close=("a",))] * 2, None),
        ([card("d", "a", close=("a",)), card("d", "b", close=("a", "b"))], ("ab", 0)),
        ([A_RIGHT], None),
    ],
    noticing.token_back: [
        ([challenge(seat, False, token=seat) for seat in "aba"], ("a", 0)),
        ([challenge(seat, False, token=seat) for seat in "abc"], None),
        ([challenge("a", False, token="a"), A_LOSES], None),
    ],
}


@pytest.mark.parametrize(
    ("notice", "moments", "expected"), [(f, *case) for f in CASES for case in CASES[f]]
)
def test_what_is_noticed(notice, moments, expected):
    found = notice(moments)
    assert (found and ("".join(found.seats), found.number)) == expected


def story_of(*remarks):
    story = Story()
    for step, remark in enumerate(remarks):
        story = story.with_moment(step, Moment("a", remark=remark))
    return story


@pytest.mark.parametrize(
    ("before", "on_offer", "chosen"),
    [
        ([], ["lone", "comeback"], {"comeback"}),
        ([""], ["comeback", "streak"], {"streak"}),
        (["comeback"], ["lone", "streak"], {""}),
        (["comeback"], ["comeback"], {"comeback", ""}),
        (["lone", "comeback"], ["comeback"], {""}),
        (["lone", "comeback"], ["close"], {"close"}),
        (["own_comeback"] * 3, ["own_comeback"], {"own_comeback"}),
        (["fooled", ""], ["fooled"], {""}),
        (["fooled", "", "", "", ""], ["fooled"], {"fooled"}),
        (["rally", "", "", "", ""], ["rally"], {""}),
    ],
)
def test_remarks_are_rationed(before, on_offer, chosen):
    assert {rationing.chosen(on_offer, story_of(*before), str(n)) for n in range(20)} == chosen
