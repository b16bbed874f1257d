"""What came of an input. Views are imported and made only when asked for: a speaker has none."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from skill.games.events import Event, Focus
from skill.games.question import Question
from skill.language.language import Language
from skill.language.phrasing.script import Parts, Script
from skill.party.household import Household
from skill.party.party import Party
from skill.party.remarks import Award

if TYPE_CHECKING:
    from skill.views.model import TableView


class Cue(NamedTuple):
    """A line of the script, and what the table should see from its first word."""

    parts: Parts
    view: "TableView"
    focus: Focus
    # It is said behind covered ears, and must not be written down.
    is_private: bool


@dataclass(frozen=True)
class Outcome:
    before: Household
    household: Household
    language: Language
    now: float
    # It has no lines where there is nothing to say, as after a tap.
    script: Script
    # What the script ends by asking. With none, a script that has lines ends the conversation.
    question: Question | None = None
    missed: bool = False
    # The household has been deleted, so a front end should drop what it has kept of it.
    is_forgotten: bool = False
    # It was made without the household, which could not be read or was not needed.
    is_apart: bool = False
    # Why a phone's move was not taken. The script words it.
    refusal: Event | None = None

    @cached_property
    def view(self) -> "TableView":
        """Once everything has been told."""
        from skill.views.table import table_view

        return table_view(self.household, self.language, self.now, self.question)

    @cached_property
    def view_before(self) -> "TableView":
        return self._view_at(self.before.party)

    @cached_property
    def cues(self) -> list[Cue]:
        cues: list[Cue] = []
        untold = sum(isinstance(line.event, Award) for line in self.script.lines)
        for parts, event, party in self.script.lines:
            untold -= isinstance(event, Award)
            is_settled = party.state is self.household.party.state and not untold
            view = self.view if is_settled else self._view_at(party)
            if untold:
                view = replace(view, awards=view.awards[:-untold])
            cues.append(
                Cue(parts, view, event.focus if event else "", bool(event and event.is_private))
            )
        return cues

    def _view_at(self, party: Party) -> "TableView":
        from skill.views.table import view_at

        return view_at(party, self.household, self.language, self.now)
