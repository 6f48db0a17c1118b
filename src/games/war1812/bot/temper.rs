//! How boldly each side's bot makes war. The figures are those that won most often between bots.

use crate::games::war1812::scenario::Side;

pub(super) struct Temper {
    /// The share of the defenders' strength with which it attacks, in percent.
    pub percent_to_attack: i64,
    /// The same, for going on with an attack that is under way.
    pub percent_to_press_on: i64,
    /// Added to the days to each prize. The more there are, the less that distance counts against points.
    pub days_of_patience: i64,
    pub prizes_weighed: usize,
    /// Whether garrisons with no commander march to the front.
    pub sends_garrisons_forward: bool,
}

/// Its new generals are few and its orders slow, so it goes for rich prizes and keeps at them.
const AMERICAN: Temper = Temper {
    percent_to_attack: 75,
    percent_to_press_on: 30,
    days_of_patience: 300,
    prizes_weighed: 12,
    sends_garrisons_forward: false,
};

/// Its regiments land far from the war, and it can choose where to strike by sea.
const BRITISH: Temper = Temper {
    percent_to_attack: 140,
    percent_to_press_on: 60,
    days_of_patience: 60,
    prizes_weighed: 10,
    sends_garrisons_forward: true,
};

impl Temper {
    pub(super) fn of(side: Side) -> Self {
        match side {
            Side::Us => AMERICAN,
            Side::British => BRITISH,
        }
    }
}
