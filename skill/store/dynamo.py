"""The store in Lambda: a DynamoDB table whose only key is the string `id`."""

from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from skill.store.deadline import seconds_left
from skill.store.dynamo_api import CALL_SECONDS, DynamoApi
from skill.store.items import Item, StoreError


class DynamoStore:
    def __init__(self, table: str) -> None:
        self._table = table
        self._api = DynamoApi()
        self._threads = ThreadPoolExecutor(max_workers=32)

    def read(self, key: str) -> Item | None:
        answer = self._call("GetItem", Key={"id": {"S": key}}, ConsistentRead=True)
        if (found := answer.get("Item")) is None:
            return None
        return Item(
            body=b64decode(found.get("body", {}).get("B", "")),
            format=_whole_number(found.get("format", {}).get("N", "")),
            expires=_whole_number(found.get("expires", {}).get("N", "")),
            attached=tuple(found.get("attached", {}).get("S", "").split()),
            revision=found.get("revision", {}).get("S", ""),
        )

    def write(self, key: str, item: Item, replacing: Item | None) -> None:
        attributes: dict[str, Any] = {
            "id": {"S": key},
            "body": {"B": b64encode(item.body).decode()},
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
        self._call("PutItem", Item=attributes, **condition)

    def delete(self, key: str) -> None:
        self._call("DeleteItem", Key={"id": {"S": key}})

    def _call(self, operation: str, **arguments: Any) -> dict[str, Any]:
        """botocore's time-outs are per socket read, so a trickling answer or a stuck name look-up
        would outlast them. The call therefore runs in a thread that can be walked away from.
        """
        patience = seconds_left(CALL_SECONDS)
        arguments["TableName"] = self._table
        answer = self._threads.submit(self._api.call, operation, arguments)
        try:
            return answer.result(patience)
        except TimeoutError as error:
            answer.cancel()
            raise StoreError("DynamoDB could not be reached: TimeoutError") from error


def _whole_number(text: str) -> int:
    return int(text) if text.isdigit() else 0
