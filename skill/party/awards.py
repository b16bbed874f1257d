"""What the record can truthfully say: awards after a game, and answers across games."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, TypeVar

from skill.party.record import Record
from skill.party.remarks import Award, Remark

Key = TypeVar("Key")

AWARDS_GIVEN = 2
# One that more people share singles nobody out.
MOST_SHARING = 2
# Fewer predictions than this say more about luck than about knowing someone.
ENOUGH_TRIES = 3


def awards(tally: Record) -> list[Remark]:
    """The most striking first. Every figure is this game's own, and none is a single event."""
    found = [_best_read(tally), *_most_counted(tally), _hardest_to_predict(tally)]
    ranked = sorted((each for each in found if each), key=lambda each: not each[0])
    striking = [remark for is_striking, remark in ranked if is_striking]
    return striking[:AWARDS_GIVEN] or [remark for _, remark in ranked[:1]]


def _best_read(tally: Record) -> tuple[bool, Remark] | None:
    pairs = {
        (predictor, subject): score
        for predictor, subjects in tally.reads.items()
        for subject, score in subjects.items()
    }
    # Each miss counts against a pair, so that five of five beats six of nine.
    merits = {
        pair: (2 * right - tried, right) for pair, (right, tried) in pairs.items() if right > 1
    }
    if not (best := _top(merits)):
        return None
    (predictor, subject), (right, tried) = best[0], pairs[best[0]]
    facts: dict[str, Any] = {"number": right, "other_number": tried}
    remark = Award("award_best_read", text=predictor, other_text=subject, **facts)
    return 2 * right > tried, remark


def _hardest_to_predict(tally: Record) -> tuple[bool, Remark] | None:
    totals: dict[str, tuple[int, int]] = {}
    for subjects in tally.reads.values():
        for subject, (right, tried) in subjects.items():
            was_right, had_tried = totals.get(subject, (0, 0))
            totals[subject] = (was_right + right, had_tried + tried)
    hardest = _top({name: -Fraction(right, tried) for name, (right, tried) in totals.items()})
    if len(hardest) != 1 or len(totals) < 2:
        return None
    right, tried = totals[hardest[0]]
    if tried < 2:
        return None
    remark = Award("award_hardest", text=hardest[0], number=right, other_number=tried)
    return tried >= ENOUGH_TRIES and 2 * right <= tried, remark


def _most_counted(tally: Record) -> list[tuple[bool, Remark]]:
    """An award for each thing that a game counts, such as getting the cheese."""
    found: list[tuple[bool, Remark]] = []
    for what, counts in sorted(tally.counts.items()):
        names, most = _top(counts), max(counts.values(), default=0)
        if what != "wins" and most > 1 and len(names) <= MOST_SHARING:
            found.append((True, Award(f"award_{what}", names=tuple(names), number=most)))
    return found


def who_knows_best(subject: str, record: Record) -> Remark:
    scores = {name: reads[subject] for name, reads in record.reads.items() if subject in reads}
    rates = {n: (Fraction(r, t), t) for n, (r, t) in scores.items() if t >= ENOUGH_TRIES}
    if not rates:
        return Remark("knows_too_little", text=subject)
    best = _top(rates)
    right, tried = scores[best[0]]
    if not right:
        return Remark("knows_nobody", text=subject)
    return Remark("knows_best", text=subject, names=tuple(best), number=right, other_number=tried)


def who_has_won_most(record: Record) -> Remark:
    wins = record.counts.get("wins", {})
    best = _top(wins)
    if not best:
        return Remark("no_wins_yet")
    key = "one_win_so_far" if sum(wins.values()) == 1 else "most_wins"
    return Remark(key, names=tuple(best), number=wins[best[0]])


def _top(scores: Mapping[Key, Any]) -> list[Key]:
    """Every key that has the highest score, in a fixed order."""
    highest = max(scores.values(), default=None)
    return sorted((key for key, score in scores.items() if score == highest), key=str)
