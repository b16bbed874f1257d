"""Which question is open: a side question, a step of set-up, or the game's own."""

from dataclasses import replace
from hashlib import blake2b
from typing import Any

from skill.cards.card import YES_NO
from skill.games.actions import Shortcut
from skill.games.game import Game
from skill.games.question import Form, Question
from skill.games.race import without
from skill.games.registry import GAMES
from skill.party.household import Aside, Household
from skill.party.moves import Answer, Command, Move, SideAnswer
from skill.party.party import Party

FURTHEST_RULING = 50
MAX_ANSWER_LENGTH = 80
_FORM_TO_FILL = {"confirmed": Form.YES_NO, "dictated": Form.TEXT}
_ASIDE_FORMS = {
    "which_player": Form.PLAYER,
    "who_asks": Form.PLAYER,
    "which_piece": Form.TERM,
    "which_pack": Form.TERM,
    "which_person": Form.NAME,
    "own_name": Form.NAME,
    "new_player": Form.NAME,
    "new_name": Form.NAME,
    "how_far": Form.COUNT,
    "which_space": Form.COUNT,
    **dict.fromkeys(("check", "carry_on", "rematch", "is_a_name", "is_one_person"), Form.YES_NO),
}


def question_id(question: Question) -> str:
    """What an answer carries, to show which question it answers."""
    parts = (question.what, question.who, question.step, question.choices, question.text)
    counted = question.number if question.form is Form.GUESS else 0
    counted = question.calling.index if question.calling else counted
    return blake2b(ascii((parts, counted)).encode(), digest_size=4).hexdigest()


def button_values(question: Question) -> list[bool | int | str]:
    """The answers on offer, in the order that screens and `play --json` list them."""
    match question.form:
        case Form.OPTION:
            return list(range(len(question.choices)))
        case Form.COUNT:
            return list(range(question.number + 1))
        case Form.PLAYER | Form.TERM:
            return list(question.choices)
        case Form.READY:
            return [True]
        case Form.YES_NO:
            return [True, False]
        case Form.NAMES if question.choices:
            return [True, False]
        case _:
            return []


def offers(household: Household) -> list[Move]:
    """What each button for the open question does: its answers, and then the other ways on."""
    question = open_question(household)
    answer = SideAnswer if household.aside else Answer
    offered: list[Move] = [answer(value) for value in button_values(question)]
    offered += map(Shortcut, question.shortcuts)
    may_cancel = household.aside or household.party.clashes
    return [*offered, Command(name="cancel")] if may_cancel else offered


def open_question(household: Household) -> Question:
    if household.aside:
        return _aside_question(household.aside, household.party)
    return party_question(household.party)


def party_question(party: Party) -> Question:
    if state := party.live:
        return in_this_game(party.rules.question(state), party)
    return in_this_game(_setup_question(party), party)


def in_this_game(question: Question, party: Party) -> Question:
    """Nobody answers for the guest."""
    people = without(question.players, *party.guests) if party.live else question.players
    return replace(question, step=f"{party.games_begun}.{question.step}", players=people)


def fits(party: Party, game: Game[Any]) -> bool:
    return game.fewest <= len(party.seats) <= game.most and (game.takes_guests or not party.guests)


def game_that_fits(party: Party) -> Game[Any] | None:
    return next((game for game in GAMES.values() if fits(party, game)), None)


def missing_role(party: Party) -> str | None:
    return next((role for role in party.rules.roles if role not in party.roles), None)


def _setup_question(party: Party) -> Question:
    seats = party.seat_ids
    if party.clashes:
        clash = party.clashes[0]
        return Question("nickname", Form.NAME, text=clash.name)
    match party.stage:
        case "game":
            return Question("game", Form.TERM, choices=tuple(GAMES))
        case "players":
            return Question("players", Form.NAMES, players=seats, number=len(seats))
        case "same_players" | "everyone":
            step = " ".join(seats)
            return Question(party.stage, Form.NAMES, None, YES_NO, players=seats, step=step)
        case "headcount":
            other = game_that_fits(party) or party.rules
            return Question("headcount", Form.YES_NO, term=other.key)
        case "offer_teams" | "teams":
            size, step = len(party.people), " ".join(party.people)
            return Question(party.stage, Form.YES_NO, step=step, number=size, term=party.rules.key)
        case "roles":
            taken = (party.roles[role] for role in party.rules.roles if role in party.roles)
            return Question(
                missing_role(party) or "",
                Form.PLAYER,
                choices=without(seats, *taken, *party.guests),
            )
        case "playing":
            return Question("again", Form.YES_NO)


def _aside_question(aside: Aside, party: Party) -> Question:
    form = _FORM_TO_FILL.get(aside.fills) or _ASIDE_FORMS[aside.what]
    beneath = question_id(party_question(party))
    return Question(
        aside.what,
        form,
        choices=party.seat_ids if form is Form.PLAYER else aside.choices,
        shortcuts=("card_done",) if aside.what == "card_next_option" else (),
        step=f"{beneath}.{aside.command and aside.command.name}",
        player=aside.command.seat if aside.command else None,
        players=party.seat_ids,
        number=FURTHEST_RULING if form is Form.COUNT else 0,
        text=aside.text,
        term=party.game,
    )
