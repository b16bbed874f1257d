"""Trains each language's model from its examples. The skill itself never imports this.

python -m skill.language.hearing.loose.training [LOCALE...]
"""

import gzip
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import click
import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from skill.language.catalogue import FOLDER, language_for
from skill.language.hearing.loose.examples import (
    REFUSED,
    BadExample,
    Example,
    Examples,
    fingerprint,
)
from skill.language.hearing.loose.features import OPTION, of_mention, of_sentence
from skill.language.hearing.loose.model import FILE, SCALE
from skill.language.hearing.loose.noise import noise
from skill.language.hearing.loose.ordinary import Dictionary
from skill.language.hearing.loose.spoken import Spoken
from skill.language.hearing.vocabulary import Vocabulary, vocabulary

Case = tuple[set[str], str, float]  # Features, the right label, and how much it counts

_RAREST = 4  # A feature must be seen this often.
_FREEDOM = 0.45  # Less makes the weights smaller and the model less sure of itself.
# Templates show best how an answer is put, but spoken lines how often each kind of thing is said.
_DRAWN = 0.4
_LONE_WORD_COPIES = 15
_EXPECTING_AN_ANSWER = 1.0  # Just after a question, talk is rarer than among the examples.
_LIGHTEST = 0.08  # Lighter weights are dropped, which is most of them.


def train(vocab: Vocabulary) -> dict[str, Any]:
    templates, spoken = Examples(vocab), Spoken(vocab)
    counts = spoken.words()
    # A word that is said only once stands in for those that the model will never have met.
    familiar = templates.words() | {word for word in counts if counts[word] > 1}
    on_cards = _card_words(vocab)
    cases: dict[str, list[Case]] = {"kind": [], "verdict": [], "whose": [], "mention": []}
    drawn, said = list(templates), list(spoken.examples(Dictionary(vocab, familiar, on_cards)))
    written = [*drawn, *said]
    drawn += [*_lone_words(written), *noise(written)]
    for examples, weight in ((drawn, _DRAWN), (said, 1)):
        for example in examples:
            for classifier, (seen, label) in _cases(vocab, example):
                cases[classifier].append((seen, label, weight if classifier == "kind" else 1))
    return {
        "fingerprint": fingerprint(vocab),
        "words": " ".join(sorted(familiar)),
        "rare_words": " ".join(sorted(on_cards.union(counts) - familiar)),
        "classifiers": {name: _fitted(each) for name, each in cases.items()},
    }


def _lone_words(written: Sequence[Example]) -> list[Example]:
    """A word such as "bingo" is met too seldom to hold its own against the noise."""
    lone = {(each.label, each.tokens[0]) for each in written if len(each.tokens) == 1}
    meant = [Example(label, [word]) for label, word in sorted(lone) if not word.startswith("{")]
    return meant * _LONE_WORD_COPIES


def _card_words(vocab: Vocabulary) -> set[str]:
    """Those written in lower case, since the rest may be names."""
    cards = " ".join(path.read_text("utf-8") for path in vocab.language.files("cards/*.txt"))
    return {vocab.plain(word) for word in re.findall(r"\w{4,}", cards) if word.islower()}


def _cases(vocab: Vocabulary, example: Example) -> Iterator[tuple[str, tuple[set[str], str]]]:
    """What one example teaches each classifier."""
    label, tokens, scene = example
    masked = [OPTION if token == REFUSED else token for token in tokens]
    seen, answer = of_sentence(vocab, masked, scene), label.removesuffix("_for_all")
    yield "kind", (seen, "verdict" if answer in ("yes", "no") else answer)
    if answer in ("yes", "no"):
        yield "verdict", (seen, answer)
    if answer in ("yes", "no", "option"):
        yield "whose", (seen, "own" if answer == label else "everyone")
    for at, token in enumerate(tokens if answer == "option" else ()):
        if token in (OPTION, REFUSED):
            mention = of_mention(vocab, masked, at)
            yield "mention", (mention, "chosen" if token == OPTION else "refused")


def _fitted(cases: Sequence[Case]) -> dict[str, Any]:
    """A logistic regression for each label against the rest."""
    counter = CountVectorizer(analyzer=list, min_df=_RAREST, dtype=np.float64)
    seen = counter.fit_transform(features for features, _, _ in cases)
    seen.sort_indices()
    right = np.array([label for _, label, _ in cases])
    counts = np.array([weight for _, _, weight in cases])
    labels = [label for label, _ in Counter(right.tolist()).most_common()]
    fit = LogisticRegression(C=_FREEDOM, solver="liblinear", dual=True, tol=0.1, random_state=0)
    fit.set_params(fit_intercept=False)  # Every sentence has the feature "^".
    names, weights = counter.get_feature_names_out(), dict[str, str]()
    # With two labels, the second's weights would only mirror the first's.
    for place, label in enumerate(labels if len(labels) > 2 else labels[:1]):
        row = fit.fit(seen, right == label, counts).coef_[0]
        if label == "talk":
            row[counter.vocabulary_["^"]] -= _EXPECTING_AN_ANSWER
        for at in np.flatnonzero(abs(row) >= _LIGHTEST):
            pair = f"{place} {round(row[at] * SCALE)}"
            weights[names[at]] = f"{weights.get(names[at], '')} {pair}".lstrip()
    return {"labels": labels, "weights": weights}


@click.command(help=__doc__.splitlines()[0])
@click.argument("locales", nargs=-1)
def main(locales: tuple[str, ...]) -> None:
    known = sorted(path.parents[1].name for path in FOLDER.glob("*/hearing/examples"))
    for code in [locale[:2] for locale in locales] or known:
        if code not in known or language_for(code).code != code:
            raise click.ClickException(f"{code} needs hearing/examples/ and commands.toml")
        try:
            model = train(vocabulary(language_for(code)))
        except BadExample as error:
            raise click.ClickException(f"{code}: {error}") from error
        text = json.dumps(model, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
        size = (FOLDER / code / FILE).write_bytes(gzip.compress(text.encode(), mtime=0))
        click.echo(f"{code}: {size // 1024} KB")


if __name__ == "__main__":
    main()
