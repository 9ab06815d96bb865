"""What interrupts cost a player: `python benchmarks/interrupts.py [GAMES]`.

Five-player games with the default settings, played through the table by pressing Enter, which
follows the suggested cursor. Alone, the player declines every invitation, and that key is not
counted. At the shared keyboard nobody claims a beat.
"""

import asyncio
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import mean, median, quantiles

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.phases.alliance import STAY_OUT
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.table import protocol
from cosmic_tui.table.setup import HouseRules, Setup, Sitter
from cosmic_tui.table.table import Table

ME = 0


@dataclass
class Encounter:
    role: str = "bystander"  # of ME
    questions: list[Decision] = field(default_factory=list)
    beats: int = 0
    curtains: int = 0

    @property
    def ordinary(self) -> bool:
        """No card or power put a question, and there was no deal."""
        return not any(d.window or d.source or d.kind == "deal" for d in self.questions)


async def play(rules: Rulebook, people: list[int], seed: int) -> list[Encounter]:
    sitters = tuple(Sitter(bot=None if seat in people else "normal") for seat in range(5))
    setup = Setup(Settings(), sitters, HouseRules(pace="instant"))
    encounters: defaultdict[int, Encounter] = defaultdict(Encounter)
    number = 0
    async with Table.new(rules, setup, seed) as table:
        link = table.connect(people)
        while True:
            frame = await link.receive()
            if not isinstance(frame, protocol.Frame):
                continue
            for event in frame.events:
                key, values = event.message.key, event.message.values
                number += key == "log.encounter"
                if key == "log.encounter" and values["who"] == ME:
                    encounters[number].role = "offense"
                elif key == "log.defense" and values["who"] == ME:
                    encounters[number].role = "defense"
                encounters.setdefault(number, Encounter())
            match frame.prompt:
                case protocol.Ask(decision) if people == [ME] and decision.prompt.key == "ask.ally":
                    link.send(protocol.Pick(decision.id, [STAY_OUT]))
                case protocol.Ask(decision, cursor):
                    encounters[number].questions.append(decision)
                    link.send(protocol.Pick(decision.id, cursor))
                case protocol.LastCall(beat):
                    encounters[number].beats += 1
                    link.send(protocol.GoOn(beat))
                case protocol.Curtain(seat):
                    encounters[number].curtains += 1
                    link.send(protocol.Lift(seat))
                case protocol.Over():
                    break
    if table.faults:
        raise table.faults[0]
    return [encounter for number, encounter in encounters.items() if number]


def report(what: str, counts: list[int]) -> None:
    high = quantiles(counts, n=20, method="inclusive")[-1]
    print(
        f"{what:<58} n={len(counts):<5} mean {mean(counts):.1f}  median {median(counts):.0f}"
        f"  p95 {high:.0f}  max {max(counts)}"
    )


async def main(games: int) -> None:
    rules = rulebook()
    alone = [each for seed in range(games) for each in await play(rules, [ME], seed)]
    attacks = [each for each in alone if each.role == "offense"]
    watched = [each for each in alone if each.role == "bystander"]
    idle = [each for each in watched if not any(d.window for d in each.questions)]
    print("Alone, questions in")
    report("  my ordinary attack", [len(each.questions) for each in attacks if each.ordinary])
    report("  any attack of mine", [len(each.questions) for each in attacks])
    report("  others' encounter, nothing to play", [len(e.questions) for e in idle])
    report("  any encounter of others", [len(each.questions) for each in watched])
    topics = Counter(decision.prompt.key for each in idle for decision in each.questions)
    print("  asked with nothing to play:", dict(topics.most_common()) or "never")
    windows = Counter(d.window for each in watched for d in each.questions if d.window)
    print("  chances offered in others' encounters:", dict(windows.most_common()))
    shared = [each for seed in range(games) for each in await play(rules, [0, 1, 2, 3, 4], seed)]
    print("Five at one keyboard, in an encounter")
    report("  hand-overs, ordinary", [each.curtains for each in shared if each.ordinary])
    report("  hand-overs, any", [each.curtains for each in shared])
    report("  beats", [each.beats for each in shared])


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 30))
