"""Finds a speech model in a folder or on Hugging Face, and prepares it once."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import huggingface_hub
from huggingface_hub.errors import HFValidationError, RepositoryNotFoundError
from huggingface_hub.utils import validate_repo_id  # type: ignore[attr-defined]
from platformdirs import user_cache_path

from skill.voice.errors import ModelError
from skill.voice.recogniser import Recogniser

# A model is either ready for CTranslate2, or as OpenAI publishes it.
_READY = ("model.bin", "config.json", "tokenizer.json")
_PUBLISHED = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")
_WANTED = [*_READY, *_PUBLISHED, "vocabulary.*"]


def open_model(model: str, tell: Callable[[str], None]) -> Recogniser:
    """`model` is a folder, or a name such as openai/whisper-base. Raises ModelError."""
    folder = Path(model).expanduser()
    if _holds(folder, _READY):
        return Recogniser(folder)
    prepared = prepared_folder(model)
    if prepared.exists():
        try:
            return Recogniser(prepared)
        except ModelError:
            tell("The saved speech model is damaged, so it will be prepared again.")
            shutil.rmtree(prepared, ignore_errors=True)
    if folder.is_dir():
        _prepare(folder, prepared)
        return Recogniser(prepared)
    _check_name(model)
    tell(f"Fetching the speech model {model}. This is needed only once.")
    try:
        return _fetch(model, prepared, afresh=False)
    except _BrokenDownload:
        tell("The download is broken, so it will be fetched again.")
        return _fetch(model, prepared, afresh=True)


def prepared_folder(model: str) -> Path:
    weights = Path(model).expanduser() / "model.safetensors"
    if weights.is_file():
        # New weights in the same folder are a new model.
        model = f"{weights.resolve()} {weights.stat().st_mtime_ns}"
    name = hashlib.sha256(ascii(model).encode()).hexdigest()[:16]
    return user_cache_path("prediction-party", appauthor=False) / "speech-models" / name


class _BrokenDownload(ModelError):
    pass


def _check_name(model: str) -> None:
    try:
        validate_repo_id(model)
    except HFValidationError:
        raise ModelError(f"There is no folder {model}.") from None


def _fetch(name: str, prepared: Path, afresh: bool) -> Recogniser:
    try:
        source = huggingface_hub.snapshot_download(
            name, allow_patterns=_WANTED, force_download=afresh
        )
    except RepositoryNotFoundError:
        raise ModelError(f"{name} is neither a folder nor a model on Hugging Face.") from None
    except Exception as error:  # The hub passes on whatever its HTTP library raises.
        raise ModelError(
            f"The speech model {name} could not be downloaded ({_first_line(error)}). "
            "Check the network and try again, or give a folder with --model."
        ) from error
    try:
        _prepare(Path(source), prepared)
        return Recogniser(prepared)
    except ModelError as error:
        shutil.rmtree(prepared, ignore_errors=True)
        raise _BrokenDownload(f"The download of {name} is broken. {error}") from error


def _prepare(source: Path, prepared: Path) -> None:
    """The folder `prepared` appears whole, or not at all."""
    try:
        prepared.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=prepared.parent) as scratch:
            draft = Path(scratch, "model")
            if _holds(source, _READY):
                shutil.copytree(source, draft)
            else:
                _convert(source, draft)
            draft.rename(prepared)
    except OSError as error:
        # Another copy of the game may have got there first.
        if not _holds(prepared, _READY):
            raise ModelError(f"The speech model could not be saved: {error}") from error


def _convert(source: Path, target: Path) -> None:
    """In a process of its own, because it takes more memory than listening does."""
    if missing := [name for name in _PUBLISHED if not (source / name).is_file()]:
        raise ModelError(f"{source} holds no Whisper model: it lacks {', '.join(missing)}.")
    target.mkdir()
    command = [sys.executable, "-m", "skill.voice.conversion", str(source), str(target)]
    ended = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if ended.returncode:
        cause = ended.stderr.strip().rpartition("\n")[2] or "the conversion was stopped"
        raise ModelError(f"The speech model in {source} could not be read: {cause}")


def _holds(folder: Path, names: tuple[str, ...]) -> bool:
    return all((folder / name).is_file() for name in names)


def _first_line(error: BaseException) -> str:
    cause = error.__cause__ or error
    return str(cause).strip().partition("\n")[0].rstrip(".") or type(cause).__name__
