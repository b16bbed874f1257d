"""The folder that the ASK CLI works in: the skill package, and the CLI's note of the skill's ID."""

import json
import os
import shutil
from pathlib import Path
from typing import Any

import click
from markdown_it import MarkdownIt

from deploy.manifest import Edition, build_manifest, icon_path
from skill.alexa.model import build_model
from skill.language.catalogue import language_for

HERE = Path(__file__).parent
ICONS = {"small": HERE / "icons/108.png", "large": HERE / "icons/512.png"}
PRIVACY_POLICY = HERE.parent / "docs/privacy.md"
FORMAT_VERSION = "2020-03-31"


class AskProject:
    def __init__(self, folder: Path = Path("ask-project")) -> None:
        self.folder = folder
        self.profile = os.environ.get("ASK_DEFAULT_PROFILE") or "default"
        self._states = folder / ".ask/ask-states.json"

    def write(self, edition: Edition) -> None:
        """Write the package afresh, leaving the CLI's own notes alone."""
        files = {"skill.json": build_manifest(edition)}
        for locale in edition.locales:
            model = build_model(language_for(locale, edition.own_names))
            files[f"interactionModels/custom/{locale}.json"] = model
        package = self.folder / "skill-package"
        if package.exists():
            shutil.rmtree(package)
        for name, content in files.items():
            _write_json(package / name, content)
        (package / "assets/images").mkdir(parents=True)
        for locale in edition.locales:
            for size, icon in ICONS.items():
                shutil.copyfile(icon, package / icon_path(locale, size))
        profiles = {self.profile: {"skillMetadata": {"src": "./skill-package"}}}
        _write_json(
            self.folder / "ask-resources.json",
            {"askcliResourcesVersion": FORMAT_VERSION, "profiles": profiles},
        )
        (self.folder / "privacy.html").write_text(_privacy_page(), "utf-8")
        (self.folder / ".gitignore").write_text("*\n", "utf-8")

    def skill_id(self) -> str:
        """The ID that the CLI noted when it created the skill; empty before that."""
        return str(self._notes().get("skillId", ""))

    def last_upload_id(self) -> str:
        return str(self._notes().get("skillMetadata", {}).get("lastImportId", ""))

    def adopt(self, skill_id: str) -> None:
        """Make the CLI update this skill instead of creating another."""
        states = self._read_states()
        states["profiles"].setdefault(self.profile, {})["skillId"] = skill_id
        _write_json(self._states, states)

    def _notes(self) -> dict[str, Any]:
        return dict(self._read_states()["profiles"].get(self.profile, {}))

    def _read_states(self) -> dict[str, Any]:
        if not self._states.exists():
            return {"askcliStatesVersion": FORMAT_VERSION, "profiles": {}}
        try:
            states: dict[str, Any] = json.loads(self._states.read_text("utf-8"))
            states.setdefault("profiles", {})
        except (ValueError, AttributeError):
            raise click.ClickException(
                f"{self._states} is damaged. Delete it: `make deploy` finds the ID in the stack."
            ) from None
        return states


def _write_json(path: Path, content: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", "utf-8")


def _privacy_page() -> str:
    body = MarkdownIt().enable("table").render(PRIVACY_POLICY.read_text("utf-8"))
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        "<title>Prediction Party privacy policy</title>\n"
        "<style>body{font:1rem/1.5 system-ui;max-width:44rem;margin:2rem auto;padding:0 1rem}"
        "td,th{text-align:left;vertical-align:top;padding:.3rem 1rem .3rem 0}</style>\n"
        f"{body}</html>\n"
    )
