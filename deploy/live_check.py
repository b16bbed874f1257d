"""`make check-live`: where does Amazon's own language model send what players say?"""

import time
from dataclasses import dataclass

import click

from deploy import tools
from skill.alexa.simulator.matching import Match
from skill.alexa.taught import taught_phrases
from skill.language.language import Language

# Seconds to wait before each new try, when Amazon says that we are asking too fast.
BACK_OFF = (1, 4, 15)


@dataclass(frozen=True)
class LiveModel:
    """One locale's model, as Amazon has built it."""

    skill_id: str
    locale: str
    profile: str

    def hear(self, phrase: str) -> Match:
        skill = ("--skill-id", self.skill_id, "--stage", "development", "--locale", self.locale)
        waits = iter(BACK_OFF)
        while True:
            try:
                answer = tools.smapi(self.profile, "profile-nlu", *skill, "--utterance", phrase)
                break
            except tools.ToolFailed as error:
                wait = next(waits, None)
                if wait is None or "status code 429" not in error.message:
                    raise
                time.sleep(wait)
        if answer.get("sessionEnded"):
            return Match("the end of the session")
        intent = answer.get("selectedIntent") or {}
        slots = intent.get("slots") or {}
        filled = {name: slot["value"] for name, slot in slots.items() if slot.get("value")}
        return Match(intent.get("name", "no intent"), filled)


def count_misses(model: LiveModel, language: Language) -> int:
    """Reports each taught phrase that reaches an intent other than the one meant."""
    phrases = taught_phrases(language)
    click.echo(f"Asking Amazon about {len(phrases)} phrases in {model.locale}.")
    wrong = 0
    for phrase, expected in phrases.items():
        if (reached := model.hear(phrase).intent) != expected:
            click.echo(f'  "{phrase}" reached {reached}, not {expected}')
            wrong += 1
    click.echo(f"{len(phrases) - wrong} of {len(phrases)} reached the right intent.")
    return wrong


def show_bare_answers(model: LiveModel, language: Language) -> None:
    """No route counts as a miss: in a game, the open question steers Alexa, and none is open."""
    click.echo(f"Bare answers in {model.locale}:")
    for answer in language.data("store/live_check")["bare_answers"]:
        heard = model.hear(answer)
        slots = ", ".join(f'{name}="{value}"' for name, value in heard.slots.items())
        click.echo(f'  "{answer}" reached {heard.intent}, with {slots or "its words lost"}')
