"""The games to record. A plan's name is its seed, and those that end in a number were picked for rare events."""

from dataclasses import dataclass, field
from enum import Enum, auto

from .client import Json


class Ending(Enum):
    PLAYED_OUT = auto()
    RESIGNED = auto()
    CALLED_BY_UMPIRE = auto()
    HANDED_TO_BOTS = auto()
    UNFINISHED = auto()
    """Stopped with seals closed. Each side then branches it, which deals again what that side cannot see."""


@dataclass(frozen=True)
class Plan:
    name: str
    scenario: str | None = None
    options: Json = field(default_factory=dict)
    bots: bool = False
    """Whether bots hold every seat. Otherwise listed actions are taken at random."""
    against_bot: str | None = None
    """A side for a bot to hold alone. Lopsided games reach rules that even ones do not."""
    optional_seats: tuple[str, ...] = ()
    umpired: bool = False
    """Whether an umpire corrects the game and acts for players, who also undo, roll and set standing orders."""
    chance_of_an_aside: float = 0.04
    """How often such a player takes an action from the list `other`, where `war1812` has many of its orders."""
    first_corrections: tuple[Json, ...] = ()
    """For the umpire to make as soon as they are allowed, where chance is unlikely to lead to them."""
    supplied_dice: bool = False
    ending: Ending = Ending.PLAYED_OUT
    moves: int = 0
    """How many moves come before any other ending than PLAYED_OUT."""


TABLETOP = {"battles": "tabletop"}
REGIMENTS = ("80th", "55th", "1_60th", "2_60th", "42nd", "77th", "30th", "17th", "rangers")
ODD_MODULES = ("louisbourg", "natives_and_raiding", "movement", "french_initiative")
EVEN_MODULES = ("forts_and_sieges", "reinforcements", "supply_and_attrition")
OTHER_WAR_OF_1812 = {
    "variable_arrivals": True,
    "native_influence": False,
    "native_turnout": False,
    "militia_turnout": False,
    "seasonal_warships": True,
    "historical_commanders": True,
    "us_commanders": 5,
}

OTHER_SKIRMISH = {"end_card": "original", "woodcraft": True}
BREAK_OFF = {"break_off": True}
CONFEDERACY_FALLS_AND_RISES = (
    {"type": "madison.remove_unit", "unit": "shawnee"},
    *({"type": "madison.place_unit", "unit": unit, "at": "york"} for unit in ("shawnee", "tecumseh", "potawatomi")),
    {"type": "madison.revive_confederacy"},
)
BUSY = 0.3

PLANS = {
    "pontiac": [
        Plan("deployed-bots", "deployed", bots=True),
        Plan("deployed-random", "deployed"),
        Plan("free_setup-bots", "free_setup", bots=True),
        Plan("free_setup-random", "free_setup"),
        Plan("mild-squalls-regiments-bots", "free_setup", {"mild_squalls": True}, bots=True, optional_seats=REGIMENTS),
        Plan("mild-squalls-regiments-random", options={"mild_squalls": True}, optional_seats=REGIMENTS[:3]),
        Plan("tabletop-bots", options=TABLETOP, bots=True),
        Plan("tabletop-random", options=TABLETOP),
        Plan("tabletop-umpired", options=TABLETOP, umpired=True),
        Plan("umpired-11", options=TABLETOP, umpired=True),
        Plan("handed-to-bots", umpired=True, ending=Ending.HANDED_TO_BOTS, moves=20),
        Plan("supplied-dice", supplied_dice=True),
        Plan("resigned", ending=Ending.RESIGNED, moves=10),
        Plan("called-by-umpire", umpired=True, ending=Ending.CALLED_BY_UMPIRE, moves=10),
    ],
    "skirmish": [
        Plan("bots", bots=True),
        Plan("random"),
        Plan("original-end-card-woodcraft-bots", options=OTHER_SKIRMISH, bots=True),
        Plan("umpired", umpired=True),
        Plan("umpired-7", options=OTHER_SKIRMISH, umpired=True),
        Plan("supplied-dice", supplied_dice=True),
        Plan("unfinished", umpired=True, ending=Ending.UNFINISHED, moves=100),
    ],
    "madison": [
        Plan("1812-bots", "1812", bots=True),
        Plan("1812-random", "1812"),
        Plan("1813-bots", "1813", bots=True),
        Plan("1813-random", "1813"),
        Plan("1814-bots", "1814", bots=True),
        Plan("1814-random", "1814"),
        Plan("queenston-bots", "queenston", bots=True),
        Plan("queenston-random", "queenston"),
        Plan("break-off-bots", "1814", BREAK_OFF, bots=True),
        Plan("break-off-umpired", "1813", BREAK_OFF, umpired=True),
        Plan("us-bot-4", against_bot="us"),
        Plan("british-bot-13", options=BREAK_OFF, against_bot="british"),
        Plan("umpired-1", options=BREAK_OFF, umpired=True),
        Plan("confederacy-revived", "1813", umpired=True, first_corrections=CONFEDERACY_FALLS_AND_RISES),
        Plan("supplied-dice", "1813", against_bot="british", supplied_dice=True),
        # With no standing order, which would race the test that plays on.
        Plan("unfinished", "1812", umpired=True, chance_of_an_aside=0, ending=Ending.UNFINISHED, moves=150),
    ],
    "montcalm": [
        Plan("bots", bots=True),
        Plan("random"),
        Plan("odd-modules-bots", options=dict.fromkeys(EVEN_MODULES, False), bots=True),
        Plan("even-modules-random", options=dict.fromkeys(ODD_MODULES, False)),
        Plan("no-modules-bots", options=dict.fromkeys(ODD_MODULES + EVEN_MODULES, False), bots=True),
        Plan("bots-1", bots=True),
        Plan("bots-6", bots=True),
        Plan("british-bot-3", against_bot="british"),
        Plan("british-bot-8", against_bot="british"),
        Plan("umpired-11", umpired=True),
        Plan("umpired-british-bot-12", against_bot="british", umpired=True),
        Plan("supplied-dice", against_bot="british", supplied_dice=True),
    ],
    "war1812": [
        Plan("bots", bots=True),
        Plan("random"),
        Plan("other-options-bots", options=OTHER_WAR_OF_1812, bots=True),
        Plan("tabletop-random", options=TABLETOP | OTHER_WAR_OF_1812),
        Plan("tabletop-umpired", options=TABLETOP, umpired=True),
        Plan("tabletop-bots", options=TABLETOP, bots=True),
        Plan("bots-3", bots=True),
        Plan("busy-1", umpired=True, chance_of_an_aside=BUSY),
        Plan("busy-19", options=OTHER_WAR_OF_1812, umpired=True, chance_of_an_aside=BUSY),
        Plan("busy-20", options=TABLETOP, umpired=True, chance_of_an_aside=BUSY),
        Plan("busy-26", options=TABLETOP, umpired=True, chance_of_an_aside=BUSY),
        Plan("umpired-10", options=OTHER_WAR_OF_1812, umpired=True),
        Plan("supplied-dice", against_bot="british", supplied_dice=True),
        Plan("unfinished-1", umpired=True, chance_of_an_aside=BUSY, ending=Ending.UNFINISHED, moves=50),
    ],
}
