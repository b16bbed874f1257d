import os
import re

import pytest
from click.testing import CliRunner
from werkzeug import Response

from deploy.__main__ import main
from tests.deploy.loopback import serving
from tests.deploy.stand_ins import Accounts

SETTINGS = """
OWN_NAMES PHONES ALARM_EMAIL PRIVACY_URL REGION DRY_RUN ENDPOINT CERTIFICATE LOCALE LOCALES
"""


def describe_stacks(accounts, request):
    """CloudFormation's answer about the stack that the stand-in for `sam` deployed."""
    region = re.search(r"/([\w-]+)/cloudformation/", request.headers["Authorization"])[1]
    stack = accounts["stacks"].get(region)
    if not stack or stack["Status"] == "DENIED":
        reason = "Access denied" if stack else "Stack with id prediction-party does not exist"
        error = f"<Error><Code>ValidationError</Code><Message>{reason}</Message></Error>"
        return Response(f"<ErrorResponse>{error}</ErrorResponse>", 400)
    members = f"<StackStatus>{stack['Status']}</StackStatus>"
    for kind in ("Parameter", "Output"):
        pairs = "".join(
            f"<member><{kind}Key>{key}</{kind}Key><{kind}Value>{value}</{kind}Value></member>"
            for key, value in stack.get(f"{kind}s", {}).items()
        )
        members += f"<{kind}s>{pairs}</{kind}s>"
    result = f"<DescribeStacksResult><Stacks><member>{members}</member></Stacks>"
    return Response(f"<Response>{result}</DescribeStacksResult></Response>")


@pytest.fixture
def accounts(tmp_path, monkeypatch):
    """An empty folder to work in, with stand-ins as the only tools and accounts in reach."""
    accounts = Accounts(tmp_path)
    accounts.install("ask", "sam")
    (accounts.bin / "python3.13").write_text("#!/bin/sh\necho 3.13\n")
    (accounts.bin / "python3.13").chmod(0o755)
    for name in list(os.environ):
        if name.startswith(("AWS_", "ASK_")) or name in SETTINGS.split():
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    with serving(lambda request: describe_stacks(accounts, request)) as url:
        for name, value in {
            "PATH": str(accounts.bin),
            "AWS_ENDPOINT_URL": url,
            "AWS_ACCESS_KEY_ID": "testing",
            "AWS_SECRET_ACCESS_KEY": "testing",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_EC2_METADATA_DISABLED": "true",
        }.items():
            monkeypatch.setenv(name, value)
        yield accounts


@pytest.fixture
def make(accounts):
    """`make("deploy", PHONES="true")` does what `make deploy PHONES=true` does."""

    return lambda target, **settings: CliRunner().invoke(
        main, [target], env=settings, catch_exceptions=False
    )
