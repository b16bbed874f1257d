"""The scene for an open question, in set-up or in play: the card, who is asked, and the answers."""

import math
from collections.abc import Sequence
from functools import partial

from skill.alexa.screen import answers, art
from skill.alexa.screen.marks import (
    READABLE,
    Band,
    Marks,
    first_legible,
    paged,
    panel,
    shape,
    smallest_text,
    stacked,
    text,
)
from skill.alexa.screen.pieces import crowd, everyone, huddle, name_of, person_up, piece, with_piece
from skill.alexa.screen.stage import Box, Stage
from skill.games.question import SeatId
from skill.language.language import Language
from skill.language.phrasing.grammar import filled
from skill.views.model import Art, Asking, CardFace, TableView

# The boss may move a player fifty spaces, but only by voice.
MOST_BUTTONS = 10
# Only a list of many names is longer than this, and it may take several pages.
_LONG_PROMPT = 240
_NO_CARD = CardFace("", None, (), (), "")


def question_scene(stage: Stage, view: TableView, language: Language) -> Marks:
    """Whatever would make the text too small is left out, the least needed first."""
    card, asking = view.card or _NO_CARD, view.asking
    heading: list[Band] = [(5, partial(_heading, stage, view, language))]
    question: list[Band] = []
    details: list[Band] = []
    if card.text:
        question = [(_share([card.text], stage), partial(_card, card.text))]
    elif card.activity:
        question = [(10, partial(_card_back, card.activity))]
    if card.stamp:
        question.append((6, partial(_card, card.stamp, colour=art.WRONG)))

    is_choosing = bool(card.options and asking and asking.form == "option")
    if card.options and (not asking or asking.form in ("option", "ready")):
        draw = partial(answers.lettered, view, card.options, is_choosing)
        details = [(_share(card.options, stage), draw)]
    elif card.notes:
        details = [(_share(card.notes, stage) * 0.7, partial(_notes, card.notes))]
    elif not view.board and view.players and not (asking and _names_everyone(asking)):
        between = language.shared["grammar"]["between"]
        people = [between.join(player.members) for player in view.players]
        details = [(min(_share(people, stage), 24), partial(everyone, view, between))]

    if is_choosing or (card.options and not asking):
        # The footer is there while the card is read, so that nothing jumps when it is filled.
        footer: Band = (5, partial(_chooser, stage, view, language))
        return stacked(
            stage, [*heading, *question, *details, footer, *_extras(asking)], is_steady=True
        )
    below = answer_bands(stage, view, language)
    fuller: list[list[Band]] = [heading + question + details, heading + question, question, []]
    return first_legible(stacked(stage, top + below) for top in fuller if top + below)


def answer_bands(stage: Stage, view: TableView, language: Language) -> list[Band]:
    if not (asking := view.asking):
        return []
    prompt, offered = asking.prompt, asking.buttons[:MOST_BUTTONS]
    bands: list[Band] = [(_share([prompt], stage) * 0.7, partial(_prompt, prompt))]
    if offered:
        share = max(_share([each.label for each in offered], stage), 7)
        bands.append((share, partial(answers.buttons, view, offered)))
    elif hint := language.shared["screen_hints"].get(asking.form):
        bands.append((4, lambda box: [text(box, hint, 28, art.GOLD)]))
    return bands + _extras(asking)


def tick_id(seat: SeatId) -> str:
    return f"tick_{seat}"


def _names_everyone(asking: Asking) -> bool:
    return asking.form == "player" or len(asking.prompt) > _LONG_PROMPT


def _extras(asking: Asking | None) -> list[Band]:
    return [(5.5, partial(answers.extras, asking.extras))] if asking and asking.extras else []


def _prompt(prompt: str, box: Box) -> Marks:
    if len(prompt) <= _LONG_PROMPT:
        return [text(box, prompt, 38)]
    return paged(prompt.split(), lambda words: [text(box, " ".join(words), 38)])


