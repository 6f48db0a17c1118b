//! Words for men, places and distances. A player reads inches, the compass and the features, and never a coordinate.

use crate::{
    engine::{
        Id, Origin, Ruleset,
        board::Point,
        wording::{capitalised, counted, listed},
    },
    games::skirmish::{
        model::{ManOrder, Order, State, Status},
        play::{counted_boxes, is_hasty},
        scenario::{
            FeatureKind, INCH, Inches, LossTable, Man, Men, Side, Skirmish, Troops, bearing, distance_rounded_up, legs,
            path_length,
        },
    },
};

/// A path of more legs is not told leg by leg.
const MOST_LEGS_TOLD: usize = 4;

impl Skirmish {
    /// "on the hill", or "3 inches south of the camp"
    pub fn whereabouts(&self, point: Point) -> String {
        if let Some(feature) = self.features.values().rfind(|feature| feature.shape.contains(point)) {
            return format!("{} {}", if feature.kind == FeatureKind::Hill { "on" } else { "in" }, feature.name);
        }
        let landmarks = self.features.values().map(|feature| (&feature.name, feature.shape.nearest_to(point)));
        let (name, (part, gap)) = landmarks.min_by_key(|&(_, (_, gap))| gap).expect("a table has a feature");
        match (gap + INCH / 2) / INCH {
            0 => format!("just {} of {name}", bearing(part, point)),
            inches => format!("{} {} of {name}", Inches(inches * INCH), bearing(part, point)),
        }
    }

    /// How far a point is from the edge of the enclosure, unless it is inside.
    pub(super) fn gap_to_enclosure(&self, point: Point) -> Option<i32> {
        (!self.enclosure.contains(point)).then(|| self.enclosure.shape.nearest_to(point).1.max(1))
    }

    /// "8 inches from the enclosure"
    pub(super) fn nearness_in_words(&self, point: Point) -> String {
        match self.gap_to_enclosure(point) {
            Some(gap) => format!("{} from {}", Inches(gap), self.enclosure.name),
            None => format!("in {}", self.enclosure.name),
        }
    }

    pub(super) fn foremost_colonial(&self, state: &State) -> Option<Man> {
        self.on_table(state, Side::Colonial).min_by_key(|&man| self.gap_to_enclosure(state.men[man].at))
    }

    /// What to click for a man, if he is on the table.
    pub fn piece(&self, state: &State, man: Man) -> Option<Id> {
        state.men[man].is_on_table().then(|| self.men.id(man))
    }

    /// A whole section goes by its own name: "Mushe's section and Eli Harrow".
    pub fn names(&self, men: Men) -> String {
        let name = |man: Man| {
            let mates = self.men_of_section[self.men[man].sheet];
            if mates.len() > 1 && mates.is_within(men) {
                (mates.first() == Some(man)).then(|| self.section(man).name.as_str())
            } else {
                Some(self.name(man))
            }
        };
        listed(men.iter().filter_map(name))
    }

    /// One for each order that is given: "MOVE for A and B", "FIRE for C".
    pub(super) fn order_clauses(&self, orders: &[ManOrder]) -> Vec<String> {
        let clause = |order: Order| {
            let holders = orders.iter().filter(|given| given.order == order);
            let men: Men = holders.map(|given| self.men.known(given.man)).collect();
            men.any().then(|| format!("{order} for {}", self.names(men)))
        };
        Order::ALL.into_iter().filter_map(clause).collect()
    }

    /// "Pte Finch (5 boxes, loaded)"
    pub fn man_in_words(&self, state: &State, man: Man) -> String {
        let (record, name) = (&state.men[man], self.name(man));
        let boxes = counted_boxes(record.boxes);
        match record.status {
            Status::OnTable => format!("{name} ({boxes}, {})", loading_in_words(record.loaded, record.shots)),
            Status::Fled => format!("{name} ({boxes}, fled)"),
            Status::Dead => format!("{name} (dead)"),
        }
    }

