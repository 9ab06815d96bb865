"""What is said, as data, so that each reader gets it in their own language."""

from typing import Literal, get_args

from msgspec import Struct

from cosmic_tui.engine.public.terms import Seat

# These want a yes or a no.
Proposal = Literal[
    "invite-me",
    "invite-next",
    "join-me",
    "favour",
    "stay-out",
    "negotiate",
    "share",
    "stop-leader",
]
# The table says "offer" for a party to a deal, and only bots "exclaim".
Act = Proposal | Literal["strong", "yes", "no", "thanks", "threat", "offer", "exclaim"]
PROPOSALS: frozenset[str] = frozenset(get_args(Proposal))
Volume = Literal["full", "quiet", "off"]  # quiet bots talk business, and react to nothing
STRONG_ATTACK = 15  # and higher


class Remark(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Everyone hears it, whoever it is addressed to."""

    by: Seat
    act: Act
    to: Seat | None = None  # None is the table
    about: Seat | None = None  # the leader to be stopped
    answers: Proposal | None = None  # of a yes or a no
    why: str = ""  # a bot's reason for a no, or what it exclaims at
    terms: tuple[str, ...] = ()  # of an offer, with no card named
    at: int = 0  # how many of the game's events came before it
    take: int = 0  # which of a character's ways of saying it

    def yes(self) -> "Remark":
        """From the player to whom this was put."""
        return self._reply("yes", "")

    def no(self, why: str = "") -> "Remark":
        return self._reply("no", why)

    def _reply(self, act: Act, why: str) -> "Remark":
        proposal = next((each for each in get_args(Proposal) if each == self.act), None)
        if self.to is None or proposal is None:
            raise ValueError("only a proposal to one player can be answered")
        return Remark(self.to, act, self.by, self.about, proposal, why)

    @property
    def gist(self) -> tuple[object, ...]:
        """What it means, apart from when and how it is put."""
        return self.by, self.act, self.to, self.about, self.answers
