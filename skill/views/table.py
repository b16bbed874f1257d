"""The one filter for what the whole table may see."""

from dataclasses import replace

from skill.cards.card import YES_NO
from skill.games import art
from skill.games.game import View
from skill.games.question import Question
from skill.language.labels import labels
from skill.language.language import Language
from skill.language.phrasing.voice import Voice
from skill.party.household import Household
from skill.party.party import Party
from skill.party.phone_seats import open_claim
from skill.party.phones import may_move_on
from skill.party.playing import closing
from skill.party.questions import open_question
from skill.party.remarks import Remark
from skill.views.asking import asking, in_words
from skill.views.model import Art, CardFace, Player, Result, TableView, Verdict
from skill.views.recap import recap


def table_view(
    household: Household, language: Language, now: float, instead: Question | None = None
) -> TableView:
    """`instead` is a question that is not the household's, for when that cannot be read."""
    party, question = household.party, instead or open_question(household)
    extras = [*question.shortcuts, *(["cancel"] if household.aside or party.clashes else [])]
    awaits_phones = bool(household.phones(now).intersection(question.awaits))
    return replace(
        view_at(party, household, language, now),
        asking=replace(asking(question, party, language, extras), awaits_phones=awaits_phones),
        may_move_on=may_move_on(household, now),
        claim=_claim(household, language, now),
        recap=recap(party, Voice(language, party, {})) if party.state and not party.live else None,
    )


def view_at(party: Party, household: Household, language: Language, now: float) -> TableView:
    """The view part-way through a reply, with the party as it stood then, and no question."""
    state, rules, room = party.state, party.rules, household.open_room(now)
    seen = rules.view(state, None) if state else None
    # A player who is joining or leaving has a seat for a little longer than a piece.
    names = {s: n for s, n in labels(party, language).items() if not state or s in state.seats}
    pieces, phones, voice = (
        party.pieces_in(rules),
        household.phones(now),
        Voice(language, party, {}),
    )
    is_over, winners = bool(state and state.over), state.winners if state else ()
    ending = Remark("ending_winners" if winners else "ending_no_winner", players=winners)
    return TableView(
        game=party.game,
        title=language.names[party.game] if party.game else "",
        board=tuple(_art(kind, party, language) for kind in state.board) if state else (),
        players=tuple(
            Player(
                seat=seat.id,
                name=names[seat.id],
                members=seat.people,
                up=seat.in_turn[0] if seat.people else names[seat.id],
                piece=rules.pieces.index(pieces[seat.id]) if seat.id in pieces else None,
                piece_name=language.names[pieces[seat.id]] if seat.id in pieces else "",
                space=state.spaces[seat.id] if state else 0,
                has_phone=seat.id in phones,
                is_locked_in=bool(seen and seat.id in seen.locked_in),
                prediction=seen.predictions.get(seat.id) if seen else None,
            )
            for seat in party.seats
            if seat.id in names
        ),
        turn=seen.turn if seen and seen.turn in names else None,
        token=_art("token", party, language) if "token" in rules.art else None,
        holder=seen.holder if seen else None,
        card=_card(seen, party, language) if seen and seen.turn in names and not is_over else None,
        result=_result(seen, party, language) if seen else None,
        is_over=is_over,
        winners=winners,
        ending=voice.caption(ending) if is_over else "",
        awards=tuple(map(voice.caption, closing(party))) if winners else (),
        asking=None,
        room_code=room.code if room else None,
        may_move_on=False,
        is_room_locked=bool(room and room.is_locked),
        speech_rate=household.speech_rate,
    )


def _claim(household: Household, language: Language, now: float) -> str:
    if not (claim := open_claim(household, now)):
        return ""
    return Voice(language, household.party, {}).caption(Remark("seat_claimed", player=claim.seat))


def _art(kind: str, party: Party, language: Language) -> Art:
    look = party.rules.art.get(kind) or art.ENDS.get(kind, art.PLAIN)
    term = f"{party.game}_token" if kind == "token" else kind
    return Art(kind, language.names[term], *look)


def _card(seen: View, party: Party, language: Language) -> CardFace | None:
    if not (seen.card or seen.activity):
        return None
    activity = _art(seen.activity, party, language) if seen.activity else None
    stamp = language.names[seen.stamp] if seen.stamp else ""
    return CardFace(seen.card, activity, in_words(seen.options, language), seen.notes, stamp)


def _result(seen: View, party: Party, language: Language) -> Result | None:
    state = party.state
    if not (state and (reveal := state.reveal) and reveal.step == state.step):
        return None
    is_yes_or_no = set(reveal.said.values()) <= set(YES_NO)

    def worded(text: str) -> str:
        return language.names[text] if is_yes_or_no and text in YES_NO else text

    judged = [s for s in state.seats if s in (reveal.said or set(reveal.right) - {reveal.player})]
    return Result(
        seat=reveal.player,
        activity=_art(seen.activity, party, language) if seen.activity else None,
        question=reveal.question,
        answer=worded(reveal.answer),
        is_right=reveal.player in reveal.right,
        verdicts=tuple(
            Verdict(s, worded(reveal.said.get(s, "")), s in reveal.right) for s in judged
        ),
    )
