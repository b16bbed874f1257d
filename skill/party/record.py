"""Who has read whom right, and who has won: for one game, or for all of a household's."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from skill.games.events import Chose, Counted, Event, Read
from skill.games.frozen import Frozen
from skill.games.question import SeatId
from skill.party.pairs import Pairs
from skill.party.tastes import NONE, Tastes, added, shown_by

# Or everyone at the last table, if that is more.
NAMES_KEPT = 16


class Record(Frozen):
    """Kept by name, since the same people come back to different seats."""

    # The most recent players first.
    names: tuple[str, ...] = ()
    # predictor -> subject -> (times right, times tried)
    reads: Pairs = {}
    # what, such as "wins" -> name -> how often
    counts: dict[str, dict[str, int]] = {}
    # name -> what their own answers have shown
    tastes: dict[str, Tastes] = {}
    # For two who have played alone together, both ways round: their best game's (right, tried).
    best_together: Pairs = {}

    def noting(self, events: Iterable[Event], people: Mapping[SeatId, Sequence[str]]) -> "Record":
        """`people` has the one who is up first, and leaves out the guest, who has no record."""
        record = self
        for event in events:
            match event:
                case Read(player, subject, right) if player in people and subject in people:
                    record = record._read(people[player][0], people[subject][0], right, 1)
                case Chose(player, card, choice) if player in people and card.traits:
                    record = record._taste(people[player][0], shown_by(card, choice))
                case Counted(player, what) if player in people:
                    # A whole team wins. Anything else is one person's doing.
                    for name in people[player] if what == "wins" else people[player][:1]:
                        record = record._count(what, name, 1)
        return record

    def plus(self, game: "Record", players: Sequence[str]) -> "Record":
        """This record with a game's added, keeping only the most recent names."""
        record = self
        for predictor, subjects in game.reads.items():
            for subject, (right, tried) in subjects.items():
                record = record._read(predictor, subject, right, tried)
        # Whatever else a game counts is only for its own awards.
        for name, count in game.counts.get("wins", {}).items():
            record = record._count("wins", name, count)
        for name, shown in game.tastes.items():
            record = record._taste(name, shown)
        recent = list(dict.fromkeys([*players, *game.mentioned(), *self.names]))
        recent = recent[: max(NAMES_KEPT, len(players))]
        return record._relabelled({name: name for name in recent}, recent)

    def renaming(self, old: str, new: str) -> "Record":
        """A name that has a record already keeps it, and the old name keeps its own."""
        mentioned = self.mentioned()
        if new in mentioned or old not in mentioned:
            return self
        return self._relabelled({name: name for name in mentioned} | {old: new}, self.names)

    def without(self, name: str) -> "Record":
        others = {other: other for other in self.mentioned() if other != name}
        return self._relabelled(others, [other for other in self.names if other != name])

    def mentioned(self) -> list[str]:
        keyed: list[Collection[str]] = [self.reads, *self.reads.values(), *self.counts.values()]
        return [*self.names, *sorted({name for each in (*keyed, self.tastes) for name in each})]

    def _relabelled(self, labels: Mapping[str, str], names: Iterable[str]) -> "Record":
        def of_pairs(pairs: Pairs) -> Pairs:
            kept = ((first, seconds) for first, seconds in pairs.items() if first in labels)
            return {labels[a]: {labels[b]: bs[b] for b in bs if b in labels} for a, bs in kept}

        return Record(
            names=tuple(labels[name] for name in names),
            reads=of_pairs(self.reads),
            tastes={labels[name]: shown for name, shown in self.tastes.items() if name in labels},
            best_together=of_pairs(self.best_together),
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

    def _taste(self, name: str, shown: Tastes) -> "Record":
        return self.but(tastes={**self.tastes, name: added(self.tastes.get(name, NONE), shown)})
