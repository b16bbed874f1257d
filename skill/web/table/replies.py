"""An outcome as the table's page performs it: line by line, each with what to show."""

from skill.app import Json
from skill.host.outcome import Cue, Outcome
from skill.web.site import as_json


def reply_for(outcome: Outcome) -> Json:
    cues = outcome.cues
    # A reply may have no words, or end before it has come to the table as it now stands.
    if not cues or cues[-1].view is not outcome.view:
        cues = [*cues, Cue((), outcome.view, "", False)]
    earlier = [None, *(cue.view for cue in cues)]
    return {
        "lines": [
            as_json(cue._asdict() | {"view": None if cue.view == shown else cue.view})
            for cue, shown in zip(cues, earlier, strict=False)
        ],
        "view": as_json(outcome.view),
        "is_goodbye": bool(outcome.script.lines) and outcome.question is None,
        "is_forgotten": outcome.is_forgotten,
    }
