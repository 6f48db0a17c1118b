//! The names and phrases that labels, the story and the board share.

use crate::{
    engine::{
        Id,
        wording::{counted_as, listed},
    },
    games::pontiac::{
        model::{Report, Stance},
        scenario::{Force, Pontiac, Side},
    },
};

impl Pontiac {
    pub(super) fn area_name(&self, id: Id) -> &str {
        &self.map.areas[self.map.areas.known(id)].name
    }

    pub(super) fn place_name(&self, id: Id) -> &str {
        self.map.name(self.map.places.known(id))
    }

    pub(super) fn unit_name(&self, id: Id) -> &str {
        self.army.name(self.army.units.known(id))
    }

    /// Such as "the Huron with 55th No. 2 Company".
    pub(super) fn force_name(&self, force: Force) -> String {
        let ships = (force & self.army.ships).iter();
        let ships = listed(ships.map(|ship| format!("the {}", self.army.name(ship))));
        let troops = force - self.army.ships;
        if troops.is_empty() {
            ships
        } else if ships.is_empty() {
            self.troops_name(troops)
        } else {
            format!("{ships} with {}", self.troops_name(troops))
        }
    }

    /// Such as "5 companies and 1 headquarters (42nd Foot)".
    fn troops_name(&self, troops: Force) -> String {
        let army = &self.army;
        if let Some(only) = troops.sole() {
            return army.name(only).to_owned();
        }
        let count = |kind: Force, one: &str, many: &str| {
            kind.meets(troops).then(|| counted_as((kind & troops).len(), one, many).to_string())
        };
        let counts = [
            count(army.infantry, "company", "companies"),
            count(army.headquarters, "headquarters", "headquarters"),
            count(army.traders, "band of traders", "bands of traders"),
        ];
        let counts = listed(counts.into_iter().flatten());
        let present = army.members.iter().filter(|(_, members)| members.meets(troops));
        let names = Vec::from_iter(present.map(|(regiment, _)| &*army.regiments[regiment].name));
        if names.is_empty() { counts } else { format!("{counts} ({})", names.join(", ")) }
    }
}

impl Side {
    pub(super) fn adjective(self) -> &'static str {
        match self {
            Self::British => "British",
            Self::Native => "Native",
        }
    }
}

impl Stance {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Quiet => "quiet",
            Self::War => "at war",
            Self::Peace => "at peace",
        }
    }
}

impl Report {
    pub(super) fn toll(&self) -> String {
        let british: u32 = self.losses.iter().map(|loss| u32::from(loss.casualties)).sum();
        format!("{british} British and {} Native casualties", self.warriors_lost)
    }
}
