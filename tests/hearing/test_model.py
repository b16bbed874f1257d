"""The model for loose talk, and the examples that it is made from."""

import shutil
import subprocess
import sys

import pytest

from skill.language.catalogue import FOLDER, language_for
from skill.language.hearing.loose.examples import BadExample, Examples, fingerprint
from skill.language.hearing.loose.features import of_sentence
from skill.language.hearing.loose.model import Classifier, model_of
from skill.language.hearing.loose.names import is_only_a_word
from skill.language.hearing.loose.ordinary import Dictionary
from skill.language.hearing.loose.spoken import Spoken
from skill.language.hearing.loose.training import train
from skill.language.hearing.vocabulary import vocabulary
from skill.language.language import Language
from tests.hearing.english import VOCAB

LANGUAGES = [language_for(path.parents[1].name) for path in FOLDER.glob("*/hearing/examples")]
TINY = """
[parts]
before = "um"
after = "please"
[kinds]
option = "{option} (not|never) {refused}"
option_for_all = "we all say {option}"
yes = "(aye|indeed)"
no = "(nay|hardly)"
[requests]
undo = "%s"
"""


def taught(folder, undo, spoken=""):
    shutil.copytree(FOLDER / "en/hearing", folder / "hearing", ignore=lambda *_: ["examples"])
    (folder / "hearing/examples").mkdir()
    (folder / "hearing/examples/all.toml").write_text(TINY % undo)
    (folder / "hearing/examples/spoken.txt").write_text(spoken)
    return vocabulary(Language("xx", (folder,)))


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_the_model_is_not_stale(language):
    assert model_of(language).fingerprint == fingerprint(vocabulary(language)), "run `make hearing`"


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_each_request_is_a_command(language):
    assert set(language.data("hearing/examples/*")["requests"]) <= set(language.commands)


def test_a_request_is_learnt_from_data_alone(tmp_path):
    vocab = taught(tmp_path, "(wind|roll) it back")
    model = train(vocab)
    odds = Classifier(**model["classifiers"]["kind"]).odds(
        of_sentence(vocab, ["roll", "it", "back"])
    )
    assert next(iter(odds)) == "undo"
    assert model["fingerprint"] != fingerprint(VOCAB)
    assert model == train(vocab)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("(go|roll back", "brackets"), ("{typo} back", "{typo}"), ("{undo} again", "holds itself")],
)
def test_a_bad_example_is_named(tmp_path, line, cause):
    with pytest.raises(BadExample, match=cause):
        list(Examples(taught(tmp_path, line)))


def test_a_spoken_line_is_masked_as_it_would_be_at_the_table(tmp_path):
    lines = """? Which hat?|a top hat|a beret
@ prediction
all B; not the top hat for Leo we say beret Sam
? Can you knit?
@ answer
yes; Zofia taught me to knit"""
    vocab = taught(tmp_path, "undo", lines)
    spoken = Spoken(vocab)
    examples = spoken.examples(Dictionary(vocab, spoken.words(), ()))
    assert [(label, " ".join(tokens), scene) for label, tokens, scene in examples] == [
        (
            "option_for_all",
            "not the {refused} for {subject} we say {option} {player}",
            "prediction",
        ),
        ("yes", "{new_name} taught me to {topic}", "answer?"),
    ]
    assert "zofia" not in spoken.words()
    assert fingerprint(vocab) != fingerprint(taught(tmp_path / "without", "undo"))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("yes; aye", "nor a line at one: yes; aye"),
        ("@ dinner", "@ dinner"),
        ("@ answer\nyes aye", "yes aye"),
        ("@ answer\nredo; once more", "redo is not a label"),
        ("? Which?|this|that\n@ answer\nC; the other", "C is not a label"),
    ],
)
def test_a_bad_spoken_line_is_named(tmp_path, lines, cause):
    with pytest.raises(BadExample, match=cause):
        Spoken(taught(tmp_path, "undo", lines))


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("en", "Roger Guy Jared Aisling Carly Rose Jack Grace Sunny"),
        ("de", "Franz Albert Gert Rosa Jo Mia Paul"),
        ("es", "María Tomás Simón Dulce León Rosa Luz Pilar"),
        ("fr", "Madeleine Aimé Pierre Claire Rose Grace"),
    ],
)
def test_the_examples_do_not_make_ordinary_words_of_first_names(code, names):
    vocab = vocabulary(language_for(code))
    assert [name for name in names.split() if is_only_a_word(vocab, name)] == []


def test_tidy_answers_do_not_load_the_model_and_hearing_needs_no_numpy():
    script = """
import sys
from skill.language.hearing.loose.model import model_of
from tests.support.table import Table
table = Table().starts_funny()
model_of.cache_clear()
table.says("B", "um the fridge", "Maya says C", "I think A")
assert not model_of.cache_info().currsize
table.says("who ate all the crisps")
assert model_of.cache_info().currsize and "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=FOLDER.parents[1])
