"""The Alexa function's entry point. It reads TABLE_NAME and SKILL_ID."""

from typing import Any

from skill.start_up import quickly

with quickly():
    from skill.app import lambda_app

    app = lambda_app()


def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
    return app.handle(event)
