"""`prediction-party serve`: the game in a browser.

The web libraries are imported late, so that the other commands start without them.
"""

import errno
import logging
import socket
import sys
import threading
import webbrowser
from pathlib import Path

import click

from skill.options import (
    data_option,
    listen_option,
    locale_option,
    model_option,
    recogniser_for,
    seed_option,
)

DEFAULT_PORT = 8000
THREADS = 12


@click.command()
@data_option
@seed_option
@locale_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The port to listen on.  [default: {DEFAULT_PORT}, or any free one if that is taken]",
)
@click.option("--lan", is_flag=True, help="Let phones on the same network join.")
@listen_option
@model_option
def serve(
    data: Path | None,
    seed: int | None,
    locale: str,
    port: int | None,
    lan: bool,
    listen: str | None,
    model: str | None,
) -> None:
    """Play in a browser, with a board to look at and phones for secrets."""
    from waitress.server import create_server

    from skill.app import local_app
    from skill.cards.importing import MAX_BYTES
    from skill.store.items import StoreError
    from skill.voice import limits
    from skill.web.table.listening import Listening
    from skill.web.table.network import lan_addresses
    from skill.web.table.routes import local_site

    addresses = lan_addresses() if lan else []
    if lan and not addresses:
        raise click.ClickException("This computer is on no network. Connect it, or drop --lan.")
    with _listener("0.0.0.0" if lan else "127.0.0.1", port) as listener:
        port = listener.getsockname()[1]
        phones_urls = [f"http://{address}:{port}" for address in addresses]
        try:
            app = local_app(data, seed, phones_url=phones_urls[0] if lan else "")
        except StoreError as error:
            raise click.ClickException(str(error)) from error
        logging.getLogger("skill").addHandler(logging.StreamHandler())
        # Phones that answer together queue for a moment, which is nothing to warn a family about.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        listening = Listening(bool(listen), recogniser_for(listen, model))
        largest = max(MAX_BYTES, limits.MAX_BYTES if listen else 0) + 1
        # Waitress reads a whole body before Flask sees it, so it needs a limit too.
        server = create_server(
            local_site(app, locale, listening),
            sockets=[listener],
            threads=THREADS,
            max_request_body_size=largest,
            # Past this it would keep a body in a file, and no sound may reach the disk.
            inbuf_overflow=2 * largest,
        )
        _announce(f"http://127.0.0.1:{port}/", phones_urls)
        server.run()
    click.echo("\nYour game is saved. Run this again to carry on.")


def _listener(host: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((host, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listener(host, 0)
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise click.ClickException(f"Cannot listen on port {port}: {cause}.") from None


def _announce(table_url: str, phones_urls: list[str]) -> None:
    click.echo(f"The table is at {table_url}")
    if phones_urls:
        joins = " or ".join(f"{url}/join" for url in phones_urls)
        click.echo(f'Say "use phones" for a room code. Phones join at {joins}')
    else:
        click.echo("To play with phones, run this again with --lan.")
    click.echo("Press Ctrl+C to stop.")
    if sys.stdin.isatty() and sys.stdout.isatty():
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[table_url], daemon=True).start()
