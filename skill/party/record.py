"""Who has read whom right, and who has won: for one game, or for all of a household's."""

from collections.abc import Collection, Iterable, Mapping

from skill.games.events import Counted, Event, Read
from skill.games.frozen import Frozen
from skill.games.question import SeatId

NAMES_KEPT = 16


class Record(Frozen):
    """Kept by name, since the same people come back to different seats."""

    # The most recent players first.
    names: tuple[str, ...] = ()
    # predictor -> subject -> (times right, times tried)
    reads: dict[str, dict[str, tuple[int, int]]] = {}
    # what, such as "wins" -> name -> how often
    counts: dict[str, dict[str, int]] = {}

    def noting(self, events: Iterable[Event], names: Mapping[SeatId, str]) -> "Record":
        record = self
        for event in events:
            if isinstance(event, Read) and {event.player, event.subject} <= names.keys():
                record = record._read(names[event.player], names[event.subject], event.right, 1)
            elif isinstance(event, Counted) and event.player in names:
                record = record._count(event.what, names[event.player], 1)
        return record

    def plus(self, game: "Record", players: Iterable[str]) -> "Record":
        """This record with a game's added, keeping only the most recent names."""
        record = self
        for predictor, subjects in game.reads.items():
            for subject, (right, tried) in subjects.items():
                record = record._read(predictor, subject, right, tried)
        for what, counts in game.counts.items():
            for name, count in counts.items():
                record = record._count(what, name, count)
        recent = list(dict.fromkeys([*players, *game._mentioned(), *self.names]))[:NAMES_KEPT]
        return record._relabelled({name: name for name in recent}, recent)

    def renaming(self, old: str, new: str) -> "Record":
        """A name that has a record already keeps it, and the old name keeps its own."""
        mentioned = self._mentioned()
        if new in mentioned or old not in mentioned:
            return self
        return self._relabelled({name: name for name in mentioned} | {old: new}, self.names)

    def _mentioned(self) -> list[str]:
        tables: list[Collection[str]] = [self.reads, *self.reads.values(), *self.counts.values()]
        return [*self.names, *sorted({name for table in tables for name in table})]

    def _relabelled(self, labels: Mapping[str, str], names: Iterable[str]) -> "Record":
        return Record(
            names=tuple(labels[name] for name in names),
            reads={
                labels[predictor]: {labels[s]: n for s, n in subjects.items() if s in labels}
                for predictor, subjects in self.reads.items()
                if predictor in labels
            },
            counts={
                what: {labels[name]: n for name, n in counts.items() if name in labels}
                for what, counts in self.counts.items()
            },
        )

    def _read(self, predictor: str, subject: str, right: int, tried: int) -> "Record":
        subjects = self.reads.get(predictor, {})
        was_right, had_tried = subjects.get(subject, (0, 0))
        subjects = {**subjects, subject: (was_right + right, had_tried + tried)}
        return self.but(reads={**self.reads, predictor: subjects})

    def _count(self, what: str, name: str, more: int) -> "Record":
        counts = self.counts.get(what, {})
        return self.but(counts={**self.counts, what: {**counts, name: counts.get(name, 0) + more}})
