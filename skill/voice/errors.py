"""What can go wrong. Each message names the cause."""


class ModelError(Exception):
    """The recogniser could not be installed, fetched or loaded."""


class SoundError(Exception):
    """What was sent is not sound, or there is too much of it."""


class TooMuchSound(SoundError):
    pass
