"""Finds what is already deployed, changing nothing. Amazon's records count for more than local
files, so a second run, even from a new clone, updates the same skill and keeps its settings."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import boto3
import click
from botocore.exceptions import BotoCoreError, ClientError

from deploy import tools
from deploy.ask_project import AskProject

STACK = "prediction-party"
DEFAULT_REGION = "us-east-1"


@dataclass(frozen=True)
class Stack:
    parameters: dict[str, str] = field(default_factory=dict)
    outputs: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Deployed:
    region: str
    skill_id: str = ""
    privacy_url: str = ""
    locales: tuple[str, ...] = ()
    stack: Stack = field(default_factory=Stack)


def survey(project: AskProject, region: str | None) -> Deployed:
    try:
        tools.smapi(project.profile, "get-vendor-list")
    except tools.ToolFailed as error:
        raise click.ClickException(
            f"{error.message}\nSign in to your Amazon developer account with `ask configure`."
        ) from None
    skill_id = project.skill_id() or _half_made_skill(project)
    manifest = read_manifest(project, skill_id)
    region = region or _region_of(manifest) or DEFAULT_REGION
    stack = read_stack(region)
    stacks_skill = stack.parameters.get("SkillId", "")
    if skill_id and stacks_skill and skill_id != stacks_skill:
        raise click.ClickException(
            f"{project.folder}/ is for the skill {skill_id}, but the stack in {region} serves "
            f"{stacks_skill}. Delete {project.folder}/ to update the stack's skill, "
            "or choose another REGION."
        )
    manifest = manifest or read_manifest(project, stacks_skill)
    skill_id = skill_id or stacks_skill
    return Deployed(region, skill_id, _privacy_url(manifest), locales_of(manifest), stack)


def read_stack(region: str) -> Stack:
    """The stack's settings and outputs, which are empty if there is no stack yet."""
    try:
        client = boto3.Session(region_name=region).client("cloudformation")
        found = client.describe_stacks(StackName=STACK)["Stacks"][0]
    except (BotoCoreError, ClientError) as error:
        if isinstance(error, ClientError) and "does not exist" in str(error):
            return Stack()
        raise click.ClickException(
            f"Cannot read your AWS account: {error}\n"
            "Sign in with `aws login` or `aws configure`, or set AWS_PROFILE."
        ) from None
    if found["StackStatus"] == "ROLLBACK_COMPLETE":
        raise click.ClickException(
            "The stack failed when it was first made, and AWS cannot update it. Remove it with "
            f"`sam delete --stack-name {STACK} --region {region}` and run `make deploy` again."
        )
    return Stack(
        {each["ParameterKey"]: each["ParameterValue"] for each in found.get("Parameters", [])},
        {each["OutputKey"]: each["OutputValue"] for each in found.get("Outputs", [])},
    )


def _half_made_skill(project: AskProject) -> str:
    """The CLI notes no ID if the first upload fails or is interrupted, yet the skill may exist."""
    if upload := project.last_upload_id():
        with suppress(click.ClickException):
            status = tools.smapi(project.profile, "get-import-status", "--import-id", upload)
            skill_id: str = status.get("skill", {}).get("skillId", "")
            if read_manifest(project, skill_id):
                return skill_id
    return ""


def read_manifest(project: AskProject, skill_id: str) -> dict[str, Any]:
    if not skill_id:
        return {}
    options = ("--skill-id", skill_id, "--stage", "development")
    try:
        return dict(tools.smapi(project.profile, "get-skill-manifest", *options)["manifest"])
    except tools.ToolFailed as error:
        raise click.ClickException(
            f"{error.message}\nIs {skill_id} in this developer account? If you deleted it, "
            'see "Removing it" in docs/deploying.md to start afresh.'
        ) from None


def locales_of(manifest: dict[str, Any]) -> tuple[str, ...]:
    return tuple(manifest.get("publishingInformation", {}).get("locales", {}))


def _region_of(manifest: dict[str, Any]) -> str:
    uri: str = manifest.get("apis", {}).get("custom", {}).get("endpoint", {}).get("uri", "")
    return uri.split(":")[3] if uri.startswith("arn:") else ""


def _privacy_url(manifest: dict[str, Any]) -> str:
    locales = manifest.get("privacyAndCompliance", {}).get("locales", {})
    return max((each.get("privacyPolicyUrl", "") for each in locales.values()), default="")
