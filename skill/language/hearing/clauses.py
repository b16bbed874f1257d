"""Split several players' predictions into who says what."""

from dataclasses import dataclass, field

from skill.language.hearing.options import Card
from skill.language.hearing.pieces import PADDING, Kind, cut
from skill.language.hearing.speakers import Crowd, Speaker, find_speakers
from skill.language.hearing.vocabulary import Vocabulary
from skill.language.hearing.words import Words


@dataclass
class Clause:
    who: list[str | Crowd]
    words: Words = ()
    but: list[str] = field(default_factory=list)  # "Everyone but Sam"
    copying: str | None = None  # "Same as Sam"
    excepted: bool = False  # "Everyone says B except Sam", who need not answer yet
    sure: bool = True


def clauses(
    words: Words, card: Card, names: tuple[str, ...], *, asked: str, subject: str
) -> list[Clause]:
    opening, speakers = find_speakers(words, card, names)
    if asked != subject:
        opening, speakers = _without_talk_of(card.vocab, subject, opening, speakers)
    speakers = [s._replace(who=asked) if s.who is Crowd.ME else s for s in speakers]
    if speakers and _names_come_last(opening, speakers, card):
        opening, speakers = (), _turned_round(opening, speakers, card)
    if not speakers:
        return [Clause([asked], opening)]
    for_self = set(opening) & card.vocab["predictions.for_oneself"]
    if card.is_yes_or_no and not for_self and not card.is_mentioned(opening):
        # "Yeah, Sam says no" is only Sam's answer.
        opening = opening if card.vocab.ending(opening, "predictions.same_as") else ()
    said = [Clause([], opening)]
    for speaker in speakers:
        _add(said, speaker, card, asked)
    return [clause for clause in said if clause.who]


def _add(said: list[Clause], speaker: Speaker, card: Card, asked: str) -> None:
    vocab = card.vocab
    clause, who = said[-1], speaker.who
    borrowing, excepting, echoing = (
        vocab.ending(clause.words, f"predictions.{key}") for key in ("same_as", "but", "so_does")
    )
    clause.words = clause.words[: len(clause.words) - (borrowing or excepting or echoing)]
    answered = bool(clause.copying) or _holds_an_answer(clause.words, card)
    if not clause.who and (answered or borrowing):
        clause.who = [asked]
    crowded = any(isinstance(earlier, Crowd) for earlier in clause.who)
    joined = set(clause.words) <= vocab["predictions.joining"]

    if borrowing and isinstance(who, str):
        clause.copying = None if answered else who
        clause.words += speaker.then
    elif crowded and not answered and isinstance(who, str) and (excepting or clause.but):
        clause.but.append(who)
        clause.words = speaker.then
    elif joined and not answered:
        clause.who.append(who)
        clause.words = speaker.then
    else:
        corrected = any(piece.kind is Kind.CORRECTION for piece in cut(vocab, clause.words))
        if not answered and (corrected or clause.who == [asked]):
            clause.who = []  # "Sam, no, Maya says B"; "and I think Maya says B".
        elif answered:
            clause.words = _without_last_correction(clause.words, card)
        as_before = " ".join(speaker.then) in vocab["predictions.too"] if speaker.then else echoing
        then = vocab.first("predictions.same") if as_before else speaker.then
        said.append(Clause([who], then, excepted=bool(excepting)))
    said[-1].sure &= speaker.sure


def _without_talk_of(
    vocab: Vocabulary, subject: str, opening: Words, speakers: list[Speaker]
) -> tuple[Words, list[Speaker]]:
    """Leo is not the speaker in "Leo would pick B" or "I think Leo says B"."""
    kept: list[Speaker] = []
    for speaker in speakers:
        before = kept[-1].then if kept else opening
        owns = speaker.said_as[-1] == vocab.rewritten(vocab.split(subject)[-1], "names.possessive")
        about = speaker.who == subject and (
            vocab.ending(before, "predictions.opinion")
            or set(speaker.then[:2]) & vocab["predictions.foretelling"]
            or (owns and vocab["predictions.own_answer"].isdisjoint(speaker.then))
        )
        if not about and not vocab.ending(before, "talk.reason"):
            kept.append(speaker)
            continue
        remark = (*before, *vocab.first("predictions.they"), *speaker.then)
        if kept:
            kept[-1] = kept[-1]._replace(then=remark)
        else:
            opening = remark
    return opening, kept


def _names_come_last(opening: Words, speakers: list[Speaker], card: Card) -> bool:
    """As in "B for Sam and C for Maya"."""
    return (
        bool(card.vocab.ending(opening, "predictions.given_to"))
        and _holds_an_answer(opening[:-1], card)
        and not _holds_an_answer(speakers[-1].then, card)
    )


def _turned_round(opening: Words, speakers: list[Speaker], card: Card) -> list[Speaker]:
    turned, answer = [], opening[:-1]
    for speaker in speakers:
        turned.append(speaker._replace(then=answer))
        if _holds_an_answer(speaker.then, card):
            link = card.vocab.ending(speaker.then, "predictions.given_to")
            answer = speaker.then[: len(speaker.then) - link]
    return turned


def _without_last_correction(words: Words, card: Card) -> Words:
    """In "Sam says A, no, Maya says C" the "no" withdraws nothing that the next clause leaves."""
    last = card.cut(words)[-1:]
    if last and last[0].kind is Kind.CORRECTION and not card.is_yes_or_no:
        return words[: -len(last[0].words)]
    return words


def _holds_an_answer(words: Words, card: Card) -> bool:
    if card.is_yes_or_no and set(words) & (card.vocab["yes_no.yes"] | card.vocab["yes_no.no"]):
        return True
    return bool(card.vocab.ending(words, "predictions.same")) or any(
        piece.kind not in (*PADDING, Kind.CORRECTION) for piece in card.cut(words)
    )
