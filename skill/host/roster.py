"""Who is seated: new names, names that clash, renaming and leaving."""

from collections.abc import Sequence

from skill.games.events import Refused
from skill.games.question import SeatId
from skill.games.registry import GAMES
from skill.host.party import Clash, Player
from skill.host.remarks import Remark
from skill.host.turn import Turn
from skill.language.hearing.players import sound_alike
from skill.language.hearing.words import normalise

MAX_NAME_LENGTH = 30
MAX_PLAYERS = max(game.most for game in GAMES.values())
FEWEST_PLAYERS = min(game.fewest for game in GAMES.values())


def is_same_name(first: str, second: str) -> bool:
    return normalise(first) == normalise(second)


def check_length(name: str) -> None:
    if len(name) > MAX_NAME_LENGTH:
        raise Refused(Remark("name_too_long", number=MAX_NAME_LENGTH))


def name_like(name: str, turn: Turn, ignoring: SeatId | None = None) -> str | None:
    """A seated name that this one could be taken for."""
    seated = (player.name for player in turn.party.players if player.id != ignoring)
    return next(
        (n for n in seated if is_same_name(n, name) or sound_alike(n, name, turn.language)), None
    )


def check_distinct(name: str, turn: Turn, ignoring: SeatId | None = None) -> None:
    check_length(name)
    if like := name_like(name, turn, ignoring):
        key = "name_taken" if is_same_name(name, like) else "name_too_like"
        raise Refused(Remark(key, text=name, other_text=like))


def seat(turn: Turn, name: str, at: int | None = None) -> SeatId:
    party = turn.party
    player = Player(id=SeatId(f"p{party.ever_seated + 1}"), name=name)
    players = list(party.players)
    players.insert(len(players) if at is None else at, player)
    turn.change(players=tuple(players), ever_seated=party.ever_seated + 1)
    if room := turn.household.room:
        # Undo frees an ID, and the phone of whoever had it must not get the newcomer's seat.
        turn.update(room=room.without(player.id))
    return player.id


def seat_all(turn: Turn, names: Sequence[str]) -> None:
    """Seat each name, or set it aside to be given a nickname."""
    total = len(turn.party.players) + len(turn.party.clashes) + len(names)
    if total > MAX_PLAYERS:
        raise Refused(Remark("too_many_names", number=total, other_number=MAX_PLAYERS))
    for name in names:
        check_length(name)
        party = turn.party
        if like := name_like(name, turn):
            clash = Clash(name=name, like=like, seat=len(party.players) + len(party.clashes))
            turn.change(clashes=(*party.clashes, clash))
        else:
            seat(turn, name)
    # A newcomer may be the shortest or the youngest.
    turn.change(roles={})


def unseat(turn: Turn, gone: SeatId) -> None:
    party = turn.party
    turn.change(
        players=tuple(player for player in party.players if player.id != gone),
        roles={role: player for role, player in party.roles.items() if player != gone},
    )


def clear(turn: Turn) -> None:
    turn.change(players=(), clashes=(), roles={}, pieces={})


def rename(turn: Turn, seat_id: SeatId, name: str) -> None:
    check_distinct(name, turn, ignoring=seat_id)
    party = turn.party
    old = party.names[seat_id]
    turn.say("renamed", text=old, other_text=name)
    turn.change(
        players=tuple(p.but(name=name) if p.id == seat_id else p for p in party.players),
        tally=party.tally.renaming(old, name),
        record=party.record.renaming(old, name),
    )
