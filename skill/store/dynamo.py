"""The store in Lambda: a DynamoDB table whose only key is the string `id`."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import botocore.session
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from skill.store.deadline import seconds_left
from skill.store.items import Conflict, Item, StoreError

CALL_SECONDS = 1.2
# botocore's defaults wait for minutes, and Alexa for seconds. Retries are left to the caller, who
# alone can tell whether a write that timed out has landed.
CONFIG = Config(
    connect_timeout=0.5,
    read_timeout=CALL_SECONDS,
    retries={"total_max_attempts": 1, "mode": "standard"},
    parameter_validation=False,
    tcp_keepalive=True,
    # The default is put together again, twice, for every call.
    user_agent="prediction-party",
)


class DynamoStore:
    def __init__(self, table: str) -> None:
        self._table = table
        # boto3 would give the same client, after importing a great deal for S3.
        self._client: Any = botocore.session.get_session().create_client("dynamodb", config=CONFIG)
        self._threads = ThreadPoolExecutor(max_workers=32)

    def read(self, key: str) -> Item | None:
        answer = self._call(self._client.get_item, Key={"id": {"S": key}}, ConsistentRead=True)
        if (found := answer.get("Item")) is None:
            return None
        return Item(
            body=found.get("body", {}).get("B", b""),
            format=_whole_number(found.get("format", {}).get("N", "")),
            expires=_whole_number(found.get("expires", {}).get("N", "")),
            attached=tuple(found.get("attached", {}).get("S", "").split()),
            revision=found.get("revision", {}).get("S", ""),
        )

    def write(self, key: str, item: Item, replacing: Item | None) -> None:
        attributes: dict[str, Any] = {
            "id": {"S": key},
            "body": {"B": item.body},
            "format": {"N": str(item.format)},
            "expires": {"N": str(item.expires)},
            "revision": {"S": item.revision},
        }
        if item.attached:
            attributes["attached"] = {"S": " ".join(item.attached)}
        condition: dict[str, Any] = {"ConditionExpression": "attribute_not_exists(id)"}
        if replacing is not None:
            condition = {
                "ConditionExpression": "revision = :read",
                "ExpressionAttributeValues": {":read": {"S": replacing.revision}},
            }
        self._call(self._client.put_item, Item=attributes, **condition)

    def delete(self, key: str) -> None:
        self._call(self._client.delete_item, Key={"id": {"S": key}})

    def _call(self, operation: Callable[..., Any], **arguments: Any) -> Any:
        """botocore's time-outs are per socket read, so a trickling answer or a stuck name look-up
        would outlast them. The call therefore runs in a thread that can be walked away from.
        """
        patience = seconds_left(CALL_SECONDS)
        answer = self._threads.submit(operation, TableName=self._table, **arguments)
        try:
            return answer.result(patience)
        except ClientError as error:
            code = error.response.get("Error", {}).get("Code")
            if code == "ConditionalCheckFailedException":
                raise Conflict from error
            raise StoreError(f"DynamoDB answered {code}") from error
        except (BotoCoreError, TimeoutError) as error:
            answer.cancel()
            raise StoreError(f"DynamoDB could not be reached: {type(error).__name__}") from error


def _whole_number(text: str) -> int:
    return int(text) if text.isdigit() else 0
