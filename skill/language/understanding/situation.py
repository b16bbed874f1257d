"""All that words are heard against."""

import re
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
        """Before the last answer, unless the game has been changed since."""
        if not (step := history.last_answer(self.household.history)):
            return None
        party, _, _ = history.taken_back(self.party, self.household.history, step)
        return replace(self, household=self.household.but(party=party, aside=None))

    @property
    def is_current(self) -> bool:
        return self.answering in (None, question_id(self.question))

    @cached_property
    def names(self) -> dict[SeatId, str]:
        """One name for each seat: that of whoever is up in it."""
        return labels(self.party, self.language) | self.party.speakers

    @cached_property
    def seats(self) -> dict[str, SeatId]:
        return {name: seat for seat, name in self.names.items()}

    @cached_property
    def people(self) -> dict[str, SeatId]:
        """Everyone's seat, the guest's included."""
        return {name: seat.id for seat in self.party.seats for name in seat.people} | self.seats

    @cached_property
    def everyone(self) -> dict[str, SeatId]:
        """Every name that a seat answers to, its team's included."""
        teams = labels(self.party, self.language)
        return self.people | {name: seat for seat, name in teams.items()}

    def by_seat(self, said: Utterance) -> Utterance:
        """The words, with each team and each of its people called by the seat's one name."""
        if not self.party.has_teams:
            return said
        # A card's options may be people, and those must stay as they are.
        called = {
            plain: self.names[seat]
            for name, seat in self.everyone.items()
            if name not in self.question.choices and (plain := said.vocab.plain(name))
        }
        names = "|".join(map(re.escape, sorted(called, key=len, reverse=True)))
        return self.utterance(
            re.sub(rf"\b(?:{names})\b", lambda n: called.get(n[0], ""), said.plain)
        )

    def utterance(self, text: str) -> Utterance:
        return Utterance(text, self.language)
