"""What hearing makes of some words."""

from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Sure(Generic[T_co]):
    """An answer to act on."""

    value: T_co


@dataclass(frozen=True)
class Maybe(Generic[T_co]):
    """A best guess, to be checked first: "Was that Sean?"."""

    value: T_co


@dataclass(frozen=True)
class OutOfRange:
    """The right kind of answer, but not one on offer: "D" on a three-option card."""

    said: str


# None is for words that are not an answer at all.
Heard: TypeAlias = Sure[T] | Maybe[T] | OutOfRange | None
