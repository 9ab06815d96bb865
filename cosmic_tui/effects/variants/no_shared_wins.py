"""A tie raises the goal, so that the board, the hints and the bots all see what it takes to win."""

from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Winning
from cosmic_tui.engine.timing.queries import Victory

no_shared_wins = Effects("no-shared-wins")


def team_of(standing: Victory, seat: Seat) -> frozenset[Seat]:
    return frozenset(each for each in (seat, standing.partners[seat]) if each is not None)


def rank(standing: Victory, team: frozenset[Seat]) -> tuple[bool, int]:
    return not team.isdisjoint(standing.carried), min(standing.scores[seat] for seat in team)


@no_shared_wins.adjusts(Victory, "rule", tier=Tier.LAST)
def leave_one_winner(_: Context, standing: Victory) -> None:
    while len(teams := {team_of(standing, seat) for seat in standing.winners}) > 1:
        best = by_card, colonies = max(rank(standing, team) for team in teams)
        leaders = [team for team in teams if rank(standing, team) == best]
        if len(leaders) == 1:
            beaten = [seat for team in teams if team not in leaders for seat in team]
            standing.barred = (*standing.barred, *beaten)
            withdraw_claims(standing, beaten)
        elif by_card:
            withdraw_claims(standing, [seat for team in teams for seat in team])
        else:
            standing.goals = [max(goal, colonies + 1) for goal in standing.goals]


def withdraw_claims(standing: Victory, seats: list[Seat]) -> None:
    standing.carried = {seat: card for seat, card in standing.carried.items() if seat not in seats}


@no_shared_wins.rule(Winning, tier=Tier.FIRST)
async def admit_nobody(_: Context, winning: Winning) -> None:
    winning.joinable = False
