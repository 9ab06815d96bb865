"""Fixed frames, so that a change to the engine or the bots moves no picture."""

from msgspec.structs import replace

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.schema import HAND_CARDS
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.decisions import Decision, Option, Term
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import COLOURS, Phase
from cosmic_tui.engine.public.views import (
    Addend,
    CardView,
    DeckView,
    EncounterView,
    MarkView,
    NamedShipView,
    PileView,
    PlanetView,
    PlayedView,
    PlayerView,
    PowerView,
    Preview,
    SideView,
    View,
)
from cosmic_tui.table import protocol as p

ALIENS = ["virus", "saboteur", "the-claw", "empath", "zombie", "industrialist", "miser", "warrior"]
HAND = "attack-06 attack-06 attack-12 attack-20 negotiate reinforcement-3 cosmic-zap flare-oracle"
SYSTEMS = [
    "R2 R3G1 R2 R4 -",
    "B4 B3 B4 Y2R2 B1",
    "G4 G2B1 G3 G2 G1R2",
    "Y3B2 Y4 Y1 Y4 Y3",
    "P4 P4B1 P4Y1 P4 P2B1",
]
CROWDED = [
    "R2K1 R3G1W2 R2 R1O2 -",
    "B4 B3 B4W1 Y2R2K1O1 B1",
    "G4 G2B1 G3K2 G2 G1R2W1",
    "Y3B2 Y4 Y1O3 Y4 Y3",
    "P4 P4B1 P4Y1 P4 P2",
    "K4 K2P1 K3 K1G1 K4",
    "O4 O2 O3W1 O1 O4",
    "W4 W2 W3G2 W1 W4",
]
LOG = [
    message("log.turn", who=0),
    message("log.encounter", n=14, who=0),
    message("log.retrieves", who=0, n=1),
    message("log.destiny", who=0, card="destiny-blue-warning"),
    message("log.hazard", card="meteor-storm"),
    message("log.aims", who=0, at="blue-2"),
    message("log.launch", who=0, n=3),
    message("log.invites", who=0, guests=[2, 4]),
    message("log.declines", who=2),
    message("log.commit", who=4, side="offense", n=2),
]
VIRUS_SUM = [
    Addend([12, 3], message("sum.card"), "card"),
    Addend([2], message("sum.ships", who=4), "ships", 4),
]


def cards(faces):
    return [CardView(face) for face in faces.split()]


def planet(seat, number, written, players):
    ships = [0] * players
    for letter, count in zip(written[::2], written[1::2], strict=False):
        ships["RBGYPKOW".index(letter)] = int(count)
    return PlanetView(f"{COLOURS[seat]}-{number}", seat, ships, [], [])


def view(systems=SYSTEMS, hand=HAND):
    """Red (Virus) attacks Blue 2 with Purple's help, and is choosing a card."""
    count = len(systems)
    planets = [
        planet(seat, n + 1, written, count)
        for seat, system in enumerate(systems)
        for n, written in enumerate(system.split())
    ]

    def score(seat):
        return sum(bool(each.ships[seat]) for each in planets if each.system != seat)

    for each in planets:
        new = (seat for seat in range(count) if seat != each.system and not each.ships[seat])
        each.winners.extend(seat for seat in new if score(seat) >= 4)
    players = [
        PlayerView(
            seat,
            COLOURS[seat],
            [PowerView(ALIENS[seat], True, False, False)],
            score=score(seat),
            home_colonies=sum(bool(each.ships[seat]) for each in planets if each.system == seat),
            hand=cards(hand) if seat == 0 else [CardView(None)] * (4 + seat),
            front=[],
            warp=[0, 1, 7, 2, 0, 3, 4, 2][seat],
            removed=0,
            elsewhere=0,
            needs=5 - score(seat),
        )
        for seat in range(count)
    ]
    laid = PlayedView(1, True, CardView(None), False, None, None, None)
    encounter = EncounterView(
        14,
        1,
        "destiny-blue-warning",
        "blue-2",
        SideView(0, {0: 3, count - 1: 2}, [2, count - 1], [], [], None),
        SideView(1, {1: 3}, [], [laid], [], None),
        [2],
        None,
        None,
    )
    decks = {"cosmic": DeckView(31, ["attack-40", "morph"]), "destiny": DeckView(9, [])}
    return View(
        0, Settings(players=count), Phase.PLANNING, 0, list(range(count)), True, 5, players,
        planets, encounter, ["meteor-storm"], [], [], [], decks, [], None, None,
    )  # fmt: skip


