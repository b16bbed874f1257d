"""What is true of this game and worth saying.

Each is a function of the moments so far, and is about the latest of them.
"""

from collections.abc import Callable, Sequence
from itertools import combinations, takewhile
from typing import NamedTuple

from skill.games.question import SeatId, Seats
from skill.party.memory.story import MOMENTS_KEPT, Moment

SHORTEST_STREAK = 3
# Picking the same option is a matter of luck for longer than writing the same word is.
AGREED_PREDICTIONS = 4
AGREED_ANSWERS = 2


class Finding(NamedTuple):
    seats: Seats
    number: int = 0


def one_card_to_go(moments: Sequence[Moment]) -> Finding | None:
    already = moments[-2].close if len(moments) > 1 else ()
    close = moments[-1].close
    return Finding(close) if set(close).difference(already) else None


def last_to_first(moments: Sequence[Moment]) -> Finding | None:
    *earlier, latest = moments
    leader = latest.leader
    if leader and any(moment.straggler == leader for moment in earlier):
        return Finding((leader,)) if earlier[-1].leader != leader else None
    return None


def streak(moments: Sequence[Moment]) -> Finding | None:
    """Right predictions, or challenges won. A card that a seat sat out does not break its run."""

    def run(seat: SeatId) -> int:
        results = [seat in each.won for each in moments if seat in each.contenders]
        is_countable = _is_whole(moments) or not all(results)
        return len(list(takewhile(bool, reversed(results)))) if is_countable else 0

    runs = {seat: run(seat) for seat in moments[-1].won}
    longest = max(runs.values(), default=0)
    runners = tuple(seat for seat in runs if runs[seat] == longest)
    # When half the table has one, it is the cards that were easy.
    return Finding(runners, longest) if longest >= SHORTEST_STREAK and len(runners) <= 2 else None


def token_back(moments: Sequence[Moment]) -> Finding | None:
    *earlier, latest = moments
    has_had_it = any(moment.token == latest.token for moment in earlier)
    return Finding((latest.token,)) if latest.token and has_had_it else None


def always_agree(moments: Sequence[Moment]) -> Finding | None:
    """The one pair who have given the same answer every time that both have given one."""

    def agreements(pair: Seats) -> int:
        shared = [each.sides for each in moments if {*pair} <= {*sum(each.sides, ())}]
        agreed = [any({*pair} <= {*side} for side in sides) for sides in shared]
        return len(agreed) if all(agreed) and _is_whole(moments) else 0

    latest = moments[-1]
    enough = AGREED_ANSWERS if latest.is_a_challenge else AGREED_PREDICTIONS
    pairs = (pair for side in latest.sides for pair in combinations(side, 2))
    found = [Finding(pair, times) for pair in pairs if (times := agreements(pair)) >= enough]
    return found[0] if len(found) == 1 else None


def all_fooled(moments: Sequence[Moment]) -> Finding | None:
    latest = moments[-1]
    are_all_wrong = latest.guesses > 1 and not latest.hits
    return Finding((latest.player,), latest.guesses) if are_all_wrong else None


def lone_guess(moments: Sequence[Moment]) -> Finding | None:
    latest = moments[-1]
    return Finding(latest.won, latest.guesses) if latest.guesses > 1 and latest.hits == 1 else None


def _is_whole(moments: Sequence[Moment]) -> bool:
    """A very long game loses its first moments, and with them the start of any unbroken run."""
    return len(moments) <= MOMENTS_KEPT


# The most remarkable first.
_KINDS: dict[str, Callable[[Sequence[Moment]], Finding | None]] = {
    "rally": last_to_first,
    "close": one_card_to_go,
    "streak": streak,
    "agree": always_agree,
    "token": token_back,
    "fooled": all_fooled,
    "lone": lone_guess,
}


def findings(moments: Sequence[Moment]) -> dict[str, Finding]:
    return {kind: found for kind, notice in _KINDS.items() if (found := notice(moments))}
