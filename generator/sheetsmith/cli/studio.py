"""sheetsmith studio"""

from contextlib import suppress
from pathlib import Path

import click

from ..core.problems import printable
from . import options


@click.command(
    "studio",
    epilog="""\b
Examples:
  sheetsmith studio                      the current folder
  sheetsmith studio "Games club"         another, which is made if it is new""",
)
@click.argument("folder", type=options.PATH, default=".")
@click.option("--port", metavar="N", type=click.IntRange(0, 65535), help="The port to use.  [default: a free one]")
@click.option("--no-browser", is_flag=True, help="Only print the address to open.")
def command(folder: Path, port: int | None, no_browser: bool) -> None:
    """Do it all in a web page, on this computer alone.

    Make characters, prepare a game night and print the rules. Work is saved in FOLDER, as files that the other commands
    read.
    """
    import webbrowser
    from threading import Thread

    from ..studio.server import studio_for

    with studio_for(folder, port) as (address, server):
        click.echo(address)
        click.echo(f"The studio is at that address, and saves in {printable(folder.resolve())}", err=True)
        if server:
            click.echo("Keep this window open while you work. To stop, close it or press Ctrl+C.", err=True)
        else:
            click.echo("It was running already, in another window. Keep that one open.", err=True)
        if not no_browser:
            # Some browsers return only when they are closed. A second start must not end before it has opened one.
            Thread(target=webbrowser.open, args=[address], daemon=bool(server)).start()
        if server:
            with suppress(KeyboardInterrupt):
                server.run()
