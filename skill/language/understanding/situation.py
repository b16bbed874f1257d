"""All that words are heard against."""

from dataclasses import dataclass, replace
from functools import cached_property

from skill.games.question import Question, SeatId
from skill.language.hearing.utterance import Utterance
from skill.language.labels import labels
from skill.language.language import Language
from skill.party import history
from skill.party.household import Household
from skill.party.party import Party
from skill.party.questions import open_question, question_id


@dataclass(frozen=True)
class Situation:
    household: Household
    language: Language
    # The ID of the question that the device last put, if it has put one.
    answering: str | None = None

    @property
    def party(self) -> Party:
        return self.household.party

    @cached_property
    def question(self) -> Question:
        return open_question(self.household)

    @cached_property
    def beneath(self) -> "Situation":
        """With any side question closed."""
        if not self.household.aside:
            return self
        return replace(self, household=self.household.but(aside=None))

    @cached_property
    def earlier(self) -> "Situation | None":
        """Before the last answer, unless something else has been done since."""
        step = history.last_by_the_table(self.household.history)
        if step is None or step.kind != "answer":
            return None
        party, _, _ = history.taken_back(self.party, self.household.history)
        return replace(self, household=self.household.but(party=party, aside=None))

    @property
    def is_current(self) -> bool:
        return self.answering in (None, question_id(self.question))

    @cached_property
    def names(self) -> dict[SeatId, str]:
        return labels(self.party, self.language)

    @cached_property
    def seats(self) -> dict[str, SeatId]:
        return {name: seat for seat, name in self.names.items()}

    def utterance(self, text: str) -> Utterance:
        return Utterance(text, self.language)
