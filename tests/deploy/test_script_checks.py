"""`make lint`'s checks of JavaScript can fail, and pass over the scripts listed as unchecked."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CHECKS = {
    "eslint": ["node_modules/.bin/eslint", "--max-warnings", "0", "."],
    "tsc": ["node", ".ci/check-types.mjs"],
}
OLD, NEW = "skill/web/static/old.js", "skill/web/static/table/new.js"
UNTYPED_AND_UNTIDY = "var unused;\nexport const twice = (number) => number * 2;\n"


@pytest.fixture
def project(tmp_path):
    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    for name in ("eslint.config.mjs", "tsconfig.json"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / ".ci/unchecked-scripts.txt").write_text(f"# A comment\n{OLD}\n")
    write(tmp_path / OLD, UNTYPED_AND_UNTIDY)
    return tmp_path


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def run(check, project):
    done = subprocess.run(CHECKS[check], cwd=project, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize("check", CHECKS)
def test_a_new_script_may_import_an_unchecked_one(project, check):
    write(project / NEW, 'import { twice } from "../old.js";\ndocument.title = `${twice(2)}`;\n')
    assert run(check, project) == (0, "")


@pytest.mark.parametrize(
    ("check", "path", "script", "complaint"),
    [
        ("eslint", NEW, "process.exit();", "no-undef"),
        ("eslint", "tests/browser/new.js", UNTYPED_AND_UNTIDY, "no-unused-vars"),
        ("tsc", NEW, UNTYPED_AND_UNTIDY, "implicitly has an 'any' type"),
        ("tsc", NEW, 'document.querySelector("p").remove();', "possibly 'null'"),
        ("tsc", NEW, 'import { thrice } from "../old.js";', "no exported member"),
        ("tsc", OLD, "export const = ;", "error TS1"),
    ],
)
def test_a_fault_is_reported(project, check, path, script, complaint):
    write(project / path, script)
    status, report = run(check, project)
    assert status == 1
    assert path in report
    assert complaint in report
