//! Revision 1's text of each rule that has been reworded since. It never changes.

crate::engine::rules! {
    RECORD "skirmish.record" Published "Each figure is one man, with a record of his name, weapon, order for each turn, ammunition and 7 efficiency boxes. A sheet holds a section of up to four men.";
    AMMUNITION "skirmish.ammunition" Ruling "A man starts loaded, with 6 shots in all. Each shot empties his weapon. He reloads only under FIRE/RELOAD or DELAY, and only while he has a shot left.";
    SET_UP "skirmish.set_up" Published "Sixteen colonials in four sections enter from the south, and three of the sections must cross the river. Eight defenders start in the camp on its bank and four in the north-west corner. The captives are in an enclosure on a hill.";
    ORDERS "skirmish.orders" Published "Each turn every man is given one written order: MOVE, FIRE, FIRE/RELOAD, CONTACT, RALLY or DELAY.";
    DELAY_LAST "skirmish.delay_last" Ruling "The DELAY card lies at the bottom of the order deck, and so is always the last.";
    MOVE_CARD "skirmish.move_card" Published "On the MOVE card the sides dice. The winner moves all his men with that order, and then the other side does.";
    ACTION_CARDS "skirmish.action_cards" Reconstructed "The numbers in the Action Deck are 1, 2, 3 and 4. Only the 3 is the designer's.";
    END_CARD "skirmish.end_card" Published "The End card's first appearance stops the phase on 50 or less on a d100, and its second always does. Under the original rule, an option, it always stops the phase.";
    PATH "skirmish.path" Ruling "A path is a series of straight legs that stay on the table. Men are points, and friends do not block one another.";
    KEEP_OFF "skirmish.keep_off" Published "Only a man on CONTACT may come closer than 2 inches to an enemy.";
    RIVER "skirmish.river" Published "A colonial needs 70 or less on a d100 to cross the river.";
    RIVER_TOLL "skirmish.river_toll" Ruling "A colonial who gets into the river loses 1 or 2 boxes, at even odds, and takes no morale test for them.";
    RANGE "skirmish.range" Ruling "Every weapon reaches an enemy on the table at up to 15 inches, inclusive. There is no cover and no line of sight.";
    FIRE_RELOAD "skirmish.fire_reload" Ruling "FIRE/RELOAD allows one shot and one reload. A loaded man fires and then loads; an empty one loads and then fires. Either half may be left out.";
    DAMAGE "skirmish.damage" Reconstructed "A hit or a lost melee costs boxes by a d10: 2 on 1 to 3, 3 on 4 to 7, and 4 on 8 to 10.";
    CONTACT "skirmish.contact" Ruling "A man on CONTACT closes with an enemy by a path of up to 10 inches, taking terrain tests on the way. With no enemy in reach he stays where he is.";
    MELEE "skirmish.melee" Reconstructed "Each man throws a d10 and adds his boxes, and 2 for the advantage. The loser takes damage and is pushed back 2 inches, stopping at the table's edge or at terrain that he would test for. A tie costs each 1 box, and the attacker falls back. Several attackers fight one at a time.";
    MORALE "skirmish.morale" Published "A man who is hit and lives tests morale at once. He and two allies on the table are worth 25 each, less each ally's distance in inches. He stands on that or less on a d100.";
    ALLIES "skirmish.allies" Ruling "The allies are the two nearest. Distances are rounded to the nearest inch, and an ally too far off to add anything is not called on. Wounds do not count.";
    POST_MELEE "skirmish.post_melee" Ruling "After a melee each survivor takes the morale test, the attacker first.";
    RALLY_ORDER "skirmish.rally_order" Ruling "A man who flees loses the rest of that turn. RALLY is then written for him each turn, and is given to nobody else.";
    RETURN "skirmish.return" Ruling "A rallied man keeps his wounds and does no more that turn. With his leader off the table he joins the section mate nearest to where he fled, or failing that returns to where he started.";
    RESCUE "skirmish.rescue" Reconstructed "The colonials win when a turn ends with one of them in the enclosure and no defender within 2 inches of him.";
    LAST_TURN "skirmish.last_turn" Ruling "The defenders win if they still hold the captives after turn 12, or when a turn ends with every colonial dead.";
}
