"""Whatever is drawn fits and can be read, with the longest names and cards, on every screen."""

import json
import math
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from skill.alexa.screen import board
from skill.alexa.screen.asking import question_scene
from skill.alexa.screen.marks import smallest_text
from skill.alexa.screen.stage import Stage
from skill.cards.built_in import built_in_cards
from tests.screen.moments import SETTLING, layers_in, moments, starts_of_scenes
from tests.screen.tables import (
    LONGEST_CROWD,
    LONGEST_HOME_MADE,
    LONGEST_NAMES,
    VIEWPORTS,
    ShowTable,
)
from tests.support.bot import NAMES
from tests.support.english import ENGLISH

# Drawing is slow, so the roomier screens draw one of each kind, and the tightest draw more.
ONE_OF_EACH = ["shortest", "home-made", "reveal", "winner"]
THE_REST = ["everyone", "start", "room", "phones", "shared-win", "same", "author", "author-reveal"]
THE_REST += ["guest", "crowd", "offer", "teams", "team-shortest", "call", "team-reveal"]
DRAWN = [
    *((viewport, label) for viewport in VIEWPORTS for label in ONE_OF_EACH),
    *((viewport, label) for viewport in ("round", "small") for label in THE_REST),
]
# In dp. A round screen is 480 across.
SMALLEST_TEXT = {"round": 14, "small": 15, "large": 21, "tv": 14}
# In pixels, for rounding.
SLACK = 1.5


@cache
def responses(viewport):
    return dict(moments(viewport))


def is_within(inner, outer):
    return all(inner[edge] >= outer[edge] - SLACK for edge in ("left", "top")) and all(
        inner[edge] <= outer[edge] + SLACK for edge in ("right", "bottom")
    )


def is_on_screen(box, screen):
    if screen["shape"] == "ROUND":
        radius = screen["width"] / 2
        corners = ((box[x], box[y]) for x in ("left", "right") for y in ("top", "bottom"))
        return all(math.dist(corner, (radius, radius)) <= radius + SLACK for corner in corners)
    # A television may crop its edges.
    x, y = (screen[side] * 0.04 * (screen["mode"] == "TV") for side in ("width", "height"))
    right, bottom = screen["width"] - x, screen["height"] - y
    return is_within(box, {"left": x, "top": y, "right": right, "bottom": bottom})


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > SLACK


def flaws(texts, viewport):
    screen = VIEWPORTS[viewport]
    smallest = SMALLEST_TEXT[viewport] * screen["dpi"] / 160
    for each in texts:
        if not is_within(each["ink"], each["box"]):
            yield "outside its box", each
        if not is_on_screen(each["ink"], screen):
            yield "off the screen", each
        # Shorter texts are initials and numbers, which are held to the round screen's size.
        if each["size"] < (smallest if len(each["text"]) > 2 else SMALLEST_TEXT["round"]):
            yield "too small", each
    for one, other in combinations(texts, 2):
        if overlap(one["ink"], other["ink"]):
            yield "overlapping", (one, other)


@pytest.mark.parametrize(("viewport", "label"), DRAWN)
def test_amazons_renderer_draws_every_scene_whole(viewhost, viewport, label):
    response = responses(viewport)[label]
    viewhost.shows(response, VIEWPORTS[viewport])
    for start in starts_of_scenes(response):
        texts = viewhost.waits_until(start + SETTLING).texts
        assert texts
        assert list(flaws(texts, viewport)) == []
    buttons = viewhost.runs().buttons
    assert buttons
    assert viewhost.problems == []
    if label == "home-made":
        assert set(LONGEST_HOME_MADE) <= set(viewhost.words)
    if label == "shortest":
        assert set(LONGEST_NAMES) <= set(viewhost.words)


@pytest.mark.parametrize("viewport", ["round", "small"])
def test_the_pages_turn_until_every_team_has_been_seen(viewhost, viewport):
    viewhost.shows(responses(viewport)["teams"], VIEWPORTS[viewport])
    seen = []
    for _ in range(8):
        assert list(flaws(viewhost.texts, viewport)) == []
        seen += viewhost.words
        viewhost.waits(4_000)
    assert [name for name in LONGEST_CROWD if name not in " ".join(seen)] == []


def test_these_checks_notice_a_spoiled_screen(viewhost):
    response = json.loads(json.dumps(responses("small")["games"]))
    title, prompt, *_ = (mark for mark in layers_in(response)[0]["marks"] if mark["is"] == "text")
    title["size"], prompt["size"] = 8, 200
    viewhost.shows(response, VIEWPORTS["small"])
    found = {flaw for flaw, _ in flaws(viewhost.texts, "small")}
    assert found == {"outside its box", "off the screen", "too small", "overlapping"}

    layouts = response["directives"][0]["document"]["layouts"]
    layouts["Mark"]["items"][1]["type"] = "Fraem"
    assert viewhost.shows(response, VIEWPORTS["small"]).problems


@pytest.mark.parametrize("viewport", VIEWPORTS)
def test_the_longest_of_everything_is_half_of_what_a_reply_may_hold(viewport):
    assert max(len(json.dumps(each)) for each in responses(viewport).values()) < 120_000 / 2


def test_every_built_in_question_is_legible_on_the_smallest_screen():
    view, stage = ShowTable("round").starts_funny(NAMES[:4]).sees, Stage.for_screen(True, aspect=1)
    for card in built_in_cards("questions", ENGLISH).values():
        view.card = replace(view.card, text=card.question, options=card.options)
        assert smallest_text(question_scene(stage, view, ENGLISH)) >= 14, card


@pytest.mark.parametrize("aspect", [1, 1.6, 2])
@pytest.mark.parametrize("crowd", [1, 2, 3, 4, 8])
def test_no_piece_hides_another_wherever_they_stand(aspect, crowd):
    table = ShowTable()
    table.says("open prediction party", "a long game")
    view = table.starts_funny(NAMES[:8]).sees
    track = board.Track(Stage.for_screen(aspect == 1, aspect), len(view.board))
    for space in range(len(view.board)):
        for at, player in enumerate(view.players):
            player.space = (space + at // crowd) % len(view.board)
        for one, other in combinations(board.places(track, view).values(), 2):
            assert math.dist(one.centre, other.centre) >= (one.width + other.width) / 2 - 0.01
            assert one.width > 7
