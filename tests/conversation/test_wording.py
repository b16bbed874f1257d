"""The wording covers the code, and everything that we tell people to say works."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

from skill.alexa.model import build_model
from skill.games.events import Event, Noted
from skill.language.catalogue import language_for
from skill.party.remarks import Help, Remark
from tests.support.bot import CHEESE, FUNNY
from tests.support.moments import moments, one_of_each_question
from tests.support.table import Table

ROOT = Path(__file__).parents[2]
BOOK = language_for("en-US")
SOURCE = "".join(path.read_text() for path in (ROOT / "skill").rglob("*.py"))
LINES = {key for scope in (BOOK.shared, *BOOK.games.values()) for key in scope["lines"]}
QUOTED = re.compile(r"“([^”]+)”")
TRADEMARKS = re.compile(
    r"funny you should ask|cheese touch|greg|rodrick|manny|rowley|holly|fregley|kids", re.IGNORECASE
)


def event_lines(base=Event):
    for kind in base.__subclasses__():
        if kind not in (Noted, Remark, Help) and kind.__module__.startswith("skill."):
            yield from event_lines(kind)
            yield re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()


def test_every_event_and_remark_has_its_line():
    remarks = re.findall(r'(?:\.say|Remark|Standing|Award)\(\s*"(\w+)"', SOURCE)
    assert {*event_lines(), *remarks} - LINES == set()


def test_every_line_is_used():
    built = ("rules_", "summary_", "needs_", "award_", "no_such_", "store_", "undone")
    built += ("remark_", "portrait_", "why.", "best_", "said_")
    unused = {key for key in LINES - set(event_lines()) if f'"{key}"' not in SOURCE}
    assert {key for key in unused if not key.startswith(built)} == set()


def test_the_games_stay_in_their_own_modules():
    for layer in ("host", "language", "store", "alexa"):
        for path in (ROOT / "skill" / layer).rglob("*.py"):
            assert not re.search("cheese_touch|funny_you_should_ask", path.read_text()), path


@pytest.mark.parametrize("topic", [*BOOK.terms["games"], *BOOK.terms["topics"]])
def test_each_rule_can_be_asked_for(table, topic):
    rule = BOOK.entry("lines", f"rules_{topic}", None)["say"]
    assert rule in table.starts_funny().says(f"explain {BOOK.names[topic]}")


def is_understood(table, phrase):
    table = table.copy()
    table.says(phrase)
    return not table.household.misses and table.asking[0] != "check"


def test_what_a_prompt_says_to_say_works_at_that_prompt():
    for what, table in one_of_each_question().items():
        helped = table.copy()
        for phrase in QUOTED.findall(table.played.reprompt + helped.says("help")):
            if table.names or phrase not in ("remove a player", "rename a player"):
                assert is_understood(helped, phrase), (what, phrase)


def test_what_the_docs_say_to_say_works_somewhere():
    tables = [Table().starts_funny(), *one_of_each_question().values()]
    tables.append(tables[0].copy())
    tables[-1].says("B")
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    phrases = {" ".join(p.split()) for page in pages for p in QUOTED.findall(page.read_text())}
    assert phrases
    assert [p for p in sorted(phrases) if not any(is_understood(t, p) for t in tables)] == []


def test_a_frequent_line_is_never_worded_the_same_twice_running(table):
    table.starts_funny()
    openings = [table.says("mumble mumble mumble mumble").split(".")[0] for _ in range(7)]
    assert all(first != second for first, second in pairwise(openings))


@pytest.mark.parametrize("game", [FUNNY, CHEESE])
def test_a_reply_asks_one_question_of_its_own(game):
    for table in moments(game, seed=3):
        card = table.party.state and table.party.rules.scene(table.party.state)
        on_the_card = sum(str(getattr(event, "question", "")).count("?") for event in card or ())
        unwhispered = re.sub(r"<amazon:effect.*?</amazon:effect>", "", table.played.ssml)
        assert 1 <= unwhispered.count("?") <= 1 + on_the_card, table.played.speech


@pytest.mark.parametrize("game", ["fortune fingers", "hold the cheese"])
def test_own_names_leave_no_trademark_in_speech_screens_or_model(game):
    table = Table(own_names=True, has_screen=True)
    table.opens()
    table.says("help", "the rules", "choose a pack", "easy", game, "Ana, Ben and Cy", "yes")
    table.plays_until("prediction", "word").says("who is playing", "change Ana's colour", "cancel")
    table.plays_until("again")
    sent = [[played.response for _, played in table.transcript], build_model(table.language)]
    assert TRADEMARKS.findall(json.dumps(sent)) == []
