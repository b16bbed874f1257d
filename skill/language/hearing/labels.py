"""Ways to point at an option without its words: a letter, a number or a position."""

from collections.abc import Iterator, Sequence

from skill.language.hearing.pieces import Kind, Lexicon
from skill.language.hearing.result import OutOfRange
from skill.language.hearing.vocabulary import Vocabulary, expand
from skill.language.hearing.words import Words

Meaning = int | OutOfRange


def add_labels(lexicon: Lexicon, options: Sequence[Words]) -> None:
    """Add every label that is not already an option in itself, as "2" or "last" may be."""
    vocab = lexicon.vocab
    for index, letter in enumerate(vocab["options.letters"]):
        _add(lexicon, (letter,), _meaning(index, letter.upper(), options))
        for word in vocab["options.before_a_label"]:
            _add(lexicon, (word, letter), _meaning(index, letter.upper(), options))
    for labels in (list(_numbers(vocab, options)), list(_positions(vocab, options))):
        held = _held_labels(vocab, options, [words for words, _ in labels])
        # On a card about numbers, "three" means "three wishes". If just one option has a number
        # in it, "three" could as well be three fingers, so it means both and Alexa checks.
        about_them = len({index for indexes in held.values() for index in indexes}) > 1
        for words, meaning in labels:
            holders = held.get(vocab.singular(words[0]), []) if len(words) == 1 else []
            for value in holders if holders and about_them else [*holders, meaning]:
                _add(lexicon, words, value)


def add_echoes(lexicon: Lexicon, options: Sequence[Words]) -> None:
    """A word that sounds like a label means what the label does, or any option that it is in."""
    for label, listing in lexicon.vocab.data("options.echoes").items():
        echoes = expand(listing)
        named = lexicon.find((label,), 0)
        values = [*(named.values if named else ())]
        if label in lexicon.vocab["options.letters"]:
            nouns = set(echoes) - lexicon.vocab["talk.small"]
            values += [index for index, words in enumerate(options) if nouns & set(words)]
        for value in values:
            # "For" is too common a word to be told that there is no option four.
            for echo in echoes if label.isalpha() or isinstance(value, int) else ():
                lexicon.add((echo,), Kind.ECHO, value)


def _add(lexicon: Lexicon, words: Words, meaning: Meaning) -> None:
    known = lexicon.find(words, 0)
    is_an_option = known and known.kind is Kind.WHOLE and known.words == words
    if not is_an_option and " ".join(words) not in lexicon.vocab["talk.filler"]:  # "Final answer"
        lexicon.add(words, Kind.LABEL, meaning)


def _meaning(index: int, said: str, options: Sequence[Words]) -> Meaning:
    return index if index < len(options) else OutOfRange(said)


def _numbers(vocab: Vocabulary, options: Sequence[Words]) -> Iterator[tuple[Words, Meaning]]:
    for index in range(len(vocab["options.letters"])):
        digits = str(index + 1)
        for label in (digits, vocab.numbers.name(digits)):
            for lead in [(), *((word,) for word in vocab["options.before_a_label"])]:
                yield (*lead, label), _meaning(index, digits, options)
            for word in vocab["options.after_a_number"]:
                yield (label, word), _meaning(index, digits, options)


def _positions(vocab: Vocabulary, options: Sequence[Words]) -> Iterator[tuple[Words, Meaning]]:
    said, last = vocab.language.data("hearing/options"), len(options) - 1
    listings = [(way, _meaning(at, str(at + 1), options)) for at, way in enumerate(said["places"])]
    listings += [(said["last"], last), (said["next_to_last"], max(last - 1, 0))]
    listings += [(said["middle"], last // 2), (said["middle"], (last + 1) // 2)]
    for listing, meaning in listings:
        for position in expand(listing):
            for noun in ["", *vocab["options.after_a_position"]]:
                yield tuple(f"{position} {noun}".split()), meaning


def _held_labels(
    vocab: Vocabulary, options: Sequence[Words], labels: list[Words]
) -> dict[str, list[int]]:
    """The options that hold each number or position word."""
    held: dict[str, list[int]] = {vocab.singular(way[0]): [] for way in labels if len(way) == 1}
    for index, words in enumerate(options):
        for at, word in enumerate(words):
            mere_one = word in vocab["options.mere_one"] and at > 0
            if vocab.singular(word) in held and not mere_one:
                held[vocab.singular(word)].append(index)
    return held
