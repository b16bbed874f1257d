"""Calls to DynamoDB's JSON API, with botocore's credentials and signing, over urllib3.

botocore's full client would add a description of the whole API to every cold start, and a walk
through that description to every call: about a fifth of a turn, for three operations.
"""

import json
import os
import socket
from hashlib import sha256
from typing import Any

from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials, EnvProvider
from botocore.exceptions import BotoCoreError, NoCredentialsError, NoRegionError
from botocore.httpsession import ProxyConfiguration, get_cert_path
from botocore.utils import get_environ_proxies
from urllib3 import HTTPConnectionPool, ProxyManager, Timeout, connection_from_url
from urllib3.exceptions import HTTPError

from skill.store.items import Conflict, StoreError

CALL_SECONDS = 1.2
_CONNECTION: dict[str, Any] = {
    "timeout": Timeout(connect=0.5, read=CALL_SECONDS),
    "retries": False,
    "maxsize": 10,
    "socket_options": [
        (socket.IPPROTO_TCP, socket.TCP_NODELAY, 1),
        (socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1),
    ],
}


class _Signer(SigV4Auth):
    """For one request, and so it need work nothing out twice."""

    _headers: Any = None

    def headers_to_sign(self, request: Any) -> Any:
        self._headers = self._headers or super().headers_to_sign(request)
        return self._headers

    def payload(self, request: Any) -> str:
        return sha256(request.data).hexdigest()


class DynamoApi:
    """It never retries: only the caller can tell whether a write that timed out has landed."""

    def __init__(self) -> None:
        self._region, self._credentials = _region_and_credentials()
        chosen = os.environ.get("AWS_ENDPOINT_URL_DYNAMODB") or os.environ.get("AWS_ENDPOINT_URL")
        self.url = (chosen or f"https://dynamodb.{self._region}.amazonaws.com").rstrip("/") + "/"
        self._pool = _pool_for(self.url)

    def call(self, operation: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """Raises Conflict if a condition failed, and StoreError for anything else."""
        try:
            request = self.signed(operation, arguments)
            target = self.url if self._pool.proxy else "/"
            response = self._pool.urlopen(
                "POST", target, request.data, dict(request.headers.items()), assert_same_host=False
            )
            answer = dict(json.loads(response.data))
        except (BotoCoreError, HTTPError, ValueError, TypeError) as error:
            raise StoreError(f"DynamoDB could not be reached: {type(error).__name__}") from error
        if response.status == 200:
            return answer
        code = str(answer.get("__type", response.status)).rpartition("#")[2]
        if code == "ConditionalCheckFailedException":
            raise Conflict
        raise StoreError(f"DynamoDB answered {code}")

    def signed(self, operation: str, arguments: dict[str, Any]) -> AWSRequest:
        if self._credentials is None:
            raise NoCredentialsError
        headers = {
            "X-Amz-Target": f"DynamoDB_20120810.{operation}",
            "Content-Type": "application/x-amz-json-1.0",
        }
        request = AWSRequest("POST", self.url, headers, json.dumps(arguments).encode())
        credentials = self._credentials.get_frozen_credentials()
        _Signer(credentials, "dynamodb", self._region).add_auth(request)
        return request


def _pool_for(url: str) -> HTTPConnectionPool:
    """Found once. botocore's session would work it out again for every call."""
    options = dict(_CONNECTION)
    if url.startswith("https"):
        options["ca_certs"] = get_cert_path(True)
    proxies = ProxyConfiguration(get_environ_proxies(url))
    if proxy := proxies.proxy_url_for(url):
        manager = ProxyManager(proxy, proxy_headers=proxies.proxy_headers_for(proxy), **options)
        return manager.connection_from_url(url)
    return connection_from_url(url, **options)


def _region_and_credentials() -> tuple[str, Credentials | None]:
    region, credentials = os.environ.get("AWS_DEFAULT_REGION"), EnvProvider().load()
    if region and credentials:
        return region, credentials
    # Lambda sets both, and so never waits for all that it takes to read a profile.
    from botocore.session import Session

    session = Session()
    if not (region := session.get_config_variable("region")):
        raise NoRegionError
    return region, session.get_credentials()
