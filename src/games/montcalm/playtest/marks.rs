//! What games between bots should look like.

use super::measures::{
    any_falls, falls_first, iroquois_at_war, quebec_falls_early, raiding_years, shifts_by_arms, sieges,
};
use crate::{
    engine::mark::{Mark, Standard, Unit},
    games::montcalm::scenario::Montcalm,
};

const fn percent(id: &'static str, text: &'static str, least: f64, most: f64, source: &'static str) -> Standard {
    Standard { id, text, unit: Unit::Percent, expected: least..=most, source }
}

pub const ALL: &[Mark<Montcalm>] = &[
    Mark {
        standard: percent(
            "west_falls",
            "Games in which Duquesne or Niagara falls",
            33.3,
            100.0,
            "Duquesne fell in 1758 and Niagara in 1759 (SparkNotes, The French and Indian War, key events).",
        ),
        measure: |rules, game| any_falls(rules, game, &["duquesne", "niagara"]),
    },
    Mark {
        standard: percent(
            "new_york_falls",
            "Games in which New York falls",
            0.0,
            5.0,
            "No French army reached even Albany. This is general history, and the range is our estimate.",
        ),
        measure: |rules, game| any_falls(rules, game, &["new_york"]),
    },
    Mark {
        standard: percent(
            "quebec_first",
            "Québec falls before Montréal, where either falls",
            60.0,
            100.0,
            "Québec fell in 1759 and Montréal in 1760. This is general history, and the range is our estimate.",
        ),
        measure: |rules, game| falls_first(rules, game, "quebec", "montreal"),
    },
    Mark {
        standard: percent(
            "louisbourg_first",
            "Louisbourg falls before Québec, where either falls",
            75.0,
            100.0,
            "Ruhnke: the British found that they had to reduce Louisbourg before going up the St. Lawrence.",
        ),
        measure: |rules, game| falls_first(rules, game, "louisbourg", "quebec"),
    },
    Mark {
        standard: percent(
            "quebec_early",
            "Games in which Québec falls before 1758",
            0.0,
            25.0,
            "Ruhnke: Louisbourg held until the summer of 1758, and Wolfe struck at Québec in the next spring.",
        ),
        measure: quebec_falls_early,
    },
    Mark {
        standard: percent(
            "lake_forts_fall",
            "Games in which Oswego or William Henry falls",
            33.3,
            100.0,
            "Montcalm took Oswego in 1756 and William Henry in 1757 (SparkNotes, as above).",
        ),
        measure: |rules, game| any_falls(rules, game, &["oswego", "william_henry"]),
    },
    Mark {
        standard: percent(
            "shifts_by_arms",
            "Shifts that come of a siege or a battle",
            60.0,
            100.0,
            "The war's key events, as SparkNotes lists them, are battles and the fall of forts. The range is ours.",
        ),
        measure: shifts_by_arms,
    },
    Mark {
        standard: percent(
            "sieges",
            "Forts held by two units or more that were besieged before they fell",
            50.0,
            100.0,
            "Ruhnke: a well garrisoned fort was very hard to storm, and could need a long siege.",
        ),
        measure: sieges,
    },
    Mark {
        standard: percent(
            "raiding_years",
            "Years in which the French raid a settlement",
            70.0,
            100.0,
            "Ruhnke: war parties raided the colonies' frontiers in nearly every year.",
        ),
        measure: raiding_years,
    },
    Mark {
        standard: percent(
            "iroquois_at_war",
            "Iroquois nations that take a side in a year",
            0.0,
            33.3,
            "Ruhnke: but for the Mohawk, the Iroquois stayed largely neutral.",
        ),
        measure: iroquois_at_war,
    },
];
