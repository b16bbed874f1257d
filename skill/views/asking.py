"""A question as a screen puts it: its prompt, and each button with its label."""

from skill.cards.card import YES_NO
from skill.games.question import Form, Question, SeatId
from skill.language.labels import labels
from skill.language.language import Language
from skill.language.phrasing.voice import Voice
from skill.party.party import Party
from skill.party.questions import MAX_ANSWER_LENGTH, button_values, question_id
from skill.party.roster import MAX_NAME_LENGTH, MOST_PEOPLE
from skill.views.model import Asking, Button


def asking(
    question: Question, party: Party, language: Language, extras: list[str], prompt: str = "again"
) -> Asking:
    """`extras` are the commands and shortcuts on offer, and `prompt` the wording to use."""
    form, values = question.form, button_values(question)
    buttons = tuple(
        _button(question, at, value, party, language) for at, value in enumerate(values)
    )
    voice = Voice(language, party, {})
    is_naming = form in (Form.NAME, Form.NAMES)
    return Asking(
        id=question_id(question),
        what=question.what,
        form=form.name.lower(),
        who=question.who,
        prompt=voice.caption(question, prompt),
        buttons=buttons,
        extras=tuple(
            Button(label, at)
            for at, name in enumerate(extras, len(values))
            if (label := language.commands[name].get("label"))
        ),
        box="" if buttons else "names" if form is Form.NAMES else "text",
        longest=MAX_NAME_LENGTH if is_naming else MAX_ANSWER_LENGTH,
        free_seats=MOST_PEOPLE - len(party.people),
        is_private=question.is_private,
        call=voice.caption(question, variant="by_option") if question.calling else "",
        callers=question.awaiting_a_call,
    )


def in_words(options: tuple[str, ...], language: Language) -> tuple[str, ...]:
    return tuple(language.names[term] for term in options) if options == YES_NO else options


def _button(question: Question, at: int, value: object, party: Party, language: Language) -> Button:
    match question.form:
        case Form.OPTION:
            return Button(in_words(question.choices, language)[at], at)
        case Form.PLAYER:
            seat = SeatId(str(value))
            return Button(labels(party, language)[seat], at, seat)
        case Form.COUNT:
            return Button(str(value), at)
        case Form.TERM:
            return Button(language.names[str(value)], at)
    return Button(language.names["ready" if question.form is Form.READY else YES_NO[at]], at)
