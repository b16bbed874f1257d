"""dynalite checks no signature, so each request is compared with the one boto3 would send."""

import json
import os
import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import boto3
import pytest
from botocore.auth import SigV4Auth
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from skill.store.dynamo_api import DynamoApi
from skill.store.items import StoreError
from tests.deploy.signing import issue, pem
from tests.support.dynalite import aws_environment

KEY = {"TableName": "party", "Key": {"id": {"S": "Zoë"}}}


class HeldBack(Exception):
    pass


def request_of_boto3(operation, arguments):
    def hold_back(request, **_):
        raise HeldBack(request)

    client = boto3.Session().client("dynamodb")
    client.meta.events.register("before-send", hold_back)
    with pytest.raises(HeldBack) as held:
        getattr(client, operation)(**arguments)
    return held.value.args[0]


class Mirror(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()
        seen = {"target": self.path, "headers": dict(self.headers), "body": sent}
        self.wfile.write(json.dumps(seen).encode())


@contextmanager
def mirror(tls=None):
    """Yields the port of a server that answers a request with what it received."""
    with HTTPServer(("127.0.0.1", 0), Mirror) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@pytest.fixture(autouse=True)
def settings(monkeypatch):
    for name, value in aws_environment("http://127.0.0.1:9").items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("AWS_SESSION_TOKEN", "dummy-token")
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize("region", ["us-east-1", "us-west-2", "eu-west-1", "ap-northeast-1"])
def test_the_address_is_the_one_that_boto3_would_use(monkeypatch, region):
    monkeypatch.setenv("AWS_DEFAULT_REGION", region)
    monkeypatch.delenv("AWS_ENDPOINT_URL")
    assert DynamoApi().url == boto3.Session().client("dynamodb").meta.endpoint_url + "/"


def test_a_request_is_worded_and_signed_as_boto3_does_it(monkeypatch):
    monkeypatch.setattr("botocore.auth.AUTH_TYPE_MAPS", {"v4": SigV4Auth})
    for _ in range(3):  # The signature holds the second in which it was made.
        ours, theirs = (
            DynamoApi().signed("GetItem", KEY).prepare(),
            request_of_boto3("get_item", KEY),
        )
        if ours.headers["X-Amz-Date"].encode() == theirs.headers["X-Amz-Date"]:
            break
    assert (ours.method, ours.url) == (theirs.method, theirs.url)
    assert json.loads(ours.body) == KEY and ours.body == theirs.body
    for header in ("Authorization", "X-Amz-Security-Token", "X-Amz-Target", "Content-Type"):
        assert ours.headers[header].encode() == theirs.headers[header]


@pytest.mark.parametrize(
    ("name", "signer", "is_trusted"),
    [("localhost", "ours", True), ("localhost", "another", False), ("other.test", "ours", False)],
)
def test_only_a_trusted_certificate_will_do(monkeypatch, tmp_path, name, signer, is_trusted):
    identity, tls = (
        issue(name, issue(signer, authority=True)),
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
    )
    key = identity.key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    (tmp_path / "server").write_bytes(key + pem(identity))
    (tmp_path / "roots").write_bytes(pem(issue("ours", authority=True)))
    tls.load_cert_chain(tmp_path / "server")
    monkeypatch.setattr("botocore.httpsession.where", lambda: str(tmp_path / "roots"))
    with mirror(tls) as port:
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"https://localhost:{port}")
        if is_trusted:
            seen = DynamoApi().call("GetItem", KEY)
            assert (seen["target"], seen["body"]) == ("/", KEY)
            assert seen["headers"]["X-Amz-Security-Token"] == "dummy-token"
        else:
            with pytest.raises(StoreError, match="SSLError"):
                DynamoApi().call("GetItem", KEY)


def test_a_proxy_is_used(monkeypatch):
    with mirror() as port:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{port}")
        assert DynamoApi().call("GetItem", KEY)["target"] == "http://127.0.0.1:9/"


def test_a_refusal_names_its_cause(dynalite, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", dynalite)
    with pytest.raises(StoreError, match="ResourceNotFoundException"):
        DynamoApi().call("GetItem", KEY)


def test_outside_lambda_a_profile_will_do(monkeypatch, tmp_path):
    profile = tmp_path / "config"
    profile.write_text(
        "[default]\nregion = eu-west-1\naws_access_key_id = filed\naws_secret_access_key = dummy\n"
    )
    monkeypatch.setenv("AWS_CONFIG_FILE", str(profile))
    monkeypatch.setenv("AWS_SHARED_CREDENTIALS_FILE", str(tmp_path / "none"))
    for name in ("AWS_DEFAULT_REGION", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.delenv(name)
    signature = DynamoApi().signed("GetItem", KEY).headers["Authorization"]
    assert "Credential=filed/" in signature and "/eu-west-1/dynamodb/" in signature
