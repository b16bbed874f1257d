"""The scene for an open question, in set-up or in play: the card, who is asked, and the answers."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from skill.alexa.screen import art
from skill.alexa.screen.marks import (
    Marks,
    button,
    clearest,
    evened,
    first_legible,
    panel,
    shape,
    text,
)
from skill.alexa.screen.pieces import MOST_COLUMNS, huddle, piece, roster, with_piece
from skill.alexa.screen.stage import Box, Stage
from skill.host.listening import LETTERS
from skill.language.language import Language
from skill.table import Json

# A share of the height, and what to draw there.
Band = tuple[float, Callable[[Box], Marks]]
# While Alexa reads a card, it shows no question and takes no touch.
Mode = Literal["reading", "asking"]

# The boss may move a player fifty spaces, but only by voice.
MOST_BUTTONS = 10


def question_scene(stage: Stage, view: Json, language: Language, mode: Mode) -> Marks:
    """Whatever would make the text too small is left out, the least needed first."""
    card = view["card"] or {"text": "", "options": []}
    is_choosing = view["form"] == "option"
    has_letters = bool(card["options"]) and not view["activity"]
    heading: list[Band] = [(5, partial(_heading, stage, view, language, mode))]
    question: list[Band] = []
    extras: list[Band] = []
    if card["text"]:
        question = [(_share([card["text"]], stage), partial(_card, card["text"]))]
    elif view["activity"]:
        question = [(10, partial(_activity, view, language))]

    if has_letters and (is_choosing or mode == "reading" or view["form"] == "ready"):
        touchable = is_choosing and mode == "asking"
        draw = partial(_lettered, view, card["options"], touchable)
        extras = [(_share(card["options"], stage), draw)]
    elif card["options"] and not has_letters:
        extras = [(_share(card["options"], stage) * 0.7, partial(_notes, card["options"]))]
    elif not view["board"] and view["players"] and view["form"] != "player":
        names = {name: name for name in (player["name"] for player in view["players"])}
        extras = [(_share(list(names), stage), lambda box: roster(box, view, names))]

    if has_letters and (is_choosing or mode == "reading"):
        # One layout for both modes, so that nothing jumps when the question is put.
        prompt = partial(_prompt, view, brief=stage.is_round)
        footer: Band = (5, prompt if mode == "asking" else lambda box: [])
        return _stack(stage, [*heading, *question, *extras, footer], stage.margins[-1])
    answers = answer_bands(stage, view, language) if mode == "asking" else []
    fuller: list[list[Band]] = [heading + question + extras, heading + question, question, []]
    return first_legible(stacked(stage, top + answers) for top in fuller if top + answers)


def answer_bands(stage: Stage, view: Json, language: Language) -> list[Band]:
    options = view["asking"]["options"][:MOST_BUTTONS]
    bands: list[Band] = [(_share([view["prompt"]], stage) * 0.7, partial(_prompt, view))]
    if options:
        bands.append((max(_share(options, stage), 7), partial(_buttons, view, options)))
    elif hint := language.shared["screen_hints"].get(view["form"]):
        bands.append((4, lambda box: [text(box, hint, 28, art.GOLD)]))
    return bands


def stacked(stage: Stage, bands: Sequence[Band]) -> Marks:
    return clearest(_stack(stage, bands, margin) for margin in stage.margins)


def _stack(stage: Stage, bands: Sequence[Band], margin: float) -> Marks:
    boxes = stage.rows([share for share, _ in bands], margin)
    marks = [mark for (_, draw), box in zip(bands, boxes, strict=True) for mark in draw(box)]
    # Only the topmost thing under a finger is touched.
    return sorted(marks, key=lambda mark: mark["is"] == "button")


def tick_id(view: Json, name: str) -> str:
    return f"in{list(view['pieces']).index(name)}"


def _share(texts: Sequence[str], stage: Stage) -> float:
    letters = (max(map(len, texts)) + 12) * len(texts)
    return math.sqrt(letters) * (1.35 if stage.is_round else 1.1)


def _heading(stage: Stage, view: Json, language: Language, mode: Mode, box: Box) -> Marks:
    words, name = language.shared["screen"], view["turn"]
    marks: Marks = []
    if view["phones"] and view["card"] and not stage.is_round:
        box, right = box.cut_right(min(box.height, 36) * len(view["phones"]))
        marks = _phones(right, view, mode)
    elif view["room"] and not stage.is_round:
        box, right = box.cut_right(200)
        marks = [text(right, words["room"].format(code=view["room"]), 22, art.MIST, "right")]
    if not view["card"]:
        return [*marks, text(box, view["title"] or words["title"], 52, art.GOLD)]
    activity = language.names.get(view["activity"])
    title = words["activity" if activity else "about"].format(name=name, activity=activity)
    # The back of a card names the activity already.
    title = title if view["card"]["text"] and not stage.is_round else name
    return marks + with_piece(box, view, name, title, 30, art.GOLD, centred=stage.is_round)


def _phones(box: Box, view: Json, mode: Mode) -> Marks:
    """Each phone's piece, with a tick that a poll's reply can switch on."""
    marks: Marks = []
    for name, place in huddle(box, view["phones"], 36).items():
        corner = Box.around(place.x + place.width * 0.72, place.y + place.height * 0.85, 34)
        tick = shape(corner, art.TICK, art.RIGHT, pen_width=6)
        tick["opacity"] = int(name in view["locked_in"])
        # A command reaches only the first component with its ID, so just one scene may use it.
        if mode == "asking":
            tick["id"] = tick_id(view, name)
        marks += [*piece(place, view, name), tick]
    return marks


def _card(words: str, box: Box) -> Marks:
    body = box.inset(box.width / 40, box.height / 14)
    return [panel(box, art.CARD, 16), text(body, words, 46, art.INK)]


def _activity(view: Json, language: Language, box: Box) -> Marks:
    """The back of a card that the room may not see."""
    look = art.SPACES.get(view["activity"], art.Look(art.GOLD, art.CHEESE))
    left, right = box.inset(10).cut_left(min(box.height, box.width / 4))
    icon = Box.around(*left.centre, min(left.width, left.height) * 0.85)
    name = text(right, language.names[view["activity"]], 54, art.INK)
    return [panel(box, look.colour, 16), shape(icon, look.outline, art.INK), name]


def _prompt(view: Json, box: Box, brief: bool = False) -> Marks:
    who = view["asking"]["who"]
    if who and view["form"] == "option":
        return with_piece(box, view, who, f"{who}?" if brief else view["prompt"], 30, centred=brief)
    return [text(box, view["prompt"], 38)]


def _cells(box: Box, count: int, draw: Callable[[Box, int], Marks], tallest: float) -> Marks:
    def laid_out(columns: int) -> Marks:
        cells = box.grid(count, columns, tallest, gap=8 if box.width > 480 else 5)
        return [mark for index, cell in enumerate(cells) for mark in draw(cell, index)]

    # Of equally clear layouts the first wins, so the widest, with its taller buttons, goes first.
    widest = count if count <= MOST_COLUMNS + 2 else MOST_COLUMNS + 1
    return evened(clearest(map(laid_out, range(widest, 0, -1))))


def _lettered(view: Json, options: Sequence[str], touchable: bool, box: Box) -> Marks:
    def draw(cell: Box, index: int, predictors: Sequence[str] = ()) -> Marks:
        left, right = cell.inset(6, 2).cut_left(min(cell.height - 6, cell.width / 7, 48))
        badge = Box.around(*left.centre, left.width)
        right, pieces = _with_room_for(predictors, view, right)
        marks = [
            panel(cell, art.OPTIONS[index]),
            panel(badge, art.INK, badge.width / 2),
            text(badge, LETTERS[index], badge.width * 0.7),
            text(right.inset(right.width / 36, 0), options[index], 34, art.INK),
            *pieces,
        ]
        return marks + ([button(cell, options[index], index=index)] if touchable else [])

    def with_predictions(cell: Box, index: int) -> Marks:
        predicted = view["predictions"].items()
        return draw(cell, index, [name for name, letter in predicted if letter == LETTERS[index]])

    plain = _cells(box, len(options), draw, tallest=120)
    cells = [Box(*mark["box"]) for mark in plain if mark.get("colour") in art.OPTIONS]
    fuller = evened([m for index, cell in enumerate(cells) for m in with_predictions(cell, index)])
    return first_legible([fuller, plain])


def _with_room_for(names: Sequence[str], view: Json, box: Box) -> tuple[Box, Marks]:
    """What is left of the box once these pieces stand at its end, or under a narrow one's text."""
    if not names:
        return box, []
    if box.height > box.width / 3:
        rest, perch = box.inset(0, box.height / 16).rows([2, 1], gap=0)
    else:
        rest, perch = box.cut_right(min(len(names) * min(box.height, 38), box.width / 3))
    places = huddle(perch, names, 38).items()
    return rest, [mark for name, place in places for mark in piece(place, view, name)]


def _notes(notes: Sequence[str], box: Box) -> Marks:
    def draw(cell: Box, index: int) -> Marks:
        return [panel(cell, art.FELT, 10), text(cell.inset(6, 1), notes[index], 28)]

    return _cells(box, len(notes), draw, tallest=64)


def _buttons(view: Json, options: Sequence[str], box: Box) -> Marks:
    def draw(cell: Box, index: int) -> Marks:
        label, body = options[index], cell.inset(8, cell.height / 12)
        if view["form"] == "player":
            marks = [panel(cell, art.CARD), *with_piece(body, view, label, label, 32, art.INK)]
        else:
            colour = art.OPTIONS[index % len(art.OPTIONS)]
            marks = [panel(cell, colour), text(body, label[:1].upper() + label[1:], 38, art.INK)]
        return [*marks, button(cell, label, index=index)]

    return _cells(box, len(options), draw, tallest=110)
