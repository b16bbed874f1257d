"""A deferred dataclass behaves as any other, from its very first instance."""

from dataclasses import dataclass, field, replace

import pytest

from skill.games.deferred import DeferredDataclass


@pytest.mark.parametrize("decorate", [lambda kind: kind, dataclass])
def test_it_has_its_own_fields_and_those_it_inherits(decorate):
    @decorate
    class Moved(DeferredDataclass):
        player: str
        spaces: int = 1

    @decorate
    class Leapt(Moved):
        over: list[str] = field(default_factory=list)

    leapt = Leapt("Sam")
    assert leapt == Leapt(player="Sam", spaces=1, over=[]) != replace(leapt, spaces=2)
    assert Moved.__match_args__ == ("player", "spaces")
    with pytest.raises(TypeError, match="player"):
        Leapt()
