"""Hears the name of anyone whom the household remembers, at the table or not."""

from typing import Any

from skill.language.hearing.players import hear_player
from skill.language.hearing.result import Sure
from skill.language.understanding.situation import Situation
from skill.party.remarks import Remark


def someone_in(text: str, at: Situation) -> dict[str, Any] | Remark:
    """Fills a command's `about`. It stays empty for the guest, of whom nothing is kept."""
    guests = [at.names[seat] for seat in at.party.guests]
    known = [*at.party.known_names, *guests]
    heard = hear_player(at.utterance(text), known) if known else None
    if not isinstance(heard, Sure):
        is_me = at.utterance(text).plain in at.language.shared["speaker"]["words"]
        return Remark("say_your_name") if is_me else Remark("nobody_called", text=text)
    return {} if heard.value in guests else {"about": heard.value}
