"""From one game to the next: what is kept of it, and what is said of that later."""

from skill.cards.card import TRAITS
from skill.games.question import Seats
from skill.games.race import Race, without
from skill.party.memory.past import Names, Past
from skill.party.party import Party
from skill.party.remarks import Remark
from skill.party.tastes import NONE, leaning

LONG_WAIT = 3
# Three choices that lean one way and none the other, or five to one.
CLEAR_LEANING = 0.5
ENOUGH_CHOICES = 3
# The games that must pass before the same portrait is drawn again.
PORTRAIT_REST = 6


def past_after(party: Party) -> Past:
    """The past, once the game on the board has joined it."""
    past, state = party.past.with_sayings(party.story.highlights.values()), party.state
    if state and state.winners:
        first, second = (_people_in(seats, party) for seats in (state.winners, runners_up(state)))
        past = past.with_result(party.people, first, second)
        drawn = portrait(party)
        past = past.but(portraits=(*past.portraits, drawn.key if drawn else "")[-PORTRAIT_REST:])
    return past.keeping(party.whole_record.names)


def runners_up(state: Race) -> Seats:
    """The best placed after the winners, or until there are any, after the leaders."""
    rest = without(state.seats, *(state.winners or state.on(state.front)))
    best = max((state.spaces[seat] for seat in rest), default=None)
    return tuple(seat for seat in rest if state.spaces[seat] == best)


def _people_in(seats: Seats, party: Party) -> Names:
    return tuple(name for seat in party.seats if seat.id in seats for name in seat.people)


def history(party: Party) -> Remark | None:
    """One true sentence about those who have sat down. What there is to say takes turns."""
    told = [each for each in (_run_of_wins(party), _rivalry(party), _long_wait(party)) if each]
    return told[party.games_begun % len(told)] if told else _champions(party)


def _champions(party: Party) -> Remark | None:
    here = tuple(name for name in party.past.winners if name in party.people)
    return Remark("history_champion", names=here) if here else None


def _run_of_wins(party: Party) -> Remark | None:
    names, run = _foremost({name: party.past.form.get(name, 0) for name in party.people})
    return Remark("history_run", names=names, number=run) if run > 1 and len(names) <= 2 else None


def _long_wait(party: Party) -> Remark | None:
    """Only when a run of losses reaches a round number: nobody wants to hear it every game."""
    names, wait = _foremost({name: -party.past.form.get(name, 0) for name in party.people})
    is_due = wait > 0 and wait % LONG_WAIT == 0 and len(names) <= 2
    return Remark("history_wait", names=names, number=wait) if is_due else None


def _rivalry(party: Party) -> Remark | None:
    """The two here with the most wins, if they are close, and are not on the same team."""
    counted = party.record.counts.get("wins", {})
    ranked = sorted(((counted.get(name, 0), name) for name in party.people), reverse=True)
    (most, first), (fewer, second), (third, _) = [*ranked, *[(0, "")] * 3][:3]
    if fewer <= third or most - fewer > 1 or party.seat_of(first) is party.seat_of(second):
        return None
    key = "history_level" if most == fewer else "history_rivals"
    return Remark(key, text=first, other_text=second, number=most, other_number=fewer)


def _foremost(scores: dict[str, int]) -> tuple[Names, int]:
    highest = max(scores.values(), default=0)
    return tuple(name for name in scores if scores[name] == highest), highest


def portrait(party: Party) -> Remark | None:
    """A trait that someone clearly has, and has shown again in this game."""
    clear = [
        Remark(f"portrait_{trait}", text=name)
        for name in party.people
        for tastes, today in [(party.tastes_of(name), party.tally.tastes.get(name, NONE))]
        for at, trait in enumerate(TRAITS)
        if today[at] and tastes[at] >= ENOUGH_CHOICES and leaning(tastes, trait) >= CLEAR_LEANING
    ]
    fresh = [each for each in clear if each.key not in party.past.portraits]
    return fresh[party.games_begun % len(fresh)] if fresh else None
