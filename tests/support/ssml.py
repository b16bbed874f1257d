from skill.alexa.ssml import ssml_of
from skill.language.phrasing.script import Part


def sound(name):
    return ssml_of((Part("sound", name),))


def pause(seconds):
    return ssml_of((Part("pause", pause=seconds),))


def whispered(text):
    return ssml_of((Part("whisper", text),))
