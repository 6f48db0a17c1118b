//! Signs for the condition of a place or piece. Each is drawn about the origin.

use super::palette::{GOLD, INK};
use crate::{drawing::geometry::Spot, engine::board::Mark};

pub const BADGE_RADIUS: f64 = 6.5;

pub fn name(mark: Mark) -> &'static str {
    match mark {
        Mark::Besieged => "Besieged",
        Mark::Battle => "Battle",
        Mark::Ruined => "Ruined",
        Mark::Raided => "Raided",
        Mark::Blockaded => "Blockaded",
        Mark::Port => "Port",
        Mark::Reduced => "Reduced",
        Mark::Unsupplied => "Out of supply",
        Mark::Unloaded => "Unloaded",
        Mark::Active => "Acting now",
    }
}

/// A small disc, to pin on a corner. Any mark can be shown so.
pub fn badge(mark: Mark) -> String {
    let (fill, stroke, sign) = match mark {
        Mark::Besieged => (GOLD, INK, "M-3,-3H3V3H-3Z"),
        Mark::Battle => (GOLD, INK, "M-3,3L3,-3M3,3L-3,-3M-3.5,1L-1,3.5M3.5,1L1,3.5"),
        Mark::Ruined => (INK, "#fff", "M-3,3L3,-3M3,3L-3,-3"),
        Mark::Raided => (GOLD, INK, "M0,-4Q5,2 0,3.5Q-4,3 -2,-1L-.5,.5Z"),
        Mark::Blockaded => (INK, "#fff", "M-4,-1.5H4M-4,1.5H4"),
        Mark::Port => ("#fff", INK, "M0,-4V4M-2,-2H2M-3.5,1Q0,6.5 3.5,1"),
        Mark::Reduced => ("#fff", INK, "M-3.5,0H3.5"),
        Mark::Unsupplied => (GOLD, INK, "M0,-4V1M0,2.5V4"),
        Mark::Unloaded => ("#fff", INK, "M-2.5,0a2.5,2.5 0 1 0 5,0a2.5,2.5 0 1 0 -5,0"),
        Mark::Active => (GOLD, INK, "M-2,-3L3,0L-2,3Z"),
    };
    format!(
        r#"<circle r="{BADGE_RADIUS}" fill="{fill}" stroke="{INK}" stroke-width=".8"/><path d="{sign}" fill="none" stroke="{stroke}" stroke-width="1.3"/>"#
    )
}

/// Whether a place wears the mark as a [`surround`], to be seen from across the room.
pub fn is_surround(mark: Mark) -> bool {
    matches!(mark, Mark::Besieged | Mark::Battle)
}

/// A ring of siege works, or the burst of a battle.
pub fn surround(mark: Mark, radius: f64) -> String {
    if mark == Mark::Besieged {
        let ring = radius - 2.5;
        return format!(
            r#"<circle r="{ring}" fill="{GOLD}" stroke="{INK}" stroke-width="5" stroke-dasharray="3.5 3.5"/><circle r="{}" fill="{GOLD}" stroke="{INK}" stroke-width="1.5"/>"#,
            ring - 1.5
        );
    }
    let corner =
        |step: u32| Spot::polar(radius * if step.is_multiple_of(2) { 1.1 } else { 0.7 }, f64::from(step) * 15.0);
    let corners: String = (0..24).map(|step| format!("{} ", corner(step))).collect();
    format!(r#"<polygon points="{corners}" fill="{GOLD}" stroke="{INK}"/>"#)
}

/// The marks in words, to follow a name in a tooltip.
pub fn in_words(marks: &[Mark]) -> String {
    marks.iter().map(|&mark| format!(", {}", name(mark).to_lowercase())).collect()
}
