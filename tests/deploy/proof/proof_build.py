"""The template passes AWS's linter, and the built packages hold what they should and no more."""

import ast
import json
import platform
import re
import sys
import zipfile
from importlib.metadata import distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from skill.language.catalogue import language_for
from tests.deploy.proof.toolbox import NO_ACCOUNT, PYTHON, ROOT, SAM, run

# Imported only by the function that opens a game on one's own computer.
LOCAL_ONLY = {"platformdirs"}
# Folders of a language that neither function reads.
UNREAD = {"store", "voice", "examples"}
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


def test_the_alexa_function_has_nothing_local(packages):
    package = packages["AlexaFunction"]
    for unwanted in ("web", "alexa/simulator", "terminal", "cli.py", "cards/importing"):
        assert (ROOT / "skill" / unwanted).exists()
        assert not (package / "skill" / unwanted).exists()
    assert {path.name for path in package.glob("*.py")} & {"package.py", "phones.py"} == set()


@pytest.mark.parametrize(
    ("function", "unread"),
    [("AlexaFunction", UNREAD | {"importing"}), ("PhonesFunction", UNREAD)],
)
def test_a_function_has_all_of_each_language_but_what_it_never_reads(packages, function, unread):
    locales = ROOT / "skill/locales"
    files = {path.relative_to(locales) for path in locales.glob("*/**/*.*")}
    missing = {path for path in files if not (packages[function] / "skill/locales" / path).exists()}
    assert missing
    assert missing == {path for path in files if unread & set(path.parts)}


def test_a_language_is_read_without_the_toml_parser_and_is_the_same(packages):
    check = """
import json, sys
from skill.language.catalogue import language_for
print(json.dumps([language_for("en-US").shared, "tomllib" in sys.modules]))
"""
    shared, has_parser = json.loads(in_package(packages["AlexaFunction"], check))
    assert (shared, has_parser) == (language_for("en-US").shared, False)


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    """Every pinned library's Python files, fetched afresh: path -> bytes."""
    folder = tmp_path_factory.mktemp("wheels")
    platforms = [f"--platform=manylinux{kind}_{platform.machine()}" for kind in ("2014", "_2_28")]
    pins = ROOT / "lambda/requirements-phones.txt"
    options = ["--no-deps", "--only-binary=:all:", "--dest", folder, *platforms]
    run(PYTHON, "-m", "pip", "download", "--requirement", pins, *options)
    files = {}
    for path in folder.glob("*.whl"):
        with zipfile.ZipFile(path) as wheel:
            files |= {name: wheel.read(name) for name in wheel.namelist() if name.endswith(".py")}
    return files


@each_function
def test_every_python_file_is_as_its_author_wrote_it(packages, wheels, function):
    package = packages[function]
    shipped = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py")}
    ours = {
        f"skill/{path.relative_to(ROOT / 'skill')}": path for path in ROOT.glob("skill/**/*.py")
    }
    ours |= {path.name: path for path in ROOT.glob("lambda/*.py")}
    originals = wheels | {name: path.read_bytes() for name, path in ours.items()}
    assert len(shipped) > 500
    assert [
        name for name, path in shipped.items() if path.read_bytes() != originals.get(name)
    ] == []


def test_the_sdks_service_clients_work(packages):
    check = """
from ask_sdk_core.serialize import DefaultSerializer
from ask_sdk_model.services import ApiClientResponse, ApiConfiguration, ServiceClientFactory
from ask_sdk_model.services.directive import Header, SendDirectiveRequest, SpeakDirective

class Printer:
    def invoke(self, request):
        print(request.method, request.url, request.body["directive"]["speech"])
        return ApiClientResponse(status_code=204)

factory = ServiceClientFactory(ApiConfiguration(DefaultSerializer(), Printer(), "token", "alexa"))
progress = SendDirectiveRequest(Header("request"), SpeakDirective("Shuffling"))
factory.get_directive_service().enqueue(progress)
"""
    assert in_package(packages["AlexaFunction"], check) == "POST alexa/v1/directives Shuffling\n"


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
