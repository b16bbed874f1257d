"""Whole games through the table's routes: the screen keeps pace with Alexa, and is never ahead."""

from typing import NamedTuple

import pytest

from skill.web.table.routes import local_site
from tests.support.bot import CHEESE, FUNNY, Bot
from tests.support.table import Table


class Moment(NamedTuple):
    # The words of the reply up to the end of this line, and the screen from its first word.
    words: str
    screen: dict


class Telling(NamedTuple):
    before: dict
    after: dict
    moments: list[Moment]


@pytest.fixture(scope="module")
def tellings():
    return [each for game in (FUNNY, CHEESE) for seed in (1, 2) for each in played(game, seed)]


def played(game, seed):
    table, bot = Table(seed), Bot(game, seed=seed)
    page = local_site(table.app).test_client()
    screen = page.post("/table/open", json={}).json["view"]
    while not screen["is_over"]:
        said = {"text": bot.answer(table.view), "question": screen["asking"]["id"]}
        reply, before, words, moments = page.post("/table/say", json=said).json, screen, "", []
        for line in reply["lines"]:
            screen = line["view"] or screen
            for part in line["parts"]:
                words += part["text"] if part["kind"] == "words" else ""
                bot.secret = part["text"] if part["kind"] == "whisper" else bot.secret
            moments.append(Moment(words.lower(), screen))
        if before["board"]:
            yield Telling(before, reply["view"], moments)


def appearances(tellings, pick):
    """Each new thing on the screen, with the words up to the line that brought it."""
    found = []
    for telling in tellings:
        shown = pick(telling.before)
        for words, screen in telling.moments:
            found += [(new, words) for new in pick(screen) if new not in shown]
            shown = pick(screen)
    assert found
    return found


def test_when_she_has_finished_the_screen_is_the_table(tellings):
    assert all(telling.moments[-1].screen == telling.after for telling in tellings)


def test_a_piece_waits_for_its_players_name_and_its_verdict(tellings):
    def places(screen):
        return [(player["name"], player["space"]) for player in screen["players"]]

    for (name, _), words in appearances(tellings, places):
        assert name.lower() in words or "everyone" in words or "all" in words


def test_a_card_an_award_and_a_stamp_each_appear_as_they_are_read(tellings):
    def heading(screen):
        card = screen["card"]
        return [card["activity"]["label"] if card["activity"] else card["text"]] if card else []

    def stamp(screen):
        return [screen["card"]["stamp"]] if screen["card"] and screen["card"]["stamp"] else []

    for pick in (heading, stamp, lambda screen: screen["awards"]):
        for text, words in appearances(tellings, pick):
            assert text[:10].lower() in words


def test_nothing_moves_once_the_question_is_shown_and_the_phones_are_freed(tellings):
    screens = [(t.after, moment.screen) for t in tellings for moment in t.moments]
    assert any(not screen["asking"] for _, screen in screens)
    assert all(screen == after for after, screen in screens if screen["asking"])
