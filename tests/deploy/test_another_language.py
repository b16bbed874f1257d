"""A language that is only a new folder can be shipped, in a temporary copy of the project."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MODELS = Path("ask-project/skill-package/interactionModels/custom")


@pytest.fixture
def make(accounts, tmp_path, monkeypatch):
    """Works in a copy whose language "xx" is English with other names."""
    for part in ("deploy", "lambda", "skill"):
        shutil.copytree(ROOT / part, tmp_path / part)
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    folder = shutil.copytree(ROOT / "skill/locales/en", tmp_path / "skill/locales/xx")
    for path in folder.rglob("*.toml"):
        text = re.sub(
            r"(?m)^locales = \[[^]]*]", 'locales = ["xx-AA", "xx-BB"]', path.read_text("utf-8")
        )
        for old, new in {
            "prediction party": "guess fest",
            "Prediction Party": "Guess Fest",
        }.items():
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
    (folder / "store/live_check.toml").write_text('bare_answers = ["Xavi"]')
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    def make(*arguments):
        command = [sys.executable, "-m", "deploy", *arguments]
        return subprocess.run(command, capture_output=True, text=True).stdout

    return make


def invocation_names():
    models = {path.stem: json.loads(path.read_text("utf-8")) for path in MODELS.iterdir()}
    return {
        locale: model["interactionModel"]["languageModel"]["invocationName"]
        for locale, model in models.items()
    }


def test_it_is_shipped_only_when_asked_for_and_then_in_its_own_words(make, accounts):
    make("skill-package")
    assert set(invocation_names()) == {"en-US", "en-GB", "en-CA", "en-AU", "en-IN"}

    assert "Alexa, open guess fest" in make("deploy", "--locales", "xx-BB,en-GB")
    assert invocation_names() == {"en-GB": "prediction party", "xx-BB": "guess fest"}
    [skill] = accounts["skills"].values()
    store = skill["manifest"]["publishingInformation"]
    assert {locale: page["name"] for locale, page in store["locales"].items()} == {
        "en-GB": "Prediction Party",
        "xx-BB": "Guess Fest",
    }
    for locale, name in invocation_names().items():
        assert all(name in phrase for phrase in store["locales"][locale]["examplePhrases"])
        assert name in store["testingInstructions"]


def test_the_live_check_follows_what_was_deployed(make):
    make("deploy", "--locales", "xx-BB")
    report = make("check-live")
    assert 'Bare answers in xx-BB:\n  "Xavi" reached' in report
    assert "en-US" not in report
