"""The table's page on screens of every size, with the longest names and cards."""

import pytest

from skill.app import LOCAL_HOUSEHOLD
from skill.host.host import Caller
from skill.party.moves import Names
from tests.browser.room import LAPTOP, LARGE_TABLET, TABLET
from tests.support.bot import CHEESE, FUNNY
from tests.support.table import POWER_CUT

SIZES = (LAPTOP, (1024, 768), TABLET, LARGE_TABLET)
LONG_NAMES = [
    *("Grandma Wilhelmina", "Christopher", "Uncle Bartholomew", "Maximiliana"),
    *("Oluwadamilare", "Alexandria Rose", "Konstantinos", "Anna Maria Lopez"),
]
LONG_CROWD = [
    *LONG_NAMES,
    *("Penelope Jane", "Sebastian", "Evangeline", "Muhammad Yusuf", "Gwendolyn", "Ferdinando"),
    *("Auntie Josephine", "Nathaniel", "Theodora", "Xiaoming Zhang", "Rosalind", "Desdemona"),
    *("Great Uncle Ignatius", "Henrietta", "Valentina", "Zachariah"),
]
HOLD_THE_DEAL = (
    "document.styleSheets[0].insertRule('.dealt { animation-play-state: paused !important }')"
)


def fits_every_screen(screen):
    for size in SIZES:
        screen.resizes(*size)
        assert screen.cut_off == screen.illegible == [], size
        assert screen.page.evaluate("document.documentElement.scrollHeight") <= size[1]


def seats(table, game, names):
    table.opens()
    table.says(game, "a long game")
    table.host.handle(LOCAL_HOUSEHOLD, Caller(table.language), Names(tuple(names)))
    table.opens()
    table.says("yes")
    return table


@pytest.mark.parametrize(("game", "most"), [(FUNNY, 8), (CHEESE, 6)])
def test_long_names_and_the_longest_card_fit_on_the_longest_board(room, table, game, most):
    seats(table, game, LONG_NAMES[:most])
    screen = room.screen().begins()
    fits_every_screen(screen)
    table.says(*table.names[: 1 if game == FUNNY else 2])
    if game == FUNNY:
        options = [f"{word} {'wonderful ' * 6}"[:60] for word in ("red", "one", "cat", "big")]
        table.holds((POWER_CUT[0] * 6)[:200], *options).says("everyone says b")
    fits_every_screen(screen.reloads())


def test_twenty_four_are_named_dealt_into_teams_and_called_by_option(room, table):
    table.opens()
    table.says(FUNNY)
    screen = room.screen().begins()
    screen.button("More players").click()
    for box, name in zip(screen[".name-boxes input"].all(), LONG_CROWD, strict=True):
        box.fill(name)
    fits_every_screen(screen)
    fits_every_screen(screen.presses(screen.button("That's us")))
    while not table.sees.board:
        screen.presses(screen[".buttons button"].first)
    table.holds(*POWER_CUT)
    fits_every_screen(screen.reloads())
    assert sorted(screen[".members > *"].all_text_contents()) == sorted(LONG_CROWD)
    view = table.sees
    screen.shows(view.player(view.turn).up, ".banner")
    assert screen.barriers == []

    for place in (1, 2, 3, 2):
        screen[".callers button"].nth(place).click()
    screen.presses(screen.button("Those 2"))
    assert table.predictions == {view.player(view.asking.callers[at]).name: "A" for at in (1, 3)}
    screen.presses(screen.button("Nobody"))
    assert "B" not in table.predictions.values()
    assert len(table.predictions) == 7


def test_a_stamp_covers_no_name(room, table):
    seats(table, FUNNY, LONG_NAMES).plays_until("laughed")
    screen = room.screen().begins()
    screen.shows("Just kidding", ".stamp")
    fits_every_screen(screen)


def test_a_card_has_its_full_size_while_it_is_still_being_dealt(room, table):
    def scale():
        return screen.page.evaluate("Number(hand.style.getPropertyValue('--scale'))")

    table.starts_funny().says("everyone says b")
    screen = room.screen(moving=True).begins()
    screen.page.evaluate(HOLD_THE_DEAL)
    screen.stops_at("Sam")
    screen.presses(screen.button("your phone"))
    while_dealt = scale()
    screen.page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
    screen.resizes(*LAPTOP)
    assert while_dealt == scale() > 0.8
