"""A family that plays by pressing and tapping whatever the pages offer."""

import random

from skill.table import private_view

from skill.language.catalogue import language_for
from tests.support.bot import THOUGHTS


def play(screen, phones, seed=0):
    """Until the game is over. `phones` are by their players' names."""
    table, chance = screen.table, random.Random(seed)
    for _ in range(500):
        view = table.view
        if view["all_in"]:
            # Nobody says "ready": the page has to move on by itself.
            screen.until(f"!['', '{view['question_id']}'].includes(document.body.dataset.question)")
            continue
        screen.is_asking(view["question_id"])
        if view["over"]:
            return
        if waiting := _yet_to_tap(table, phones):
            _tap(*chance.choice(waiting), chance)
        else:
            _answer_aloud(screen, view, chance)
    raise AssertionError("the game did not end")


def _yet_to_tap(table, phones):
    household = table.household
    views = (private_view(household, seat, language_for("en-US")) for seat in household.party.seats)
    return [
        (phones[view["name"]], view["asking"])
        for view in views
        if view["name"] in phones and view["asking"] and view["answer"] is None
    ]


def _tap(phone, asking, chance):
    phone.is_asking(asking["id"])
    if asking["form"] == "text":
        phone.writes(chance.choice(THOUGHTS[:3]))
    else:
        phone.taps(chance.randrange(min(2, len(asking["options"]))))


def _answer_aloud(screen, view, chance):
    if not view["board"]:
        screen.presses(screen[".buttons button"].first)
    elif view["form"] in ("guess", "text"):
        is_good_guess = view["form"] == "guess" and chance.random() < 0.7
        words = screen.table.party.state.round.question if is_good_guess else "pizza"
        screen.page.get_by_label("Your answer").fill(words)
        screen.presses(screen["#answers form button"])
    else:
        buttons = screen["#card .option" if view["form"] == "option" else ".buttons button"]
        screen.presses(buttons.nth(chance.randrange(min(2, len(view["asking"]["options"])))))
