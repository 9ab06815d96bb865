from functools import partial

from cosmic_tui.effects.shared import guessing
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice import hints, prospects
from cosmic_tui.engine.advice.dice import any_of
from cosmic_tui.engine.book.abilities import Moment
from cosmic_tui.engine.model import chance
from cosmic_tui.engine.public.terms import Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Used
from cosmic_tui.engine.timing.windows import AlliancesFormed, Decided, Revealed

trickster = Alien("trickster")
FISTS = ("left", "right")
fist = trickster.mark("hide", str, might_be=lambda _: FISTS)


async def play_fists(c: Context) -> Side:
    """Returns the side that wins."""
    token = await guessing.hide(c, fist, FISTS)
    prompt = c.message("guess", who=c.seat)
    guess = await ask.word(c, c.opponent, prompt, FISTS, partial(any_of, c, c.opponent, FISTS))
    c.remove_mark(token)
    found = guess == token.data
    c.world.state.exposures += 1
    c.say("found" if found else "missed", who=c.opponent, fist=f"{trickster.id}.{guess}")
    return other(c.side) if found else c.side


@trickster.power(AlliancesFormed, worth=lambda c, _: 3 * (0.5 - prospects.best_odds(c)))
async def trick(c: Context, _: AlliancesFormed) -> None:
    plays.end_encounter(c, await play_fists(c))


def can_be_overruled(c: Context, _: Decided) -> bool:
    return c.lost and not (c.encounter.outcome == "both-lose" and c.encounter.outcome_is_final)


def lost_without_cards(c: Context, _: Used) -> bool:
    """An effect has just ended the encounter as a loss for both."""
    return c.encounter.skip_to is not None and c.encounter.outcome == "both-lose"


async def second_chance(c: Context, _: Moment) -> None:
    c.encounter.outcome = await play_fists(c)


trickster.super(Decided, when=can_be_overruled, worth=2.0)(second_chance)
trickster.super(Used, when=lost_without_cards, worth=2.0)(second_chance)


def toss_worth(c: Context, _: Revealed) -> float:
    bonus = c.number("wild_bonus")
    return (hints.swing(c, c.side, bonus) + hints.swing(c, c.side, -bonus)) / 2


@trickster.wild(Revealed, worth=toss_worth)
async def toss(c: Context, _: Revealed) -> None:
    heads = chance.below(c.world.state, 2)
    c.say("heads" if heads else "tails")
    plays.add_to_total(c, c.side, c.number("wild_bonus") * (1 if heads else -1))
