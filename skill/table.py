"""The table: the one view of a household from which every screen is drawn."""

from typing import Any

from skill.games.game import View
from skill.games.question import Form, Question, SeatId
from skill.games.race import Reveal
from skill.host.awards import awards
from skill.host.household import Household
from skill.host.listening import LETTERS
from skill.host.party import Party
from skill.host.phones import private_question
from skill.host.questions import button_values, open_question, question_id
from skill.host.turn import Reply
from skill.language.language import Language
from skill.language.phrasing.voice import caption

Json = dict[str, Any]


def room_view(household: Household, language: Language, now: float) -> Json:
    """What the whole room may know. The keys down to `asking` are promised by `play --json`."""
    party, question = household.party, open_question(household)
    state, names, rules = party.state, party.names, party.rules
    view: View | None = rules.view(state, None) if state else None
    board = state.board if state else ()
    phones = household.phones(now)
    wording = Reply((), None, game=party.game, names=names)
    room = household.room
    return {
        "game": party.game,
        "board": list(board),
        "players": [
            {"name": name, "space": state.spaces[seat] if state else 0}
            for seat, name in names.items()
        ],
        "turn": names[view.turn] if view else None,
        "cheese": names[view.cheese] if view and view.cheese else None,
        "over": bool(state and state.over),
        "winners": [names[winner] for winner in state.winners] if state else [],
        "predictions": {names[p]: LETTERS[i] for p, i in view.predictions.items()} if view else {},
        "asking": _asking(question, party, language),
        "question_id": question_id(question),
        "form": question.form.name.lower(),
        "prompt": caption(question, wording, language),
        "shortcuts": ["cancel"] if household.aside else list(question.shortcuts),
        "title": language.names[party.game] if party.game else None,
        "labels": {space: language.names[space] for space in board},
        "pieces": {
            names[seat]: {"number": rules.pieces.index(piece), "name": language.names[piece]}
            for seat, piece in party.pieces_in(rules).items()
        },
        "activity": view.activity if view else None,
        "card": _card(view) if view and party.live else None,
        "locked_in": [names[seat] for seat in view.locked_in] if view else [],
        "reveal": _reveal(state.reveal, party) if state and state.reveal else None,
        "awards": [caption(award, wording, language) for award in _awards(party)],
        "room": room.code if room and room.expires >= now else None,
        "phones": [name for seat, name in names.items() if seat in phones],
        "all_in": bool(party.live and not household.aside and rules.all_in(state, phones)),
    }


def private_view(household: Household, player: SeatId, language: Language) -> Json:
    """What one player may know besides."""
    party = household.party
    view = party.rules.view(party.state, player) if party.live else None
    question = private_question(party, player)
    return {
        "name": party.names[player],
        "secret": view.secret if view else "",
        "answer": view.answer if view else None,
        "asking": question
        and {
            **_asking(question, party, language),
            "id": question_id(question),
            "form": question.form.name.lower(),
            "text": question.text,
        },
    }


def unreadable_view(language: Language) -> Json:
    """A table with nothing on it, for a household whose document cannot be opened."""
    asking = {"what": "unreadable", "who": None, "options": [language.names["forget_us"]]}
    blank = room_view(Household(seed=""), language, now=0)
    prompt = caption(Question("unreadable", Form.TEXT), Reply((), None), language)
    return {**blank, "asking": asking, "form": "text", "prompt": prompt, "question_id": ""}


def _asking(question: Question, party: Party, language: Language) -> Json:
    who = party.names[question.who] if question.who else None
    return {"what": question.what, "who": who, "options": _options(question, party, language)}


def _options(question: Question, party: Party, language: Language) -> list[str]:
    match question.form:
        case Form.OPTION:
            return list(question.choices)
        case Form.PLAYER:
            return [party.names[SeatId(seat)] for seat in question.choices]
        case Form.COUNT:
            return [str(value) for value in button_values(question)]
        case Form.YES_NO:
            return [language.names["yes"], language.names["no"]]
        case Form.READY:
            return [language.names["ready"]]
        case _:
            return [language.names[term] for term in question.choices]


def _card(view: View) -> Json:
    return {"text": view.card, "options": list(view.options)}


def _reveal(reveal: Reveal, party: Party) -> Json:
    names = party.names
    return {
        "id": f"{party.games_begun}.{reveal.step}",
        "question": reveal.question,
        "player": names[reveal.player],
        "answer": reveal.answer,
        "said": {name: reveal.said[seat] for seat, name in names.items() if seat in reveal.said},
        "right": [names[seat] for seat in reveal.right],
    }


def _awards(party: Party) -> list[Any]:
    return awards(party.tally) if party.state and party.state.winners else []
