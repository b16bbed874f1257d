"""Split several players' predictions into who says what."""

from dataclasses import dataclass, field

from skill.language.hearing.language import phrases
from skill.language.hearing.options import Card
from skill.language.hearing.pieces import PADDING, Kind, cut
from skill.language.hearing.speakers import Crowd, Speaker, find_speakers
from skill.language.hearing.words import Words, split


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
        opening, speakers = _without_talk_of(subject, opening, speakers)
    speakers = [s._replace(who=asked) if s.who is Crowd.ME else s for s in speakers]
    if speakers and _names_come_last(opening, speakers, card):
        opening, speakers = (), _turned_round(opening, speakers, card)
    if not speakers:
        return [Clause([asked], opening)]
    if card.is_yes_or_no and not {"i", "and"} & set(opening) and not card.is_mentioned(opening):
        # "Yeah, Sam says no" is only Sam's answer.
        opening = opening if _ending(opening, "same_as") else ()
    said = [Clause([], opening)]
    for speaker in speakers:
        _add(said, speaker, card, asked)
    return [clause for clause in said if clause.who]


def _add(said: list[Clause], speaker: Speaker, card: Card, asked: str) -> None:
    clause, who = said[-1], speaker.who
    borrowing, excepting = _ending(clause.words, "same_as"), _ending(clause.words, "but")
    echoing = _ending(clause.words, "so_does")
    clause.words = clause.words[: len(clause.words) - (borrowing or excepting or echoing)]
    answered = bool(clause.copying) or _holds_an_answer(clause.words, card)
    if not clause.who and (answered or borrowing):
        clause.who = [asked]
    crowded = any(isinstance(earlier, Crowd) for earlier in clause.who)
    joined = set(clause.words) <= phrases("predictions", "joining")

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
        corrected = any(piece.kind is Kind.CORRECTION for piece in cut(clause.words))
        if not answered and (corrected or clause.who == [asked]):
            clause.who = []  # "Sam, no, Maya says B"; "and I think Maya says B".
        elif answered:
            clause.words = _without_last_correction(clause.words, card)
        as_before = echoing or speaker.then[:1] == ("too",)  # "And Maya too"
        then = ("same",) if as_before and speaker.then in ((), ("too",)) else speaker.then
        said.append(Clause([who], then, excepted=bool(excepting)))
    said[-1].sure &= speaker.sure


def _without_talk_of(
    subject: str, opening: Words, speakers: list[Speaker]
) -> tuple[Words, list[Speaker]]:
    """Leo is not the speaker in "Leo would pick B" or "I think Leo says B"."""
    kept: list[Speaker] = []
    for speaker in speakers:
        before = kept[-1].then if kept else opening
        about = speaker.who == subject and (
            _ending(before, "opinion")
            or set(speaker.then[:2]) & phrases("predictions", "foretelling")
            or (speaker.said_as[-1] == split(subject)[-1] + "s" and "answer" not in speaker.then)
        )
        if not about and not _ending(before, "reason", "talk"):
            kept.append(speaker)
        elif kept:
            kept[-1] = kept[-1]._replace(then=(*before, "they", *speaker.then))
        else:
            opening = (*before, "they", *speaker.then)
    return opening, kept


def _names_come_last(opening: Words, speakers: list[Speaker], card: Card) -> bool:
    """As in "B for Sam and C for Maya"."""
    return (
        bool(_ending(opening, "given_to"))
        and _holds_an_answer(opening[:-1], card)
        and not _holds_an_answer(speakers[-1].then, card)
    )


def _turned_round(opening: Words, speakers: list[Speaker], card: Card) -> list[Speaker]:
    turned, answer = [], opening[:-1]
    for speaker in speakers:
        turned.append(speaker._replace(then=answer))
        if _holds_an_answer(speaker.then, card):
            answer = speaker.then[: len(speaker.then) - _ending(speaker.then, "given_to")]
    return turned


def _without_last_correction(words: Words, card: Card) -> Words:
    """In "Sam says A, no, Maya says C" the "no" withdraws nothing that the next clause leaves."""
    last = card.cut(words)[-1:]
    if last and last[0].kind is Kind.CORRECTION and not card.is_yes_or_no:
        return words[: -len(last[0].words)]
    return words


def _holds_an_answer(words: Words, card: Card) -> bool:
    if card.is_yes_or_no and set(words) & (phrases("yes_no", "yes") | phrases("yes_no", "no")):
        return True
    return bool(_ending(words, "same")) or any(
        piece.kind not in (*PADDING, Kind.CORRECTION) for piece in card.cut(words)
    )


def _ending(words: Words, key: str, file: str = "predictions") -> int:
    """How many of the last words make one of the listed phrases."""
    for length in range(min(len(words), 3), 0, -1):
        if " ".join(words[-length:]) in phrases(file, key):
            return length
    return 0
