//! Every rule, in our own words. Those of the base game come first, then each module's.

const REPORTS: &str = "Players' reports of Montcalm & Wolfe, at grognard.com and in the Palouse Wargaming Journal";

crate::engine::rules! {
    SEQUENCE "montcalm.sequence" Reconstructed(REPORTS) "A year has five monthly turns, two winter turns and a Strategic Interphase."
        Reconstructed "In a turn the British and then the French take Command, Activation, the enemy's Reserve, Combat, and Alliances and Reinforcements; then both check supply. A command is taken only in the step that asks for it, and a step with nothing to decide runs by itself.";
    COMMAND "montcalm.command" Reconstructed(REPORTS) "A side takes one sure activation or rolls on the Command Table."
        Published "A 4 or an 8 gives the enemy an activation."
        Reconstructed(REPORTS) "He uses it and fights it out at once; then the side rolls again.";
    ACTIVATION "montcalm.activation" Reconstructed "An activation moves pieces from one hex: a leader, at most one junior leader, and as many units as they command; or one unit without a leader; or two militia. A force may drop pieces off as it goes. A piece is activated once in a turn, even if the activation comes from the enemy's roll.";
    SENIORITY "montcalm.seniority" Reconstructed(REPORTS) "A leader cannot take the last unit from a more senior leader in his hex.";
    RESERVE "montcalm.reserve" Reconstructed "Instead of moving, an activated force may go into reserve. It can then move after the enemy's next activations, unless enemy units are in its hex. It cannot attack, but may enter a hex that enemy units have just moved into, and defends there.";
    MARCH "montcalm.march" Reconstructed "A force has the movement points of its slowest piece. It pays 2 for a clear hex, 3 for woods, 4 for mountains, or 1½ along a road. Off the road a river adds 2, and a lake cannot be crossed. A move may end with the force's halt.";
    BATTEAU "montcalm.batteau" Reconstructed "A force beside a river or lake embarks for 1 point, even where walking is cheaper, and pays 1 for each hex along or across the water. It lands for nothing, and may stay afloat between moves.";
    FORT_GUNS "montcalm.fort_guns" Reconstructed "Batteaux cannot enter a hex that lies across the water from an enemy fort, port or fortress, unless that place is besieged or they come to fight in the hex.";
    CONTACT "montcalm.contact" Reconstructed "A force stops on entering a hex with enemy units or an enemy fort. Leaders without units may enter one only to join friendly units. A besieged force cannot leave.";
    SHIPPING "montcalm.shipping" Reconstructed "Once in its own turn, before its last activation, a side may ship one piece between friendly ports that are free of the enemy. It costs no activation. No ship passes an enemy port, as one bound for Montréal must pass Québec.";
    LANDING "montcalm.landing" Reconstructed "Once a turn outside winter, a British leader activated in a port may take up to six units in an Amphibious Assault on an enemy port. A beaten landing goes back by sea."
        Published "If it fails, its commander is dismissed."
        Ruling "It fails if it ends without taking the port, and the commander of every wave answers for it.";
    BATTLE "montcalm.battle" Reconstructed "Opposing units in a hex fight in rounds. All fire at once, each hitting on a d10 at or under its rating, which stays between 1 and 9. Two hits eliminate a unit. A hit falls on a unit already hit, or else on the weakest, and lasts for the battle.";
    GROUND "montcalm.ground" Reconstructed "In the field, woods and mountains add 1 to the defender's ratings, and mountains take 1 from the attacker's.";
    LEADERSHIP "montcalm.leadership" Reconstructed "Each round, a side's senior leader adds 1 to as many of its best units as his attack or defence value.";
    RETREAT "montcalm.retreat" Reconstructed "After each round the attacker, and then a defender in the field, may retreat to a neighbouring hex free of enemy units and forts. The attacker goes back the way he came if he can, and the defender cannot go that way. A defender may retreat into his fort, and so may a relieving force. Units take and raid nothing in the step in which they retreat.";
    AMBUSH "montcalm.ambush" Reconstructed "Natives and Rangers defending a woods hex that has no site fire twice in each round.";
    SURPRISE "montcalm.surprise" Reconstructed "Attackers in woods who are all Natives, Rangers, Irregulars or Light units surprise a defender in the field who has no Natives or Rangers. In the first round only their Natives and Rangers fire, once each, before he can retreat.";
    WALLS "montcalm.walls" Reconstructed "The defenders of a fort, port or fortress choose to stand outside or inside. Inside, they add 1, or 2 in a fortress, and cannot retreat. An empty one has a nominal garrison of rating 2, which must be stormed. That storm goes on unasked until an attacker is hit.";
    ALARM "montcalm.alarm" Reconstructed "When a battle begins at a port that its first holder still has, and that is not besieged, militia from his pool turn out until the hex has four. They then serve like any others. Halifax has no such militia.";
    SIEGE "montcalm.siege" Reconstructed "Before storming the walls, an attacker with more units than the garrison may besiege it instead, and checks supply at once. The garrison then checks on the Siege Table each turn, and the place falls when no unit is left. An activation lets either side attack. The siege is lifted when the besiegers are gone.";
    MAJOR_VICTORY "montcalm.major_victory" Reconstructed(REPORTS) "When each side brings four units or more to a battle, a winner with a leader gains 2 political shifts."
        Reconstructed "The loser must have lost a unit.";
    CAPTIVES "montcalm.captives" Reconstructed "A leader with no units is captured by enemy units or an enemy fort in his hex, unless he is inside his own fort.";
    CAPTURE "montcalm.capture" Reconstructed "Units take an enemy settlement by holding its hex alone in their Combat step, and a fort by storm or siege. The Political Track shifts by the site's value: 2 for a fortress, and otherwise 1. A settlement gives its shift only if a battle was fought for it in that step.";
    RECAPTURE "montcalm.recapture" Reconstructed "A side that takes back one of its own sites gains the shift only on a roll of 7 or less.";
    MASSACRE "montcalm.massacre" Reconstructed "When Native units take a site with no Regulars present, a roll of 9 or more is a massacre: the track shifts 1 toward the defender instead.";
    RAID "montcalm.raid" Reconstructed "French Natives and Irregulars holding an enemy settlement's hex alone may raid it instead of taking it. A 2 or less gains a shift, a 1 also burns it until the year's end, and a 9 or more costs a raiding unit. A burned settlement gives no supply and cannot be raided. No side raids a settlement that was its own at the outset.";
    ALLIANCE "montcalm.alliance" Reconstructed "Outside winter a side has one free alliance attempt a turn. Nations of the North and West join only the French, on a 7, at an entry hex; the Iroquois join either side, on a 9, at their village. In the nation's home each French leader adds 1, and Johnson 2; a track at its end gives +1 to the side ahead and -1 to the other. The hex must be free of enemy units. A new ally may move at once, but not into the enemy. The side that plays last before winter makes no attempt, since its allies would go straight home.";
    EMISSARIES "montcalm.emissaries" Reconstructed "French leaders without units may leave the map through an entry hex to treat with that edge's nations, and return through any of its entry hexes.";
    HOMECOMING "montcalm.homecoming" Reconstructed(REPORTS) "Native units go home when winter comes, and must be won over again."
        Reconstructed "One that is eliminated stays out for the rest of the year.";
    FORAGE "montcalm.forage" Reconstructed "Each turn, every unit but a Native one that is away from a friendly site is lost on 8 or more: -3 if alone, -2 for Rangers, Irregulars and Light units, -2 on a road or waterway outside winter, +1 among six units or more, +2 in winter.";
    WINTER_ATTRITION "montcalm.winter_attrition" Reconstructed(REPORTS) "In winter a settlement shelters one unit, and a fort or port two."
        Reconstructed "A fortress shelters three, and the best units come first. The others there, apart from militia, roll on the Forage Table with a further -4.";
    DEMOBILISATION "montcalm.demobilisation" Reconstructed "In each winter turn every militia unit goes home unless it rolls its rating or less: +1 with a leader, and +1 in any friendly fort or port, or +2 for the French in Québec.";
    BUILDING "montcalm.building" Reconstructed "Forts William Henry and Carillon are built at the start of September 1755, or of the first later turn with no enemy units in their hex.";
    REINFORCEMENT "montcalm.reinforcement" Reconstructed "In the Strategic Interphase each side rolls for each column of the Reinforcement Table, with 1 for or against from 3 on the Political Track and 2 at its end. Regulars land two a turn from May, and the rest at once, at friendly sites free of the enemy. Only Rangers arrive at a site taken from the enemy.";
    VICTORY "montcalm.victory" Reconstructed(REPORTS) "At a year's end a side wins if the Political Track is at its end for the second year running."
        Reconstructed "It also wins if it then holds all the enemy's key sites: Québec and Montréal, or Boston, New York and Philadelphia. After 1759 the British win if the track favours them, and otherwise the French.";

    LOUISBOURG "montcalm.louisbourg" Published "Louisbourg module: Louisbourg is a French fortress in a woods box, worth 2 shifts, where militia get only +1 against demobilisation. Halifax is a British port in a clear box. Drucour and two Regulars start at Louisbourg, and Monckton and two militia at Boston."
        Ruling "Louisbourg is like Québec as a fortress, but it is no key site and never freezes.";
    SEA_CHAIN "montcalm.sea_chain" Published "Louisbourg module: ships follow the chain from any British port to Halifax, Louisbourg, Québec and Montréal, except between British ports. A beaten landing goes back along it."
        Ruling "A voyage passes only links that its side holds, and an Amphibious Assault covers one link.";
    CONVOY "montcalm.convoy" Published "Louisbourg module: an activated British leader may sail to one friendly port with his units, and with a subordinate and that leader's units. No free shipping or Amphibious Assault can take place in the same turn.";
    LANDING_SIEGE "montcalm.landing_siege" Published "Louisbourg module: an Amphibious Assault may begin a siege without combat. If that siege is lifted, its commander is dismissed."
        Ruling "Like any besieger it needs more units than the garrison, and must first beat defenders who stand outside.";
    LIFELINE "montcalm.lifeline" Published "Louisbourg module: while the British hold Québec, no Regulars or leaders reinforce the French.";

    STRONG_WALLS "montcalm.strong_walls" Published "Forts and Sieges module: defenders add 2 inside a fort or port and 3 inside a fortress, and Natives, Rangers, Irregulars and Militia attacking them subtract 2. No other terrain counts for either side.";
    SIEGE_SUPPLY "montcalm.siege_supply" Published "Forts and Sieges module: besieged Militia and Natives are lost on 9, 8 and 6 or more in a siege's first three turns; other units are safe, then lost on 10, then on 8. Each later turn adds 1 to the die, except for the British in a port that was theirs at the outset. Nothing else modifies it."
        Ruling "The first turn is the garrison's first supply check after the siege begins.";
    SIEGE_AFTER_STORM "montcalm.siege_after_storm" Published "Forts and Sieges module: after a round against the walls, an attacker with more units may besiege instead of retreating, and the defender gains no Major Victory. A besieger checks supply in its next supply step, not at once.";
    RELIEF "montcalm.relief" Published "Forts and Sieges module: a force cannot enter a fort while enemy units stand outside it. A besieged garrison may join a relieving force's battle, and can retreat only back inside."
        Ruling "Both hold for a reserve. If it finds the enemy before a fort that is not yet besieged, the garrison fights beside it in the field, and goes back inside if it retreats.";
    GREAT_CARRY "montcalm.great_carry" Published "Forts and Sieges module: Fort St. Frédéric stands at 2117 and Fort Edward at 1716, and a road replaces the river between 1716 and 1815."
        Ruling "With or without the module, batteaux cannot pass the carries at Stanwix and between Presqu'Isle and Le Boeuf.";

    DIPLOMACY "montcalm.diplomacy" Published "Native Americans and Raiding module: each spare activation, even one from the enemy's Command roll, buys another alliance attempt. In one step no nation is tried twice, and no entry hex receives two units.";
    ALLIANCE_TABLE "montcalm.alliance_table" Published "Native Americans and Raiding module: the North and West join on 5, +1 for each French leader off that edge, and -3 for the West while the British hold Duquesne. The Iroquois join on 8, +2 for the British with Johnson present and +1 for each French leader. A track at 4 or 5 gives +2 to the side ahead and -2 to the other."
        Ruling "A leader counts with an Iroquois nation only in its village.";
    WAR_PARTIES "montcalm.war_parties" Published "Native Americans and Raiding module: a stack whose units are all Native cannot take a site, defend inside a fort, or end its move in the hex of a fort that the enemy occupies."
        Ruling "A nominal garrison occupies a fort. Left alone in a siege, such units give it up, or as a garrison go home.";
    RAIDING "montcalm.raiding" Published "Native Americans and Raiding module: a settlement faces one raid a year, at -1 with a leader. Rangers and British-allied Iroquois may raid too. An Iroquois village can be raided while its nation is allied to the enemy, though not by Iroquois, and is never taken."
        Ruling "The year ends at the Strategic Interphase, and a nation is allied while its unit is on the map.";
    PLUNDER "montcalm.plunder" Published "Native Americans and Raiding module: roll when a site is taken by a side that had a Native unit there as combat began, or as a siege succeeded. On 8 or 9 there is plunder and no shift; on 10 a massacre, and a shift toward the defender. It replaces any recapture roll."
        Ruling "A massacre's shift is 1, and neither result cancels a Major Victory.";
    WOODCRAFT "montcalm.woodcraft" Published "Native Americans and Raiding module: ambush also works in mountains, and at a fort or settlement. A surprise, in woods or mountains, fires twice. Irregular and Light units stacked with Natives or Rangers share in both."
        Ruling "An ambush works even from inside the walls.";
    FRONTIER "montcalm.frontier" Published "Native Americans and Raiding module: Winchester is at 1104, Schenectady at 1613 and St. François at 2418, and the Ohio and Allegheny run from 1601/1701 to 1904/1905.";
    SCOUTING "montcalm.scouting" Published "Native Americans and Raiding module: a force with a Native, Irregular or Ranger unit pays 2 for woods and 2½ for mountains, provided that it begins and ends its move together.";

    ARRIVALS "montcalm.arrivals" Published "Reinforcements module: Regular and Light units arrive only at ports and fortresses. Militia do not arrive at Niagara, Presqu'Isle, Le Boeuf, Duquesne, Carillon, St. Frédéric, Oswego, Stanwix or Cumberland.";
    RANGERS "montcalm.rangers" Published "Reinforcements module: the Rangers arrive in the first Strategic Interphase. Once lost, they may be taken instead of one Light unit on a 2 in that column, at any fort or settlement."
        Ruling "The 2 is a result of two units, and any friendly site will do.";
    EXCHANGE "montcalm.exchange" Published "Reinforcements module: in each Strategic Interphase captured leaders are exchanged one for one, drawn at random from the side that has lost more."
        Ruling "They are placed like reinforcements, but come back even while Québec is lost.";

    WINTER_MOVEMENT "montcalm.winter_movement" Published "Movement module: in winter no batteaux move, no ship reaches or leaves Québec, and roads count for nothing."
        Ruling "No ship passes Québec either, so Montréal is closed too.";
    CROSSINGS "montcalm.crossings" Published "Movement module: crossing a river hexside adds 1, and a lake hexside 2.";
    CAUGHT_AFLOAT "montcalm.caught_afloat" Published "Movement module: embarked units land as soon as enemy units enter their hex. They, and attackers who land straight into a battle, fight at -1 for that turn."
        Ruling "It comes off their ratings.";
    EMBARKING "montcalm.embarking" Published "Movement module: a force can embark only with its first movement point, so never after marching.";

    EASIER_SUPPLY "montcalm.easier_supply" Published "Supply and Attrition module: forage rolls get -1 in July, August and September, and a leader adds 3 to militia against demobilisation.";
    OWN_SUPPLY "montcalm.own_supply" Published "Supply and Attrition module: each side checks supply, attrition and demobilisation in its own turn, between Command and Activation.";

    FRENCH_INITIATIVE "montcalm.french_initiative" Published "French Initiative module: the French go first in every turn.";
}
