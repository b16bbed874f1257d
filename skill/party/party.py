"""The party: the seats, the game and the records, which "undo" takes back by a patch."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, SerializeAsAny

from skill.games.dealer import Dealer
from skill.games.frozen import Frozen
from skill.games.game import Game
from skill.games.question import SeatId, Seats, Term
from skill.games.race import Length, Race
from skill.games.registry import GAMES
from skill.party import tastes
from skill.party.memory.past import Past
from skill.party.memory.story import Story
from skill.party.record import Record

Stage = Literal[
    "game",
    "same_players",
    "players",
    "everyone",
    "headcount",
    "offer_teams",
    "teams",
    "roles",
    "playing",
]


class Seat(Frozen):
    """One piece on the board: a player, a team, or with no people the guest, played by Alexa.

    Whether its people answer aloud or on a phone is the household's business: see `phones`.
    """

    id: SeatId
    people: tuple[str, ...]
    # How many cards have been about it. A team's people take turns.
    cards_had: int = 0

    @property
    def in_turn(self) -> tuple[str, ...]:
        """Its people, from the one who is up: the next subject or challenger, who speaks for it."""
        up = self.cards_had % max(len(self.people), 1)
        return self.people[up:] + self.people[:up]


class Clash(Frozen):
    """A name that waits for a nickname, because it sounds like one already seated."""

    name: str
    like: str
    seat: int


def _as_its_game(state: Any) -> Any:
    if isinstance(state, dict) and state.get("game") in GAMES:
        return GAMES[state["game"]].state_type.model_validate(state)
    if state is None or isinstance(state, Race):
        return state
    raise ValueError("not the state of any known game")


class Party(Frozen):
    # Every request needs its schema. Built before the household's, it is not built twice.
    model_config = ConfigDict(defer_build=False)

    stage: Stage = "game"
    game: Term | None = None
    length: Length = "normal"

    seats: tuple[Seat, ...] = ()
    # While the names are being given afresh: who sat where before.
    former_seats: tuple[Seat, ...] = ()
    ever_seated: int = 0
    # How many the table said that it has, until their names are all in.
    head_count: int = 0
    clashes: tuple[Clash, ...] = ()
    roles: dict[str, SeatId] = {}
    # game -> player -> colour or mover
    pieces: dict[str, dict[SeatId, Term]] = {}

    state: Annotated[SerializeAsAny[Race] | None, BeforeValidator(_as_its_game)] = None
    under_way: bool = False
    games_begun: int = 0
    dealer: Dealer = Dealer.model_construct()

    # This game's record joins the household's when the board is cleared.
    tally: Record = Record.model_construct()
    record: Record = Record.model_construct()
    # Likewise, what is worth keeping of the story joins the past.
    story: Story = Story.model_construct()
    past: Past = Past.model_construct()

    @property
    def rules(self) -> Game[Any]:
        """The chosen game, or the first on offer until one is."""
        return GAMES[self.game] if self.game else next(iter(GAMES.values()))

    @property
    def seat_ids(self) -> Seats:
        return tuple(seat.id for seat in self.seats)

    @property
    def guests(self) -> Seats:
        return tuple(seat.id for seat in self.seats if not seat.people)

    @property
    def people(self) -> list[str]:
        return [name for seat in self.seats for name in seat.people]

    @property
    def speakers(self) -> dict[SeatId, str]:
        """The person who is up in each seat that has any."""
        return {seat.id: seat.in_turn[0] for seat in self.seats if seat.people}

    @property
    def live(self) -> Race | None:
        """The game being played, unless it is over."""
        return self.state if self.state and not self.state.over else None

    @property
    def known_names(self) -> list[str]:
        """Everyone who is at the table, or is remembered."""
        former = (name for seat in self.former_seats for name in seat.people)
        recorded = (*self.tally.mentioned(), *self.record.names, *self.story.answers)
        return list(dict.fromkeys([*self.people, *former, *recorded]))

    @property
    def whole_record(self) -> Record:
        return self.record.plus(self.tally, self.people)

    @property
    def has_teams(self) -> bool:
        return any(len(seat.people) > 1 for seat in self.seats)

    def seat(self, seat_id: SeatId) -> Seat:
        return next(seat for seat in self.seats if seat.id == seat_id)

    def seat_of(self, name: str) -> Seat:
        return next(seat for seat in self.seats if name in seat.people)

    def tastes_of(self, name: str) -> tastes.Tastes:
        return tastes.added(
            *(each.tastes.get(name, tastes.NONE) for each in (self.record, self.tally))
        )

    def pieces_in(self, game: Game[Any]) -> dict[SeatId, Term]:
        """The pieces that players already have, and the free ones dealt to the rest."""
        held = {
            p: piece for p, piece in self.pieces.get(game.key, {}).items() if p in self.seat_ids
        }
        free = (piece for piece in game.pieces if piece not in held.values())
        dealt = dict(zip((p for p in self.seat_ids if p not in held), free, strict=False))
        return {p: piece for p in self.seat_ids if (piece := held.get(p) or dealt.get(p))}
