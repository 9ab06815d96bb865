"""`cosmic serve`: the server, for ssh and for browsers."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from cosmic_tui.catalog.errors import quoted
from cosmic_tui.catalog.refusals import refusal, worded
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.options import FILE, Number, cards_option, language_option
from cosmic_tui.hosting.support import THIS_MACHINE, USUAL_PORT, can_host, has_web_extra

if TYPE_CHECKING:
    from cosmic_tui.server.venue import Hosting


@click.command("serve", Helpful, examples=["serve --host 0.0.0.0"])
@click.option("--host", default=THIS_MACHINE, show_default=True, metavar="ADDRESS")
@click.option(
    "--port", type=Number(0, 65535), default=USUAL_PORT, show_default=True, metavar="PORT"
)
@click.option("--web", type=Number(0, 65535), metavar="PORT")
@click.option("--web-host", metavar="ADDRESS")
@click.option("--public", metavar="ADDRESS")
@click.option("--authorized-keys", type=FILE, metavar="FILE")
@click.option("--new-code", is_flag=True)
@cards_option
@language_option
def command(
    host: str,
    port: int,
    web: int | None,
    web_host: str | None,
    public: str | None,
    authorized_keys: Path | None,
    new_code: bool,
    cards: Path | None,
    language: Language,
) -> None:
    if not can_host():
        raise refusal("server.no-windows")
    for option, address in {"--host": host, "--web-host": web_host}.items():
        if address is not None and not address.strip():
            raise refusal("server.no-host", option=option)
    if web_host and web is None:
        raise refusal("server.web-host-alone")
    import asyncio

    from cosmic_tui.catalog.loading import read_overlay
    from cosmic_tui.hosting.public import read_public
    from cosmic_tui.server.venue import Hosting

    if web is not None and not has_web_extra():
        raise refusal("server.web-missing")
    known_as = None if public is None else read_public(public)
    if public is not None and known_as is None:
        raise refusal("server.bad-public", text=quoted(public))
    overlay = read_overlay(cards) if cards else {}
    hosting = Hosting(
        host,
        port,
        authorized_keys,
        new_code,
        overlay,
        web_port=web,
        web_host=web_host,
        public=known_as,
    )
    asyncio.run(serve(hosting))


async def serve(hosting: "Hosting") -> None:
    from cosmic_tui.server.listener import serving, take_over_process

    stop = take_over_process(hosting.limits)
    async with serving(hosting) as server:
        invitation = server.invitation
        lines = [
            worded("server.invite-keys" if hosting.keys else "server.invite"),
            f"\n    {invitation.command}\n",
            worded("server.fingerprint", fingerprint=invitation.fingerprint),
        ]
        if invitation.link:
            lines += [worded("server.invite-web"), f"\n    {invitation.link}\n"]
            if invitation.link.startswith("http:") and not invitation.loopback:
                lines.append(worded("server.plain-http"))
        if hosting.public is None:
            lines.append(
                worded("server.only-here" if invitation.loopback else "server.open-to-network")
            )
        elif hosting.web_port == 0:
            lines.append(worded("server.web-port-is", port=server.web_port or 0))
        folder = plain(str(server.store.folder))
        lines.append(worded("server.kept", n=len(server.lobby.spots), folder=folder))
        click.echo("\n".join(lines))
        await stop.wait()
