"""What is remembered of earlier games, besides the record's figures. All of it is by name."""

from collections.abc import Collection, Iterable

from skill.games.frozen import Frozen
from skill.party.memory.story import Highlight

SAYINGS_KEPT = 2
Names = tuple[str, ...]


class Past(Frozen):
    # Who won the last game that had a winner, and who came second.
    winners: Names = ()
    runners_up: Names = ()
    # name -> games won in a row, or below zero games lost in a row
    form: dict[str, int] = {}
    # name -> a question that they were asked, and their answer
    sayings: dict[str, tuple[str, str]] = {}
    # The line of the portrait that ended each of the last few games, if one did.
    portraits: tuple[str, ...] = ()

    def with_result(self, people: Iterable[str], winners: Names, runners_up: Names) -> "Past":
        def form(name: str) -> int:
            was = self.form.get(name, 0)
            return max(was, 0) + 1 if name in winners else min(was, 0) - 1

        forms = self.form | {name: form(name) for name in people}
        return self.but(winners=winners, runners_up=runners_up, form=forms)

    def with_sayings(self, highlights: Iterable[Highlight]) -> "Past":
        new = {each.person: (each.question, each.answer) for each in highlights if each.question}
        kept = list(dict.fromkeys([*new, *sorted(self.sayings)]))[:SAYINGS_KEPT]
        return self.but(sayings={name: (self.sayings | new)[name] for name in kept})

    def without_saying(self, name: str) -> "Past":
        """Each is recalled only once."""
        return self.but(sayings={n: saying for n, saying in self.sayings.items() if n != name})

    def keeping(self, names: Collection[str]) -> "Past":
        return self._relabelled({name: name for name in names})

    def renaming(self, old: str, new: str) -> "Past":
        """As in the record, a name that has a past already keeps it."""
        known = {*self.form, *self.sayings}
        return self if new in known else self._relabelled({n: n for n in known} | {old: new})

    def _relabelled(self, labels: dict[str, str]) -> "Past":
        return self.but(
            winners=tuple(labels[name] for name in self.winners if name in labels),
            runners_up=tuple(labels[name] for name in self.runners_up if name in labels),
            form={labels[name]: run for name, run in self.form.items() if name in labels},
            sayings={labels[name]: said for name, said in self.sayings.items() if name in labels},
        )
