"""Calls to DynamoDB's JSON API, with botocore's credentials, signing and connections.

Its full client would add a description of the whole API to every cold start, and a walk through
that description to every call: about a fifth of a turn, for three operations.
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
from botocore.httpsession import URLLib3Session
from botocore.utils import get_environ_proxies

from skill.store.items import Conflict, StoreError

CALL_SECONDS = 1.2
_CONNECTION: dict[str, Any] = {
    # To connect, and to read. botocore's defaults wait for minutes, and Alexa for seconds.
    "timeout": (0.5, CALL_SECONDS),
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
        self._http = URLLib3Session(proxies=get_environ_proxies(self.url), **_CONNECTION)

    def call(self, operation: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """Raises Conflict if a condition failed, and StoreError for anything else."""
        try:
            response = self._http.send(self.signed(operation, arguments).prepare())
            answer = dict(json.loads(response.content))
        except (BotoCoreError, ValueError, TypeError) as error:
            raise StoreError(f"DynamoDB could not be reached: {type(error).__name__}") from error
        if response.status_code == 200:
            return answer
        code = str(answer.get("__type", response.status_code)).rpartition("#")[2]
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
