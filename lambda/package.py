"""Builds one function's Lambda package: `python3 lambda/package.py alexa|phones FOLDER`.

It fetches Linux wheels on any system, so it needs no Docker. It prunes data that is never read,
and edits no library's code. It runs on whichever `python3` the machine has, and so uses only the
standard library, as of 3.9.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = "3.13"
NO_PYTHON = (
    f"Python {PYTHON} is needed to compile the bytecode for Lambda, and there is none on PATH or "
    f"in pyenv or uv. Install it with `brew install python@{PYTHON}`, `pyenv install {PYTHON}` "
    f"or `uv python install {PYTHON}`."
)

ENTRY_POINTS = {"alexa": "handler.py", "phones": "phones.py"}
# Parts of skill/ that a function never imports or reads, as patterns for paths without ".py".
LOCAL_ONLY = {
    *("cli", "options", "terminal", "voice", "locales/*/voice"),
    *("alexa/model", "alexa/simulator", "alexa/taught"),
    *("web/endpoint", "web/serve", "web/table", "web/verification", "web/static/table"),
    *(f"language/hearing/loose/{name}" for name in ("examples", "noise", "spoken", "training")),
    *("locales/*/hearing/examples", "locales/*/store", "games/*/store"),
}
PHONES_ONLY = {"web", "cards/importing", "locales/*/importing"}
LEFT_OUT = {"alexa": LOCAL_ONLY | PHONES_ONLY, "phones": LOCAL_ONLY}


def build(function: str, target: Path) -> None:
    python = lambda_python()
    if python is None:
        sys.exit(NO_PYTHON)
    install_wheels(ROOT / "lambda" / f"requirements-{function}.txt", target, python)
    keep_only_dynamodb(target)
    copy_source(function, target)
    parse_toml(target, python)
    compile_bytecode(target, python)


def lambda_python() -> str | None:
    """An interpreter of Lambda's version, if this machine has one."""
    for candidate in _interpreters():
        version = _output(candidate, "-c", "import sys; print(*sys.version_info[:2], sep='.')")
        if version == [PYTHON]:
            return candidate
    return None


def _interpreters() -> Iterator[str]:
    yield from (sys.executable, f"python{PYTHON}", str(ROOT / ".venv/bin/python"))
    yield from _output("pyenv", "whence", "--path", f"python{PYTHON}")
    yield from _output("uv", "python", "find", PYTHON)


def _output(*command: str) -> list[str]:
    """The lines that a command prints; none if it is missing or fails."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return []
    return done.stdout.splitlines()


def install_wheels(requirements: Path, target: Path, python: str) -> None:
    candidates = (python, sys.executable, str(ROOT / ".venv/bin/python"))
    with_pip = next((each for each in candidates if _output(each, "-m", "pip", "--version")), None)
    if with_pip is None:
        sys.exit(f"pip is needed to fetch the packages. Install it with `{python} -m ensurepip`.")
    arm = re.search(r"Architectures:.*arm64", (ROOT / "template.yaml").read_text("utf-8"))
    machine = "aarch64" if arm else "x86_64"
    options = [
        f"--requirement={requirements}",
        f"--target={target}",
        f"--platform=manylinux2014_{machine}",
        f"--platform=manylinux_2_28_{machine}",
        f"--python-version={PYTHON}",
        "--only-binary=:all:",
        "--no-deps",
        "--no-compile",
        "--quiet",
    ]
    subprocess.run([with_pip, "-m", "pip", "install", *options], check=True)
    shutil.rmtree(target / "bin", ignore_errors=True)


def keep_only_dynamodb(target: Path) -> None:
    """botocore describes every AWS service, which would be most of the package."""
    for service in (target / "botocore/data").iterdir():
        if service.is_dir() and service.name != "dynamodb":
            shutil.rmtree(service)


def copy_source(function: str, target: Path) -> None:
    source = ROOT / "skill"

    def is_left_out(path: Path) -> bool:
        part = path.relative_to(source).as_posix().removesuffix(".py")
        return any(fnmatchcase(part, pattern) for pattern in LEFT_OUT[function])

    def unwanted(folder: str, names: list[str]) -> list[str]:
        hidden = (".", "__pycache__")
        return [
            name for name in names if name.startswith(hidden) or is_left_out(Path(folder, name))
        ]

    shutil.copytree(source, target / "skill", ignore=unwanted)
    shutil.copy(ROOT / "lambda" / ENTRY_POINTS[function], target)


def parse_toml(target: Path, python: str) -> None:
    script = Path(__file__).with_name("parse_toml.py")
    subprocess.run([python, "-I", str(script), str(target / "skill")], check=True)


def compile_bytecode(target: Path, python: str) -> None:
    """Zipping rounds file times, and Lambda's disk is read-only. Ordinary bytecode would look
    stale there and be compiled again at every cold start; unchecked bytecode is always used."""
    options = ["-q", "-f", "-j0", "--invalidation-mode=unchecked-hash"]
    paths = ["-s", str(target), "-p", "/var/task", str(target)]
    # -I, because PYTHONPYCACHEPREFIX or PYTHONOPTIMIZE would put it where Lambda does not look.
    # The warnings are about backslashes in the Alexa SDK's docstrings.
    compileall = [python, "-I", "-Wignore::SyntaxWarning", "-m", "compileall"]
    subprocess.run([*compileall, *options, *paths], check=True)


def main(arguments: list[str]) -> None:
    if arguments == ["python"]:  # For the Makefile, which runs AWS's runtime client on it.
        print(lambda_python() or sys.exit(NO_PYTHON))
        return
    if len(arguments) != 2 or arguments[0] not in ENTRY_POINTS or not arguments[1]:
        sys.exit("Usage: package.py alexa|phones FOLDER")
    target = Path(arguments[1]).resolve()
    if target.exists() and any(target.iterdir()):
        sys.exit(f"{target} is not empty.")
    try:
        build(arguments[0], target)
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped because this failed: {' '.join(error.cmd)}")


if __name__ == "__main__":
    main(sys.argv[1:])
