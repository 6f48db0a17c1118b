//! The rule texts. Every refusal and every roll cites one.

/// `Published` is kept for sections 1.0 to 7.1.2, of which we have the whole text.
const SECTION_8: &str = "the opening of section 8.0 of Birdseye's article, as MagWeb reprints it";
const SECTION_9: &str = "a summary of the opening of section 9.0 of Birdseye's article";

crate::engine::rules! {
    CALENDAR "war1812.calendar"
        Published "The campaign runs from 1812 to 1816, in seasons of three months."
        Ruling "It starts in June and ends in December. Winter is January to March, and a month is four weeks of seven days.";
    SEASON "war1812.season"
        Published "Winter brings new commanders, attrition and the departure of Native units. Spring and summer bring new British units, American regiments and Native allies. Every season then has British arrivals, shipbuilding, the war on commerce and the victory check, before its three months."
        Ruling "Britain may buy a convoy in any season. Finished ships are launched before new ones are laid down.";
    PLANNING "war1812.planning"
        Ruling "Both sides plan at once: commanders at the outbreak and each winter, a muster each season, and orders each month. A stage ends when both have passed. A side with nothing to build, buy or raise at a fall or winter muster passes unasked.";
    MONTH "war1812.month"
        Published "A month opens with supply. Then A moves, and fights if it wishes; A and B move, and either may fight; A and B move, and B may fight; B and A move, and either may fight; B moves."
        Ruling "A is the United States, and a move is a week.";
    POINTS "war1812.points"
        Published "Only Britain has victory points, and starts with 100."
        Ruling "Half points are kept, and it cannot spend its way below 0.";
    VICTORY "war1812.victory"
        Published "Below 0 points Britain sues for peace, and at 200 the United States loses. Otherwise the war is drawn. This is checked each season."
        Ruling "It is checked once more after the last.";
    PLACES "war1812.places"
        Published "Places may be worth points. Britain gains them for a capture, and loses them for an American one."
        Ruling "A place pays each time that it changes hands. A force ordered to attack takes each enemy place that it stands in unopposed."
        Reconstructed "To take or raid a place, a force needs the scenario's number of men for each of its points.";
    HOME_GUARD "war1812.home_guard"
        Reconstructed "A city may have a home guard, which stands for its own militia and batteries. It never fights a battle, but a force of fewer men cannot take or raid the place. It does not resist the side that the place first belonged to.";
    RAID "war1812.raid"
        Published "A raid scores half the place's points, rounded down."
        Ruling "It is ordered only against a place that the enemy holds. A place yields to one raid in a season, and the raiders then turn for home.";
    BATTLE_POINTS "war1812.battle_points"
        Published "Britain gains points for a battle won, and loses them for a battle lost."
        Reconstructed "It is one for each of the scenario's number of men, or for each 20 guns, on the losing side, from 1 to 10. Men beyond twice the winner's number do not count. Beating blockaders is worth 1.";
    ARRIVALS "war1812.arrivals"
        Published "Britain starts with the troops on hand at the outbreak, and may have its historical reinforcements."
        Ruling "Those units and squadrons arrive free. A unit whose port is lost lands at another, or waits.";
    VARIABLE_ARRIVALS "war1812.variable_arrivals"
        Published "As an option, British regulars come at a variable rate."
        Reconstructed "Each later unit rolls a die at the outbreak: it comes a season late on 1 and a season early on 6.";
    PURCHASE "war1812.purchase"
        Published "Britain may buy extra forces: a regiment for 3 points, a battery for 1 and a squadron of twenty ships for 10.";
    HASTEN "war1812.hasten"
        Published "A historical unit can come early, for half its price for each season gained.";
    NATIVES "war1812.natives"
        Published "Each spring and summer both sides roll for Native allies, and Britain has the advantage. A nation's strength varies, and is under 500."
        Reconstructed "Each nation not yet in the field is asked by the side that it favours and then by the other, and joins on its number or more. A second die gives its warriors. A side cannot ask while the other has troops in the nation's territory.";
    NATIVE_INFLUENCE "war1812.native_influence"
        Published "As an option, one nation's choice modifies another's roll.";
    NATIVE_WINTER "war1812.native_winter"
        Published "Every Native unit leaves the map in winter.";
    TURNOUT "war1812.turnout"
        Published "As options, each Native and militia unit rolls before a battle for the share that fights, on the table for its rating."
        Reconstructed "Militia are rated worse in enemy country, and warriors add 1 with the Native commander.";
    MANPOWER "war1812.manpower"
        Published "Each spring and summer, each American region rolls for recruits and for militia."
        Reconstructed(SECTION_8) "It rolls twice in 1812, and reads line A on 1-2, B on 3-4 and C on 5-6. Add 2 in 1812, 1 in 1813, 1 if Britain has used Native allies and 1 if it has raided the region. Take 2 off if it occupies the region, or 1 if it holds a part."
        Ruling "A region is occupied when Britain holds all its supply cities. Unformed recruits are kept, and unformed militia until winter.";
    FREE_BATTERY "war1812.free_battery"
        Reconstructed(SECTION_8) "Any draw of 1,000 or more men brings a battery with it.";
    REGIMENTS "war1812.regiments"
        Published "American regiments are raised by region, in varying strengths."
        Reconstructed(SECTION_8) "Each has 300, 400, 500, 600, 700, 800 or 1,000 men, and forms in any city of its region. Regulars need at least 800. Volunteers come from the same recruits."
        Ruling "A region's cities are those that give supply.";
    MOUNTED "war1812.mounted"
        Reconstructed(SECTION_8) "One volunteer regiment in twelve may be mounted, with at most 400 men.";
    QUALITY "war1812.quality"
        Published "Every American regiment rolls for its quality."
        Reconstructed(SECTION_8) "It rolls 2d6, once its size is fixed."
        Reconstructed "Militia take 2 off.";
    TRAINING "war1812.training"
        Reconstructed(SECTION_8) "A regiment may train in its region for two seasons, and then adds 2 to its quality roll or takes 2 off, as its owner chooses."
        Ruling "It is off the map meanwhile, and is lost if the region's cities all fall. One that is ready in winter comes out in time for attrition. Militia do not train.";
    SERVICE "war1812.service"
        Reconstructed(SECTION_9) "Volunteers serve for six to nine months."
        Ruling "They go home after nine in the field.";
    INVASION "war1812.invasion"
        Reconstructed(SECTION_8) "A British invasion gives the region two militia rolls, and the United States places the men as it likes."
        Ruling "That happens once a year for each region, and they form at any place that it holds there.";
    TOP_UP "war1812.top_up"
        Published "In spring the United States may fill its regular regiments with new recruits."
        Ruling "They are filled to 1,000 men, and must be in supply.";
    CONSOLIDATE "war1812.consolidate"
        Reconstructed(SECTION_8) "A regiment of under 200 men may be joined to a larger one."
        Ruling "Both must be of one kind and in one force.";
    EXPERIENCE "war1812.experience"
        Reconstructed(SECTION_8) "A green regiment becomes veteran after two land battles without routing. Capturing colours raises its morale one level.";
    COMMANDERS "war1812.commanders"
        Published "Britain may have six army commanders and one Native commander, and may replace those lost. Each army commander past the third costs 1 point. The United States adds three army commanders a year and replaces none."
        Ruling "Its starting number is illegible, and we read it as three. Replacements come in winter.";
    NAVAL_COMMANDERS "war1812.naval_commanders"
        Published "Britain starts with one naval commander and may add five a year, paying 1 point for each sent to the lakes. The United States starts with three and may add two a year.";
    SENIORITY "war1812.seniority"
        Published "A new commander is given a rank and a command. Where there are several, the senior one's initiative counts.";
    UPGRADE "war1812.upgrade"
        Published "British army and American naval commanders start at initiative 4, the other services' at 3. Once ranks and commands are given, each may roll: 1 makes it 2, 4-5 makes it 5, 6 makes it 6. Americans take 2 off in 1812 and add 2 in 1813 and 1814."
        Ruling "A total under 1 counts as 1, and one over 6 as 6. The Native commander starts at 4. A commander whom no roll could make worse rolls unasked, as the appointments end.";
    HISTORICAL_COMMANDERS "war1812.historical_commanders"
        Published "As an option, the commanders are the historical ones."
        Reconstructed "They come from the scenario's list with fixed ratings, while it lasts.";
    TRANSFER "war1812.transfer"
        Reconstructed "A commander may be sent to another post, and commands nothing on the way. He travels 40 miles a day between forces, and otherwise takes two weeks.";
    FORCES "war1812.forces"
        Reconstructed "Units march in forces, which their owner may split and merge at a place. A detachment keeps its parent's order, and cannot be sent another in a month when its parent has been. A merged force has the worse hunger of its parts, and the couriers of both. New units, and a force that ends a march with no courier on the way to it, join a force that has stopped there. A side with 60 forces cannot split one.";
    OFFENSIVE "war1812.offensive"
        Published "Only a force with an army commander can take the offensive. A garrison needs none."
        Ruling "The Native commander may lead a force of warriors alone.";
    MESSAGES "war1812.messages"
        Published "Orders travel along supply lines at 40 miles a day, and a force obeys the last one that reached it.";
    COURIERS "war1812.couriers"
        Ruling "A force can be sent one order a month, from its side's nearest headquarters. The courier is seen, but the order is sealed until the first move that starts after he arrives. A cut line holds him up, unless the force is foraging. An order that arrives calls back any sent before it.";
    INITIATIVE "war1812.initiative"
        Published "A force starts to move on a die under its commander's initiative. It rolls again only at an obstacle, river or lake, on moving out of supply, or when the enemy blocks it."
        Ruling "A force with no commander counts as 2.";
    MARCH "war1812.march"
        Published "A force marches 10 miles a day on roads. In wilderness an army makes 5 and a light force 10."
        Ruling "Open country has the road rate. A force is light if it has only warriors, light infantry and mounted men.";
    BOATS "war1812.boats"
        Published "Gathering boats takes a month. They make 20 miles a day on the coast, 25 downstream and 15 upstream."
        Ruling "Lakes and the ocean have the coastal rate. A force keeps its boats until it marches a link of over 20 miles, or grows to over twice the men that they were gathered for.";
    ROUTE "war1812.route"
        Reconstructed "A force takes the quickest open way to its objective, and stops where it meets the enemy. With no commander it cannot enter an enemy place, and in contact it can leave only away from them. Only Britain crosses the ocean.";
    SUPPLY "war1812.supply"
        Published "A force is supplied by a line to a major city or port, of up to 50 miles overland or 20 in wilderness, and any length by water."
        Ruling "A mixed line shares the limit in proportion. Between two places, the line may come by either.";
    SUPPLY_LINE "war1812.supply_line"
        Published "A line must be declared. Enemy units, or the loss of a lake or waterway, cut it until they are cleared or a new line is laid, at 5 miles a day on land and 25 on water."
        Ruling "A line follows its force. One that is at a supply city of its side, or on a link from one, draws on that at once. A force that goes hungry starts on a new line unasked, if one would feed it.";
    FORAGE "war1812.forage"
        Published "Open and developed country permits forage."
        Reconstructed "The country of each place that a side holds feeds the scenario's number of men. If more depend on it, in however many forces, all go hungry. A force of warriors lives off any country.";
    HUNGER "war1812.hunger"
        Published "A force loses 5% in its first week out of supply and 10% in each later one. Its owner chooses which units bear the loss."
        Ruling "He chooses beforehand, and otherwise they share it by their sizes.";
    WINTER "war1812.winter"
        Published "As winter starts, every American unit and every unsupplied British one loses a die times 10%: -1 in a town, +2 in wilderness, +3 for militia, +2 out of supply. Militia left with a fifth or less of their men go home, and spring brings new rolls for them."
        Ruling "A fort is a town, but no place in wilderness is. The fifth is of the men first raised.";
    CONTACT "war1812.contact"
        Published "Enemies within 5 miles, with no terrain between, fight if a commander who may attack wishes to. If both wish to it is a meeting engagement, and otherwise a defensive action."
        Ruling "The wish comes from a force's order to attack or raid. Water is terrain, and so is an obstacle between a place and a force outside it.";
    AMBUSH "war1812.ambush"
        Published "Before a battle each commander adds a die to his initiative. One who doubles the other's total may try an ambush or a surprise attack, which succeeds on a die over the other's initiative. Native allies add 1 to a defender's initiative."
        Ruling "More than double counts too, and both sides of a meeting engagement are defenders. Failing costs nothing, so he always tries: the one that his side has named beforehand, or else the one that would gain more by the dice.";
    DEPLOYMENT "war1812.deployment"
        Published "The victim sets out 90% of his units against an ambush, or 80% against a surprise attack. The other side then deploys, within musket range if it likes, and fires first. The rest go in reserve, out of musket range."
        Ruling "The first share is rounded up.";
    COMBAT "war1812.combat"
        Reconstructed "In an automatic battle each side rolls 2d6, adding for odds, the better commander, works, and ambush or surprise. The higher wins, and a defender wins ties. The loser loses 10%, plus 4% for each point of the margin, up to 60%, and on a margin of 6 routs and loses colours. The winner loses a tenth of the smaller side's number.";
    COMMANDER_LOSSES "war1812.commander_losses"
        Reconstructed "After an automatic land battle each side's commander falls on 12 with 2d6, adding 1 if he lost. Commanders are lost with a force that is destroyed.";
    RETREAT "war1812.retreat"
        Reconstructed "A beaten force falls back 10 miles toward a place free of the enemy, and goes on to it. It cannot pass through the victors, and with no such way it surrenders.";
    REPORT "war1812.report"
        Ruling "A report names only what was in the battle, no unit loses more men than fought, and the winner has something left.";
    SHIPBUILDING "war1812.shipbuilding"
        Published "Each season ships are laid down, and finished ones are placed in port."
        Reconstructed "A side may lay down one in each idle yard that it holds, Britain only on the lakes. It joins the fleet when its seasons have passed, and is burnt if the yard is first taken or raided.";
    NAVAL_PLANS "war1812.naval_plans"
        Ruling "With its orders for a month, each side may seal one plan for its navy: the coasts to blockade or the ships to send raiding, and its sorties. Both plans are opened when both sides have passed. Until it seals one, a side may give the same orders openly, and they take effect at once.";
    WARSHIPS "war1812.warships"
        Published "Each month, every 60 points of gun value that the United States sends against commerce cost Britain 5 points, or 2 under a whole blockade."
        Ruling "Only whole blocks of 60 count, and the loss is booked at the next season's muster."
        Reconstructed "The scenario gives each ship its gun value.";
    PRIVATEERS "war1812.privateers"
        Published "Each season privateers cost Britain a die times 5 points, halved by a blockade."
        Ruling "Each month of war has a third of that loss, which is halved if the blockade was then whole.";
    CONVOYS "war1812.convoys"
        Published "Each convoy squadron saves 5 points of a season's losses. It costs 10 points, and 10 more each winter, and stays on that duty to the end of the war."
        Ruling "A new convoy counts against the season just past. Convoys never turn a loss into a gain.";
    BLOCKADE "war1812.blockade"
        Published "Each of the ten coastal areas takes half a squadron, and one open area ends the blockade."
        Reconstructed "A blockaded coast is closed to American boats, and any other American coast to British ones.";
    SORTIE "war1812.sortie"
        Published "The American fleet may force an action with a coast's blockaders. A win lifts the blockade, and earns the full points of that month's war on commerce."
        Ruling "The ships that won then count as raiders, and the blockaders are back next month. They cannot be withdrawn from a sortie that was ordered openly. A sortie needs a naval commander who passes his initiative check."
        Reconstructed "Either side may force an action on a lake, unless it is closed to the enemy, whose ships then lie in harbour.";
    SEA_BATTLE "war1812.sea_battle"
        Published "In an abstract naval battle each side scores 1 for every ten guns, its commander's initiative and a die, and the higher wins. A half squadron's commander is there half the time.";
    SEA_LOSSES "war1812.sea_losses"
        Reconstructed "The loser of an abstract naval battle loses its heaviest ship. Beaten blockaders only draw off, and the fleet that beat them loses its heaviest, unless it has only one. A tie changes nothing.";
    LAKES "war1812.lakes"
        Reconstructed "A lake is closed to a side that lost its latest battle there this season. Without a battle, it is closed to a side that is outgunned by three to two.";
    CORRECTION "war1812.correction"
        Ruling "While a battle is unsettled, an umpire can change only the points or rule on the battle. A force that he moves stops and holds, a yard that he hands over loses its hull, and a commander whom he rates keeps his upgrade roll.";
}
