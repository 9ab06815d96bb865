"""`cosmic serve`: the SSH server."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from cosmic_tui.catalog.refusals import refusal, worded
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.cli.options import Number, cards_option, language_option
from cosmic_tui.hosting.support import EVERYWHERE, THIS_MACHINE, USUAL_PORT, can_host

if TYPE_CHECKING:
    from cosmic_tui.server.venue import Hosting


@click.command("serve", epilog=f"Example: cosmic serve --host {EVERYWHERE}")
@click.option(
    "--host",
    default=THIS_MACHINE,
    show_default=True,
    metavar="ADDRESS",
    help=f"Where to listen. {EVERYWHERE} lets other machines connect.",
)
@click.option(
    "--port",
    type=Number(0, 65535),
    default=USUAL_PORT,
    show_default=True,
    metavar="PORT",
    help="0 picks a free one.",
)
@click.option(
    "--authorized-keys",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Let in only these SSH keys, and nobody by code.",
)
@click.option("--new-code", is_flag=True, help="Replace the table code. Seat codes still work.")
@cards_option
@language_option
def command(
    host: str,
    port: int,
    authorized_keys: Path | None,
    new_code: bool,
    cards: Path | None,
    language: Language,
) -> None:
    """Host tables over SSH. Friends need only ssh."""
    if not can_host():
        raise refusal("server.no-windows")
    if not host.strip():
        raise refusal("server.no-host")
    import asyncio

    from cosmic_tui.catalog.loading import read_overlay
    from cosmic_tui.server.venue import Hosting

    overlay = read_overlay(cards) if cards else {}
    asyncio.run(serve(Hosting(host, port, authorized_keys, new_code, overlay)))


async def serve(hosting: "Hosting") -> None:
    from cosmic_tui.server.listener import serving, take_over_process

    stop = take_over_process(hosting.limits)
    async with serving(hosting) as server:
        invitation = server.invitation
        lines = [
            worded("server.invite-keys" if hosting.keys else "server.invite"),
            f"\n    {invitation.command}\n",
            worded("server.fingerprint", fingerprint=invitation.fingerprint),
            worded("server.only-here" if invitation.loopback else "server.open-to-network"),
            worded(
                "server.kept", n=len(server.lobby.spots), folder=plain(str(server.store.folder))
            ),
        ]
        click.echo("\n".join(lines))
        await stop.wait()
