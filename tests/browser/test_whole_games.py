"""The table and three phones play each game from the first button to the winner."""

import pytest

from tests.browser.family import play
from tests.support.table import FAMILY


@pytest.mark.parametrize("game", ["Funny You Should Ask", "Cheese Touch"])
def test_a_family_plays_to_the_end(room, table, game):
    screen = room.screen().begins()
    screen.presses(screen.button(game)).types("a quick game")
    for number, name in enumerate(FAMILY, 1):
        screen.page.get_by_label(f"Player {number}", exact=True).fill(name)
    screen.presses(screen.button("That's us"))
    assert table.names == FAMILY
    screen.presses(screen["#phones-button"])
    screen.shows(table.view["room"], "dialog .code")
    phones = {name: room.phone(name) for name in FAMILY[:3]}
    screen.shows("Maya, Leo, and Priya", "#joining")
    screen.button("Close").click()

    play(screen, phones, seed=1)

    ending, awards = table.view, list(table.sees.awards)
    assert sum(phone.answers for phone in phones.values()) >= 3
    assert screen.spaces == table.spaces
    screen.shows(ending["winners"][0], ".finale h2")
    for name, phone in phones.items():
        phone.shows("You win!" if name in ending["winners"] else ending["winners"][0], ".finale h2")
    for page in (screen, *phones.values()):
        assert page[".awards li"].all_inner_texts() == awards != []
    assert screen.barriers == phones["Maya"].barriers == []

    screen.presses(screen.button("yes"))
    assert not table.view["over"]
    assert screen.spaces == table.spaces
    assert screen[".finale"].count() == 0
