//! Revision 1's text of each rule that has been reworded since. It never changes.

crate::engine::rules! {
    SEQUENCE "pontiac.sequence" Published "The campaign lasts 14 half-month turns, from May to November 1763. In each, areas may go to war, the British move, battles are fought, and then supplies, indexes and points are adjusted. Only the British move on the map.";
    COMMAND "pontiac.command" Ruling "A player seated for a regiment gives orders to that regiment alone, and reports the battles that those orders bring on. The `british` seat commands all else, ships and traders included. A fort is evacuated by the seat that commands all its companies, or else by `british`.";
    PLACEMENT "pontiac.placement" Published "The forts start with 20 to 24 companies, among them three whole battalions with their headquarters, and with at least one company each. Traders do not count. Each ship starts at a port.";
    CITIES "pontiac.cities" Ruling "Troops that do not start in a fort start in a city, up to its capacity in companies. Headquarters take no room.";
    SURPRISE "pontiac.surprise" Published "When an area goes to war, each of its forts rolls a die once. Add 1, 2 or 3 for a fort worth 10, 15 or 20, 1 for each company, 1 for any headquarters, and 1 for each turn since the first outbreak anywhere. On the index or less the fort falls, and its garrison is lost for good.";
    SIEGE "pontiac.siege" Published "A fort that withstands surprise is besieged, with supplies for one die plus 1 turns. Troops may still enter and leave it.";
    RELEASE "pontiac.release" Ruling "Troops take no orders until news of war reaches their area: one turn after an outbreak there or next door, and two turns after one farther off. A later outbreak does not hold them again.";
    ROUTES "pontiac.routes" Published "Movement is from point to point, along links open to the means used. Only ships enter lake points.";
    MARCH "pontiac.march" Published "A column marches one link a turn. A link within the East counts as half.";
    BATTEAUX "pontiac.batteaux" Published "Batteaux move two waterway links a turn, a link within the East counting as half. Each carries one company, and a headquarters counts as half a company. Outside the East they are counted, and never replaced.";
    EASTERN_BATTEAUX "pontiac.eastern_batteaux" Ruling "The East has as many batteaux as are needed. They go no farther than the first fort outside it, and then leave play.";
    SHIPS "pontiac.ships" Published "A ship sails four links a turn. The Michigan carries two companies and the Huron one, a headquarters counting as half. Passengers land wherever she ends the turn, unless it is on a lake.";
    SQUALL "pontiac.squall" Published "A ship that ends the turn on a lake rolls a die, and on a 6 rolls for a squall: 3 or 4 halves her speed next turn, 5 also calls for repairs, and 6 sinks her with all aboard. On the editor's milder table a 3 does nothing.";
    REPAIRS "pontiac.repairs" Ruling "A ship that needs repairs sails at half speed until she has lain a whole turn at a port in British hands.";
    TRADERS "pontiac.traders" Ruling "Fur traders garrison a fort but do not help against surprise, and never sortie. They move only after their fort is evacuated, and stop at the next British fort. Afloat they take a company's room.";
    ENCOUNTER "pontiac.encounter" Published "A force rolls a die for each box or lost fort that it enters in an area at war. Below the index, it is attacked by as many bands as the difference.";
    BATTLES "pontiac.battles" Ruling "An attack ends the move. Battles are fought after all movement. A beaten column or convoy goes back to the point that it came from, with no new roll.";
    LAND_BATTLE "pontiac.land_battle" Published "A column has a wagon for each company, and must cross the table. It is beaten if half its wagons or more are destroyed.";
    SHIP_BATTLE "pontiac.ship_battle" Ruling "A ship at anchor is boarded from canoes, 4 warriors to each. If taken she is lost with all aboard; otherwise the British win.";
    SORTIE "pontiac.sortie" Ruling "Once a turn, a besieged fort that holds a company may announce a sortie, and only then rolls as for an encounter. With no bands the siege ends unfought. Otherwise it ends if the camp is taken. Calling off the sortie counts as a defeat.";
    RECOVERY "pontiac.recovery" Ruling "After a battle each British unit gets back half its casualties, rounded down. A fallen officer is as likely as any other casualty to be among them.";
    MERGING "pontiac.merging" Ruling "A company needs its officer and 3 privates. With less, its men fill up companies at the same place, their own regiment's first. Any left over are a remnant, which does not count as a company.";
    EVACUATION "pontiac.evacuation" Published "The British may evacuate a fort. It counts as captured, for points and for the index.";
    LOST_FORT "pontiac.lost_fort" Ruling "A lost fort counts as a box, and its guns are gone. One that is captured also loses its troops and batteaux, and ships there stand off to the next point. A besieged fort falls if it ends a turn with neither a company nor traders.";
    SUPPLY "pontiac.supply" Published "At the end of a turn a besieged fort that a company has reached adds a die to its supplies. Then it uses one turn's worth, or surrenders if it has none.";
    REBUILDING "pontiac.rebuilding" Ruling "A lost fort is rebuilt, without guns or a siege, when a company has been there at the end of two turns running. After an evacuation the count starts only once a company enters it again.";
    SPREAD "pontiac.spread" Ruling "An area whose own events add up to a rise gives 1 to each neighbour's index, and one with a fall takes 1 away. All areas do so at once, and it spreads no farther.";
    PEACE "pontiac.peace" Ruling "An area whose index reaches 0 is at peace for good, and its sieges end. The campaign goes on.";
    SCORING "pontiac.scoring" Published "Each turn the British score the value of every garrisoned fort, 4 for the Michigan and 2 for the Huron. The Native side scores every other fort, and for areas at war 25 for the Frontier, 20 for the Lower Lakes and 15 for the Upper Lakes.";
}
