"""The commands behind deploy.mk. Their settings are make variables, read from the environment."""

import re
from collections.abc import Callable

import click

from deploy import tools
from deploy.ask_project import AskProject
from deploy.live_check import LiveModel, count_misses, show_bare_answers
from deploy.locales import Locales, as_deployed, english, known, one_for_each_language
from deploy.manifest import Edition
from deploy.rollout import Rollout, Settings
from deploy.survey import locales_of, read_manifest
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


class ListOfLocales(click.ParamType[Locales]):
    name = "locales"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> Locales:
        try:
            return known(value.replace(",", " ").split() or [value])
        except ValueError as error:
            self.fail(str(error), param, ctx)


def setting(variable: str, kind: object) -> Callable[[Command], Command]:
    option = "--" + variable.lower().replace("_", "-")
    return click.option(option, envvar=variable, show_envvar=True, type=kind)


locales_setting = setting("LOCALES", ListOfLocales())
own_names_setting = setting("OWN_NAMES", bool)
privacy_url_setting = setting("PRIVACY_URL", Matching(r"https://\S+", "an https:// address"))


@click.group()
def main() -> None:
    pass


@main.command("skill-package")
@locales_setting
@own_names_setting
@privacy_url_setting
@setting("ENDPOINT", Matching(r"(arn:aws:lambda:|https://)\S+", "a Lambda ARN or https:// address"))
@setting("CERTIFICATE", click.Choice(["Trusted", "Wildcard"], case_sensitive=False))
def skill_package(
    locales: Locales | None,
    own_names: bool | None,
    privacy_url: str | None,
    endpoint: str | None,
    certificate: str | None,
) -> None:
    """Write the ASK CLI's project: manifest, models, icons and privacy policy."""
    project = AskProject()
    if project.skill_id() and not endpoint:
        raise click.ClickException(
            "This skill exists, and uploading a package with no endpoint would cut it off. "
            "Give ENDPOINT=..., or use `make deploy`."
        )
    edition = Edition(
        locales or english(),
        bool(own_names),
        privacy_url or "",
        endpoint or "",
        certificate or "Trusted",
    )
    project.write(edition)
    click.echo(f"Wrote {project.folder}/ for {', '.join(edition.locales)}. To upload it:")
    tools.show(["ask", "deploy", "--target", "skill-metadata"], project.folder)


@main.command()
@locales_setting
@own_names_setting
@privacy_url_setting
@setting("PHONES", bool)
@setting("ALARM_EMAIL", Matching(r"""none|[^@\s"\\]+@[^@\s"\\]+""", "an email address or none"))
@setting("REGION", Matching(r"[a-z]+(-[a-z]+)+-\d+", "an AWS region, such as us-east-1"))
@setting("DRY_RUN", bool)
def deploy(
    locales: Locales | None,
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
    settings = Settings(parameters, region, privacy_url, locales)
    Rollout(AskProject(), settings, dry_run=bool(dry_run)).run()


@main.command("check-live")
@locales_setting
@own_names_setting
@setting("LOCALE", ListOfLocales())
def check_live(locales: Locales | None, own_names: bool | None, locale: Locales | None) -> None:
    """Say where Amazon's language model sends the taught phrases, and some bare answers."""
    project = AskProject()
    if problems := tools.missing("ask"):
        raise click.ClickException(problems[0])
    skill_id = project.skill_id()
    if not skill_id:
        raise click.ClickException("There is no skill to ask yet. Run `make deploy` first.")
    deployed = locales_of(read_manifest(project, skill_id))
    wanted = locales or locale or one_for_each_language(as_deployed(deployed))
    if absent := [each for each in wanted if each not in deployed]:
        raise click.ClickException(
            f"The skill is deployed in {', '.join(deployed)}, and not in {', '.join(absent)}. "
            "Add a locale with `make deploy LOCALES=...`."
        )
    wrong = 0
    for each in wanted:
        model = LiveModel(skill_id, each, project.profile)
        language = language_for(each, bool(own_names))
        wrong += count_misses(model, language)
        show_bare_answers(model, language)
    raise SystemExit(1 if wrong else 0)


if __name__ == "__main__":
    main()
