"""A command's slots, as the seats, names, numbers and terms that they stand for."""

from collections.abc import Sequence
from typing import Any, get_args

from skill.cards.built_in import packs_in
from skill.games.question import Term
from skill.games.race import Length
from skill.games.registry import GAMES
from skill.language.hearing.counts import hear_count
from skill.language.hearing.names import hear_name, hear_names
from skill.language.hearing.result import Sure
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.words import normalise
from skill.language.understanding.answers import hear_person, hear_term
from skill.language.understanding.remembered import absent_person, someone_in
from skill.language.understanding.situation import Situation
from skill.language.understanding.templates import Intent
from skill.party import moves
from skill.party.moves import Command, Missed, Move
from skill.party.questions import FURTHEST_RULING
from skill.party.remarks import Remark

# These may be asked of someone who is not at the table.
_OF_THE_RECORD = ("who_knows_best", "how_well_known")


def command_in(intent: Intent, at: Situation) -> Command | Missed:
    """Missed if the words had a command's shape but not its sense."""
    if intent.name == "rename_player" and _is_a_piece(intent.slots.get("new_name", ""), at):
        slots = {"player": intent.slots.get("player", ""), "piece": intent.slots["new_name"]}
        intent = Intent("change_piece", slots)
    fields: dict[str, Any] = {"of_speaker": "of_speaker" in at.language.commands[intent.name]}
    is_loose = at.language.commands[intent.name].get("ignores_slots")
    for slot, text in () if is_loose else intent.slots.items():
        filled = _filled(slot, text, at) if text else {}
        if slot == "player" and (absent := absent_person(text, at)):
            missing = Remark("no_such_player", text=absent, players=at.party.seat_ids)
            filled = {"person": absent} if intent.name in _OF_THE_RECORD else missing
        if isinstance(filled, Remark):
            return Missed(filled)
        fields |= filled | {"names": [*fields.get("names", ()), *filled.get("names", ())]}
    return Command(name=intent.name, **fields)


def regrouping(intent: Intent, at: Situation) -> Move:
    """A double name was taken for two players, or two players for one double name."""
    people, text = at.party.people, " ".join(intent.slots.values())
    parts = [hear_name(at.utterance(part)) or part for part in intent.slots.values()]
    runs = ((first, last) for first in range(len(people)) for last in range(first, len(people)))
    for first, last in runs if at.party.game and not at.party.state else ():
        if normalise(" ".join(people[first : last + 1])) == normalise(" ".join(parts)):
            return moves.Names((*people[:first], *parts, *people[last + 1 :]), afresh=True)
    return Missed(Remark("no_such_player", text=text, players=at.party.seat_ids))


def _filled(slot: str, text: str, at: Situation) -> dict[str, Any] | Remark:
    said = at.utterance(text)
    match slot:
        case "player":
            if not at.seats:
                return Remark("no_players_yet")
            if said.plain in at.language.shared["speaker"]["words"]:
                return {"of_speaker": True}
            heard = hear_person(
                at.utterance(said.vocab.rewritten(text, "names.without_possessive")), at
            )
            if isinstance(heard, Sure):
                person = heard.value if heard.value in at.party.people else ""
                return {"seat": at.everyone[heard.value], "person": person}
            if heard and len(said.words) == 1 and said.plain not in said.vocab["talk.small"]:
                return {}
            return Remark("no_such_player", text=text, players=at.party.seat_ids)
        case "child":
            if not at.party.live and (name := hear_name(said)):
                return {"names": [name]}
            if isinstance(hear_person(said, at), Sure):
                return {}
            return Remark("no_such_player", text=text, players=at.party.seat_ids)
        case "new_name" | "partner_name":
            names = [name] if (name := hear_name(said)) else hear_names(said)
            return {"names": names} if names else Remark("not_a_name")
        case "someone":
            return someone_in(text.removesuffix("'s"), at)
        case "spaces" | "count":
            number = hear_count(said, FURTHEST_RULING)
            return {"number": number.value} if isinstance(number, Sure) else {}
    if not (terms := _terms_for(slot, at)):
        return {}
    term = hear_term(said, terms)
    if slot == "length" and term and term != _length_named(said):
        term = None  # "A first one" only sounds like "a fast one".
    return {slot: term} if term else Remark(f"no_such_{slot}", terms=tuple(map(Term, terms)))


def _length_named(said: Utterance) -> str | None:
    lengths, plain = said.language.terms["lengths"], f" {said.plain} "
    named = (key for key in lengths for way in lengths[key] if f" {normalise(way)} " in plain)
    return next(named, None)


def _terms_for(slot: str, at: Situation) -> Sequence[str]:
    games = [at.party.rules] if at.party.game else GAMES.values()
    terms: dict[str, Sequence[str]] = {
        "game": list(GAMES),
        "length": get_args(Length),
        "pack": packs_in(at.language),
        "piece": [piece for game in games for piece in game.pieces],
        "topic": [*GAMES, *at.language.terms["topics"]],
    }
    return terms.get(slot, ())


def _is_a_piece(text: str, at: Situation) -> bool:
    pieces = at.party.rules.pieces if at.party.live else ()
    return any(normalise(text) == normalise(at.language.names[piece]) for piece in pieces)
