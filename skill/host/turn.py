"""One turn of the conversation being worked out, and the reply that comes of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from skill.cards.shelf import Shelf
from skill.games.events import Event
from skill.games.question import Question, SeatId
from skill.host import history
from skill.host.household import Aside, Household, PhoneRoom
from skill.host.party import Party
from skill.host.questions import open_question
from skill.host.remarks import Remark
from skill.language.language import Language


@dataclass(frozen=True)
class World:
    """What a turn needs from outside the household's document."""

    language: Language
    now: float
    shelf: Callable[[Household], Shelf]
    # None where phones are not switched on.
    open_room: Callable[[], PhoneRoom] | None = None
    seed: int | None = None
    has_screen: bool = False


@dataclass(frozen=True)
class Reply:
    said: tuple[Event, ...]
    # None ends the session.
    question: Question | None
    # A question that follows an answer may be brief, or bring a wait; one asked again does not.
    asked_afresh: bool = False
    # Whether the next answer should be caught whole, as free speech.
    wants_words: bool = False
    forget: bool = False
    game: str | None = None
    names: Mapping[SeatId, str] = field(default_factory=dict)


class Turn:
    def __init__(self, household: Household, world: World) -> None:
        self.household = household
        self.world = world
        self.language = world.language
        self.said: list[Event] = []
        self.asked_afresh = False
        self.missed = False
        self.ending: Literal["", "goodbye", "forget"] = ""
        self._names_at_first = household.party.names
        self._last_kept = household.party
        self._asked: tuple[Household, Question] | None = None

    @property
    def party(self) -> Party:
        return self.household.party

    @property
    def question(self) -> Question:
        if self._asked is None or self._asked[0] is not self.household:
            self._asked = self.household, open_question(self.household)
        return self._asked[1]

    @property
    def phones(self) -> frozenset[SeatId]:
        return self.household.phones(self.world.now)

    def say(self, key: str, **facts: Any) -> None:
        self.said.append(Remark(key, **facts))

    def change(self, **changes: Any) -> None:
        self.update(party=self.party.but(**changes))

    def update(self, **changes: Any) -> None:
        """Change the household outside the party, beyond the reach of undo."""
        self.household = self.household.but(**changes)

    def ask_aside(self, what: str, **details: Any) -> None:
        self.update(aside=Aside(what=what, **details))

    def set_scene(self) -> None:
        if state := self.party.live:
            self.said.extend(self.party.rules.scene(state))

    def keep(
        self, kind: Literal["answer", "tap", "change"], tap: history.Tap | None = None
    ) -> None:
        """Make what has changed so far one step of undo."""
        if patch := history.patch_between(self.party, self._last_kept):
            step = history.Step(kind=kind, patch=patch, tap=tap)
            self.update(history=history.with_step(self.household.history, step))
        self._last_kept = self.party

    def step_back(self) -> history.Step:
        *earlier, last = self.household.history
        self.go_back_to(self.household.but(party=history.before(last, self.party)))
        self.update(history=tuple(earlier), aside=None)
        return last

    def go_back_to(self, household: Household) -> None:
        self.household = household
        self._last_kept = household.party

    def reply(self, wants_words: bool = False) -> Reply:
        return Reply(
            said=tuple(self.said),
            question=None if self.ending == "goodbye" else self.question,
            asked_afresh=self.asked_afresh,
            wants_words=wants_words,
            forget=self.ending == "forget",
            game=self.party.game,
            names=self._names_at_first | self.party.names,
        )
