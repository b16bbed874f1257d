"""Whatever is asked for and whenever, nothing breaks, nobody is lost and the game can be ended."""

import pytest

from tests.support.rowdy import Evening


# A seed picks the game and the table too: one, two, seven, thirteen and twenty-four people.
@pytest.mark.parametrize("seed", [0, 1, 6, 9, 10])
def test_an_evening_of_interruptions(seed):
    evening = Evening(seed)
    try:
        evening.play(turns=50)
        evening.finish()
    except Exception as error:
        error.add_note("\n".join(evening.log[-12:]))
        raise
    assert evening.table.view["winners"]
