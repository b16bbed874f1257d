"""The scenes that tell something: the reveal, the standings, the winner and the phones' room."""

from functools import partial

from skill.alexa.screen import art
from skill.alexa.screen.asking import Band, answer_bands, stacked
from skill.alexa.screen.marks import (
    Marks,
    button,
    evened,
    first_legible,
    panel,
    picture,
    shape,
    text,
)
from skill.alexa.screen.pieces import huddle, piece, roster, verdict, with_piece
from skill.alexa.screen.stage import Box, Stage
from skill.language.language import Language
from skill.table import Json


def reveal_scene(stage: Stage, view: Json, language: Language, activity: str | None) -> Marks:
    """`activity` is the one that has just ended; the view has moved on to the next."""
    reveal = view["reveal"]
    player, said, right = reveal["player"], reveal["said"], reveal["right"]
    wording = language.shared["screen"]["activity" if activity else "said"]
    title = wording.format(name=player, activity=language.names.get(activity or ""))
    names = list(said) or [name for name in right if name != player]
    verdicts: dict[str, str | bool] = {name: name in right for name in names}

    def answer(box: Box) -> Marks:
        marks, body = [panel(box, art.CARD, 16)], box.inset(12, box.height / 14)
        if not names and not reveal["question"]:
            body, last = body.cut_right(body.width / 5)
            marks += verdict(last, player in right)
        return [*marks, text(body, reveal["answer"] or reveal["question"], 72, art.INK)]

    def layout(caption: str) -> Marks:
        heading = player if stage.is_round else title
        bands: list[Band] = [
            (4, lambda box: with_piece(box, view, player, heading, 32, art.GOLD, stage.is_round)),
            (7, answer),
        ]
        # Where all that differs is right or wrong, the answer above speaks for those who are right.
        told = {n: said.get(n, "") if activity or n not in right else "" for n in names}
        captions = {n: caption.format(name=n, said=told[n]).strip(": ") for n in names}
        if names:
            bands.append((6 + len(names) * 1.6, lambda box: roster(box, view, captions, verdicts)))
        return stacked(stage, bands)

    return first_legible(map(layout, ("{name}: {said}", "{said}" if activity else "{name}", "")))


def standings_scene(stage: Stage, view: Json, language: Language) -> Marks:
    ranked = sorted(view["players"], key=lambda player: -player["space"])
    spaces: dict[str, str | bool] = {player["name"]: str(player["space"]) for player in ranked}
    pieces = view["pieces"]

    def layout(caption: str) -> Marks:
        captions = {name: caption.format(name=name, piece=pieces[name]["name"]) for name in spaces}
        bands: list[Band] = [
            (3, lambda box: [text(box, view["title"], 36, art.GOLD)]),
            (17, lambda box: roster(box, view, captions, spaces)),
        ]
        return stacked(stage, bands if stage.is_round else [*bands, (3, partial(_legend, view))])

    return first_legible(map(layout, ("{name} ({piece})", "{name}", "")))


def winner_scene(stage: Stage, view: Json, language: Language, is_told: bool) -> Marks:
    """The awards and the next question appear once Alexa `is_told` them."""
    words, winners = language.shared["screen"], view["winners"]
    title = words[("no_winner", "wins", "share")[min(len(winners), 2)]]

    def banner(box: Box) -> Marks:
        side = min(box.height, box.width / 6)
        if not winners:
            return [text(box, title, 52, art.GOLD)]
        middle = Box.around(*box.centre, min(box.width - 2 * side, 300), box.height)
        crowns = (Box.around(x, box.centre[1], side) for x in _either_side(middle, side))
        return [text(middle, title, 60, art.GOLD), *(shape(c, art.CROWN, art.GOLD) for c in crowns)]

    def podium(with_names: bool, box: Box) -> Marks:
        if len(winners) == 1:
            left, right = box.inset(8, 4).cut_left(min(box.height, box.width / 4))
            name = text(right, winners[0], 72, art.INK)
            return [panel(box, art.GOLD, 16), *piece(left, view, winners[0]), name]
        if with_names:
            return roster(box, view, {name: name for name in winners})
        return [m for name, at in huddle(box, winners, 64).items() for m in piece(at, view, name)]

    def layout(awards: int, with_names: bool) -> Marks:
        bands: list[Band] = [(6, banner)]
        if winners:
            bands.append((8 + len(winners), partial(podium, with_names)))
        if is_told:
            bands += [(5.5, partial(_award, award)) for award in view["awards"][:awards]]
            prompt, *buttons = answer_bands(stage, view, language)
            bands += [(4, prompt[1]), *buttons]
        return stacked(stage, bands)

    return first_legible(layout(*choice) for choice in ((2, True), (2, False), (1, False)))


def room_scene(
    stage: Stage, view: Json, language: Language, phones_url: str, done_at: int
) -> Marks:
    words, code, site = language.shared["screen"], view["room"], phones_url.rstrip("/")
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


def _legend(view: Json, box: Box) -> Marks:
    kinds = [k for k in view["labels"] if k in art.SPACES and k not in ("start", "finish")]
    if not kinds:
        return []
    marks: Marks = []
    for kind, cell in zip(kinds, box.grid(len(kinds), len(kinds), 44), strict=True):
        left, right = cell.cut_left(40)
        look, icon = art.SPACES[kind], Box.around(*left.centre, 32)
        marks.append(shape(icon, look.outline, look.colour))
        marks.append(text(right, view["labels"][kind], 22, art.MIST, "left"))
    return evened(marks)
