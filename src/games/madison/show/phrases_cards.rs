//! Cards in words. They are made from the data, so that an uploaded card has them too.

use super::{phrases::people, phrases_units::troops_in_words};
use crate::{
    engine::{
        Id,
        wording::{capitalised, counted, listed},
    },
    games::madison::{
        play::{CAMPAIGN_POINTS, EventPlay},
        scenario::{Card, CardKind, CardText, Effect, Madison, Side, Stance},
    },
};

impl Madison {
    pub fn card_name(&self, id: Id) -> &str {
        &self.cards[self.cards.known(id)].name
    }

    /// Its title, and what it does.
    pub fn card_in_words(&self, card: Card, player: Side) -> String {
        format!("{}: {}", self.cards[card].name, self.effects_in_words(card, Some(player)))
    }

    /// Its operations value, its kind and its effects.
    pub(super) fn card_summary(&self, card: Card, holder: Option<Side>) -> String {
        let printed = &self.cards[card];
        let value = match printed.kind {
            CardKind::Compulsory => "No operations".into(),
            _ => counted(printed.operations, "operations point").to_string(),
        };
        let effects = self.effects_in_words(card, printed.side.or(holder));
        format!("{value}. {}: {effects}.", kind_in_words(printed))
    }

    /// The same, and when whoever holds it can play it.
    pub(super) fn card_text(&self, card: Card, holder: Option<Side>) -> String {
        let printed = &self.cards[card];
        let timing = match printed.side {
            Some(owner) if holder == Some(owner.enemy()) => {
                format!("Only {} can use that, so this card is for operations alone.", people(owner))
            }
            _ => self.timing_in_words(printed),
        };
        format!("{} {timing}", self.card_summary(card, holder))
    }

    /// `player` is `None` if either side might play it.
    pub fn effects_in_words(&self, card: Card, player: Option<Side>) -> String {
        let course_in_words = |effects: &[Effect]| {
            Vec::from_iter(effects.iter().map(|effect| self.effect_in_words(effect, player))).join("; ")
        };
        let CardText { effects, alternative, .. } = &self.cards[card];
        match alternative[..] {
            [] => course_in_words(effects),
            _ => format!("either {}, or else {}", course_in_words(effects), course_in_words(alternative)),
        }
    }

    /// What a card does with its choices made.
    pub(super) fn play_in_words(&self, play: EventPlay, player: Side) -> String {
        let effects = self.effects_of(play).map(|effect| match (&*effect, play.at) {
            (Effect::AttackPort { .. }, Some(port)) => {
                format!("attack the {} vessels in port at {}", player.enemy().adjective(), self.places[port].name)
            }
            (effect, _) => self.effect_in_words(effect, Some(player)),
        });
        Vec::from_iter(effects).join("; ")
    }

