//! Revision 1's text of each rule that has been reworded since. It never changes.

crate::engine::rules! {
    RECORD "skirmish.record" Published "Each figure is one man, with a record of his name, weapon, order for each turn, ammunition and 7 efficiency boxes. A sheet holds a section of up to four men.";
    DEATH "skirmish.death" Published "A man dies when his last box is crossed off.";
    AMMUNITION "skirmish.ammunition" Ruling "A man starts loaded, with 6 shots in all. Each shot empties his weapon. He reloads only under FIRE/RELOAD or DELAY, and only while he has a shot left.";
    SET_UP "skirmish.set_up" Published "Sixteen colonials in four sections enter from the south, and three of the sections must cross the river. Eight defenders start in the camp on its bank and four in the north-west corner. The captives are in an enclosure on a hill.";
    ORDERS "skirmish.orders" Published "Each turn every man is given one written order: MOVE, FIRE, FIRE/RELOAD, CONTACT, RALLY or DELAY.";
    SECRECY "skirmish.secrecy" Ruling "Both sides write at the same time, and each may change its orders until it commits them. An order stays secret until its card is drawn.";
    ORDER_DECK "skirmish.order_deck" Published "The order deck has a card for each order, drawn at random. A man may carry out his order only while its card is up.";
    DELAY_LAST "skirmish.delay_last" Ruling "The DELAY card lies at the bottom of the order deck, and so is always the last.";
    INITIATIVE "skirmish.initiative" Ruling "When the sides dice, each throws a d10. The higher goes first, and ties are thrown again.";
    MOVE_CARD "skirmish.move_card" Published "On the MOVE card the sides dice. The winner moves all his men with that order, and then the other side does.";
    ACTION_DECK "skirmish.action_deck" Published "FIRE, FIRE/RELOAD, CONTACT and DELAY use the Action Deck of four numbers and an End card. The sides dice for the first card and then take cards in turn. A number lets up to that many men act. Men not picked when the phase ends lose their order.";
    ACTION_CARDS "skirmish.action_cards" Reconstructed "The numbers in the Action Deck are 1, 2, 3 and 4. Only the 3 is the designer's.";
    END_CARD "skirmish.end_card" Published "The End card's first appearance stops the phase on 50 or less on a d100, and its second always does. Under the original rule, an option, it always stops the phase.";
    RESHUFFLE "skirmish.reshuffle" Ruling "The whole Action Deck is shuffled for each phase, and again after an End card that does not stop it, which costs neither side its go. A side with nobody to act still uses up its card. The phase stops when neither side has anyone who can act.";
    ONE_ACT "skirmish.one_act" Ruling "A side commands only its own men. Each acts at most once a turn, and what he does takes effect at once.";
    MOVE "skirmish.move" Published "A man on MOVE may go up to 10 inches.";
    PATH "skirmish.path" Ruling "A path is a series of straight legs that stay on the table. Men are points, and friends do not block one another.";
    KEEP_OFF "skirmish.keep_off" Published "Only a man on CONTACT may come closer than 2 inches to an enemy.";
    BREAK_AWAY "skirmish.break_away" Ruling "The 2-inch limit holds along the whole path, under DELAY too. A man who is already closer may move, but no nearer.";
    TERRAIN "skirmish.terrain" Published "A colonial needs 70 or less on a d100 to enter woods, rough ground or the hill. Native men ignore all terrain.";
    EDGE "skirmish.edge" Ruling "A man tests when a leg of his path enters a feature from outside, at most once a move for each feature. Failure ends his move at its edge, unhurt.";
    RIVER "skirmish.river" Published "A colonial needs 70 or less on a d100 to cross the river.";
    RIVER_TOLL "skirmish.river_toll" Ruling "A colonial who gets into the river loses 1 or 2 boxes, at even odds, and takes no morale test for them.";
    WOODCRAFT "skirmish.woodcraft" Reconstructed "With the `woodcraft` option, woodsmen enter woods without a test. Otherwise they test like any colonial.";
    FIRE "skirmish.fire" Published "FIRE needs a loaded weapon, and hits on 1 to 5 on a d10.";
    RANGE "skirmish.range" Ruling "Every weapon reaches an enemy on the table at up to 15 inches, inclusive. There is no cover and no line of sight.";
    HASTY_FIRE "skirmish.hasty_fire" Published "A shot under FIRE/RELOAD or DELAY is hasty, and hits on 1 to 3 on a d10.";
    FIRE_RELOAD "skirmish.fire_reload" Ruling "FIRE/RELOAD allows one shot and one reload. A loaded man fires and then loads; an empty one loads and then fires. Either half may be left out.";
    DELAY "skirmish.delay" Published "A man on DELAY acts after all the others, and chooses one of a hasty shot, a reload and a move of up to 6 inches.";
    DAMAGE "skirmish.damage" Reconstructed "A hit or a lost melee costs boxes by a d10: 2 on 1 to 3, 3 on 4 to 7, and 4 on 8 to 10.";
    CONTACT "skirmish.contact" Ruling "A man on CONTACT closes with an enemy by a path of up to 10 inches, taking terrain tests on the way. With no enemy in reach he stays where he is.";
    ADVANTAGE "skirmish.advantage" Published "A man on CONTACT has an advantage over an opponent whose written order is any other.";
    MELEE "skirmish.melee" Reconstructed "Each man throws a d10 and adds his boxes, and 2 for the advantage. The loser takes damage and is pushed back 2 inches, stopping at the table's edge or at terrain that he would test for. A tie costs each 1 box, and the attacker falls back. Several attackers fight one at a time.";
    MORALE "skirmish.morale" Published "A man who is hit and lives tests morale at once. He and two allies on the table are worth 25 each, less each ally's distance in inches. He stands on that or less on a d100.";
    ALLIES "skirmish.allies" Ruling "The allies are the two nearest. Distances are rounded to the nearest inch, and an ally too far off to add anything is not called on. Wounds do not count.";
    POST_MELEE "skirmish.post_melee" Ruling "After a melee each survivor takes the morale test, the attacker first.";
    FLIGHT "skirmish.flight" Published "A man who fails either test leaves the table for the Rally Zone, where he can do nothing but RALLY.";
    RALLY_ORDER "skirmish.rally_order" Ruling "A man who flees loses the rest of that turn. RALLY is then written for him each turn, and is given to nobody else.";
    RALLY "skirmish.rally" Published "On the RALLY card the men of both sides test together, at 10 in 100 for each box left. A man who passes returns beside his leader. One who fails stays off and loses a box.";
    RETURN "skirmish.return" Ruling "A rallied man keeps his wounds and does no more that turn. With his leader off the table he joins the section mate nearest to where he fled, or failing that returns to where he started.";
    RESCUE "skirmish.rescue" Reconstructed "The colonials win when a turn ends with one of them in the enclosure and no defender within 2 inches of him.";
    LAST_TURN "skirmish.last_turn" Ruling "The defenders win if they still hold the captives after turn 12, or when a turn ends with every colonial dead.";
}
