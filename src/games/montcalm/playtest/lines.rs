//! Ways to play with one idea. None should win more often than the quick bot.

use super::doctrine::{Column, Priority, follow};
use crate::{
    engine::simple_line::{Chooser, Idea, SimpleLine},
    games::montcalm::{
        model::{Command, State, Step, Task},
        scenario::{
            Montcalm,
            Side::{self, British, French},
            Site, SiteKind, Sites,
        },
    },
};

const fn line(id: &'static str, side: Side, text: &'static str, choose: Chooser<Montcalm>) -> SimpleLine<Montcalm> {
    SimpleLine { idea: Idea { id, side: side.seat(), text }, choose }
}

pub const ALL: &[SimpleLine<Montcalm>] = &[
    line("british_rush", British, "Send every army at the nearest key site", rush),
    line("british_by_sea", British, "Send every army up the sea chain", by_sea),
    line("british_sit", British, "Never move, and keep every army in reserve", sit),
    line("british_raid", British, "Do nothing but seek allies and raid", raid),
    line("british_settlements", British, "Take settlements, and nothing else", settlements),
    line("british_split", British, "Send single units at every empty fort", split),
    line("british_stack", British, "Gather one army, and take the nearest fort with it", stack),
    line("french_rush", French, "Send every army at the nearest key site", rush),
    line("french_sit", French, "Never move, and keep every army in reserve", sit),
    line("french_raid", French, "Do nothing but seek allies and raid", raid),
    line("french_own_towns", French, "Raid, and go first for Canada's own lost settlements", own_towns),
    line("french_settlements", French, "Take settlements, and nothing else", settlements),
    line("french_split", French, "Send single units at every empty fort", split),
    line("french_stack", French, "Gather one army, and take the nearest fort with it", stack),
];

fn rush(rules: &Montcalm, state: &State, actions: &[Command]) -> Option<Command> {
    follow(rules, state, actions, Priority::Largest, |column| {
        column.nearest(column.enemy_sites() & rules.key_sites(state.side.enemy())).filter(|_| column.is_army())
    })
}

fn by_sea(rules: &Montcalm, state: &State, actions: &[Command]) -> Option<Command> {
    follow(rules, state, actions, Priority::Largest, |column| {
        let next = rules.map.sea_chain.iter().copied().find(|&port| column.enemy_sites().contains(port))?;
        let is_strong = column.units() > column.enemies_at(next);
        (column.is_army() && is_strong).then_some(next)
    })
}

/// The quick bot says where the reserves go.
fn sit(rules: &Montcalm, state: &State, actions: &[Command]) -> Option<Command> {
    let is_led = |action: &&Command| matches!(**action, Command::Activate { piece, with: None } if rules.roster.leaders.contains(rules.pieces.known(piece)));
    match (state.task, state.step) {
        (Task::None, Step::Activation | Step::Interruption) => {
            Some(actions.iter().find(is_led).cloned().unwrap_or(Command::Pass {}))
        }
        (Task::Moving(force), _) if force.is_fresh() => {
            Some(if state.inside.contains(force.lead) { Command::Halt {} } else { Command::Reserve {} })
        }
        _ => None,
    }
}

fn raid(rules: &Montcalm, state: &State, actions: &[Command]) -> Option<Command> {
    if (state.task, state.step) == (Task::None, Step::Alliance) {
        let attempt = rules.attempts(state).min_by_key(|it| rules.alliance_terms(state, it.tribe).least_face())?;
        return Some(Command::Ally { tribe: rules.pieces.id(attempt.tribe), at: rules.map.id(attempt.at) });
    }
    follow(rules, state, actions, Priority::Smallest, |column| column.nearest(open_to_raids(column)))
}

fn own_towns(rules: &Montcalm, state: &State, actions: &[Command]) -> Option<Command> {
    follow(rules, state, actions, Priority::Smallest, |column| {
        let lost = empty(column, false).filter(|site| rules.site(site).side == Some(state.side));
        let can_raid = column.pieces.meets(rules.roster.raiders());
        column.nearest(lost).filter(|_| can_raid).or_else(|| column.nearest(open_to_raids(column)))
    })
}

fn settlements(rules: &Montcalm, state: &State, actions: &[Command]) -> Option<Command> {
    let capture = actions.contains(&Command::Capture {}).then_some(Command::Capture {});
    capture.or_else(|| follow(rules, state, actions, Priority::Smallest, |column| nearest_prize(column, false)))
}

fn split(rules: &Montcalm, state: &State, actions: &[Command]) -> Option<Command> {
    follow(rules, state, actions, Priority::Smallest, |column| nearest_prize(column, true))
}

fn stack(rules: &Montcalm, state: &State, actions: &[Command]) -> Option<Command> {
    let stacks = state.stacks_of(state.own(state.side, state.on_map));
    let led = stacks.filter(|&(_, stack)| stack.meets(rules.roster.leaders));
    let (camp, _) = led.max_by_key(|&(_, stack)| stack.count())?;
    follow(rules, state, actions, Priority::Largest, |column| {
        if column.place != camp {
            return Column { place: camp, ..column }.nearest(state.held[state.side]);
        }
        let is_prey = |site| rules.site(site).kind.has_walls() && column.enemies_at(site) < column.units();
        column.nearest(column.enemy_sites().filter(is_prey)).filter(|_| column.is_army())
    })
}

/// The enemy's sites with no units, with walls or without.
fn empty(column: Column<'_>, has_walls: bool) -> Sites {
    let is_of_kind = |site| column.rules.site(site).kind.has_walls() == has_walls;
    column.enemy_sites().filter(|site| is_of_kind(site) && column.enemies_at(site) == 0)
}

fn nearest_prize(column: Column<'_>, has_walls: bool) -> Option<Site> {
    let can_take = column.units() > 0 && !column.rules.is_war_party(column.pieces);
    column.nearest(empty(column, has_walls)).filter(|_| can_take)
}

fn open_to_raids(column: Column<'_>) -> Sites {
    let Column { rules, state, pieces, .. } = column;
    let targets = empty(column, false) | state.standing.filter(|site| rules.site(site).kind == SiteKind::Village);
    targets.filter(|site| rules.raiders(state, state.side, site, pieces).any())
}
