//! What each seat needs to know to begin.

use crate::{
    engine::{
        Id,
        sheet::Briefing,
        tabletop::BattleMode,
        wording::{counted, listed},
    },
    games::pontiac::{
        play::{TURNS_TO_REBUILD, WARRIORS_PER_INDEX_POINT},
        scenario::{Pontiac, Role},
    },
};

impl Pontiac {
    pub(super) fn briefing_of(&self, role: Role) -> Briefing {
        let (turns, last) = (counted(self.turns.len(), "turn"), self.turns.last().expect("a checked game has a turn"));
        Briefing {
            goal: format!(
                "{} The side with more points after {turns}, at the end of {last}, wins.",
                self.part_of(role)
            ),
            how_points_come: self.how_points_come(),
            order_of_play: self.order_of_play(),
            bear_in_mind: if role == Role::Native { self.advice_to_the_nations() } else { advice_to_the_british() },
        }
    }

    fn part_of(&self, role: Role) -> String {
        let forts = counted(self.map.forts.len(), "fort");
        match (role, self.options.battles) {
            (Role::British, _) => format!(
                "You command the British, with {forts} to hold as the Native nations go to war. You give orders to \
                 the ships, the traders and every regiment that has no player."
            ),
            (Role::Native, BattleMode::Auto) => {
                "You are the Native nations, and in this game you have no decision to make: the dice bring your \
                 attacks and fight your battles. You would have a part if battles were fought on the table."
                    .to_owned()
            }
            (Role::Native, BattleMode::Tabletop) => {
                "You are the Native nations. The dice bring your attacks, and you fight each battle on the table, \
                 then report it or answer the British report."
                    .to_owned()
            }
            _ => match self.army.regiments.get(Id::new(role.id())) {
                Some(regiment) => format!(
                    "You command the {} and nothing else, and win with the British, who have {forts} to hold. To go \
                     by ship, embark before the British command sails her.",
                    self.army.regiments[regiment].name
                ),
                None => format!("The {} has no troops in this scenario, so you have no decision to make.", role.name()),
            },
        }
    }

    fn how_points_come(&self) -> String {
        let forts: u32 = self.map.forts.iter().map(|fort| u32::from(self.map.places[fort].value)).sum();
        let mut words = format!(
            "Every turn, each fort scores its value ({forts} in all): for the British if they hold it with a company \
             or traders, and otherwise for the Native nations."
        );
        let ships = self.army.ships.iter();
        let ships =
            listed(ships.map(|ship| format!("{} for the {}", self.army.ship(ship).points, self.army.name(ship))));
        if !ships.is_empty() {
            words += &format!(" For ships afloat the British add {ships}.");
        }
        let areas = self.map.areas.values();
        let areas =
            listed(areas.filter_map(|area| Some(format!("{} for the {}", area.uprising.as_ref()?.points, area.name))));
        words + &format!(" For areas at war the Native nations add {areas}.")
    }

    fn order_of_play(&self) -> String {
        let deployed: usize = self.deployment.iter().map(|posting| posting.units.len()).sum();
        let opening = if deployed < self.army.units.len() { "First the British place their army. " } else { "" };
        let battles = match self.options.battles {
            BattleMode::Auto => "The dice decide the battles",
            BattleMode::Tabletop => "Battles are fought on the table and reported",
        };
        format!(
            "{opening}Each turn, a quiet area goes to war if a die shows its index or less, and each of its forts \
             then falls by surprise or is besieged. British troops that have had the news march, row or sail once, \
             and besieged forts may sortie. {battles}. Then sieges use up supplies, indexes change and points are \
             scored."
        )
    }

    fn advice_to_the_nations(&self) -> String {
        format!(
            "An area's index is your strength there. It rises with each fort taken and each victory, and falls with \
             each defeat and every {WARRIORS_PER_INDEX_POINT} warriors lost in a turn. At 0 the area makes peace for \
             good, and scores no more."
        )
    }
}

fn advice_to_the_british() -> String {
    format!(
        "A besieged fort surrenders with its garrison once its supplies run out: reach it with a company, or break \
         the siege by a sortie. The higher an area's index, the likelier and larger an ambush, so travel in \
         strength. Each defeat or lost fort raises the index, and each victory lowers it; at 0 there is peace. A \
         company rebuilds a lost fort in {TURNS_TO_REBUILD} turns."
    )
}
