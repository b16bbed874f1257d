"""Randomness cards. A move that one makes is never a landing, and never leaves Finish."""

from skill.games.cheese_touch import events
from skill.games.cheese_touch.outcomes import advance, end_round, give_cheese, update_round
from skill.games.cheese_touch.state import CheeseState, Due, Round
from skill.games.play import Play
from skill.games.question import SeatId, Seats, Term

AIMED = ("trade", "give_cheese")


def draw(play: Play[CheeseState], player: SeatId) -> None:
    card = play.draw("randomness", player)
    play.set(round=Round(kind=Term("randomness"), player=player, phase="target", card=card))
    play.tell(events.RandomnessDrawn(player, card.question))
    obey(play)


def effect_of(round_: Round) -> tuple[str, int]:
    name, _, amount = (round_.card.effect if round_.card else "").partition(" ")
    return name, int(amount or 0)


def obey(play: Play[CheeseState]) -> None:
    """Carry out the card, unless it needs the player to say whom it is aimed at."""
    player = play.state.round.player
    effect, amount = effect_of(play.state.round)
    if effect in AIMED and (targets := _targets(play.state, player, effect)):
        update_round(play, others=targets)
        return
    if effect == "give_cheese":
        play.tell(events.NoCheeseToGive(player))
    elif not _carry_out(play, player, effect, amount):
        play.tell(events.NothingHappened(player))
    end_round(play)


def aim(play: Play[CheeseState], target: SeatId) -> None:
    if effect_of(play.state.round)[0] == "trade":
        play.trade(play.state.round.player, target)
    else:
        give_cheese(play, target)
    end_round(play)


def _targets(state: CheeseState, player: SeatId, effect: str) -> Seats:
    if effect == "give_cheese":
        return state.others(player) if state.cheese == player else ()
    movable = _movable(state, state.others(player))
    changes_nothing = all(state.spaces[other] == state.spaces[player] for other in movable)
    return () if changes_nothing or state.has_finished(player) else movable


def _movable(state: CheeseState, players: Seats, backwards: bool = False) -> Seats:
    stuck = ("finish", "start") if backwards else ("finish",)
    return tuple(player for player in players if state.space_under(player) not in stuck)


def _carry_out(play: Play[CheeseState], player: SeatId, effect: str, amount: int) -> bool:
    """False when the card can do nothing."""
    state = play.state
    backwards = effect.endswith("back")
    affected = state.others(player) if effect.startswith("others") else (player,)
    movers = _movable(state, affected, backwards)
    match effect:
        case "forward" if movers:
            advance(play, player, amount, "card_forward")
        case "back" if movers:
            space = play.move(player, -amount, "card_back")
            play.tell(events.FellBack(player, state.spaces[player] - space, space))
        case "others_forward" | "others_back" if movers:
            for mover in movers:
                why = "card_back" if backwards else "card_forward"
                play.move(mover, -amount if backwards else amount, why)
            moved = events.OthersFellBack if backwards else events.OthersAdvanced
            play.tell(moved(movers, amount))
        case "take_cheese" if state.cheese != player:
            give_cheese(play, player)
        case "miss_turn":
            missed = state.missed_turns.get(player, 0) + 1
            play.set(missed_turns={**state.missed_turns, player: missed})
            play.tell(events.TurnForfeited(player))
        case "extra_turn":
            play.set(due=(Due(what="turn", player=player), *state.due))
            play.tell(events.TurnGained(player))
        case _:
            return False
    return True