def _share(texts: Sequence[str], stage: Stage) -> float:
    letters = (max(map(len, texts)) + 12) * len(texts)
    return math.sqrt(letters) * (1.35 if stage.is_round else 1.1)


def _heading(stage: Stage, view: TableView, language: Language, box: Box) -> Marks:
    words, name, card = language.shared["screen"], person_up(view, view.turn), view.card
    phones = [player.seat for player in view.players if player.has_phone]
    marks: Marks = []
    if phones and card and not stage.is_round:
        box, right = box.cut_right(min(box.height, 36) * len(phones))
        marks = _phones(right, view, phones)
    elif view.room_code and not stage.is_round:
        box, right = box.cut_right(200)
        marks = [text(right, words["room"].format(code=view.room_code), 22, art.MIST, "right")]
    if not (card and view.turn):
        return [*marks, text(box, view.title or words["title"], 52, art.GOLD)]
    activity = card.activity.label if card.activity else ""
    title = filled(
        words["activity" if activity else "about"], language, name=name, activity=activity
    )
    # The back of a card names the activity already.
    title = title if card.text and not stage.is_round else name
    return marks + _named(stage, box, view, view.turn, title, art.GOLD)


def _chooser(stage: Stage, view: TableView, language: Language, box: Box) -> Marks:
    if not (asking := view.asking):
        return []
    if not asking.who:
        return [text(box, asking.prompt, 30)]
    words, name = language.shared["screen"], name_of(view, asking.who)
    # Alexa may ask by option, but a touch still answers for one seat.
    in_full = filled(words["call"], language, call=asking.call, name=name)
    calls = (in_full, asking.call) if asking.call else ()
    brief = words["asked"].format(name=name)
    plain = _named(stage, box, view, asking.who, brief if stage.is_round else asking.prompt)
    return first_legible([*([text(box, call, 30)] for call in calls), plain])


def _named(
    stage: Stage, box: Box, view: TableView, seat: SeatId, words: str, colour: str = art.WHITE
) -> Marks:
    """Where the circle is too narrow for a long name, the piece stands for it."""
    marks = with_piece(box, view, seat, words, 30, colour, centred=stage.is_round)
    return (
        crowd(box, view, [seat], 52)
        if stage.is_round and smallest_text(marks) < READABLE
        else marks
    )


def _phones(box: Box, view: TableView, seats: Sequence[SeatId]) -> Marks:
    """Each phone's piece, with a tick that a poll's reply can switch on."""
    marks: Marks = []
    locked_in = {player.seat for player in view.players if player.is_locked_in}
    for seat, place in huddle(box, seats, 36).items():
        corner = Box.around(place.x + place.width * 0.72, place.y + place.height * 0.85, 34)
        tick = shape(corner, art.TICK, art.RIGHT, pen_width=6) | {"opacity": int(seat in locked_in)}
        # A command reaches only the first component with its ID, so just one scene may use it.
        marks += [*piece(place, view, seat), tick | {"id": tick_id(seat)} if view.asking else tick]
    return marks


def _card(words: str, box: Box, colour: str = art.CARD) -> Marks:
    body = box.inset(box.width / 40, box.height / 14)
    return [panel(box, colour, 16), text(body, words, 46, art.INK)]


def _card_back(activity: Art, box: Box) -> Marks:
    left, right = box.inset(10, 4).cut_left(min(box.height, box.width / 4))
    icon = Box.around(*left.centre, min(left.width, left.height) * 0.8)
    colour = activity.colour if activity.outline else art.GOLD
    sign = shape(icon, activity.outline or art.STAR, art.INK)
    return [panel(box, colour, 16), sign, text(right, activity.label, 54, art.INK)]


def _notes(notes: Sequence[str], box: Box) -> Marks:
    def draw(cell: Box, index: int) -> Marks:
        return [panel(cell, art.FELT, 10), text(cell.inset(6, 1), notes[index], 28)]

    return answers.cells(box, len(notes), draw, tallest=64)
