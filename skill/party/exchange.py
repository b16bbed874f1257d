"""One exchange: something is said or pressed, and the host replies."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from skill.games.events import Event
from skill.games.question import Question, SeatId
from skill.party import history
from skill.party.household import Aside, Household
from skill.party.party import Party
from skill.party.questions import open_question
from skill.party.remarks import Remark
from skill.party.world import World


class Told(NamedTuple):
    event: Event
    # As it stood then, which is what screens show while the event is told.
    party: Party


@dataclass(frozen=True)
class Exchange:
    """The exchange so far. Each method gives a new one, so a refusal has nothing to put back."""

    household: Household
    world: World
    # The party as of the latest step of undo.
    kept: Party
    told: tuple[Told, ...] = ()
    # A question that follows an answer may be brief, or bring a wait; one asked again does not.
    asked_afresh: bool = False
    missed: bool = False
    ending: Literal["", "goodbye", "forget"] = ""

    @property
    def party(self) -> Party:
        return self.household.party

    @cached_property
    def question(self) -> Question:
        return open_question(self.household)

    @property
    def phones(self) -> frozenset[SeatId]:
        return self.household.phones(self.world.now)

    def but(self, **changes: Any) -> "Exchange":
        return replace(self, **changes)

    def tell(self, *events: Event) -> "Exchange":
        return self.but(told=(*self.told, *(Told(event, self.party) for event in events)))

    def say(self, key: str, **facts: Any) -> "Exchange":
        return self.tell(Remark(key, **facts))

    def change(self, **changes: Any) -> "Exchange":
        return self.update(party=self.party.but(**changes))

    def update(self, **changes: Any) -> "Exchange":
        """Change the household outside the party. This alone makes no step of undo."""
        return self.but(household=self.household.but(**changes))

    def ask(self, what: str, **details: Any) -> "Exchange":
        """Put a side question."""
        return self.update(aside=Aside(what=what, **details))

    def close_aside(self) -> "Exchange":
        return self.update(aside=None) if self.household.aside else self

    def set_scene(self) -> "Exchange":
        state = self.party.live
        return self.tell(*self.party.rules.scene(state)) if state else self

    def keep(self, kind: history.Kind, **details: Any) -> "Exchange":
        """Make what has changed since the last step one step of undo."""
        patch = history.patch_between(self.party, self.kept)
        return self._with_step(kind=kind, patch=patch, **details) if patch else self

    def keep_beyond_the_party(self, what: str, **details: Any) -> "Exchange":
        """A step for the room, the decks or a setting. No patch holds those; its details must."""
        patch = history.patch_between(self.party, self.kept) or "{}"
        return self._with_step(kind="change", patch=patch, what=what, **details)

    def keep_settings(self, what: str, **settings: bool | int) -> "Exchange":
        """Change the household's settings, as one step of undo."""
        was = {name: getattr(self.household, name) for name in settings}
        if was == settings:
            return self
        return self.update(**settings).keep_beyond_the_party(what, settings=was)

    def _with_step(self, **step: Any) -> "Exchange":
        steps = history.with_step(self.household.history, history.Step(**step))
        return self.but(household=self.household.but(history=steps), kept=self.party)
