"""Words a reply: teaching a rule the first time, and never using one wording twice running."""

from collections.abc import Iterable, Mapping

from skill.games.events import Event
from skill.games.question import Question
from skill.language.language import Data, Language
from skill.language.phrasing.script import Line, Parts, Script, text_of
from skill.language.phrasing.templates import Filler
from skill.party.exchange import Told
from skill.party.party import Party
from skill.party.remarks import Help


class Voice:
    """One reply's worth of speaking. `times_said` counts on as it goes."""

    def __init__(self, language: Language, party: Party, times_said: Mapping[str, int]) -> None:
        self.times_said = dict(times_said)
        self._language, self._party = language, party
        self._filler = Filler(language, party)
        self._tables = _sorts_of_table(party)

    def script(
        self, told: Iterable[Told], question: Question | None, afresh: bool = False
    ) -> Script:
        lines = [Line(self._tell(each, question), *each) for each in told]
        if question is None:
            return Script(tuple(line for line in lines if line.parts))
        entry = self._entry("questions", _key(question))
        if question.calling and question.calling.index in question.spoken.values():
            template = entry["who_else"]
        elif "again" in entry and not afresh:
            template = entry["again"]
        else:
            template = self._next(f"{_key(question)}?", entry)
        lines.append(Line(self._filler.fill(template, question), None, self._party))
        reprompt = self._filler.fill(entry["reprompt"], question)
        return Script(tuple(line for line in lines if line.parts), reprompt)

    def caption(self, said: Event | Question, part: str = "again", variant: str = "") -> str:
        """One line in its plainest wording, as text for a screen."""
        kind, key = ("questions", said.what) if isinstance(said, Question) else ("lines", said.line)
        entry = self._entry(kind, f"{key}.{variant}" if variant else key)
        return text_of(self._filler.fill(entry.get(part) or _wordings(entry)[0], said))

    def _tell(self, told: Told, question: Question | None) -> Parts:
        event = told.event
        if isinstance(event, Help):
            template = self._entry("questions", _key(question))["help"] if question else ""
            return self._filler.fill(template, question)
        filler = Filler(self._language, told.party)
        return filler.fill(self._next(event.line, self._entry("lines", event.line)), event)

    def _entry(self, kind: str, key: str) -> Data:
        """The wording for this sort of table, laid over the usual one."""
        entry = self._language.entry(kind, key, self._party.game)
        for table in self._tables:
            own = self._language.data(f"tables/{table}").get(kind, {}).get(key)
            if own is not None:
                own = own if isinstance(own, dict) else {"say": own}
                afresh = {"teach": [], "counted_as": f"{table}.{key}"} if "say" in own else {}
                entry = {**entry, **afresh, **own}
        return entry

    def _next(self, key: str, entry: Data) -> str:
        lessons = entry.get("teach", [])
        templates: list[str] = [*lessons, *_wordings(entry)]
        if len(templates) == 1:
            return templates[0]
        # A line that a game has replaced keeps its own count, or its lesson might never be given.
        key = entry.get("counted_as", key)
        place = min(self.times_said.get(key, 0), len(templates) - 1)
        self.times_said[key] = place + 1 if place + 1 < len(templates) else len(lessons)
        return templates[place]


def _sorts_of_table(party: Party) -> list[str]:
    """The files under tables/ that apply. A later one has the last word."""
    seats, people = len(party.seats), len(party.people)
    applies = {
        "kids": party.dealer.pack == "kids",
        "one": people == 1 and bool(party.guests),
        "two": people == seats == 2 and not party.guests,
        "teams": party.has_teams,
    }
    return [table for table in applies if applies[table]]


def _key(question: Question) -> str:
    return f"{question.what}.by_option" if question.calling else question.what


def _wordings(entry: Data) -> list[str]:
    return [entry["say"]] if isinstance(entry["say"], str) else list(entry["say"])
