"""A family that plays by pressing and tapping whatever the pages offer."""

import random

from skill.views.seat import seat_view
from tests.support.bot import THOUGHTS


def play(screen, phones, seed=0, at_each_question=lambda: None):
    """Until the game is over. `phones` are by their players' names."""
    table, chance = screen.table, random.Random(seed)
    for _ in range(500):
        view = table.sees
        if view.may_move_on:
            # Nobody says "ready": the page has to move on by itself.
            screen.until(f"!['', '{view.asking.id}'].includes(document.body.dataset.question)")
            continue
        screen.is_asking(view.asking.id)
        at_each_question()
        if view.is_over:
            return
        if waiting := _yet_to_tap(table, phones):
            _tap(*chance.choice(waiting), chance)
        else:
            _answer_aloud(screen, view, chance)
    raise AssertionError("the game did not end")


def _yet_to_tap(table, phones):
    household, holders = table.household, [p for p in table.sees.players if p.name in phones]
    waiting = [p for p in holders if not p.is_locked_in]
    views = {p.name: seat_view(household, p.seat, table.language) for p in waiting}
    return [(phones[name], view) for name, view in views.items() if view.asking]


def _tap(phone, own, chance):
    asking, slips = own.asking, len(own.to_match)
    phone.is_asking(asking.id)
    if slips:
        phone.matches(chance.sample(range(slips), slips))
    elif asking.form == "text":
        phone.writes(chance.choice(THOUGHTS[:3]))
    else:
        phone.taps(chance.randrange(min(2, len(asking.buttons))))


def _answer_aloud(screen, view, chance):
    form = view.asking.form
    if not view.board:
        screen.presses(screen[".buttons button"].first)
    elif form in ("guess", "text"):
        is_good_guess = form == "guess" and chance.random() < 0.7
        words = screen.table.party.state.round.question if is_good_guess else "pizza"
        screen[".answer-box input"].fill(words)
        screen.presses(screen["#answers form button"])
    else:
        buttons = screen["#card .option" if form == "option" else ".buttons button"]
        screen.presses(buttons.nth(chance.randrange(min(2, len(view.asking.buttons)))))
