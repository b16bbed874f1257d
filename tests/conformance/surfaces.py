"""Ways to play any game to its end, each knowing only what its own surface is sent.

Each gives what was `shown` (or said) along the way, and the answer of every reveal that it showed.
"""

import random
from dataclasses import dataclass, field

from skill.alexa.simulator.playback import parts_of
from skill.language.hearing.words import normalise
from skill.party.moves import Command, Poll, Press, Typed
from skill.web.table.routes import local_site
from tests.screen.tables import ShowTable
from tests.support.table import Table
from tests.support.web import PHONES_URL, Phone

FREE_ANSWER = "zzz"
MOST_ANSWERS = 400


@dataclass
class Evening:
    table: Table
    shown: list[str] = field(default_factory=list)
    # Free answers, which are read back as they were heard.
    given: set[str] = field(default_factory=lambda: {FREE_ANSWER, FREE_ANSWER.title()})
    # Each reveal that the rules made, and whether the surface showed it.
    reveals: dict[int, bool] = field(default_factory=dict)
    chance: random.Random = field(default_factory=lambda: random.Random(1))

    def rounds(self):
        for _ in range(MOST_ANSWERS):
            if self.table.sees.is_over:
                return
            yield self.table.sees.asking
        raise AssertionError("the game did not end")

    def saw(self, words, has_reveal):
        self.shown += words
        reveal = self.table.party.state.reveal
        if reveal and reveal.step not in self.reveals:
            self.reveals[reveal.step] = has_reveal(reveal)

    def in_words(self, reveal):
        answer = reveal.answer or reveal.question
        return self.table.language.names[answer] if answer in ("yes", "no") else answer

    def free_answer(self):
        """A secret word is guessed half of the time, or nobody would ever move on from it."""
        party = self.table.party
        card = getattr(getattr(party.state, "round", None), "card", None)
        is_guessing = self.table.sees.asking.form == "guess"
        answer = card.question if is_guessing and self.chance.random() < 0.5 else FREE_ANSWER
        self.given |= {normalise(answer), normalise(answer).capitalize()}
        return answer

    def say_an_answer(self, asking):
        if asking.form == "option":
            return self.table.says(self.chance.choice("ABCD"[: len(asking.buttons)]))
        if asking.box == "text":
            return self.table.says(self.free_answer())
        return self.table.says(self.chance.choice(asking.buttons).label)


def on_a_speaker(seat, **options):
    evening = Evening(seat(Table(**options)))
    for asking in evening.rounds():
        said = evening.say_an_answer(asking)
        parts = parts_of(evening.table.played.ssml)
        # A count or a verdict is told in other words than a screen's "2 / 3".
        evening.saw(
            [part.text for part in parts if part.kind in ("words", "whisper")],
            lambda reveal, said=said: (
                "/" in reveal.answer
                or not reveal.answer
                or evening.in_words(reveal).casefold() in said.casefold()
            ),
        )
    return evening


def on_an_echo_show(seat, **options):
    evening = Evening(seat(ShowTable("large", **options)))
    table = evening.table

    for asking in evening.rounds():
        answers = [
            mark for mark in table.buttons_at() if mark.get("index", 99) < len(asking.buttons)
        ]
        if asking.box == "text":
            table.says(evening.free_answer())
        else:
            table.touches(evening.chance.choice(answers)["index"])
        starts = sorted({layer["start"] for layer in table.screen["layers"]})
        scenes = [table.words_at(start) for start in starts]
        evening.saw(
            [words for scene in scenes for words in scene],
            lambda reveal, scenes=scenes: any(
                evening.in_words(reveal) in each for each in scenes[1:]
            ),
        )
    return evening


def on_the_table_page(seat, **options):
    evening = Evening(seat(Table(**options)))
    page = local_site(evening.table.app, evening.table.language.locale).test_client()
    evening.shown += _labels_in(page.get("/table/controls").json)
    view = page.post("/table/open", json={}).json["view"]
    for _ in evening.rounds():
        asking = view["asking"]
        if asking["box"] == "text":
            route, given = "type", {"text": evening.free_answer()}
        else:
            route, given = "press", {"button": evening.chance.choice(asking["buttons"])["press"]}
        reply = page.post(f"/table/{route}", json={"question": asking["id"], **given}).json
        view = reply["view"]
        results = [each["view"]["result"] for each in reply["lines"] if each["view"]]
        told = [result["answer"] or result["question"] for result in results if result]
        evening.saw(_labels_in(reply), lambda reveal, told=told: evening.in_words(reveal) in told)
    return evening


def on_phones(seat, **options):
    """Whatever a phone is asked is answered there. The rest is pressed on the table."""
    evening = Evening(seat(Table(phones_url=PHONES_URL, **options)))
    table = evening.table
    table.sends(Command(name="use_phones"))
    phones = [Phone(table) for _ in table.party.speakers]
    for phone, player in zip(phones, (p for p in table.sees.players if p.members), strict=True):
        assert phone.claims(player.name).status_code == 200
    taps = 0
    for _ in evening.rounds():
        for phone in phones:
            if (asking := phone.asking) and phone.own["given"] is None:
                presses = [button["press"] for button in asking["buttons"]]
                assert (
                    phone.answers(evening.chance.choice(presses or [FREE_ANSWER])).status_code
                    == 200
                )
                taps += 1
        asking = table.sees.asking
        if table.sees.may_move_on:
            table.sends(Poll())
        elif asking.box == "text":
            table.sends(Typed(evening.free_answer()))
        else:
            table.sends(Press(evening.chance.choice(asking.buttons).press))
        view = phones[0].view
        # A phone learns of a reveal by where the pieces stand once it has been told.
        evening.saw(_labels_in(view), lambda _: phones[0].spaces == table.spaces)
    assert taps
    return evening


_READ_BY_PEOPLE = {
    *("label", "prompt", "call", "title", "text", "stamp", "question", "answer", "said", "name"),
    *("piece_name", "ending", "awards", "options", "notes", "secret", "caption", "claim"),
}


def _labels_in(sent, key=""):
    """Every string that a page would show. A sound's name is not one."""
    if isinstance(sent, dict):
        each = () if sent.get("kind") == "sound" else sent.items()
        return [text for name, value in each for text in _labels_in(value, name)]
    if isinstance(sent, list):
        return [text for value in sent for text in _labels_in(value, key)]
    return [sent] if isinstance(sent, str) and key in _READ_BY_PEOPLE else []


SURFACES = [on_a_speaker, on_an_echo_show, on_the_table_page, on_phones]
