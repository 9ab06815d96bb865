"""Plays games at a table by pressing Enter, and prints each encounter's prompts as JSON.

`interrupts.py` runs it on today's source and on the released one, so it keeps to what both have.
"""

import asyncio
import json
import sys
from collections import defaultdict
from dataclasses import asdict, dataclass, field

from cosmic_tui.api import Decision, Settings
from cosmic_tui.effects import rulebook
from cosmic_tui.table import protocol
from cosmic_tui.table.setup import HouseRules, Setup, Sitter
from cosmic_tui.table.table import Table

ME = 0


@dataclass
class Encounter:
    role: str = "bystander"  # of ME
    ordinary: bool = True  # no card or power put a question, and there was no deal
    topics: list[str] = field(default_factory=list)  # of the questions
    chances: int = 0  # those of them that offer to interrupt
    zaps: int = 0  # the chances that offer a zap on something announced
    go_ons: int = 0
    curtains: int = 0

    @property
    def keys(self) -> int:
        return len(self.topics) + self.go_ons + self.curtains


def new_table(players: int, people: int, seed: int) -> Table:
    sitters = tuple(Sitter(bot=None if seat < people else "normal") for seat in range(players))
    setup = Setup(Settings(players=players), sitters, HouseRules(pace="instant"))
    return Table.new(rulebook(), setup, seed)


def offers_a_zap(decision: Decision) -> bool:
    cards = (option.card or "" for option in decision.options)
    return decision.window == "Announced" and any(card.endswith("-zap") for card in cards)


async def play(table: Table, *, chores: bool = False) -> list[Encounter]:
    """Enter follows the suggested cursor. Nobody calls Wait, or claims a beat."""
    encounters: defaultdict[int, Encounter] = defaultdict(Encounter)
    number = 0
    async with table:
        link = table.connect(table.setup.people)
        for seat in table.setup.people if chores else ():
            link.send(protocol.Choose(seat, protocol.Choices(chores=True)))
        while True:
            frame = await link.receive()
            if table.faults:
                raise table.faults[0]
            if not isinstance(frame, protocol.Frame):
                continue
            for event in frame.events:
                key, values = event.message.key, event.message.values
                number += key == "log.encounter"
                now = encounters[number]
                if key in ("log.encounter", "log.defense") and values["who"] == ME:
                    now.role = "offense" if key == "log.encounter" else "defense"
            now = encounters[number]
            match frame.prompt:
                case protocol.Ask(decision, cursor):
                    now.topics.append(decision.prompt.key)
                    now.chances += bool(decision.window)
                    now.zaps += offers_a_zap(decision)
                    if decision.window or decision.source or decision.kind == "deal":
                        now.ordinary = False
                    link.send(protocol.Pick(decision.id, cursor))
                case protocol.Curtain(seat):
                    now.curtains += 1
                    link.send(protocol.Lift(seat))
                case protocol.Over():
                    break
                case protocol.Waiting():
                    pass
                case go_on:  # A last call; in the release, a beat.
                    now.go_ons += 1
                    link.send(protocol.GoOn(go_on.number))
    return [encounter for number, encounter in encounters.items() if number]


async def main(players: int, people: int, games: int, chores: int) -> None:
    for seed in range(games):
        for encounter in await play(new_table(players, people, seed), chores=bool(chores)):
            print(json.dumps(asdict(encounter)))


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