    pub fn effect_in_words(&self, effect: &Effect, player: Option<Side>) -> String {
        let place = |id| self.place_name(id);
        let own = player.map_or("friendly", Side::adjective);
        let enemy = player.map_or("enemy", |side| side.enemy().adjective());
        match *effect {
            Effect::Score { points } => format!("score {}", counted(points, "victory point")),
            Effect::Reinforce { ref units, at } => {
                let foe = self.units[self.units.known(units[0])].side.enemy().adjective();
                format!("bring {} into play at {}, unless {foe} troops are there", self.unit_names(units), place(at))
            }
            Effect::Remove { ref units } => format!("take {} off the map for good", self.unit_names(units)),
            Effect::Wear { steps, troops, at } => {
                let at = at.map_or("anywhere".into(), |at| format!("at {}", place(at)));
                format!("take {} from {enemy} {} {at}, at random", counted(steps, "step"), troops_in_words(troops))
            }
            Effect::Recover { steps } => {
                format!("restore {} in supply, at random", counted(steps, &format!("reduced {own} unit")))
            }
            Effect::Sink { lake, vessels: 1 } => {
                format!("destroy 1 {enemy} sloop or schooner on {} or in its ports, at random", place(lake))
            }
            Effect::Sink { lake, vessels } => {
                format!("destroy {vessels} {enemy} sloops or schooners on {} or in its ports, at random", place(lake))
            }
            Effect::Launch { lake, vessels } => {
                format!("finish or repair {} on {}, at random", counted(vessels, &format!("{own} vessel")), place(lake))
            }
            Effect::Fortify { at, fort } => {
                format!("fortify {} to strength {fort}, if it is in {own} hands", place(at))
            }
            Effect::Burn { at } => format!("destroy {}, with any fort or depot", place(at)),
            Effect::Depot { at } => {
                let quarters = counted(self.tables.limits.depot_quarters, "more unit");
                format!("set up a depot at {}, if it is in {own} hands, to winter {quarters}", place(at))
            }
            Effect::Raid { steps, by_water } => {
                let reach = if by_water {
                    format!("port of a lake under {own} control")
                } else {
                    format!("space next to {own} troops")
                };
                format!("take {} from the {enemy} troops in a chosen {reach}", counted(steps, "step"))
            }
            Effect::Entrench { fort } => {
                format!("fortify to strength {fort} a chosen space with {own} troops in supply")
            }
            Effect::Muster { ref units } => {
                format!("bring {} into play at a chosen home town with {own} troops in supply", self.unit_names(units))
            }
            Effect::Refit { vessels } => {
                format!("finish or repair {} on a chosen lake", counted(vessels, &format!("{own} vessel")))
            }
            Effect::AttackPort { lake } => {
                let lake = lake.map_or("a lake", place);
                format!("attack the {enemy} vessels in a chosen port with the {own} fleet that controls {lake}")
            }
            Effect::Activate { forces, extra_movement } => activation_in_words(forces, extra_movement),
            Effect::Combat { modifier, lasting, .. } => {
                let rounds = if lasting { "for the rest of the battle" } else { "for one round" };
                format!("shift the roll by {modifier} in favour of {} {rounds}", player.map_or("its player", people))
            }
            Effect::Delay { spaces: 0 } => "the force cannot move".into(),
            Effect::Delay { spaces } => format!("the force moves {} at most", counted(spaces, "space")),
            Effect::MilitiaBalk {} => {
                format!("the force's militia will not enter {} territory", player.map_or("enemy", Side::adjective))
            }
            Effect::Becalm {} => "the force cannot sail".into(),
            Effect::DeclareWar {} => "the war begins".into(),
            Effect::Treaty {} => "the war ends, and the score decides it".into(),
        }
    }

    fn timing_in_words(&self, card: &CardText) -> String {
        let limits = &self.tables.limits;
        let when = match (card.kind, &card.effects[..]) {
            (_, [Effect::DeclareWar {}]) => return "Whoever draws it plays it at once.".into(),
            (_, [Effect::Treaty {}]) => {
                let hand = counted(limits.treaty_hand, "card");
                return format!("It is dealt only in autumn, and must be played, from a hand of {hand} or fewer.");
            }
            (_, &[Effect::Combat { stance, naval, troops, .. }]) => {
                let part = match stance {
                    None => "attacking or defending",
                    Some(Stance::Attacking) => "attacking",
                    Some(Stance::Defending) => "defending",
                };
                let with = troops.map_or(String::new(), |_| format!(", with {} in the fight", troops_in_words(troops)));
                format!("before a round, when {part} {}{with}", if naval { "on a lake" } else { "on land" })
            }
            (CardKind::Reaction, _) => "against an enemy force that has just been activated".into(),
            (CardKind::Winter, _) => "in winter, having kept it from the autumn".into(),
            _ => "instead of operations, in wartime but not in winter".into(),
        };
        let place = card.needs_troops_at.map(|at| self.place_name(at));
        let needs = place.map_or(String::new(), |place| format!(" Its player must have troops at {place}."));
        let late = if card.after_treaty { " It also happens from the hand when the treaty is played." } else { "" };
        let causes = match listed(card.causes.iter().map(|&cause| self.cause_in_words(card.kind, cause))) {
            none if none.is_empty() => none,
            causes => format!(" It needs {causes}."),
        };
        format!("Play it {when}.{needs}{causes}{late}")
    }
}

fn kind_in_words(card: &CardText) -> String {
    let kind = match card.kind {
        CardKind::Event => "event",
        CardKind::Campaign => "campaign",
        CardKind::Battle => "battle card",
        CardKind::Reaction => "reaction",
        CardKind::Winter => "winter event",
        CardKind::Compulsory => "compulsory event",
    };
    card.side.map_or_else(|| capitalised(kind), |side| format!("{} {kind}", side.adjective()))
}

fn activation_in_words(forces: u8, extra_movement: u8) -> String {
    let apart = if forces > 1 { " in different spaces, each" } else { "," };
    let extra = match extra_movement {
        0 => String::new(),
        _ => format!(", with {}", counted(extra_movement, "extra movement point")),
    };
    format!("activate {}{apart} as by {CAMPAIGN_POINTS} operations points{extra}", counted(forces, "land force"))
}
