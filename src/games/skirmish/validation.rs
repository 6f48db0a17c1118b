//! From a scenario document to a ruleset, with every problem reported on the way.

use super::{
    Skirmish,
    components::{Components, FeatureKind, Figure, LossRow, LossTable, Options},
    geometry::{Bounds, Inches, distance_squared, square, within},
    movement::off_table,
    rescue::Enclosure,
    roster::Enlisted,
    state::Side,
};
use crate::engine::{Index, Problems, board::Point};

pub fn prepare(components: Components, options: Options, problems: &mut Problems) -> Option<Skirmish> {
    let table = Bounds { low: Point::default(), high: Point { x: components.table.width, y: components.table.depth } };
    let feature_index = problems.index("/features", "feature", components.features.iter().map(|feature| feature.id));
    let section_index = problems.index("/sections", "section", components.sections.iter().map(|section| section.id));
    let mut roster = Vec::new();
    for (section, sheet) in components.sections.iter().enumerate() {
        let enlist = |(line, figure): (usize, &Figure)| Enlisted { id: figure.id, side: sheet.side, section, line };
        roster.extend(sheet.men.iter().enumerate().map(enlist));
    }
    let man_index = Index::new("man", roster.iter().map(|man| man.id));
    let sides = Side::BOTH.map(|side| (0..roster.len()).filter(|&man| roster[man].side == side).collect());

    let scene = Scene { components: &components, table, roster: &roster };
    scene.check_features(problems);
    scene.check_roster(&man_index, &feature_index, problems);
    scene.check_set_up(problems);
    check_loss_table("/river_toll", &components.river_toll, problems);
    check_loss_table("/damage", &components.damage, problems);
    check_action_cards(&components.action_deck.numbers, problems);
    let enclosure = scene.enclosure(&feature_index, problems)?;
    let feature_bounds = components.features.iter().map(|feature| feature.shape.bounds()).collect();
    Some(Skirmish { components, options, table, feature_bounds, enclosure, roster, sides, man_index, section_index })
}

struct Scene<'a> {
    components: &'a Components,
    table: Bounds,
    roster: &'a [Enlisted],
}

