//! The rules, in our own words.

use crate::engine::rules;

rules! {
    SEQUENCE "madison.sequence" Ruling "Each of the three years has a spring turn, an autumn turn and a winter. A turn opens with reinforcements and the deal. The sides then play one card each in turn, and a side with none left is skipped. Every command answers the decision that the game is waiting for.";
    DEAL "madison.deal" Reconstructed "Each year has its own deck. In a campaigning turn each side draws the year's number of cards, unseen by the other. A played card leaves the game and is not replaced.";
    PRE_WAR "madison.pre_war" Ruling "Before the war the sides draw one card each in turn. After each draw a side may spend a card on movement, or pass. Nobody may enter enemy territory or a lake's box, and no event is played.";
    DECLARATION "madison.declaration" Reconstructed "The Declaration of War is equally likely to be any of the first few cards. Whoever draws it plays it at once, and the rest of the turn's cards are dealt.";
    OPERATIONS "madison.operations" Published "A side plays a card from its hand for its operations value or for its event, never both. It may spend an enemy event on operations, and the event does not happen.";
    EVENTS "madison.events" Reconstructed "An event is played by the side that it names, when its condition is met and it would change something. Where it does not say which units it affects, a die picks among those that fit.";
    TREATY "madison.treaty" Reconstructed "The Treaty of Ghent joins its deck in autumn. It cannot be spent on operations or kept. Its holder may play it once his hand is small enough, and the game ends. A Battle of New Orleans still in the American hand then scores.";
    WINTER_CARDS "madison.winter_cards" Published "A side may end its autumn by keeping its last cards, if they are all winter cards and no more than two. Winter events are played only in winter, and nothing else is.";
    STANDING_PASS "madison.standing_pass" Ruling "A side is asked for a reaction or a battle card whenever, for all its opponent knows, it could hold one. It may privately have a pass sent for it each time, until it says otherwise.";
    LEADER_ACTIVATION "madison.leader_activation" Published "A card activates one leader whose activation rating is no higher than its operations value.";
    UNIT_ACTIVATION "madison.unit_activation" Published "Without a leader, each operations point activates one unit or vessel. We rule that they all start in one place, and move as one force.";
    COMMAND "madison.command" Ruling "A land leader leads five units of troops for each star, land leaders of no higher rank, and any number of vessels to carry them. A naval leader leads any number of vessels, and troops only as passengers.";
    CAMPAIGN "madison.campaign" Published "A Campaign card activates two land forces in different spaces. Both are named first. Their owner chooses the order, and the first finishes its move and its battle before the second starts. We rule that no unit moves with both.";
    REACTION "madison.reaction" Published "Once the forces are named, the opponent may play one reaction card against one of them. Heavy Rains lets it move one space at most.";
    MOVEMENT_POINTS "madison.movement_points" Published "Troops have 6 movement points and land leaders 10. Each unit counts its own from where it joins a force, and must be left behind when it cannot pay.";
    ROUTES "madison.routes" Published "A force marches along links: 1 movement point for a road, 2 for a trail and 3 for an invasion route. It may retrace its path.";
    PICKING_UP "madison.picking_up" Published "A leader picks up and drops off units along his way at no cost, and may go on alone. We rule that a unit that is dropped off stays there until the force has moved.";
    CONTACT "madison.contact" Ruling "A force stops on entering a space with enemy troops, and may enter only with full-strength troops of its own. A battle ends its move.";
    LONE_LEADERS "madison.lone_leaders" Reconstructed "A leader left with enemy troops and none of his own, or on a lake without a vessel, escapes to the nearest friendly troops. With none on the map he is lost.";
    RETREAT_BEFORE_COMBAT "madison.retreat_before_combat" Published "Troops attacked by land or from a lake may retreat before combat, and the attacker may then move on. Otherwise there is a battle.";
    LAND_COMBAT "madison.land_combat" Reconstructed "Each round the attacker rolls two dice, adds every modifier and reads the land table. In an exchange both lead units lose a step. Otherwise one side retreats: if beaten its lead unit loses a step, and if routed it loses that unit and its commander.";
    ODDS "madison.odds" Published "The strength of the attacker's full-strength troops is compared with that of all the defender's, and the ratio, rounded down, gives a modifier: none at 1:1 and +1 at 2:1.";
    TERRAIN "madison.terrain" Ruling "In the first round only, a landing costs 1, and one terrain modifier applies, the first that fits: Native warriors alone defending a forest (-2), an invasion route (-1, or -2 into Montreal), Native warriors alone attacking into a forest (+1), a forest (-1).";
    STEADY_REGULARS "madison.steady_regulars" Published "In 1812 and 1813 an attack on a clear space with no fort suffers 1 for as long as British regulars defend it.";
    COMMANDERS "madison.commanders" Ruling "Each side's senior leader in the battle adds his combat rating in its favour. Only land leaders count on land, and only naval leaders on a lake.";
    BATTLE_CARDS "madison.battle_cards" Published "Each round the attacker may play one battle card, and then the defender. A card lasts for that round, unless it says that it lasts for all.";
    LEAD_UNITS "madison.lead_units" Published "Each round the attacker names a lead unit, and then the defender. Each class of difference is worth 1 to the better, and they take the losses.";
    STEPS "madison.steps" Published "A step loss turns a unit to its reduced side, or removes one that has no step left. Reduced troops defend, but never attack.";
    ROUNDS "madison.rounds" Ruling "After an exchange another round is fought, with everything counted afresh. An attacker with no full-strength troops goes back where he came from. Nobody may break off, unless the game's option lets the attacker.";
    RETREAT "madison.retreat" Ruling "A defender retreats to a neighbouring space of his choice with no enemy troops, but not the attacker's way in. A fleet retreats to a friendly town on its lake. With nowhere to go they are lost. A failed landing returns to its port.";
    FORTS "madison.forts" Reconstructed "A fort adds its strength to whoever defends it, raises their lead unit by one class up to A, and turns a roll of 9 into an exchange. Destroying a town destroys its fort.";
    SAILING "madison.sailing" Published "Vessels and naval leaders have 6 movement points. It costs 1 to sail between two towns on a lake, or between a town and the lake's box. We rule that it costs the same between the boxes of joined lakes.";
    TRANSPORT "madison.transport" Published "Embarking costs 1 movement point. Nobody is carried on a lake that the enemy controls. Vessels activated by a land leader sail only with him aboard, and stop when he lands.";
    CAPACITY "madison.capacity" Published "A brig carries one unit of any strength, and a schooner one of strength 1 or 2. Leaders take no room.";
    LANDING "madison.landing" Published "Landing costs 1 movement point, and 1 more against enemy troops. Those who land move no further. Passengers cannot end a move aboard or in a lake's box, so a force must keep the points to land them.";
    NAVAL_COMBAT "madison.naval_combat" Reconstructed "Vessels that enter a box with enemy vessels attack them, and nobody may withdraw first. One die is rolled on the naval table. An exchange sinks both lead vessels. A beaten fleet loses its lead vessel, has another damaged and retreats. A routed fleet is lost whole.";
    NAVAL_MODIFIERS "madison.naval_modifiers" Published "On a lake, more hulls are worth 1 and twice as many 2. Having the only frigates is worth 1, and having the only vessels larger than a schooner 1. Vessels play no part in a land battle.";
    CAPTURED_PORTS "madison.captured_ports" Ruling "When enemy troops take a port, its unfinished vessels are burnt. The rest go free to a friendly town on the same lake, or are lost if there is none.";
    BUILDING "madison.building" Published "A card of any value finishes one vessel, which cannot sail until then. We repair a damaged vessel in the same way.";
    LAKE_CONTROL "madison.lake_control" Published "A side controls a lake while it has a vessel in the box, and holds 2 points for it.";
    LAKE_MARKERS "madison.lake_markers" Ruling "In winter every vessel goes to a friendly town, and a marker keeps the lake's points for its last holder until a vessel next enters the box. A marker blocks neither transport nor supply.";
    OCCUPATION "madison.occupation" Ruling "Troops in an enemy town score its value for as long as their total strength there is at least that value. A weaker force scores nothing and blocks no supply.";
    SUPPLY "madison.supply" Published "Troops out of supply fight at half strength, which we round up. Occupied towns and enemy control of a lake block a supply line.";
    SUPPLY_LINES "madison.supply_lines" Reconstructed "A supply line runs from a source through home territory, lakes and spaces with friendly troops. It may end with up to three more spaces of enemy territory that hold no enemy troops.";
    RESTORING "madison.restoring" Reconstructed "Instead of activating a force, each operations point restores one reduced unit of troops that is in supply.";
    REINFORCEMENTS "madison.reinforcements" Reconstructed "Reinforcements arrive at the start of their turn, or of the first later one when no enemy troops hold their space. Vessels arrive unfinished. The Brock is never built once York has been occupied. Planned forts are finished by the same calendar.";
    CONFEDERACY "madison.confederacy" Reconstructed "The Native confederacy dissolves when the Shawnee are lost, or enough of its other members. All its members go home, and the Americans score.";
    WINTER_QUARTERS "madison.winter_quarters" Reconstructed "At the end of winter each unit of troops beyond a space's quarters, the weakest first, rolls a die and may lose a step. A destroyed town quarters one unit, a depot adds more, and being out of supply halves the total.";
    VICTORY "madison.victory" Reconstructed "One marker shows the net lead. When the game ends the side ahead wins, at a level set by its lead, and a score of 0 is a British marginal victory. Occupying Quebec or Albany, in supply, at the end of a turn wins at once.";
    CORRECTIONS "madison.corrections" Ruling "An umpire may set the score at any time, and change units, works, lake markers and the confederacy between card plays. Control and its points then follow from the new position.";
}
