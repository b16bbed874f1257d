"""Two people's score in common: how often they read each other right."""

from fractions import Fraction

from skill.party.party import Party
from skill.party.record import Record
from skill.party.remarks import Award, Remark

# A shorter game sets no record.
ENOUGH_TRIES = 6


def score_in_common(party: Party) -> Remark | None:
    """None unless two people are playing alone, and have made a prediction."""
    right, tried = _so_far(party)
    if not tried:
        return None
    best = _best(party)
    if not (party.state and party.state.over):
        return Remark("together_so_far", number=right, other_number=tried)
    key = "together_best" if best and _beats((right, tried), best) else "together"
    return Award(key, number=right, other_number=tried)


def with_best_game(record: Record, party: Party) -> Record:
    score = _so_far(party)
    if not (party.state and party.state.winners and _beats(score, _best(party))):
        return record
    best = dict(record.best_together)
    for name, other in (party.people, reversed(party.people)):
        best[name] = {**best.get(name, {}), other: score}
    return record.but(best_together=best)


def _so_far(party: Party) -> tuple[int, int]:
    if not len(party.seats) == len(party.people) == 2 or party.guests:
        return 0, 0
    pairs = (party.people, reversed(party.people))
    (a, b), (c, d) = (party.tally.reads.get(name, {}).get(other, (0, 0)) for name, other in pairs)
    return a + c, b + d


def _best(party: Party) -> tuple[int, int] | None:
    return party.record.best_together.get(party.people[0], {}).get(party.people[-1])


def _beats(score: tuple[int, int], best: tuple[int, int] | None) -> bool:
    return score[1] >= ENOUGH_TRIES and (best is None or Fraction(*score) > Fraction(*best))
