"""Which one remark to make at a reveal, if any. About half of them pass in silence."""

from collections.abc import Collection
from hashlib import blake2b

from skill.party.memory.story import Story

# Each kind, the most pressing first, and how often a game may have it.
_A_GAME = {
    "own_comeback": None,
    "rally": 1,
    "close": 2,
    "streak": 2,
    "agree": 1,
    "comeback": None,
    "recollection": 1,
    "token": 2,
    "fooled": 2,
    "lone": 1,
}
# These will not come again, so they may follow another remark.
NEWS = ("own_comeback", "rally", "close")
# The reveals that must pass before the same observation is made again.
_REST = 4


def chosen(kinds: Collection[str], story: Story, seed: str) -> str:
    """`story` is the game before this reveal. The same `seed` gives the same choice."""
    lately = [moment.remark for moment in story.in_order[-_REST:]]
    has_just_spoken, has_spoken_twice = (len(lately) >= n and all(lately[-n:]) for n in (1, 2))
    is_heads = blake2b(seed.encode(), digest_size=1).digest()[0] % 2
    for kind, most in _A_GAME.items():
        is_stale = most and (story.made.get(kind, 0) >= most or kind in lately)
        may_follow = kind in NEWS or (kind == "comeback" and is_heads and not has_spoken_twice)
        if kind in kinds and not is_stale and (may_follow or not has_just_spoken):
            return kind
    return ""
