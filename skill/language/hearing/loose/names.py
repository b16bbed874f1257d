"""New names in a loose sentence: whatever is not an ordinary word."""

from itertools import pairwise

from skill.language.hearing.loose.features import classes
from skill.language.hearing.loose.ordinary import dictionary_of
from skill.language.hearing.names import hear_names, written_words
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.vocabulary import Vocabulary


def names_among(said: Utterance) -> list[str]:
    """Ordinary words are passed over, as in "going round the table, Tariq, Layla"."""
    vocab, known = said.vocab, dictionary_of(said.vocab)
    words = written_words(vocab, " ".join(_unowned(vocab, word) for word in said.text.split()))
    # An elided word is two plain ones: "l'appelle".
    parts = [w.plain.split() if "'" in w.written else [w.plain] for w in words]
    is_name = [each != [","] and not all(map(known.is_ordinary, each)) for each in parts] + [False]
    plains = [word.plain for word in words]
    carried = {  # "My cousin" is no part of a name.
        at + offset
        for at in range(len(words))
        for offset in range(vocab.opening(plains[at:], "names.carrier"))
    }
    is_name = [each and at not in carried for at, each in enumerate(is_name)]
    in_the_list = [
        n or p in (",", *vocab["talk.and"]) for n, p in zip(is_name, plains, strict=False)
    ]
    for at, plain in enumerate(plains):  # Mark is a name in "Rose, Mark and Lily".
        if plain in vocab["dictionary.both"] and at and all(in_the_list[at - 1 : at + 2 : 2]):
            is_name[at] = True
    gap = next(iter(vocab["names.joiners"] - vocab["talk.and"]), ",")
    kept = []
    for at, (written, plain) in enumerate(words):
        belongs = (
            (plain in vocab["names.prefixes"] and is_name[at + 1] and at not in carried)
            or (plain in vocab["names.suffixes"] and is_name[at - 1])
            or (plain in vocab["names.particles"] and is_name[at - 1] and is_name[at + 1])
        )
        parts_names = plain == "," or plain in vocab["talk.and"]
        kept.append(written if is_name[at] or belongs or parts_names else gap)
    return hear_names(Utterance(" ".join(kept), said.language))


def _unowned(vocab: Vocabulary, word: str) -> str:
    """ "Jo's" is Jo, but "he's" is nobody called He."""
    is_grammar = vocab.plain(word) in classes(vocab)
    return word if is_grammar else vocab.rewritten(word, "names.without_possessive")


def is_only_a_word(vocab: Vocabulary, name: str) -> bool:
    """Whether a name is made of ordinary words, as "Agreed" and "Pickle" are."""
    words, known = vocab.split(name), dictionary_of(vocab)
    return all(known.is_ordinary(w) and w not in vocab["dictionary.both"] for w in words)


def may_be_two(said: Utterance, name: str) -> bool:
    """ "Grandma Tom" may be two people, unless the list shows where each name ends."""
    vocab = said.vocab
    words = vocab.split(name)
    if len(words) < 2 or words[0] not in vocab["names.titles_said_alone"]:
        return False
    is_marked = "," in said.text or sum(word in vocab["talk.and"] for word in said.words) > 1
    is_marked |= any(
        before in vocab["names.before_one_person"] and word == words[0]
        for before, word in pairwise(said.words)
    )
    return not is_marked


def head_count(said: Utterance) -> int | None:
    """The four of "there's four of us"."""
    vocab, words = said.vocab, said.words
    for at, word in enumerate(words):
        is_counted = vocab.opening(words[at + 1 :], "names.after_a_head_count") or (
            vocab.ending(words[:at], "names.before_a_head_count")
        )
        if is_counted and (count := vocab.numbers.value(word)):
            return count
    return None
