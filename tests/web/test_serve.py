"""`prediction-party serve`. Nothing here listens beyond 127.0.0.1."""

import http.client
import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from skill.cards.importing import MAX_BYTES
from skill.web import serve
from skill.web.table import network

# A shell starts its background jobs with Ctrl+C ignored, and children inherit that.
MAIN = """import signal; signal.signal(signal.SIGINT, signal.default_int_handler)
from skill.cli import main; main()"""


def test_it_serves_the_game_until_ctrl_c_and_then_leaves_quietly(tmp_path):
    command = [sys.executable, "-c", MAIN, "serve", "--port", "0", "--data", str(tmp_path)]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as server:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
            with closing(http.client.HTTPConnection("127.0.0.1", port)) as page:
                page.request("POST", "/table/open", "{}", {"Content-Type": "application/json"})
                assert json.load(page.getresponse())["view"]["asking"]["what"] == "game"
                page.request("PUT", "/table/cards", headers={"Content-Length": 2 * MAX_BYTES})
                assert page.getresponse().status == 413
            server.send_signal(signal.SIGINT)
            out, errors = server.communicate(timeout=60)
        finally:
            server.kill()
    assert (server.returncode, errors) == (0, "")
    assert "saved" in out


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command up to the point of serving, and notes where it asked to listen."""
    listen = socket.create_server

    def on_loopback(address):
        run.hosts.append(address[0])
        return listen(("127.0.0.1", address[1]))

    def run(*options):
        return CliRunner().invoke(serve.serve, ["--data", str(tmp_path / "data"), *options])

    def create_server(site, **_):
        run.site = site
        return SimpleNamespace(run=lambda: None)

    run.hosts = []
    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr("waitress.server.create_server", create_server)
    monkeypatch.setattr(serve.logging.getLogger("skill"), "handlers", [])
    return run


@pytest.fixture
def taken_port():
    with socket.socket() as other:
        other.bind(("127.0.0.1", 0))
        other.listen()
        yield other.getsockname()[1]


def test_a_port_that_is_in_use_is_named(run, taken_port):
    result = run("--port", str(taken_port))
    assert result.exit_code == 1
    assert f"port {taken_port}: it is in use" in result.output


def test_with_no_port_asked_for_a_free_one_is_found(run, taken_port, monkeypatch):
    monkeypatch.setattr(serve, "DEFAULT_PORT", taken_port)
    result = run()
    assert result.exit_code == 0
    assert int(re.search(r":(\d+)/", result.output)[1]) != taken_port
    assert set(run.hosts) == {"127.0.0.1"}


def test_lan_opens_the_door_to_phones_and_says_where(run, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.5"])
    result = run("--lan", "--port", "0")
    assert run.hosts == ["0.0.0.0"]
    address = run.site.test_client().get("/table/controls").json["phones_url"]
    assert address.startswith("http://192.168.1.5:")
    assert f"{address}/join" in result.output


def test_lan_with_no_network_says_so(run, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", list)
    assert "no network" in run("--lan").output
    assert run.hosts == []


def test_a_damaged_file_of_games_is_reported_without_a_traceback(run, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/party.sqlite3").write_text("not a database, " * 100)
    result = run("--port", "0")
    assert (result.exit_code, result.output[:6]) == (1, "Error:")


def test_the_home_network_is_offered_before_a_vpn_or_a_container():
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "en1": "10.0.0.7",
        "en2": "169.254.3.3",
        "wlan0": "192.168.1.5",
    }
    assert network.likeliest_first(adapters.items()) == ["192.168.1.5", "10.0.0.7", "172.17.0.1"]


def test_the_page_opens_in_the_locale_that_is_asked_for(run):
    assert run("--port", "0", "--locale", "en-IN").exit_code == 0
    assert run.site.test_client().get("/labels/table").json["locale"] == "en-IN"
    assert "en-GB" in run("--locale", "tlh").output
