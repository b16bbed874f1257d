"""What `play --json` prints. docs/interfaces.md promises this shape, which goes by name."""

from typing import Any

from skill.alexa.simulator.device import Played
from skill.cards.card import LETTERS
from skill.views.model import TableView

Json = dict[str, Any]


def json_line(played: Played, view: TableView) -> Json:
    return {
        "intent": played.intent,
        "speech": played.speech,
        "ssml": played.ssml,
        "reprompt": played.reprompt,
        "listening": played.listening,
        "table": table_json(view),
    }


def table_json(view: TableView) -> Json:
    names: dict[str | None, str] = {player.seat: player.name for player in view.players}
    asking, players = view.asking, view.players
    assert asking
    # A question that wants a new name can always be moved on from, by dropping it.
    options = asking.buttons or (asking.extras if asking.what == "nickname" else ())
    return {
        "game": view.game,
        "board": [space.kind for space in view.board],
        "players": [
            {"name": p.name, "space": p.space, "members": list(p.members), "guest": not p.members}
            for p in players
        ],
        "turn": names.get(view.turn),
        "cheese": names.get(view.holder),
        "over": view.is_over,
        "winners": [names[seat] for seat in view.winners],
        "predictions": {p.name: LETTERS[p.prediction] for p in players if p.prediction is not None},
        "asking": {
            "what": asking.what,
            "who": names.get(asking.who),
            "options": [b.label if asking.buttons else b.label.lower() for b in options],
        },
        "card": view.card
        and {"text": view.card.text, "options": list(view.card.options or view.card.notes)},
        "room": view.room_code,
    }
