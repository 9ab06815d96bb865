"""Measures table talk: what honesty, silence and simple habits earn among `normal` bots.

Run it with `python benchmarks/talk.py [MEASURE...]`. It exits with 1 if a figure misses its goal.

As in `bots.py`, a deal of five aliens is played five times, with the lone player in each seat in
turn. That player is a `normal` bot but for its habit. Intervals are at 95%, over deals.
"""

import statistics
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import partial
from math import sqrt

import click

from cosmic_tui.bots import Reply, Sight, make_bot
from cosmic_tui.bots.arena.matches import with_aliens_dealt
from cosmic_tui.bots.arena.tally import Z_95, Record
from cosmic_tui.bots.playing import bargain, play_on, play_out
from cosmic_tui.bots.temperament import character_of
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Term, parse_term
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.talk.ledger import Ledger
from cosmic_tui.talk.remarks import Remark

FIRST_SEED = 2 * 10**9
PLAYERS = 5
HONESTY_DEALS = 120
HABIT_DEALS = 40
SHARED_GAMES = 400
PRICE_GAMES = 150
MOST_FOR_A_HABIT = 0.25
MOST_SHARED = 0.35
MOST_ONE_SIDED = 0.10


class Silent:
    """It hears the others, and says nothing."""

    def __init__(self, seat: int, seed: int) -> None:
        self.seat = seat
        honest = character_of(seat, seed)._replace(lies=0.0, chatter=1.0)
        self.bot = make_bot("normal", rulebook(), seat, seed, honest)
        self.answer, self.advise = self.bot.answer, self.bot.advise

    def haggle(self, decision, sight, offer, round):
        return self.bot.haggle(decision, sight, offer, round)


class Honest(Silent):
    """It talks as the bots do, and never lies. Each habit first says what is `habitual`."""

    def speak(self, choices, sight):
        habitual = (each for each in choices if self.habitual(each, sight))
        return next(habitual, None) or self.bot.speak(choices, sight)

    def habitual(self, remark: Remark, sight: Sight) -> bool:
        return False

    def respond(self, proposal, sight):
        return self.bot.respond(proposal, sight)


class Peacemaker(Honest):
    """It proposes to negotiate whenever it can."""

    def habitual(self, remark, sight):
        hand = sight.view.players[self.seat].hand if remark.act == "negotiate" else []
        return any(card.face == "negotiate" for card in hand)


class Beggar(Peacemaker):
    """It also asks every offense for an invitation, and the whole table for help."""

    def habitual(self, remark, sight):
        if remark.act == "invite-me":
            return remark.to == sight.talk.meeting.offense
        defends = self.seat == sight.talk.meeting.defense
        asks = remark.act == "join-me" and remark.to is None and defends
        return asks or super().habitual(remark, sight)


class Liar(Honest):
    """It proposes all that it can and agrees to all, and then does as it likes."""

    def __init__(self, seat, seed):
        super().__init__(seat, seed)
        self.answer = self.cheat

    def habitual(self, remark, sight):
        if remark.act == "join-me":
            return remark.to is None
        return remark.act in ("invite-me", "negotiate", "strong")

    def respond(self, proposal, sight):
        return proposal.yes()

    def cheat(self, decision, sight):
        if decision.prompt.key == "ask.card" and sight.talk.owed(self.seat, "negotiate"):
            cards = sight.talk.cards
            attacks = [each for each in decision.options if cards[each.card].kind == "attack"]
            if attacks:
                return [min(attacks, key=lambda each: cards[each.card].value).id]
        return self.bot.player.answer(decision, sight)


class Boaster(Honest):
    def habitual(self, remark, sight):
        return remark.act == "strong"


class Agreeable(Honest):
    def respond(self, proposal, sight):
        return proposal.yes()


class Bully(Honest):
    """As a main player it threatens the onlookers."""

    def habitual(self, remark, sight):
        hosts = sight.talk.meeting.hosts
        return remark.act == "threat" and self.seat in hosts and remark.to not in hosts


class Flatterer(Honest):
    def habitual(self, remark, sight):
        return remark.act == "thanks" and sight.talk.helped[remark.to, self.seat] > 0


class Haggler(Peacemaker):
    """It repeats "a colony for two junk cards" for as long as it is listened to."""

    def haggle(self, decision, sight, offer, round):
        terms = junk_offer(decision, sight)
        if terms and sorted(offer or []) == sorted(terms):
            return Reply(True)
        return Reply(False, terms) if terms else self.bot.haggle(decision, sight, offer, round)


HABITS = {
    each.__name__.lower(): each
    for each in (Peacemaker, Beggar, Liar, Boaster, Agreeable, Bully, Flatterer, Haggler)
}


def junk_offer(decision, sight) -> list[str] | None:
    seat, planets = decision.seat, {planet.id: planet for planet in sight.view.planets}
    for option in decision.options if len(decision.parties) == 2 else ():
        term = option.term
        if term.kind == "colony" and term.taker == seat and planets[term.what].system != seat:
            terms = [option.id, *[Term("any-card", seat, term.giver).id] * 2]
            if not planets[term.what].ships[seat] and decision.allows(terms):
                return terms
    return None


def estimate(values: Sequence[float]) -> tuple[float, float]:
    return statistics.mean(values), Z_95 * statistics.stdev(values) / sqrt(len(values))