    /// What an order lets a man do, with this scenario's figures.
    pub fn order_in_words(&self, order: Order) -> String {
        let hits = self.odds_to_hit(is_hasty(order));
        let far = Inches(self.allowance(order));
        match order {
            Order::Move => format!("go up to {far}"),
            Order::Fire => format!("take an aimed shot ({hits} to hit)"),
            Order::FireReload => format!("take a hasty shot ({hits} to hit) and load"),
            Order::Contact => format!("close with an enemy within {}, and fight him", Inches(self.melee.reach)),
            Order::Rally => "test to come back from the Rally Zone".into(),
            Order::Delay => {
                format!("take a hasty shot ({hits} to hit), load or go up to {far}, after all other orders")
            }
        }
    }

    /// "at least 1 inch", if men take up room.
    pub(super) fn room_in_words(&self) -> Option<String> {
        (self.room.distance > 0).then(|| format!("at least {}", Inches(self.room.distance)))
    }

    /// "1 to 4 men"
    pub fn men_on_a_card(&self) -> String {
        match extremes(self.action_cards.values().copied()) {
            (_, 1) => "1 man".into(),
            (fewest, most) if fewest == most => format!("{most} men"),
            (fewest, most) => format!("{fewest} to {most} men"),
        }
    }
}

/// "12 inches north"
pub fn way_in_words(from: Point, to: Point) -> String {
    match distance_rounded_up(from, to) {
        0 => "on the same spot".into(),
        length => format!("{} {}", Inches(length), bearing(from, to)),
    }
}

/// "moves 4 inches north, then 6 inches east"
pub(super) fn path_in_words(start: Point, path: &[Point]) -> String {
    let strides = legs(start, path).filter(|leg| leg.from != leg.to);
    let strides = Vec::from_iter(strides.map(|leg| way_in_words(leg.from, leg.to)));
    match strides.len() {
        0 => "does not move".into(),
        1..=MOST_LEGS_TOLD => format!("moves {}", strides.join(", then ")),
        many => format!("moves {} in {}", Inches(path_length(start, path)), counted(many, "leg")),
    }
}

pub fn shot_in_words(is_hasty: bool) -> &'static str {
    if is_hasty { "a hasty shot" } else { "an aimed shot" }
}

/// "2 to 4 boxes"
pub fn loss_in_words(table: &LossTable) -> String {
    match extremes(table.rows.iter().map(|row| row.boxes)) {
        (least, most) if least == most => counted_boxes(most).to_string(),
        (least, most) => format!("{least} {} {most} boxes", if most - least == 1 { "or" } else { "to" }),
    }
}

fn extremes(numbers: impl Iterator<Item = u8> + Clone) -> (u8, u8) {
    numbers.clone().min().zip(numbers.max()).expect("a checked table or deck is not empty")
}

pub(super) fn loading_in_words(loaded: bool, shots: u8) -> &'static str {
    match (loaded, shots) {
        (true, _) => "loaded",
        (false, 0) => "out of shots",
        (false, _) => "unloaded",
    }
}

/// "Musket, loaded". A scenario may leave the weapon's name out.
pub(super) fn weapon_in_words(weapon: &str, loaded: bool, shots: u8) -> String {
    let weapon = if weapon.trim().is_empty() { "weapon" } else { weapon };
    format!("{}, {}", capitalised(weapon), loading_in_words(loaded, shots))
}

pub(super) fn troops_in_words(troops: Troops) -> &'static str {
    match troops {
        Troops::Soldiers => "soldiers",
        Troops::Woodsmen => "woodsmen",
        Troops::Warriors => "warriors",
    }
}

/// "1 colonial" or "12 defenders"
pub fn counted_men(count: usize, side: Side) -> String {
    counted(count, if side == Side::Colonial { "colonial" } else { "defender" }).to_string()
}

/// A closing sentence for a sheet, unless all that it rests on is the designer's.
pub(super) fn provenance(origins: &[Origin]) -> &'static str {
    if origins.contains(&Origin::Reconstructed) {
        " Some or all of this is reconstructed, and not the designer's own."
    } else if origins.contains(&Origin::Ruling) {
        " Part of this is our reading of the designer's text."
    } else {
        ""
    }
}

pub(super) fn seat_id(side: Side) -> &'static str {
    Skirmish::INFO.seat_id(side.seat())
}
