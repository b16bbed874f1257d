"""Whether words are alike, for the party and the games, which have no language of their own."""

from collections.abc import Sequence
from dataclasses import dataclass

from skill.language.hearing import free_answers, players
from skill.language.hearing.words import normalise
from skill.language.language import Language


@dataclass
class WordLikeness:
    language: Language

    def is_same_name(self, first: str, second: str) -> bool:
        return (normalise(first) or first) == (normalise(second) or second)

    def sound_alike(self, first: str, second: str) -> bool:
        if not (normalise(first) and normalise(second)):  # An emoji has no sound.
            return first == second
        return players.sound_alike(first, second, self.language)

    def is_same_answer(self, first: str, second: str) -> bool:
        return free_answers.same_thought(first, second, self.language)

    def is_accepted(self, guess: str, accepted: Sequence[str]) -> bool:
        return free_answers.guess_is_right(guess, accepted, self.language)
