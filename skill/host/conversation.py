"""The host's way in: a household and something that happened, to a new household and a reply."""

from collections.abc import Callable

from skill.cards.card import YES_NO
from skill.games.actions import Proceed
from skill.games.events import Refused
from skill.games.question import Form
from skill.host import answers, asides, phones, playing
from skill.host.commands.information import scores, tell_result
from skill.host.household import Household
from skill.host.questions import button_values, question_id
from skill.host.turn import Reply, Turn, World
from skill.host.understanding import Utterance, understand
from skill.language.hearing.commands import commands_in

MAX_UTTERANCE_LENGTH = 300
SHORT_BREAK_SECONDS = 15 * 60
_SPOKEN_FREELY = (Form.GUESS, Form.TEXT, Form.NAME, Form.NAMES)

Happening = Callable[[Turn], None]


def respond(
    household: Household, world: World, happening: Happening, at: int
) -> tuple[Household, Reply]:
    """`at` is the time by Alexa's clock. Whatever is refused leaves the party as it was."""
    turn = Turn(household, world)
    try:
        happening(turn)
    except Refused as refused:
        missed, turn = turn.missed, Turn(household, world)
        turn.said.append(refused.reason)
        turn.missed = missed
    if world.has_screen and turn.question.guards_a_secret:
        turn.say("screen_warning")
    turn.keep("change")
    turn.update(misses=min(household.misses + 1, 2) if turn.missed else 0, last_spoke=at)
    return turn.household, turn.reply(_wants_words(turn))


def opened(at: int) -> Happening:
    def greet(turn: Turn) -> None:
        party, last_spoke = turn.party, turn.household.last_spoke
        turn.say("welcome_back" if last_spoke else "welcome")
        after_a_break = at - last_spoke > SHORT_BREAK_SECONDS
        if after_a_break:
            turn.update(aside=None)
        if party.state and party.state.over:
            tell_result(turn)
            if not turn.household.aside:
                turn.ask_aside("rematch")
        elif party.state and after_a_break:
            turn.say("recap", term=party.game)
            scores(turn)
            turn.ask_aside("carry_on")
        elif not turn.household.aside or turn.household.aside.what == "check":
            turn.set_scene()

    return greet


def said(utterance: Utterance) -> Happening:
    def listen(turn: Turn) -> None:
        slots = utterance.command.slots.values() if utterance.command else ()
        if sum(map(len, slots)) > MAX_UTTERANCE_LENGTH:
            turn.say("too_long")
            return
        if not turn.household.last_spoke:
            turn.say("welcome")
        understand(turn, utterance)

    return listen


def touched(answering: str, index: int | None) -> Happening:
    """A button on a shared screen, by its place among the question's options.

    With no index, the screen is only asking whether the phones are all in.
    """

    def press(turn: Turn) -> None:
        values = button_values(turn.question)
        if answering != question_id(turn.question):
            turn.say("moved_on")
            turn.set_scene()
        elif index is None:
            if phones.everyone_is_in(turn) and not turn.household.aside:
                playing.apply(turn, Proceed())
                turn.keep("answer")
        elif not 0 <= index < len(values):
            answers.miss(turn)
        else:
            (asides.give if turn.household.aside else answers.give)(turn, values[index])

    return press


class StillWaiting(Exception):
    """A poll found nothing to do. Raising it leaves the turn unsaid and unsaved."""

    def __init__(self, household: Household) -> None:
        self.household = household


def polled(answering: str) -> Happening:
    """A screen's timer, asking whether the phones are all in. Raises StillWaiting."""

    def look(turn: Turn) -> None:
        is_open = answering == question_id(turn.question) and not turn.household.aside
        if not (is_open and phones.everyone_is_in(turn)):
            raise StillWaiting(turn.household)
        touched(answering, None)(turn)

    return look


def repeated(turn: Turn) -> None:
    """A request that was applied already. Its reply may have been lost, so say where we are."""
    if turn.party.state and turn.party.state.over:
        tell_result(turn)
    turn.set_scene()


def saved_after_all(turn: Turn) -> None:
    """Alexa asked for something again, but its first write had landed. Twice would be wrong."""
    turn.say("saved_after_all")
    repeated(turn)


def _wants_words(turn: Turn) -> bool:
    question = turn.question
    if turn.missed or question.form in _SPOKEN_FREELY:
        return True
    # Alexa would turn an option such as "start again" into an intent, and its words would be lost.
    return (
        question.form is Form.OPTION
        and question.choices != YES_NO
        and any(commands_in(option, turn.language) for option in question.choices)
    )