impl Scene<'_> {
    /// Each man, with his pointer.
    fn men(&self) -> impl Iterator<Item = (String, Side, &Figure)> {
        self.roster.iter().map(|&Enlisted { side, section, line, .. }| {
            (format!("/sections/{section}/men/{line}"), side, &self.components.sections[section].men[line])
        })
    }

    /// Geometry is safe from overflow only on the table, so the rest is reported and not measured.
    fn is_on_table(&self, feature: usize) -> bool {
        self.components.features[feature].shape.points().iter().all(|&point| self.table.contains(point))
    }

    fn check_features(&self, problems: &mut Problems) {
        for (position, feature) in self.components.features.iter().enumerate() {
            let points = feature.shape.points();
            for (corner, &point) in points.iter().enumerate().filter(|&(_, &point)| !self.table.contains(point)) {
                let field = if points.len() == 1 { "centre".to_owned() } else { format!("points/{corner}") };
                problems.add(format_args!("/features/{position}/shape/{field}"), off_table(self.table, point));
            }
        }
    }

    fn check_roster(&self, man_index: &Index, feature_index: &Index, problems: &mut Problems) {
        for (man, (pointer, _, Figure { id, .. })) in self.men().enumerate() {
            if let Some((first, ..)) =
                man_index.get(*id).filter(|&first| first != man).and_then(|first| self.men().nth(first))
            {
                problems
                    .add(format_args!("{pointer}/id"), format_args!("The man id `{id}` is already used at {first}."));
            } else if let Some(feature) = feature_index.get(*id) {
                problems.add(
                    format_args!("{pointer}/id"),
                    format_args!("The id `{id}` is already used at /features/{feature}."),
                );
            }
        }
        for (position, section) in self.components.sections.iter().enumerate() {
            let pointer = format!("/sections/{position}/leader");
            if problems
                .find_in_index(&pointer, man_index, section.leader)
                .is_some_and(|leader| self.roster[leader].side != section.side)
            {
                problems.add(
                    pointer,
                    format_args!("`{}` is on the other side. Name one of the {}.", section.leader, section.side),
                );
            }
        }
        for side in Side::BOTH.into_iter().filter(|&side| self.roster.iter().all(|man| man.side != side)) {
            problems.add("/sections", format_args!("The {side} have no section. Each side needs at least one."));
        }
    }

    /// `skirmish.set_up`
    fn check_set_up(&self, problems: &mut Problems) {
        let limit = self.components.movement.keep_off;
        let mut placed: Vec<(Side, &Figure)> = Vec::new();
        for (pointer, side, figure) in self.men() {
            let mut report = |detail: String| problems.add(format_args!("{pointer}/at"), detail);
            if !self.table.contains(figure.at) {
                report(off_table(self.table, figure.at));
                continue;
            }
            for (position, feature) in self.components.features.iter().enumerate() {
                let is_barred = matches!(feature.kind, FeatureKind::River | FeatureKind::Enclosure);
                if side == Side::Colonial
                    && is_barred
                    && self.is_on_table(position)
                    && feature.shape.contains(figure.at)
                {
                    report(format!("A colonial cannot start in `{}`.", feature.id));
                }
            }
            for &(other_side, other) in &placed {
                if other.at == figure.at {
                    report(format!("`{}` already starts at this point.", other.id));
                } else if other_side != side && distance_squared(other.at, figure.at) < square(limit) {
                    report(format!("This is closer than {} to the enemy `{}`.", Inches(limit), other.id));
                }
            }
            placed.push((side, figure));
        }
    }

    fn enclosure(&self, feature_index: &Index, problems: &mut Problems) -> Option<Enclosure> {
        const POINTER: &str = "/mission/enclosure";
        let Components { mission, movement, melee, features, .. } = self.components;
        let position = problems.find_in_index(POINTER, feature_index, mission.enclosure)?;
        if features[position].kind != FeatureKind::Enclosure {
            problems.add(POINTER, format_args!("`{}` is not of the kind `enclosure`.", mission.enclosure));
        }
        let enclosure =
            self.is_on_table(position).then(|| Enclosure::new(position, &features[position].shape, self.table))?;
        let farthest = i32::from(mission.turns) * movement.full_move.max(movement.delayed_move).max(melee.reach);
        let mut starts =
            self.men().filter(|&(_, side, _)| side == Side::Colonial).map(|(.., figure)| figure.at).peekable();
        if starts.peek().is_some() && !starts.any(|at| within(at, enclosure.bounds.clamp(at), farthest)) {
            let (id, turns) = (mission.enclosure, mission.turns);
            problems.add(POINTER, format_args!("`{id}` cannot be reached by any colonial by the end of turn {turns}."));
        }
        Some(enclosure)
    }
}

fn check_action_cards(numbers: &[i32], problems: &mut Problems) {
    for (card, number) in numbers.iter().enumerate().filter(|(_, number)| !(1..=64).contains(*number)) {
        let detail = format!("Expected a number from 1 to 64, but found {number}.");
        problems.add(format_args!("/action_deck/numbers/{card}"), detail);
    }
}

fn check_loss_table(pointer: &str, table: &LossTable, problems: &mut Problems) {
    for (position, row) in table.rows.iter().enumerate() {
        let overlaps = |earlier: &LossRow| row.from.max(earlier.from) <= row.to.min(earlier.to);
        if row.from > row.to {
            problems.add(format_args!("{pointer}/rows/{position}/to"), format_args!("Expected {} or more.", row.from));
        } else if let Some(earlier) = table.rows[..position].iter().position(overlaps) {
            problems.add(
                format_args!("{pointer}/rows/{position}"),
                format_args!("It shares a face with {pointer}/rows/{earlier}."),
            );
        }
    }
    let is_missing = |face: &i32| !table.rows.iter().any(|row| (row.from..=row.to).contains(face));
    let missing: Vec<String> = (1..=10).filter(is_missing).map(|face| face.to_string()).collect();
    if !missing.is_empty() {
        problems.add(format_args!("{pointer}/rows"), format_args!("No row covers a roll of {}.", missing.join(", ")));
    }
}