def frame(seen, prompt, **more):
    seats = [p.SeatStatus("", None if n == 0 else "normal") for n in range(len(seen.players))]
    usual = {"seats": seats, "mine": [0], "events": [Event(line) for line in LOG]}
    return p.Frame(view=seen, prompt=prompt, **usual | more)


def ask(kind, prompt, options, cursor, least=1, most=1, **more):
    return p.Ask(Decision(0, kind, prompt, options, cursor, least, most, id=1, **more), cursor)


def card_options(faces):
    return [Option(face, message("option.card", card=face), card=face) for face in faces.split()]


def place_options(**limits):
    places = {name.replace("_", "-"): limit for name, limit in limits.items()}
    return [
        Option(at, message("option.place", at=at), place=at, limit=n) for at, n in places.items()
    ]


def planning(seen=None):
    options = card_options("attack-06 attack-12 attack-20 negotiate")
    question = ask("one", message("ask.card"), options, ["attack-12"])
    question = replace(question, hazards=["meteor-storm"])
    return frame(seen or view(), replace(question, previews={"attack-12": Preview(VIRUS_SUM, 38)}))


def aiming():
    seen = view()
    bare = replace(
        seen.encounter,
        planet=None,
        offense=SideView(0, {}, [], [], [], None),
        defense=SideView(1, {}, [], [], [], None),
    )
    options = place_options(**{f"blue_{n}": 1 for n in range(1, 6)})
    question = ask("one", message("ask.planet"), options, ["blue-2"])
    return frame(replace(seen, phase=Phase.LAUNCH, encounter=bare), question)


def launching():
    options = place_options(red_1=2, red_2=3, red_3=2, red_4=4, blue_4=2, green_5=2)
    prompt = message("ask.launch", n=4, at="blue-2")
    question = ask("distribute", prompt, options, ["red-4", "red-4", "red-2"], 1, 4)
    return frame(replace(view(), phase=Phase.LAUNCH), question)


def inviting(side="offense"):
    """Green, the attacker's guest, is one colony short."""
    seen = view()
    players = [replace(it, score=4, needs=1) if it.seat == 2 else it for it in seen.players]
    next(each for each in seen.planets if each.id == "blue-2").winners.append(2)
    options = [Option(COLOURS[n], message("option.player", who=n), seat=n) for n in (2, 3, 4)]
    question = ask("several", message("ask.invite", side=side), options, ["purple"], 0, 3)
    return frame(replace(seen, phase=Phase.ALLIANCE, players=players), question)


def revealed(seen=None):
    seen = seen or view(hand=HAND.replace("attack-12 ", ""))
    mine = PlayedView(0, True, CardView("attack-12", face_up=True), True, None, "attack", 12)
    theirs = PlayedView(1, True, CardView("attack-40", face_up=True), True, None, "attack", 40)
    defense = [Addend([40], message("sum.card")), Addend([3], message("sum.ships", who=1))]
    encounter = replace(
        seen.encounter,
        offense=replace(seen.encounter.offense, cards=[mine], addends=VIRUS_SUM, total=38),
        defense=replace(seen.encounter.defense, cards=[theirs], addends=defense, total=43),
        standing="defense",
    )
    label = message("option.use", how="option.how-hand", card="reinforcement-3")
    options = [Option("pass", message("option.pass")), Option("+3", label, "reinforcement-3")]
    question = ask("one", message("window.Revealed"), options, ["pass"], window="Revealed")
    news = [
        message("log.reveals", who=0, card="attack-12"),
        message("log.reveals", who=1, card="attack-40"),
    ]
    seen = replace(seen, phase=Phase.REVEAL, encounter=encounter)
    return frame(seen, question, events=[Event(line) for line in LOG + news])


