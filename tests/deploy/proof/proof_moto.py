"""`make deploy` with the real SAM CLI against moto, and then a game on what it deployed."""

import json
import os
import shlex
import sys
import time
from pathlib import Path

import boto3
import pytest

from skill.host.document import YEAR
from skill.language.catalogue import language_for
from tests.deploy.proof.family import Family
from tests.deploy.proof.runtime_api import running
from tests.deploy.proof.toolbox import PYTHON, run
from tests.deploy.stand_ins import SKILL_ID, Accounts
from tests.support.bot import FUNNY
from tests.support.dynalite import aws_environment

SKILL = SKILL_ID.format(0)


@pytest.fixture(scope="module")
def aws(moto):
    session = boto3.Session("testing", "testing", region_name="us-east-1")
    return lambda service: session.client(service, endpoint_url=moto)


@pytest.fixture(scope="module")
def sams_bucket(aws):
    """SAM would make this stack itself, but moto loses the tag by which SAM then knows it."""
    template = {
        "Resources": {"Bucket": {"Type": "AWS::S3::Bucket", "Properties": {}}},
        "Outputs": {"SourceBucket": {"Value": {"Ref": "Bucket"}}},
    }
    aws("cloudformation").create_stack(
        StackName="aws-sam-cli-managed-default",
        TemplateBody=json.dumps(template),
        Tags=[{"Key": "ManagedStackSource", "Value": "AwsSamCli"}],
    )


@pytest.fixture(scope="module")
def alexa_account(clone, environment, sams_bucket, tmp_path_factory):
    """The stand-in for the developer account, after `make deploy`."""
    accounts = Accounts(tmp_path_factory.mktemp("accounts"))
    accounts.install("ask")
    # The stand-in refuses an endpoint unless it knows of a function that trusts the skill.
    accounts["stacks"] = {"us-east-1": {"Parameters": {"SkillId": SKILL}}}
    sam = shlex.join([str(PYTHON), str(Path(__file__).with_name("sam_for_moto.py"))])
    (accounts.bin / "sam").write_text(f'#!/bin/sh\nexec {sam} "$@"\n')
    (accounts.bin / "sam").chmod(0o755)
    path = {"PATH": f"{accounts.bin}{os.pathsep}{environment['PATH']}"}
    make = ["make", "--file=deploy/deploy.mk", f"PY={shlex.quote(sys.executable)}"]
    run(*make, "deploy", "OWN_NAMES=true", cwd=clone, env=environment | path)
    return accounts


@pytest.fixture(scope="module")
def function(alexa_account, aws):
    """The function that the skill's manifest points at."""
    manifest = alexa_account["skills"][SKILL]["manifest"]
    arn = manifest["apis"]["custom"]["endpoint"]["uri"]
    return aws("lambda").get_function(FunctionName=arn)["Configuration"]


def test_the_skill_is_enabled_and_points_at_a_function_that_trusts_it(alexa_account, function, aws):
    assert alexa_account["enabled"] == [SKILL]
    assert function["Runtime"] == "python3.13"
    variables = function["Environment"]["Variables"]
    assert (variables["SKILL_ID"], variables["OWN_NAMES"]) == (SKILL, "true")
    assert variables["PHONES_URL"] == ""
    policy = aws("lambda").get_policy(FunctionName=function["FunctionName"])["Policy"]
    [statement] = json.loads(policy)["Statement"]
    assert statement["Principal"] == "alexa-appkit.amazon.com"
    assert len(aws("lambda").list_functions()["Functions"]) == 1


def test_the_permission_is_for_this_skill_alone(alexa_account, aws):
    # Read from the template, because moto drops the token from the function's policy.
    template = aws("cloudformation").get_template(StackName="prediction-party")["TemplateBody"]
    permission = template["Resources"]["AlexaFunctionAlexaPermission"]["Properties"]
    assert permission["EventSourceToken"] == {"Ref": "SkillId"}


def test_a_game_is_played_on_the_table_that_it_made(function, packages, moto, aws, tmp_path):
    variables = function["Environment"]["Variables"] | aws_environment(moto)
    log = tmp_path / "log"
    with running(packages["AlexaFunction"], function["Handler"], variables, log) as invoke:
        family = Family(invoke, variables)
        assert FUNNY not in family.echo.open().speech.lower()
        names = language_for("en-US", own_names=True).names
        assert family.plays(names["funny_you_should_ask"])["winners"]
    assert "SKILL_ERROR" not in log.read_text()
    table = aws("dynamodb").describe_table(TableName=variables["TABLE_NAME"])["Table"]
    assert table["BillingModeSummary"]["BillingMode"] == "PAY_PER_REQUEST"
    [item] = aws("dynamodb").scan(TableName=variables["TABLE_NAME"])["Items"]
    # DynamoDB expires an item only by a number, in seconds.
    assert int(item["expires"]["N"]) == pytest.approx(time.time() + YEAR, rel=0.001)