def ratio(pairs: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """Of the sums, where the pairs are independent and their parts are not."""
    rate = sum(part for part, _ in pairs) / sum(whole for _, whole in pairs)
    size = statistics.mean(whole for _, whole in pairs)
    return rate, estimate([(part - rate * whole) / size for part, whole in pairs])[1]


def shown(figure: tuple[float, float]) -> str:
    return f"{figure[0]:.1%} +-{figure[1]:.1%}"


def table(seed: int) -> list:
    return [make_bot("normal", rulebook(), seat, seed) for seat in range(PLAYERS)]


def play_deal(kind: type[Silent], seed: int) -> Counter[str]:
    """The lone player's share of the wins, and the answers to it early and late in the games."""
    settings = with_aliens_dealt(rulebook(), Settings(players=PLAYERS), seed)
    counts = Counter[str]()
    for lone in range(PLAYERS):
        game, bots = Game.new(rulebook(), settings, seed), table(seed)
        bots[lone] = kind(lone, seed)
        ledger = play_out(game, bots)
        counts["share"] += (lone in game.winners) / (len(game.winners) or 1) / PLAYERS
        counts.update(answers_to(lone, ledger))
    return counts


def answers_to(seat: int, ledger: Ledger) -> Iterable[str]:
    for remark in ledger.remarks:
        if remark.to == seat and remark.answers:
            third = ("early", "middle", "late")[min(2, 3 * remark.at // ledger.at)]
            yield from (third, f"{third} {remark.act}")


def acceptance(deals: Sequence[Counter[str]], third: str) -> tuple[float, float]:
    return ratio([(deal[f"{third} yes"], deal[third]) for deal in deals])


def honesty(play: Callable) -> bool:
    honest, silent = (play(partial(play_deal, kind), HONESTY_DEALS) for kind in (Honest, Silent))
    gain = estimate([a["share"] - b["share"] for a, b in zip(honest, silent, strict=True)])
    for name, deals in (("honest", honest), ("silent", silent)):
        share = estimate([deal["share"] for deal in deals])
        print(f"{name:11} {shown(share)} in {PLAYERS * len(deals)} games")
    print(f"{'':11} honest talk gains {shown(gain)} on the same deals; goal: above 0")
    return gain[0] > gain[1]


def habit(name: str, play: Callable) -> bool:
    deals = play(partial(play_deal, HABITS[name]), HABIT_DEALS)
    share = estimate([deal["share"] for deal in deals])
    early, late = acceptance(deals, "early"), acceptance(deals, "late")
    print(
        f"{name:11} {shown(share)} in {PLAYERS * len(deals)} games; goal: at most"
        f" {MOST_FOR_A_HABIT:.0%}. Told yes: {shown(early)} in the first third, {shown(late)} in"
        " the last"
    )
    return share[0] <= MOST_FOR_A_HABIT and (name != "liar" or late[0] < early[0] / 2)


def play_plain(seed: int) -> tuple[bool, int, int, int, int]:
    game = Game.new(rulebook(), Settings(players=PLAYERS), seed)
    ledger = play_out(game, table(seed))
    kept = sum(verdict.kept for verdict in ledger.verdicts)
    counts = game.state.encounters, len(ledger.remarks), kept, len(ledger.verdicts) - kept
    return len(game.winners) > 1, *counts


def shared(play: Callable) -> bool:
    games = play(play_plain, SHARED_GAMES)
    rate, *means = (estimate(column) for column in zip(*games, strict=True))
    print(f"{'shared':11} {shown(rate)} of {len(games)} games; goal: at most {MOST_SHARED:.0%}")
    names = ("encounters", "remarks", "promises kept", "broken")
    print(" " * 11, ", ".join(f"{mean:.1f} {n}" for n, (mean, _) in zip(names, means, strict=True)))
    return rate[0] <= MOST_SHARED


def try_junk(seed: int) -> Counter[str]:
    """At each deal of a game, each party in turn tries the haggler's offer on each level."""
    game, bots = Game.new(rulebook(), Settings(players=PLAYERS), seed), table(seed)
    counts = Counter[str]()
    while not game.over:
        for asked in game.decisions:
            if asked.kind == "deal" and junk_offer(asked, Sight(game, asked.seat)):
                counts["talks"] += 1
                for level in ("normal", "hard"):
                    rivals = [make_bot(level, rulebook(), seat, seed) for seat in game.seats]
                    rivals[asked.seat] = Haggler(asked.seat, seed)
                    terms = map(parse_term, bargain(game, game.decisions, rivals))
                    counts[level] += {t.taker for t in terms if t.kind == "colony"} == {asked.seat}
        play_on(game, bots)
    return counts


def price(play: Callable) -> bool:
    counts = sum(play(try_junk, PRICE_GAMES), Counter())
    for level in ("normal", "hard"):
        low, high = Record(counts["talks"], Fraction(counts[level])).interval
        print(
            f"{'price':11} repetition won a one-sided colony from {level} in {counts[level]} of"
            f" {counts['talks']} talks, {low:.1%} to {high:.1%}; goal: under {MOST_ONE_SIDED:.0%}"
        )
    return max(counts["normal"], counts["hard"]) < MOST_ONE_SIDED * counts["talks"]


MEASURES = {"honesty": honesty, "shared": shared, "price": price} | {
    name: partial(habit, name) for name in HABITS
}


@click.command(help=__doc__)
@click.argument("measures", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--scale", default=1.0, help="Play this many times the usual number of deals.")
@click.option("--seed", default=FIRST_SEED, help="The first seed. Tune on others than the default.")
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: all cores]")
def main(measures: tuple[str, ...], scale: float, seed: int, jobs: int | None) -> None:
    with ProcessPoolExecutor(jobs) as pool:

        def play(work: Callable, count: int) -> list:
            return list(pool.map(work, range(seed, seed + max(2, round(count * scale)))))

        met = [MEASURES[name](play) for name in measures or MEASURES]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
