"""The template passes AWS's linter, and the built packages hold what they should and no more."""

import ast
import re
import sys
from importlib.metadata import distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.deploy.proof.toolbox import NO_ACCOUNT, PYTHON, ROOT, SAM, run

# Imported only by the function that opens a game on one's own computer.
LOCAL_ONLY = {"platformdirs"}
LAMBDA = {"python_version": "3.13", "python_full_version": "3.13.0", "extra": ""}
each_function = pytest.mark.parametrize("function", ["AlexaFunction", "PhonesFunction"])


def in_package(package, code):
    return run(PYTHON, "-S", "-B", "-c", code, cwd=package, env=NO_ACCOUNT)


def libraries_imported_in(package):
    """Every library that our code in the package imports, even late."""
    names = set()
    for path in [
        *package.glob("skill/**/*.py"),
        *package.glob("handler.py"),
        *package.glob("phones.py"),
    ]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
    return {name.split(".")[0] for name in names} - {*sys.stdlib_module_names, *LOCAL_ONLY, "skill"}


def test_the_template_passes_the_linter(clone, environment):
    assert "is a valid SAM Template" in run(SAM, "validate", "--lint", cwd=clone, env=environment)


@each_function
def test_the_pinned_libraries_are_exactly_those_needed(packages, function):
    installed = {canonicalize_name(d.name): d for d in distributions(path=[packages[function]])}
    needed, waiting = (
        set(),
        [Requirement(name) for name in libraries_imported_in(packages[function])],
    )
    while waiting:
        requirement = waiting.pop()
        name = canonicalize_name(requirement.name)
        assert name in installed, f"{requirement} is not pinned"
        assert installed[name].version in requirement.specifier, f"{requirement} is not met"
        needed.add(name)
        wanted = map(Requirement, installed[name].requires or [])
        waiting += [each for each in wanted if not each.marker or each.marker.evaluate(LAMBDA)]
    assert set(installed) == needed


@each_function
def test_every_module_that_is_shipped_can_be_imported(packages, function):
    package = packages[function]
    modules = [
        ".".join(path.relative_to(package).with_suffix("").parts).removesuffix(".__init__")
        for path in (package / "skill").rglob("*.py")
    ]
    assert "skill.app" in modules
    in_package(package, f"import {', '.join(modules)}")


def test_the_alexa_function_has_its_data_and_nothing_local(packages):
    package = packages["AlexaFunction"]
    for unwanted in ("web", "alexa/simulator", "terminal", "cli.py", "cards/importing"):
        assert (ROOT / "skill" / unwanted).exists()
        assert not (package / "skill" / unwanted).exists()
    assert {path.name for path in package.glob("*.py")} & {"package.py", "phones.py"} == set()
    data = [
        path.relative_to(ROOT)
        for path in (ROOT / "skill").rglob("*")
        if path.suffix in {".toml", ".txt", ".json"}
        and (package / path.parent.relative_to(ROOT)).exists()
    ]
    assert any("decks" in path.parts for path in data)
    assert [path for path in data if not (package / path).exists()] == []


@each_function
def test_after_zipping_no_module_is_compiled_again(packages, function):
    package = packages[function]
    check = """
import pathlib
from importlib.machinery import SourceFileLoader

class Loader(SourceFileLoader):
    def source_to_code(self, data, path):
        raise SystemExit(f"{path} has no usable bytecode")

print(sum(bool(Loader("m", str(p)).get_code("m")) for p in pathlib.Path().rglob("*.py")))
"""
    assert int(in_package(package, check)) > 500


@each_function
def test_native_code_is_for_lambda(packages, function):
    native = [path.name for path in packages[function].rglob("*.so")]
    assert native
    assert all(re.search(r"\.(cpython-313-\w+-linux-gnu|abi3)\.so$", name) for name in native)


def test_a_cold_start_imports_no_client_that_it_never_calls(packages):
    check = "import sys, boto3, skill.app; print(*sys.modules)"
    imported = set(in_package(packages["AlexaFunction"], check).split())
    assert {"boto3", "ask_sdk_model.services"} <= imported
    assert not {"s3transfer", "ask_sdk_model.services.list_management"} & imported


def test_the_trimmed_boto3_still_finds_dynamodb_in_every_alexa_region(packages):
    regions = ["us-east-1", "us-west-2", "eu-west-1", "ap-northeast-1"]
    check = f"""
import boto3
print(*boto3.Session().get_available_services())
for region in {regions}:
    print(boto3.client("dynamodb", region).meta.endpoint_url)
"""
    assert in_package(packages["AlexaFunction"], check).split() == [
        "dynamodb",
        *(f"https://dynamodb.{region}.amazonaws.com" for region in regions),
    ]
