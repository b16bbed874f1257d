"""The trained model: for each of a few questions about a sentence, a weight for each feature."""

import gzip
import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from skill.language.language import Language

FILE = "hearing/model.json.gz"
SCALE = 50  # Weights are kept as whole numbers.


@dataclass(frozen=True)
class Classifier:
    labels: list[str]
    # Pairs of a label's place and its weight, as text, since few are ever looked at.
    weights: dict[str, str]

    def odds(self, features: Iterable[str]) -> dict[str, float]:
        """Each label's probability, the likeliest first."""
        scores = [0] * len(self.labels)
        for feature in features:
            numbers = [*map(int, self.weights.get(feature, "").split())]
            for label, weight in zip(numbers[::2], numbers[1::2], strict=True):
                scores[label] += weight
        best = max(scores)
        shares = [math.exp((score - best) / SCALE) for score in scores]
        total = sum(shares)
        ranked = sorted(zip(shares, self.labels, strict=True), reverse=True)
        return {label: share / total for share, label in ranked}


@dataclass(frozen=True)
class Model:
    # Tells whether the examples have changed since it was trained.
    fingerprint: str
    words: str
    # Ordinary words that it has no weights for, such as those of the built-in cards.
    rare_words: str
    kind: Classifier  # An option, a verdict, doubt, one of the requests...
    verdict: Classifier  # Yes or no
    whose: Classifier  # The speaker's own, or everyone's
    mention: Classifier  # Chosen or refused


@cache
def model_of(language: Language) -> Model | None:
    """Read when the first loose sentence is heard. A language with none has only the rules."""
    for path in language.files(FILE)[-1:]:
        stored = json.loads(gzip.decompress(path.read_bytes()))
        classifiers = {name: Classifier(**each) for name, each in stored["classifiers"].items()}
        return Model(stored["fingerprint"], stored["words"], stored["rare_words"], **classifiers)
    return None
