"""Several answers in a row with no names: "B, B, C"."""

from skill.language.hearing.options import Card
from skill.language.hearing.pieces import PADDING, Kind, Piece, is_talk
from skill.language.hearing.result import OutOfRange
from skill.language.hearing.words import Words

Listed = int | OutOfRange | None  # None is a pass.


def listed_answers(words: Words, card: Card, expected: int) -> list[Listed]:
    """The answers in order, or [] if anything else was said, such as "no wait"."""
    vocab = card.vocab
    if len(words) == 1 and _is_run_together(words[0], card, expected):
        words = tuple(words[0])
    if len(words) < 2:
        return []
    verdicts = vocab["yes_no.yes"] | vocab["yes_no.no"] if card.is_yes_or_no else ()
    if any(word in verdicts for word in words) and card.is_mentioned(words):
        return []  # "No, A" is a correction.
    in_numbers = any(vocab.numbers.value(word) for word in words)
    answers: list[Listed] = []
    previous = None
    for piece in card.cut(words):
        said = piece.text
        if said in verdicts:
            answers.append(0 if said in vocab["yes_no.yes"] else 1)
        elif (
            piece.kind is Kind.ECHO
            and is_talk(vocab, piece.words)
            and said not in vocab["options.sure_echoes"]
            and not in_numbers
        ):
            continue  # "C too"
        elif len(piece.values) == 1:
            if not (previous and _says_it_again(previous, piece)):
                answers += [value for value in piece.values if isinstance(value, int | OutOfRange)]
            previous = piece
        elif said in vocab["predictions.pass"]:
            answers.append(None)
        elif piece.words == vocab.first("predictions.same") and answers:
            answers.append(answers[-1])
        elif piece.kind not in PADDING or (answers and piece.kind is Kind.CARRIER):
            return []
    return answers


def _is_run_together(word: str, card: Card, expected: int) -> bool:
    """Recognisers write "B, B, C" as "BBC", and "two, two, three" as "223"."""
    return (
        len(word) == expected
        and (set(word) <= set(list(card.vocab["options.letters"])[:4]) or set(word) <= set("1234"))
        and word not in card.vocab["options.not_letters"]
        and not any(piece.kind in (Kind.WHOLE, Kind.PART) for piece in card.cut((word,)))
    )


def _says_it_again(previous: Piece, piece: Piece) -> bool:
    """Whether it is one answer put two ways, as in "B, your phone"."""
    in_words = {previous.kind, piece.kind} & {Kind.WHOLE, Kind.PART}
    return bool(in_words) and previous.values == piece.values and previous.words != piece.words
