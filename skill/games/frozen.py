"""The base of everything that is saved: immutable, and strict about what it loads."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    # Schemas are built on first use, so a cold start pays only for what its request touches.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def __deepcopy__(self, memo: Any = None) -> Self:
        """It cannot change, yet pydantic would copy each default that it fills in."""
        return self

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)
