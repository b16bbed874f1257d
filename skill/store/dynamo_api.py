"""Calls to DynamoDB's JSON API, with botocore's settings, credentials, signing and connections.

Its full client would add a description of the whole API to every cold start, and a walk through
that description to every call: about a fifth of a turn, for three operations.
"""

import json
import socket
from typing import Any

from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.configprovider import ConfiguredEndpointProvider
from botocore.exceptions import BotoCoreError, NoCredentialsError, NoRegionError
from botocore.httpsession import URLLib3Session
from botocore.session import Session
from botocore.utils import get_environ_proxies

from skill.store.items import Conflict, StoreError

CONNECT_SECONDS = 0.5
CALL_SECONDS = 1.2


class DynamoApi:
    """It never retries: only the caller can tell whether a write that timed out has landed."""

    def __init__(self) -> None:
        session = Session(include_builtin_handlers=False)
        self._region = session.get_config_variable("region")
        if not self._region:
            raise NoRegionError
        self._credentials = session.get_credentials()
        chosen = ConfiguredEndpointProvider(
            session.full_config, session.get_scoped_config(), "dynamodb"
        ).provide()
        self.url: str = (chosen or f"https://dynamodb.{self._region}.amazonaws.com").rstrip(
            "/"
        ) + "/"
        self._http = URLLib3Session(
            proxies=get_environ_proxies(self.url),
            timeout=(CONNECT_SECONDS, CALL_SECONDS),
            socket_options=[
                (socket.IPPROTO_TCP, socket.TCP_NODELAY, 1),
                (socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1),
            ],
        )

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
        SigV4Auth(credentials, "dynamodb", self._region).add_auth(request)
        return request
