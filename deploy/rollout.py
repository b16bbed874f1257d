"""`make deploy`: the skill and the function each need the other's ID, so the order matters."""

from dataclasses import dataclass, replace
from pathlib import Path

import click

from deploy import tools
from deploy.ask_project import AskProject
from deploy.listing import listing_in
from deploy.locales import Locales, as_deployed, one_for_each_language
from deploy.manifest import Edition
from deploy.survey import DEFAULT_REGION, STACK, Deployed, read_stack, survey
from skill.language.catalogue import language_for

ALEXA_REGIONS = ("us-east-1", "us-west-2", "eu-west-1", "ap-northeast-1")
DEFAULT_PARAMETERS = {"OwnNames": "false", "Phones": "false", "AlarmEmail": ""}


@dataclass(frozen=True)
class Settings:
    """What the user asked for. Anything left out stays as it is deployed."""

    parameters: dict[str, str]
    region: str | None
    privacy_url: str | None
    locales: Locales | None


class Rollout:
    def __init__(self, project: AskProject, settings: Settings, *, dry_run: bool) -> None:
        self._project = project
        self._settings = settings
        self._dry_run = dry_run

    def run(self) -> None:
        deployed = self._check()
        parameters = {
            name: self._settings.parameters.get(name, deployed.stack.parameters.get(name, default))
            for name, default in DEFAULT_PARAMETERS.items()
        }
        edition = Edition(
            locales=self._settings.locales or as_deployed(deployed.locales),
            own_names=parameters["OwnNames"] == "true",
            privacy_url=self._settings.privacy_url or deployed.privacy_url,
        )
        _heading("Build the function")
        self._do("sam", "build", "--no-cached")
        skill_id = self._find_or_create_skill(deployed.skill_id, edition)
        endpoint = self._deploy_stack(deployed.region, {"SkillId": skill_id} | parameters)
        _heading("Point the skill at the function")
        self._upload(replace(edition, endpoint=endpoint))
        _heading("Enable the skill for testing")
        self._ask("smapi", "set-skill-enablement", "--skill-id", skill_id, "--stage", "development")
        if self._dry_run:
            _heading("That was a dry run: no account was contacted and nothing was changed.")
        else:
            _heading("Done. On an Echo signed in to the same account, say:")
            for locale in one_for_each_language(edition.locales):
                opening = listing_in(language_for(locale, edition.own_names)).example_phrases[0]
                click.echo(f"  {opening}")

    def _check(self) -> Deployed:
        _heading("Check the tools and accounts")
        problems = tools.missing("sam", "ask") + tools.missing_python()
        if self._dry_run:
            for problem in problems:
                click.echo(f"  Missing: {problem}")
            click.echo("  A real run also checks both accounts, and keeps the deployed settings.")
            deployed = Deployed(self._settings.region or DEFAULT_REGION, self._project.skill_id())
        elif problems:
            raise click.ClickException("\n".join(["Nothing was deployed.", *problems]))
        else:
            deployed = survey(self._project, self._settings.region)
        if deployed.region not in ALEXA_REGIONS:
            click.echo(
                f"  Warning: Alexa may be unable to call a function in {deployed.region}. "
                f"The regions known to work are {', '.join(ALEXA_REGIONS)}."
            )
        return deployed

    def _find_or_create_skill(self, skill_id: str, edition: Edition) -> str:
        # Uploading without an endpoint would cut off a skill that has one, so it is done only once.
        if skill_id:
            _heading(f"Keep the skill {skill_id}")
            if not self._dry_run:
                self._project.adopt(skill_id)
            return skill_id
        _heading("Create the skill, with no endpoint yet")
        self._upload(edition)
        created = "NEW_SKILL_ID" if self._dry_run else self._project.skill_id()
        if not created:
            raise click.ClickException("The ASK CLI finished without noting a skill ID.")
        return created

    def _deploy_stack(self, region: str, parameters: dict[str, str]) -> str:
        _heading(f"Deploy the function and its table to {region}")
        self._do(
            *("sam", "deploy", "--stack-name", STACK, "--region", region, "--resolve-s3"),
            *("--capabilities", "CAPABILITY_IAM"),
            *("--no-confirm-changeset", "--no-fail-on-empty-changeset"),
            # SAM accepts an empty value only in quotes.
            *("--parameter-overrides", *(f'{name}="{parameters[name]}"' for name in parameters)),
        )
        endpoint = "FUNCTION_ARN" if self._dry_run else read_stack(region).outputs.get("Endpoint")
        if not endpoint:
            raise click.ClickException(
                f"The stack in {region} has no Endpoint output. "
                "Does samconfig.toml name an AWS profile other than AWS_PROFILE?"
            )
        return endpoint

    def _upload(self, edition: Edition) -> None:
        locales, endpoint = ", ".join(edition.locales), edition.endpoint or "none"
        click.echo(f"  Write {self._project.folder}/ for {locales}, with endpoint: {endpoint}")
        if not self._dry_run:
            self._project.write(edition)
        # Without --ignore-hash the CLI would not put right a change made in Amazon's console.
        self._ask("deploy", "--target", "skill-metadata", "--ignore-hash")

    def _ask(self, *arguments: str) -> None:
        self._do("ask", *arguments, "--profile", self._project.profile, folder=self._project.folder)

    def _do(self, *command: str, folder: Path | None = None) -> None:
        (tools.show if self._dry_run else tools.run)(command, folder)


def _heading(text: str) -> None:
    click.secho(f"\n{text}", bold=True)