def crowded():
    """Eight players with everything on, 25 cards in the hand and nine planets in one system."""
    attacks = [f"attack-{n:02d}" for n in (0, 1, 4, 4, 5, 6, 7, 8, 8, 9, 10, 12, 13, 14, 20, 23)]
    others = "negotiate morph reinforcement-3 card-zap cosmic-zap mobius-tubes plague kicker-2"
    seen = view(CROWDED, " ".join([*attacks, others, "flare-industrialist"]))
    stolen = {"red-5", "blue-5", "yellow-2", "orange-2"}
    token = [PileView("saboteur", [CardView(None, "token")])]
    planets = [
        replace(each, system=2 if each.id in stolen else each.system, piles=token * (n % 4 == 1))
        for n, each in enumerate(seen.planets)
    ]
    planets.append(PlanetView("genesis-planet", 4, [0, 0, 0, 0, 2, 0, 0, 0], [], []))
    players = [
        replace(
            each,
            front=[CardView("lunar-cannon" if each.seat == 0 else None, "tech", ships=2)],
            hand=each.hand + [CardView(None, "reward")] * (each.seat == 3),
            removed=each.seat % 3,
        )
        for each in seen.players
    ]
    hoard = PileView("miser", [CardView(None)] * 8)
    players[6] = replace(players[6], powers=[PowerView("miser", True, False, False, piles=[hoard])])
    players[7] = replace(
        players[7], powers=[PowerView("warrior", False, False, False, {"tokens": 6})]
    )
    return replace(
        seen,
        settings=Settings(players=8, variants=("technology", "reward-deck")),
        players=players,
        planets=planets,
        hazards=["the-entropy-beast", "the-witness", "meteor-storm"],
        marks=[
            MarkView("lunar-cannon", message("option.card", card="lunar-cannon"), None, "red-1")
        ],
        named_ships=[NamedShipView("the-prometheus", 5, "black-1")],
    )


def dealing(parties=(0, 1), seen=None, offered=True):
    """Blue offers a colony for Red's Attack 20."""
    seen = seen or view()
    terms = []
    for giver in parties:
        for taker in set(parties) - {giver}:
            terms += [
                (Term("colony", giver, taker, each.id), 4)
                for each in seen.planets
                if each.ships[giver] and not each.ships[taker]
            ]
            terms.append((Term("any-card", giver, taker), len(seen.players[giver].hand)))
            faces = [card.face for card in seen.players[giver].hand if card.face]
            terms += [(Term("card", giver, taker, f), faces.count(f)) for f in dict.fromkeys(faces)]
    options = [Option(t.id, message("option.pass"), limit=n, term=t) for t, n in terms]
    offer = ["card:0:1:attack-20", "colony:1:0:blue-2"] if offered else []
    question = ask("deal", message("ask.deal", who=parties[1:]), options, offer, 0, 99)
    question = replace(question, decision=replace(question.decision, parties=parties, default=[]))
    talks = p.Talks(list(parties), int(offered), 1 if offered else None, offer, [1] * offered)
    nameable = [card.id for card in built_in().of_kind(*HAND_CARDS)]
    return frame(replace(seen, phase=Phase.RESOLUTION), question, talks=talks, nameable=nameable)


def choosing_an_alien():
    seen = view(["R4 R4 R4 R4 R4".replace("R", letter) for letter in "RBGYP"], "")
    players = [replace(each, powers=[], hand=[], warp=0) for each in seen.players]
    seen = replace(seen, phase=Phase.SETUP, encounter=None, hazards=[], players=players)
    question = ask("one", message("ask.alien"), card_options("saboteur virus"), ["saboteur"])
    return frame(seen, question, events=[])


def shared(prompt):
    """The public screen of three people at one keyboard."""
    seen = view()
    players = [replace(each, hand=[CardView(None)] * len(each.hand)) for each in seen.players]
    seats = [p.SeatStatus(name) for name in ("Ada", "[b]Bo[/]", "さくら")]
    seats += [p.SeatStatus("", "normal")] * 2
    return frame(replace(seen, seat=None, players=players), prompt, seats=seats, mine=[0, 1, 2])


def over():
    seen = view()
    players = [
        replace(each, hand=cards(HAND)[each.seat :], score=5 if each.seat == 1 else each.score)
        for each in seen.players
    ]
    race = [
        p.Scores(n, [each.score * (n + each.seat) // (20 + each.seat) for each in players])
        for n in range(21)
    ]
    ending = message("log.won-by-colonies", who=[1], n=5)
    seen = replace(seen, phase=Phase.GAME_OVER, players=players, winners=[1], ending=ending)
    seen = replace(seen, encounter=None)
    chances = [
        p.Chances(
            point.encounter, [100 * 2**n // sum(2**m for m in point.scores) for n in point.scores]
        )
        for point in race
    ]
    points = [p.TurningPoint(n, 10 * n, [1, 0], "offense") for n in (8, 16, 20)]
    return frame(seen, p.Over(race, p.Review(chances, points)))
