"""The self-hosted endpoint: a signed Echo can play, and nothing else reaches the game."""

import json
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from skill.alexa.simulator.device import Echo
from skill.app import LOCAL_HOUSEHOLD, LOCAL_SKILL_ID, App
from skill.terminal.json_lines import table_json
from skill.web.endpoint import MAX_BODY_BYTES, create_endpoint, endpoint
from skill.web.verification import ChainUnavailable, Verifier
from tests.deploy.signing import CHAIN_URL, ROOT, SIGNER, Bucket
from tests.deploy.stand_ins import SKILL_ID
from tests.support.bot import play_to_the_end
from tests.support.english import ENGLISH
from tests.support.memory import MemoryStore

SKILL = SKILL_ID.format(0)


class Server:
    def __init__(self, fetch=None):
        self.store = MemoryStore()
        self.app = App(self.store, LOCAL_SKILL_ID)
        self.web = create_endpoint(self.app, Verifier([ROOT.certificate], fetch or Bucket()))

    def post(self, body, headers=None):
        headers = signed(body) if headers is None else headers
        return self.web.test_client().post("/", data=body, headers=headers)

    def send(self, event):
        return self.post(json.dumps(event).encode()).json


def signed(body):
    return {"Signature-256": SIGNER.sign(body), "SignatureCertChainUrl": CHAIN_URL}


def launch(**echo_options):
    """The body of the request that opens the skill."""
    sent = []
    Echo(lambda event: sent.append(event) or {"response": {}}, **echo_options).open()
    return json.dumps(sent[0]).encode()


def test_a_signed_echo_plays_a_whole_game():
    server = Server()
    assert play_to_the_end(
        Echo(server.send), lambda: table_json(server.app.host.look(LOCAL_HOUSEHOLD, ENGLISH))
    )["winners"]


@pytest.mark.parametrize(
    ("request_for", "status", "reason"),
    [
        (lambda body: (body, {}), 400, "Signature-256 header is missing"),
        (lambda body: (body, {"Signature-256": SIGNER.sign(body)}), 400, "SignatureCertChainUrl"),
        (lambda body: (body.replace(b"account", b"other"), signed(body)), 400, "does not match"),
        (lambda _: (launch(clock=lambda: 1e9), None), 400, "timestamp"),
        (lambda _: (launch(skill_id=SKILL), None), 400, "another skill"),
        (lambda body: (body.ljust(MAX_BODY_BYTES + 1), None), 413, "Too Large"),
    ],
    ids=["unsigned", "no chain", "altered", "stale", "another skill's", "oversized"],
)
def test_a_bad_request_never_reaches_the_game(request_for, status, reason):
    server = Server()
    server.web.debug = server.web.testing = True
    reply = server.post(*request_for(launch()))
    assert (reply.status_code, server.store.calls) == (status, [])
    assert reason in reply.text


def test_a_body_at_the_limit_is_answered():
    assert Server().post(launch().ljust(MAX_BODY_BYTES)).json["response"]["outputSpeech"]


def test_an_unreachable_certificate_refuses_the_request_but_not_the_next():
    outages = [ChainUnavailable("no route")]

    def fetch(url):
        if outages:
            raise outages.pop()
        return Bucket()(url)

    server = Server(fetch)
    assert (server.post(launch()).status_code, server.store.calls) == (503, [])
    assert server.post(launch()).status_code == 200


def test_there_is_one_route():
    routes = [(rule.rule, rule.methods) for rule in Server().web.url_map.iter_rules()]
    assert routes == [("/", {"POST", "OPTIONS"})]


@pytest.mark.parametrize("arguments", [[], ["--skill-id", ""], ["--skill-id", LOCAL_SKILL_ID]])
def test_the_command_needs_a_real_skill_id(arguments):
    result = CliRunner().invoke(endpoint, arguments)
    assert result.exit_code == 2
    assert "--skill-id" in result.output


def test_the_command_names_a_port_that_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        arguments = ["--skill-id", SKILL, "--data", str(tmp_path), "--port", port]
        assert f"Cannot listen on port {port}" in CliRunner().invoke(endpoint, arguments).output


def test_the_command_serves_on_loopback_and_verifies(tmp_path):
    start = "from skill.web.endpoint import endpoint; endpoint()"
    command = [sys.executable, "-c", start, "--skill-id", SKILL, "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = urlsplit(process.stdout.readline().split()[-1])
            assert address.hostname == "127.0.0.1"
            unsigned = HTTPConnection(address.netloc, timeout=30)
            unsigned.request("POST", "/", launch(skill_id=SKILL))
            assert unsigned.getresponse().status == 400
            # Refused on the announced size alone: no body is ever sent.
            huge = HTTPConnection(address.netloc, timeout=30)
            huge.request("POST", "/", headers={"Content-Length": str(MAX_BODY_BYTES + 1)})
            assert huge.getresponse().status == 413
        finally:
            process.terminate()
