"""The scenes that tell something: the reveal, the standings, the winner and the phones' room."""

from functools import partial

from skill.alexa.screen import art
from skill.alexa.screen.asking import answer_bands
from skill.alexa.screen.marks import (
    Band,
    Marks,
    button,
    evened,
    first_legible,
    panel,
    picture,
    shape,
    stacked,
    text,
)
from skill.alexa.screen.pieces import crowd, name_of, person_up, piece, roster, verdict, with_piece
from skill.alexa.screen.stage import Box, Stage
from skill.games.art import ENDS
from skill.language.language import Language
from skill.views.model import TableView, Verdict


def reveal_scene(stage: Stage, view: TableView, language: Language) -> Marks:
    words, result = language.shared["screen"], view.result
    assert result
    name, activity = person_up(view, result.seat), result.activity and result.activity.label
    title = words["activity" if activity else "said"].format(name=name, activity=activity)
    title = name if stage.is_round else title
    ticks = {each.seat: each.is_right for each in result.verdicts}

    def heading(box: Box) -> Marks:
        return with_piece(box, view, result.seat, title, 32, art.GOLD, stage.is_round)

    def answer(box: Box) -> Marks:
        marks, body = [panel(box, art.CARD, 16)], box.inset(12, box.height / 14)
        if not ticks and not result.question:
            body, last = body.cut_right(body.width / 5)
            marks += verdict(last, result.is_right)
        return [*marks, text(body, result.answer or result.question, 72, art.INK)]

    def caption(wording: str, each: Verdict) -> str:
        # The answer above speaks for those who gave it.
        is_told = not each.said or each.said == result.answer
        wording = "{name}" if is_told and "{name}" in wording else wording
        return wording.format(name=name_of(view, each.seat), said=each.said)

    def layout(wording: str) -> Marks:
        bands: list[Band] = [(4, heading), (7, answer)]
        captions = {each.seat: caption(wording, each) for each in result.verdicts}
        if ticks:
            bands.append((6 + len(ticks) * 1.6, lambda box: roster(box, view, captions, ticks)))
        return stacked(stage, bands)

    return first_legible(map(layout, (words["verdict"], "{said}" if activity else "{name}", "")))


def standings_scene(stage: Stage, view: TableView, language: Language) -> Marks:
    ranked = sorted(view.players, key=lambda player: -player.space)
    spaces = {player.seat: str(player.space) for player in ranked}

    def layout(wording: str) -> Marks:
        captions = {p.seat: wording.format(name=p.name, piece=p.piece_name) for p in ranked}
        bands: list[Band] = [
            (3, lambda box: [text(box, view.title, 36, art.GOLD)]),
            (17, lambda box: roster(box, view, captions, spaces)),
        ]
        return stacked(stage, bands if stage.is_round else [*bands, (3, partial(_legend, view))])

    return first_legible(map(layout, (language.shared["screen"]["piece"], "{name}", "")))


def winner_scene(stage: Stage, view: TableView, language: Language) -> Marks:
    winners = {seat: name_of(view, seat) for seat in view.winners}
    title = language.shared["screen"][("no_winner", "wins", "share")[min(len(winners), 2)]]

    def banner(box: Box) -> Marks:
        side = min(box.height, box.width / 6)
        if not winners:
            return [text(box, title, 52, art.GOLD)]
        middle = Box.around(*box.centre, min(box.width - 2 * side, 300), box.height)
        crowns = (Box.around(x, box.centre[1], side) for x in _either_side(middle, side))
        return [text(middle, title, 60, art.GOLD), *(shape(c, art.CROWN, art.GOLD) for c in crowns)]

    def podium(with_names: bool, box: Box) -> Marks:
        if len(winners) > 1:
            return roster(box, view, winners) if with_names else crowd(box, view, view.winners, 64)
        ((seat, name),) = winners.items()
        left, right = box.inset(8, 4).cut_left(min(box.height, box.width / 4))
        return [panel(box, art.GOLD, 16), *piece(left, view, seat), text(right, name, 72, art.INK)]

    def layout(awards: int, with_names: bool) -> Marks:
        bands: list[Band] = [(6, banner)]
        if winners:
            bands.append((8 + len(winners), partial(podium, with_names)))
        bands += [(5.5, partial(_award, award)) for award in view.awards[:awards]]
        return stacked(stage, bands + answer_bands(stage, view, language))

    return first_legible(layout(*choice) for choice in ((2, True), (2, False), (1, False)))


def room_scene(stage: Stage, code: str, language: Language, phones_url: str, done_at: int) -> Marks:
    words, site = language.shared["screen"], phones_url.rstrip("/")
    address = f"{site.removeprefix('https://')}/join/{code}"
    if stage.is_round:
        top, middle, lower, bottom = stage.rows([4, 16, 5, 4])
        marks = [text(top, code, 44, art.GOLD), text(lower, address, 20)]
    else:
        middle, right = stage.inside.cut_left(stage.inside.height + 20)
        top, scan, lower, bottom = right.rows([6, 2, 6, 4])
        marks = [text(top, code, 96, art.GOLD), text(scan, words["scan"], 26, art.MIST)]
        marks.append(text(lower, address, 30))
    square = Box.around(*middle.centre, middle.height)
    return [
        *marks,
        panel(square, art.WHITE, 10),
        picture(square.inset(6), f"{site}/qr/{code}.png"),
        panel(bottom, art.OPTIONS[0]),
        text(bottom, words["done"], 34, art.INK),
        button(bottom, words["done"], skipTo=done_at),
    ]


def _either_side(box: Box, side: float) -> tuple[float, float]:
    return box.x - side / 2, box.x + box.width + side / 2


def _award(award: str, box: Box) -> Marks:
    left, right = box.inset(6, 1).cut_left(min(box.height, box.width / 12))
    star = shape(Box.around(*left.centre, left.width * 0.75), art.STAR, art.GOLD)
    return [panel(box, art.FELT, 12), star, text(right, award, 26)]


def _legend(view: TableView, box: Box) -> Marks:
    spaces = [each for each in dict.fromkeys(view.board) if each.outline and each.kind not in ENDS]
    if not spaces:
        return []
    marks: Marks = []
    for space, cell in zip(spaces, box.grid(len(spaces), len(spaces), 44), strict=True):
        left, right = cell.cut_left(40)
        marks.append(shape(Box.around(*left.centre, 32), space.outline, space.colour))
        marks.append(text(right, space.label, 22, art.MIST, "left"))
    return evened(marks)
