"""Writes NAME.toml.json beside each TOML file under a folder: `parse_toml.py FOLDER`.

Python reads JSON in C and TOML in Python, and a `Language` takes the JSON where it finds it.
"""

import json
import sys
import tomllib
from pathlib import Path

if __name__ == "__main__":
    for path in Path(sys.argv[1]).rglob("*.toml"):
        try:
            parsed = json.dumps(tomllib.loads(path.read_text("utf-8")), ensure_ascii=False)
        except (ValueError, TypeError) as error:
            sys.exit(f"{path}: {error}")
        path.with_suffix(".toml.json").write_text(parsed, "utf-8")
