"""The pause before a window, at a table of several people.

Windows with nothing happening between them are one interlude. The engine stays at the first of
them while each claimant has a private look at what they would be asked in any. A look is given
whether or not there is anything to play, so nobody learns from who gets one.
"""

from functools import cached_property

from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.public.decisions import PASS, Beat, Decision, Option
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing import windows
from cosmic_tui.engine.timing.moments import Announced, SuperChance
from cosmic_tui.table.interrupts.stops import Stops, card_of, optional
from cosmic_tui.table.match import Match
from cosmic_tui.table.seating import Seating
from cosmic_tui.table.timing import Countdown

# Where artifacts, kickers and reinforcements are played. A claim at one holds until the next.
MAIN_WINDOWS = frozenset(
    window.__name__
    for window in (
        windows.EncounterStarts,
        windows.AlliancesFormed,
        windows.BeforeCards,
        windows.Revealed,
        windows.DealAgreed,
        windows.Payouts,
    )
)


def has_beat(window: str) -> bool:
    """Whatever is played at this kind of moment can be claimed at a beat that everyone sees."""
    others = (Window, Announced, SuperChance)
    return window in MAIN_WINDOWS or any(window == other.__name__ for other in others)


def is_response(beat: Beat) -> bool:
    """Something has just been announced: it can be zapped, or have its super flare added."""
    return beat.scale == "response" or beat.window == SuperChance.__name__


def is_merged(beat: Beat, match: Match, stops: Stops) -> bool:
    """The last interlude has covered it."""
    return stops.merged_at == len(match.game.events) and stops.response == is_response(beat)


def is_shown(beat: Beat, match: Match, stops: Stops) -> bool:
    """Whether everyone sees this beat. It depends on public facts alone."""
    if is_response(beat):
        return not is_merged(beat, match, stops)
    main = beat.window in MAIN_WINDOWS
    due = (main and not beat.idle) or _suits_a_power(beat, match, or_super=main)
    return due and any(event.audience is None for event in match.game.events[stops.last_main :])


def _suits_a_power(beat: Beat, match: Match, *, or_super: bool) -> bool:
    """A face-up power could be used here, if its holder has the right cards."""
    face_up = {power.alien for power in match.game.state.powers if not power.hidden}
    return any(
        (ability.secret and ability.card in face_up)
        or (or_super and ability.origin == "super" and ability.owner in face_up)
        for ability in match.rules.abilities
        if ability.event.__name__ == beat.window
    )


class Interlude:
    def __init__(
        self, beat: Beat, match: Match, seating: Seating, stops: Stops, seconds: float
    ) -> None:
        self.beat = beat
        self.shown = is_shown(beat, match, stops)
        self.timer = Countdown(seconds)
        self.waved_on = False
        self.claimed: list[Seat] = []
        self._chosen: dict[Seat, dict[int, list[str]]] = {}
        self._match = match
        self._seating = seating
        self._stops = stops
        self.looks = [seat for seat in seating.people if self._owed_a_look(seat)]

    @property
    def finished(self) -> bool:
        if self.looks:
            return False
        if not self.shown:
            return True
        if self._seating.one_keyboard:
            return self.waved_on or self._is_interrupted()
        return self.timer.running and self.timer.over

    def keep_time(self) -> None:
        """A beat waits for whoever has dropped, and starts again when they are back."""
        if self._seating.absent:
            self.wind_back()
        else:
            self.timer.run(True)

    def wind_back(self) -> None:
        self.timer = Countdown(self.timer.seconds)

    def chance(self, seat: Seat) -> Decision | None:
        """The next thing that this seat would be asked."""
        chosen = self._chosen.get(seat, {})
        return next((d for d in self._chances if d.seat == seat and d.id not in chosen), None)

    def playable(self, seat: Seat) -> list[str]:
        options = [option for d in self._chances if d.seat == seat for option in optional(d)]
        return list(dict.fromkeys(map(card_of, options)))

    def claim(self, seat: Seat) -> None:
        if seat not in self.looks:
            self._chosen.pop(seat, None)
            self.looks.append(seat)
        if seat not in self.claimed:
            self.claimed.append(seat)

    def looked(self, seat: Seat, picks: list[str]) -> None:
        """The seat has answered its chance, or seen that it has none."""
        self._stops.holds = [held for held in self._stops.holds if held != seat]
        chosen = self._chosen.setdefault(seat, {})
        if chance := self.chance(seat):
            chosen[chance.id] = picks
        while picks == [PASS] and (chance := self.chance(seat)):
            if any(self._stops.is_new(seat, option) for option in optional(chance)):
                return
            chosen[chance.id] = chance.default
        self.looks.remove(seat)

    def give_up(self, seat: Seat) -> None:
        self._stops.let_go(seat)
        for seats in (self.looks, self.claimed):
            if seat in seats:
                seats.remove(seat)

    def close(self) -> None:
        stops, now = self._stops, len(self._match.game.events)
        stops.chosen = self._chosen
        stops.merged_at = now
        if self.shown and not is_response(self.beat):
            stops.last_main = now
            stops.claims = self.claimed

    def _is_interrupted(self) -> bool:
        """A play in this very window brings the beat back. One in a later window would not."""
        return any(
            chosen.get(chance.id, [PASS]) != [PASS]
            for chosen in self._chosen.values()
            for chance in self._chances
            if chance.window == self.beat.window
        )

    @cached_property
    def _chances(self) -> list[Decision]:
        return self._match.look_ahead(self._merges)

    def _merges(self, beat: Beat) -> bool:
        if is_response(beat) or is_response(self.beat):
            return is_response(beat) and is_response(self.beat)
        return self.shown or not is_shown(beat, self._match, self._stops)

    def _owed_a_look(self, seat: Seat) -> bool:
        stops = self._stops
        holder = self._seating.holder(seat)
        if holder is None:
            return False
        standing = seat in stops.claims and not self.shown
        claiming = standing or seat in stops.holds
        if claiming and holder.shared and holder.lifted != seat:
            return True

        def always(chance: Decision, option: Option) -> bool:
            # A curtain tells of the card, so it comes only where there is no beat to claim.
            unclaimable = option.secret and not (option.anytime or has_beat(chance.window or ""))
            return stops.rule(seat, option) == "always" and (unclaimable or not holder.shared)

        return (claiming or "always" in stops.rules.get(seat, {}).values()) and any(
            seat in stops.holds
            or always(chance, option)
            or (standing and stops.is_new(seat, option))
            for chance in self._chances
            if chance.seat == seat
            for option in optional(chance)
        )


def acts(chosen: dict[int, list[str]]) -> bool:
    return any(picks != [PASS] for picks in chosen.values())
