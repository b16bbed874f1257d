"""The commands behind deploy.mk. Their settings are make variables, read from the environment."""

import re
from collections.abc import Callable

import click

from deploy import tools
from deploy.ask_project import AskProject
from deploy.live_check import misses
from deploy.manifest import Edition
from deploy.rollout import Rollout, Settings
from skill.alexa.model import LOCALES
from skill.alexa.taught import taught_phrases
from skill.language.catalogue import language_for

Command = Callable[..., None]


class Matching(click.ParamType[str]):
    name = "text"

    def __init__(self, pattern: str, wanted: str) -> None:
        self._pattern = pattern
        self._wanted = wanted

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if not re.fullmatch(self._pattern, value):
            self.fail(f"{value!r} is not {self._wanted}.", param, ctx)
        return value


def setting(variable: str, kind: object) -> Callable[[Command], Command]:
    option = "--" + variable.lower().replace("_", "-")
    return click.option(option, envvar=variable, show_envvar=True, type=kind)


own_names_setting = setting("OWN_NAMES", bool)
privacy_url_setting = setting("PRIVACY_URL", Matching(r"https://\S+", "an https:// address"))


@click.group()
def main() -> None:
    pass


@main.command("skill-package")
@own_names_setting
@privacy_url_setting
@setting("ENDPOINT", Matching(r"(arn:aws:lambda:|https://)\S+", "a Lambda ARN or https:// address"))
@setting("CERTIFICATE", click.Choice(["Trusted", "Wildcard"], case_sensitive=False))
def skill_package(
    own_names: bool | None, privacy_url: str | None, endpoint: str | None, certificate: str | None
) -> None:
    """Write the ASK CLI's project: manifest, models, icons and privacy policy."""
    project = AskProject()
    if project.skill_id() and not endpoint:
        raise click.ClickException(
            "This skill exists, and uploading a package with no endpoint would cut it off. "
            "Give ENDPOINT=..., or use `make deploy`."
        )
    project.write(
        Edition(bool(own_names), privacy_url or "", endpoint or "", certificate or "Trusted")
    )
    click.echo(f"Wrote {project.folder}/. To upload it:")
    tools.show(["ask", "deploy", "--target", "skill-metadata"], project.folder)


@main.command()
@own_names_setting
@privacy_url_setting
@setting("PHONES", bool)
@setting("ALARM_EMAIL", Matching(r"""none|[^@\s"\\]+@[^@\s"\\]+""", "an email address or none"))
@setting("REGION", Matching(r"[a-z]+(-[a-z]+)+-\d+", "an AWS region, such as us-east-1"))
@setting("DRY_RUN", bool)
def deploy(
    own_names: bool | None,
    privacy_url: str | None,
    phones: bool | None,
    alarm_email: str | None,
    region: str | None,
    dry_run: bool | None,
) -> None:
    """Create or update the skill and its function, and enable the skill for testing."""
    switches = {"OwnNames": own_names, "Phones": phones}
    parameters = {name: str(on).lower() for name, on in switches.items() if on is not None}
    if alarm_email:
        parameters["AlarmEmail"] = "" if alarm_email == "none" else alarm_email
    Rollout(AskProject(), Settings(parameters, region, privacy_url), dry_run=bool(dry_run)).run()


@main.command("check-live")
@own_names_setting
@setting("LOCALE", click.Choice(LOCALES))
def check_live(own_names: bool | None, locale: str | None) -> None:
    """List the taught phrases that Amazon's language model sends to the wrong intent."""
    project = AskProject()
    if problems := tools.missing("ask"):
        raise click.ClickException(problems[0])
    skill_id = project.skill_id()
    if not skill_id:
        raise click.ClickException("There is no skill to ask yet. Run `make deploy` first.")
    locale = locale or "en-US"
    phrases = taught_phrases(language_for(locale, bool(own_names)))
    click.echo(f"Asking Amazon about {len(phrases)} phrases in {locale}.")
    wrong = 0
    for miss in misses(phrases, skill_id, locale, project.profile):
        click.echo(f'  "{miss.phrase}" reached {miss.reached}, not {miss.expected}')
        wrong += 1
    click.echo(f"{len(phrases) - wrong} of {len(phrases)} reached the right intent.")
    raise SystemExit(1 if wrong else 0)


if __name__ == "__main__":
    main()
