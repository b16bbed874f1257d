"""After each action of a game: add to its story, and slip a remark in among what is told."""

from collections.abc import Sequence
from typing import Any, TypeVar

from skill.cards.card import YES_NO
from skill.games.events import Chose, Event, Noted, Settled
from skill.games.game import Outcome
from skill.games.race import Race
from skill.party.memory import rationing
from skill.party.memory.noticing import Finding, findings
from skill.party.memory.story import Highlight, Moment
from skill.party.party import Party
from skill.party.remarks import Remark

Kind = TypeVar("Kind")
Telling = tuple[tuple[Event, Race], ...]

FAR_BEHIND = 4
# A result that takes more telling than this leaves no room for a joke.
MOST_LINES = 3
# A longer card is too much to hear again, or to fit on the recap.
LONGEST_RETOLD = 80
_OF_THE_ANSWER = ("own_comeback", "comeback")


def reacted(party: Party, outcome: Outcome[Any], is_chatty: bool) -> tuple[Party, Telling]:
    """`party` is as it was before the action. It is returned with only its memories changed."""
    told, story = outcome.told, party.story.with_moves(outcome.events)
    settled, chose = _first(Settled, outcome.events), _first(Chose, outcome.events)
    if not (settled and party.state):
        return party.but(story=story), told

    step, start = party.state.step, _place_of(settled, told)
    end = _end_of_the_result(told, start)
    moment = _moment(settled, party, told[end - 1][1], outcome.state)
    found = findings([*story.in_order, moment])
    remarks = _remarks(found, moment, chose, party)
    # A winner is news enough, and a tie that is still to be settled must not be interrupted.
    plays_on = outcome.state.step != step and not outcome.state.over
    fitting = [kind for kind in remarks if plays_on or kind in _OF_THE_ANSWER]
    if sum(not isinstance(event, Noted) for event, _ in told[start:end]) > MOST_LINES:
        fitting = [kind for kind in fitting if kind in rationing.NEWS]
    kind = rationing.chosen(fitting, story, f"{party.dealer.seed}/{step}") if is_chatty else ""

    story = story.with_moment(step, moment._replace(remark=kind))
    story = story.with_highlights(_highlights(found, moment, chose, party))
    if chose and (name := party.speakers.get(chose.player)):
        story = story.with_answer(name, chose.card.options[chose.choice])
    party = party.but(story=story)
    if kind == "recollection":
        party = party.but(past=party.past.without_saying(party.speakers[moment.player]))
    if kind in _OF_THE_ANSWER:
        end = _place_of(chose, told) + 1
    return party, _with_remark(told, end, remarks[kind]) if kind else told


def _first(kind: type[Kind], events: Sequence[Event]) -> Kind | None:
    return next((event for event in events if isinstance(event, kind)), None)


def _place_of(event: Event | None, told: Telling) -> int:
    return next(at for at, (each, _) in enumerate(told) if each is event)


def _end_of_the_result(told: Telling, start: int) -> int:
    """Where the table is given time to react, or else where the next card begins."""
    for at, (event, state) in enumerate(told[start:], start):
        if event.line == "table_reacted" or state.step != told[start][1].step:
            return at
    return len(told)


def _with_remark(told: Telling, at: int, remark: Remark) -> Telling:
    """One that follows the result takes the place of the plain word on who leads."""
    before = [each for each in told[:at] if not each[0].gives_way]
    return (*before, (remark, told[at - 1][1]), *told[at:])


def _moment(settled: Settled, party: Party, after: Race, at_last: Race) -> Moment:
    had_it, has_it = (party.rules.view(state, None).holder for state in (party.state, after))
    moment = Moment(**vars(settled), token=has_it if has_it != had_it else None)
    # The pieces may not have come to rest: a tie is being settled, or a card moves them again.
    if at_last.spaces != after.spaces or (at_last.step == after.step and not at_last.over):
        return moment
    first, last = after.on(after.front), after.on(after.back)
    near = (seat for seat in after.seats if after.finish - after.spaces[seat] <= party.rules.reach)
    return moment._replace(
        leader=first[0] if len(first) == 1 else None,
        straggler=last[0] if len(last) == 1 and after.front - after.back >= FAR_BEHIND else None,
        close=tuple(seat for seat in near if seat != has_it),
    )


def _remarks(
    found: dict[str, Finding], moment: Moment, chose: Chose | None, party: Party
) -> dict[str, Remark]:
    """Everything that could truthfully be said, by kind."""
    setting = ".challenge" if moment.is_a_challenge else ""
    remarks = {
        kind: Remark(f"remark_{kind}{setting}", moment.player, seats, number=number)
        for kind, (seats, number) in found.items()
    }
    if chose and (comeback := _comeback(chose)):
        # Only built-in cards have traits. A family wants to hear every joke that it wrote.
        kind = "comeback" if chose.card.traits else "own_comeback"
        remarks[kind] = Remark(
            "comeback", text=f"{comeback}." if comeback[-1].isalnum() else comeback
        )
    if chose and (saying := party.past.sayings.get(party.speakers.get(chose.player, ""))):
        question, answer = saying
        remarks["recollection"] = Remark(
            "recollection", moment.player, text=question, other_text=answer
        )
    return remarks


def _comeback(chose: Chose) -> str:
    return chose.card.comebacks[chose.choice] if chose.card.comebacks else ""


def _highlights(
    found: dict[str, Finding], moment: Moment, chose: Chose | None, party: Party
) -> dict[str, Highlight]:
    person = party.speakers.get(moment.player, "")
    # A challenge that went badly is nobody's best moment.
    skipped = ("close", "fooled", "lone") if moment.is_a_challenge or not person else ("close",)
    best = {kind: Highlight(*found[kind], person) for kind in found if kind not in skipped}
    card = chose.card if chose and person else None
    if chose and card and card.options != YES_NO and len(card.question) <= LONGEST_RETOLD:
        retold = Highlight((moment.player,), 0, person, card.question, card.options[chose.choice])
        if "fooled" in best:
            best["fooled"] = retold._replace(number=moment.guesses)
        elif _comeback(chose):
            best["answer"] = retold
    return best
