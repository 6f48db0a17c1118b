//! The rule texts, each divided by where its parts come from. Every refusal and every roll cites one.

crate::engine::rules! {
    SEQUENCE "pontiac.sequence"
        Published "The campaign lasts 14 half-month turns, from May to November 1763. In each, areas may go to war, the British move, battles are fought, and then supplies, indexes and points are adjusted. Only the British move on the map."
        Ruling "A seat with no order left to give is not waited for. Once every area is at peace, every fort garrisoned and no ship on a lake, the remaining turns run by themselves.";
    FORCES "pontiac.forces"
        Published "The army has 42 companies of an officer and 7 privates: eight battalions of five, and two of rangers. Each regiment has a headquarters. There are two ships. A band of warriors or of fur traders is 8 figures. French figures may join the Native side, with no rules of their own.";
    COMMAND "pontiac.command"
        Published "Each player leads one regiment."
        Ruling "He gives orders to that regiment alone, and reports the battles that those orders bring on. The `british` seat commands all else, ships and traders included. A fort is evacuated by the seat that commands all its companies, or else by `british`.";
    FORTS "pontiac.forts"
        Published "A fort starts with batteaux to half its value, rounded up. One worth 10 or more has a band of fur traders, and guns that never leave it.";
    PLACEMENT "pontiac.placement"
        Published "The forts start with 20 to 24 companies, among them three whole battalions, and with at least one company each. Traders do not count. Each ship starts at a port, Detroit or Schlosser."
        Ruling "A whole battalion includes its headquarters. If only one place is left for the next unit, it is put there.";
    CITIES "pontiac.cities"
        Published "Each garrison city in the East has a limit on the companies that start there."
        Ruling "All troops that do not start in a fort start in a city. Headquarters take no room.";
    STARTING_INDEX "pontiac.starting_index"
        Published "Once the army is placed, each area but the East rolls a die for its index of Native activity. The Lower Lakes add 2.";
    OUTBREAK "pontiac.outbreak"
        Published "At the start of a turn each quiet area rolls a die, and goes to war on its index or less.";
    SURPRISE "pontiac.surprise"
        Published "When an area goes to war, each of its forts rolls once. Add 1, 2 or 3 for a fort worth 10, 15 or 20, 1 for each company, 1 if a battalion headquarters is there, and 1 for each turn of warning. On the index or less the fort falls, and its garrison is lost for good."
        Ruling "The roll is one die. Warning counts from the first outbreak anywhere.";
    SIEGE "pontiac.siege"
        Published "A fort that withstands surprise is besieged, with supplies for one die plus 1 turns."
        Ruling "Troops may still enter and leave it.";
    RELEASE "pontiac.release"
        Published "Troops do not move until they have news of war, nor on the turn that war breaks out in their area. They may move from the turn after an outbreak there or next door. The East waits a second turn after an outbreak on the Lakes."
        Ruling "So does any other area that does not border the outbreak. Troops that may not move neither sortie nor evacuate.";
    ONE_MOVE "pontiac.one_move"
        Ruling "A unit moves once a turn, by one means, with others from the same place. Troops that have moved may still join a sortie, but troops in a battle do nothing more.";
    ROUTES "pontiac.routes"
        Published "Movement is from point to point, along links open to the means used. Only ships enter lake points."
        Ruling "A route never comes back to a point that it has left.";
    MARCH "pontiac.march"
        Published "A column marches one link a turn, or two in the East."
        Ruling "A link counts as half if both its ends are in the East.";
    SHORE "pontiac.shore"
        Reconstructed "From a place outside the East that has no road, a column may march one waterway link along the shore.";
    STACKING "pontiac.stacking"
        Published "A marching column holds at most 6 companies and 2 headquarters, and carries its own supplies.";
    BATTEAUX "pontiac.batteaux"
        Published "Batteaux move two waterway links a turn, or four in the East. Each carries one company, and a battalion headquarters counts as half a company. Outside the East they are counted, and never replaced."
        Ruling "A link counts as half if both its ends are in the East. Any other headquarters takes the same room.";
    EASTERN_BATTEAUX "pontiac.eastern_batteaux"
        Published "The East has as many batteaux as are needed."
        Ruling "They go no farther than the first fort outside it, and then leave play.";
    SPARE_BATTEAUX "pontiac.spare_batteaux"
        Ruling "Each loaded batteau may tow an empty one. Batteaux left outside the East with neither troops nor a British fort are lost at the end of the turn.";
    SHIPS "pontiac.ships"
        Published "A ship sails four links a turn. The Michigan carries two companies and the Huron one, a headquarters counting as half."
        Ruling "Passengers land wherever she ends the turn, unless it is on a lake.";
    SQUALL "pontiac.squall"
        Published "A ship that ends the turn on a lake rolls a die, and on a 6 rolls for a squall: 3 or 4 halves her speed next turn, 5 also calls for repairs, and 6 sinks her with her crew. On the editor's milder table a 3 does nothing."
        Ruling "Her passengers are lost with her.";
    REPAIRS "pontiac.repairs"
        Published "Repairs take a turn at Detroit or Schlosser."
        Ruling "The ship sails at half speed until she has lain a whole turn at such a port in British hands.";
    TRADERS "pontiac.traders"
        Published "Fur traders count as a company only for garrisoning a fort. They take the field only after their fort is evacuated, and stay at the next fort that they reach."
        Ruling "They do not help against surprise. Afloat they take a company's room.";
    ENCOUNTER "pontiac.encounter"
        Published "A force rolls a die for each box or lost fort that it enters. Below the index, it is attacked by as many bands as the difference."
        Ruling "It rolls only in an area at war.";
    BATTLES "pontiac.battles"
        Published "Battles are fought after all movement. A beaten column or convoy turns back."
        Ruling "An attack ends the move. The beaten force goes to the point that it came from, with no new roll.";
    LAND_BATTLE "pontiac.land_battle"
        Published "A column has a wagon for each company, and must cross the table. It is beaten if half its wagons are destroyed."
        Ruling "A party with no company has one wagon.";
    BATTEAUX_BATTLE "pontiac.batteaux_battle"
        Published "A convoy is attacked in its camp ashore. It is beaten if half its batteaux or more are destroyed.";
    SHIP_BATTLE "pontiac.ship_battle"
        Published "A ship at anchor is boarded from canoes, 4 warriors to each."
        Ruling "If she is taken, all aboard are lost with her, recovered or not. Otherwise the British win.";
    SORTIE "pontiac.sortie"
        Published "The British announce an attempt to break a siege, and only then roll for the besiegers' strength. The siege ends if the camp is taken. Calling off the sortie counts as a defeat."
        Ruling "A besieged fort that holds a company may try once a turn. It rolls as for an encounter, and with no bands the siege ends unfought.";
    AUTO_BATTLE "pontiac.auto_battle"
        Reconstructed "Two dice, plus 1 for every 8 British figures and less 1 for each band, with modifiers for the kind of battle and the troops, pick a row of the battle table. It gives the share of wagons or batteaux destroyed; at half or more the camp holds or the ship is taken. Each side then rolls a die for every 8 figures, and the row gives the share of that total which the enemy loses.";
    REPORT "pontiac.report"
        Ruling "A report gives the casualties unit by unit, the warriors lost and what became of the objective. It cannot lose more than was there, or give the win to a force with nobody standing.";
    RECOVERY "pontiac.recovery"
        Published "After a battle the British get back half of all their casualties."
        Ruling "If the total is odd, the odd man returns on a die of 4 or more. Each unit gets half of its own, and those with the fewest standing round up. A fallen officer is as likely as any other casualty of his company to return.";
    MERGING "pontiac.merging"
        Published "A company needs an officer and 3 figures. One with less is merged into others."
        Ruling "The 3 are privates. Its men fill up companies at the same place, their own regiment's first. Any left over are a remnant, which does not count as a company.";
    EVACUATION "pontiac.evacuation"
        Published "The British may evacuate a fort. It counts as captured, for points and for the index."
        Ruling "A fort in an area at war that ends a turn with neither a company nor traders has been evacuated.";
    LOST_FORT "pontiac.lost_fort"
        Published "A lost fort counts as a box."
        Ruling "Its guns are gone. One that is captured also loses its troops and batteaux, and ships there stand off to the next point. A besieged fort is captured if it ends a turn with neither a company nor traders.";
    SUPPLY "pontiac.supply"
        Published "At the end of a turn each besieged fort uses a turn's supplies, and adds a die to them if help has reached it. One that has none surrenders at the end of the next turn, unless help comes."
        Ruling "The die is added first. The garrison is lost with the fort.";
    HELP "pontiac.help"
        Ruling "Help is a company that ends its move in the fort with supplies for it. A garrison has none for any fort once its siege begins, and no company has any for a besieged fort in which it has begun a turn. A company is restocked when it begins a turn in the East, or in a British fort that is not besieged.";
    REBUILDING "pontiac.rebuilding"
        Published "A company that stays two turns at a lost fort rebuilds it."
        Ruling "The turn of its arrival counts. The new fort has no guns and no siege. After an evacuation the count starts only once a company enters it again.";
    INDEX "pontiac.index"
        Published "At the end of a turn an area's index rises by 1 for each fort lost and each Native victory there. It falls by 1 for each Native defeat, and for each full 16 warriors lost there that turn. It never passes 10.";
    SPREAD "pontiac.spread"
        Published "An area whose index rises gives 1 to each neighbour's, and one whose index falls takes 1 away."
        Ruling "Only the sum of its own events counts, even at the limit of 10. All areas spread at once, and it goes no farther.";
    PEACE "pontiac.peace"
        Published "An area is at war until its index reaches 0."
        Ruling "Any area that reaches 0 is at peace for good, and its sieges end. The campaign goes on.";
    SCORING "pontiac.scoring"
        Published "Each turn the British score the value of every garrisoned fort, 4 for the Michigan and 2 for the Huron. The Native side scores every other fort, and for areas that have risen 25 for the Frontier, 20 for the Lower Lakes and 15 for the Upper Lakes."
        Ruling "An area that has made peace scores no more.";
    VICTORY "pontiac.victory"
        Ruling "After the last turn the side with more points wins.";
}
