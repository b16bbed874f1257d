"""What kind of thing was said, before any question of which answer it was."""

from collections.abc import Sequence
from dataclasses import dataclass

from skill.language.hearing.loose.features import of_sentence
from skill.language.hearing.loose.masking import Setting, Token, masked
from skill.language.hearing.loose.model import Classifier, Model, model_of
from skill.language.hearing.loose.ordinary import dictionary_of
from skill.language.hearing.utterance import Utterance

_MOST_WORDS = 40
# If this is all that the other kinds have between them, none of them is likely.
_TOO_LITTLE = 0.3


@dataclass(frozen=True)
class Gist:
    said: Utterance
    model: Model
    scene: str
    tokens: list[Token]
    # The probability of each kind and each request in hearing/examples/, the likeliest first.
    odds: dict[str, float]

    @property
    def kind(self) -> str:
        return next(iter(self.odds))

    def chance(self, *kinds: str) -> float:
        return sum(self.odds.get(kind, 0.0) for kind in kinds)

    def holds(self, name: str) -> bool:
        """Whether any phrase of this list was said."""
        words = self.said.words
        return any(self.said.vocab.opening(words[at:], name) for at in range(len(words)))

    def ask(self, classifier: Classifier, tokens: Sequence[Token]) -> tuple[str, float]:
        """The likeliest label for these tokens, and its probability."""
        texts = [token.text for token in tokens]
        odds = classifier.odds(of_sentence(self.said.vocab, texts, self.scene))
        return next(iter(odds.items()))


def gist_of(said: Utterance, setting: Setting, ruled_out: Sequence[str] = ()) -> Gist | None:
    """`ruled_out` are kinds that make no sense just now."""
    model = model_of(said.language)
    if model is None or not 0 < len(said.words) <= _MOST_WORDS:
        return None
    tokens = masked(said, setting, dictionary_of(said.vocab))
    odds = model.kind.odds(of_sentence(said.vocab, [t.text for t in tokens], setting.scene))
    left = sum(chance for kind, chance in odds.items() if kind not in ruled_out)
    if left >= _TOO_LITTLE:
        odds = {kind: chance / left for kind, chance in odds.items() if kind not in ruled_out}
    return Gist(said, model, setting.scene, tokens, odds)
