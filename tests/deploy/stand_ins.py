"""Stand-ins for the `ask` and `sam` commands, and for the two accounts behind them.

Run as `stand_ins.py ACCOUNTS_FILE ask|sam ARGUMENT...`. They keep the rules that make the order
of deployment matter, and print what ASK CLI 2.30 prints.
"""

import json
import shlex
import sys
from pathlib import Path

SKILL_ID = "amzn1.ask.skill.00000000-0000-4000-8000-{:012}"
FUNCTION_ARN = "arn:aws:lambda:{}:123456789012:function:prediction-party-AlexaFunction"


class Accounts:
    """The test's handle on the stand-ins. Their state is a JSON file."""

    def __init__(self, folder):
        self.bin = folder / "bin"
        self.bin.mkdir()
        self.file = folder / "accounts.json"
        state = {"calls": [], "skills": {}, "enabled": [], "stacks": {}, "fail": {}, "hears": {}}
        self.file.write_text(json.dumps(state))

    def install(self, *programs):
        for program in programs:
            command = shlex.join([sys.executable, "-S", __file__, str(self.file), program])
            (self.bin / program).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            (self.bin / program).chmod(0o755)

    def __getitem__(self, key):
        return json.loads(self.file.read_text())[key]

    def __setitem__(self, key, value):
        self.file.write_text(json.dumps(json.loads(self.file.read_text()) | {key: value}))


def option(arguments, name):
    return arguments[arguments.index(name) + 1]


def http_error(status):
    error = {"message": f"Request failed with status code {status}", "detail": {}}
    sys.exit(f"[Error]: {json.dumps(error, indent=2)}")


def fail_if_told_to(state, step):
    """state["fail"] holds the HTTP status of each of a step's next runs; 200 lets one through."""
    statuses = state["fail"].get(step)
    if statuses and (status := statuses.pop(0)) != 200:
        http_error(status)


def ask_deploy(state, arguments):
    profile = option(arguments, "--profile")
    source = json.loads(Path("ask-resources.json").read_text())["profiles"][profile]
    manifest = json.loads(Path(source["skillMetadata"]["src"], "skill.json").read_text())
    notes = Path(".ask/ask-states.json")
    noted = json.loads(notes.read_text())["profiles"] if notes.exists() else {}
    skill_id = noted.get(profile, {}).get("skillId") or SKILL_ID.format(len(state["skills"]))
    if endpoint := manifest["manifest"]["apis"]["custom"].get("endpoint"):
        stack = state["stacks"].get(endpoint["uri"].split(":")[3])
        if not stack or stack["Parameters"]["SkillId"] != skill_id:
            sys.exit("[Error]: The trigger setting for the Lambda is invalid.")
    state["skills"][skill_id] = manifest
    notes.parent.mkdir(exist_ok=True)
    note = noted.get(profile, {}) | {"skillMetadata": {"lastImportId": f"import-{skill_id}"}}
    notes.write_text(json.dumps({"profiles": {profile: note}}))
    fail_if_told_to(state, "model build")
    notes.write_text(json.dumps({"profiles": {profile: note | {"skillId": skill_id}}}))


def ask_smapi(state, arguments):
    if arguments[0] == "get-vendor-list":
        return {"vendors": [{"id": "VENDOR"}]}
    if arguments[0] == "get-import-status":
        return {"skill": {"skillId": option(arguments, "--import-id").removeprefix("import-")}}
    skill_id = option(arguments, "--skill-id")
    manifest = state["skills"].get(skill_id) or http_error(404)
    if arguments[0] == "set-skill-enablement":
        if "endpoint" not in manifest["manifest"]["apis"]["custom"]:
            http_error(403)
        state["enabled"] = sorted({*state["enabled"], skill_id})
        return "Command executed successfully!"
    if arguments[0] == "profile-nlu":
        if (
            option(arguments, "--locale")
            not in manifest["manifest"]["publishingInformation"]["locales"]
        ):
            http_error(404)
        return state["hears"].get(option(arguments, "--utterance"), {"sessionEnded": False})
    return {"get-skill-manifest": manifest}[arguments[0]]


def sam_deploy(state, arguments):
    overrides = arguments[arguments.index("--parameter-overrides") + 1 :]
    region = option(arguments, "--region")
    state["stacks"][region] = {
        "Status": "CREATE_COMPLETE",
        "Parameters": dict(shlex.split(each)[0].split("=", 1) for each in overrides),
        "Outputs": {"Endpoint": FUNCTION_ARN.format(region)},
    }


def main(state, program, *arguments):
    call = " ".join((program, *arguments[: 2 if arguments[0] == "smapi" else 1]))
    state["calls"].append(call)
    fail_if_told_to(state, call)
    if arguments[0] == "smapi":
        answer = ask_smapi(state, arguments[1:])
        print(answer if isinstance(answer, str) else json.dumps(answer, indent=2))
    elif call != "sam build":
        {"ask deploy": ask_deploy, "sam deploy": sam_deploy}[call](state, arguments)


if __name__ == "__main__":
    accounts = Path(sys.argv[1])
    saved = json.loads(accounts.read_text())
    try:
        main(saved, *sys.argv[2:])
    finally:
        accounts.write_text(json.dumps(saved))
