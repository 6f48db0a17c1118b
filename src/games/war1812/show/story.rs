//! Events as sentences: the calendar, the score, commanders, levies and the sea. Forces, battles and rolls have
//! `story_` files of their own.

use super::{
    phrases::{figure, piece_id, points, stratagem_words, victory_points},
    story_battle::battle_group,
};
use crate::{
    engine::{
        Id, Rolled, Seat, part,
        story::{Importance, Line},
        text,
        wording::counted,
    },
    games::war1812::{
        model::{Command, Event, Reason, ShipStatus, Stage, State, in_halves, title_of_officer},
        scenario::{Side, War1812},
    },
};

impl part::Story for War1812 {
    fn date(&self, state: &State) -> String {
        state.month.to_string()
    }

    fn narrate(&self, before: &State, event: &Event) -> Option<Line> {
        Some(self.tell(before, event)?.grouped(self.group_of(before, event)))
    }

    fn narrate_command(&self, before: &State, seat: Seat, command: &Command) -> Option<Line> {
        let (side, unit_name) = (Side::from(seat), |unit| self.the_unit(before, unit));
        let piece_of = |unit| [piece_id(before.unit(unit).0.number)];
        Some(match *command {
            Command::TopUp { unit, region } => {
                Line::normal(text!("Recruits from {} join {}.", self.name(region), unit_name(unit))).on(piece_of(unit))
            }
            Command::Consolidate { unit, into } => {
                Line::normal(text!("The remnant of {} joins {}.", unit_name(unit), unit_name(into))).on(piece_of(into))
            }
            Command::Attempt { .. } if self.revision.tries_stratagems_unasked() => return None,
            Command::Attempt { stratagem: Some(stratagem) } => {
                Line::normal(text!("{side} tries {stratagem}.")).grouped(battle_group(before))
            }
            Command::Attempt { stratagem: None } => {
                Line::normal(text!("{side} chooses an ordinary battle.")).grouped(battle_group(before))
            }
            Command::Confirm {} => Line::normal(text!("{side} confirms the report.")).grouped(battle_group(before)),
            _ => return None,
        })
    }

    fn narrate_roll(&self, before: &State, roll: &Rolled) -> Line {
        self.tell_roll(before, roll)
    }
}

impl War1812 {
    fn tell(&self, before: &State, event: &Event) -> Option<Line> {
        let name = |id| self.name(id);
        let officer = |number| self.the_commander(before, number);
        let his_force = |number| before.commander(number).post.force().map(piece_id);
        let vessel = |number| self.the_ship(before, number);
        Some(match *event {
            // Book-keeping, and what a roll or another event tells.
            Event::StageBegan { .. }
            | Event::StepBegan { .. }
            | Event::TrainingEnded {}
            | Event::SortieTakenUp {}
            | Event::CommerceRaided { half_points: 0, .. }
            | Event::SetOut { .. }
            | Event::TurnedOut { .. }
            | Event::RegimentRaised { training: None, .. } => return None,

            // The calendar and the score.
            Event::MonthBegan { month } => {
                Line::major(text!("{month} begins, with Britain at {}.", victory_points(before.half_points)))
            }
            Event::Passed { side } => Line::detail(match before.stage().expect("a side passes only while it plans") {
                Stage::Commanders => format!("{side} has finished appointing commanders."),
                Stage::Muster => format!("{side} has finished its muster."),
                Stage::Orders => format!("{side} has finished sending orders."),
            }),
            Event::Scored { reason, subject, half_points } => self.tell_score(before, reason, subject, half_points),
            Event::CommerceBooked {} => tell_commerce(before),
            Event::Ended { winner } => {
                let verdict =
                    winner.map_or_else(|| "the war ends in a draw".to_owned(), |side| format!("{side} wins the war"));
                Line::major(text!("{verdict}, with Britain at {}.", victory_points(before.half_points)))
            }

            // Places.
            Event::Captured { place, side } => self.tell_prize(side, "takes", place, 1),
            Event::Raided { place, side } => self.tell_prize(side, "raids", place, 2),

            // Commanders.
            Event::CommanderAppointed { commander, side, service, initiative, listed, .. } => {
                let title = || format!("the {}", title_of_officer(before, commander, side, service));
                let who = listed.map_or_else(title, |id| self.commanders[self.commanders.known(id)].name.clone());
                Line::normal(text!("{side} appoints {who}, with initiative {initiative}."))
            }
            Event::CommanderPosted { commander, force, waters, arrives } => {
                let post = self.post_words(before, self.known_post(force, waters));
                let journey = arrives.map(|day| format!(", and is due on {day}")).unwrap_or_default();
                Line::normal(text!("{} is posted to {post}{journey}.", officer(commander))).on(force.map(piece_id))
            }
            Event::CommanderArrived { commander } => {
                let post = self.post_words(before, before.commander(commander).post);
                Line::normal(text!("{} reaches {post}.", officer(commander))).on(his_force(commander))
            }
            Event::CommanderRated { commander, initiative, .. } => {
                Line::normal(text!("{} has initiative {initiative}.", officer(commander))).on(his_force(commander))
            }
            Event::CommanderLost { commander } => {
                Line::normal(text!("{} is killed or taken.", officer(commander))).on(his_force(commander))
            }
            Event::CommanderRestored { commander } => Line::normal(text!("{} returns to duty.", officer(commander))),

            // Levies and arrivals.
            Event::ManpowerChanged { region, regulars, militia } => Line::detail(text!(
                "The {} region has {} recruits and {} militia to form.",
                name(region),
                figure(regulars),
                figure(militia)
            )),
            Event::RegionInvaded { region } => {
                Line::normal(text!("The British invade the {} region, and its militia come out.", name(region)))
            }
            Event::RegimentRaised { place, kind, men, training: Some(_) } => {
                Line::normal(text!("{} {kind} start to train at {}.", figure(men), name(place))).on([place])
            }
            Event::ArrivalMoved { arrival, due } => Line::normal(text!("The {} will come in {due}.", name(arrival))),

            // The war at sea.
            Event::SquadronArrived { listed } => {
                let squadron = listed.map_or_else(|| "a new squadron".to_owned(), |id| format!("the {}", name(id)));
                Line::normal(text!("{squadron} reaches American waters."))
            }
            Event::SquadronsChanged { half_squadrons, convoys } => {
                let (blockade, convoys) =
                    (counted(half_squadrons, "half squadron"), counted(convoys, "convoy squadron"));
                Line::normal(text!("Britain now has {blockade} for the blockade, and {convoys}."))
            }
            Event::BlockadeChanged { coast, blockaded } => self.tell_blockade(before, coast, blockaded),
            Event::ShipLaidDown { ship, side, yard, class, ready } => {
                let title = self.title_of_hull(before, ship, side, self.classes.known(class));
                Line::normal(text!("The {title} is laid down at {}, to be ready in {ready}.", name(yard))).on([yard])
            }
            Event::ShipReady { ship } => Line::normal(text!("{} joins its fleet.", vessel(ship))),
            Event::ShipRaiding { ship } => Line::normal(text!("{} sails against British commerce.", vessel(ship))),
            Event::ShipLost { ship } => match before.ship(ship).status {
                ShipStatus::Building { yard, .. } => {
                    Line::normal(text!("{} is burnt on the stocks at {}.", vessel(ship), self.places[yard].name))
                        .on([self.places.id(yard)])
                }
                _ => Line::normal(text!("{} is sunk or taken.", vessel(ship))),
            },
            Event::NavalPlanMade { side } => Line::normal(text!("{side} seals a plan for its navy.")),
            Event::NavalPlanSealed { side, ref plan } => {
                Line::normal(text!("The {} navy is to {}.", side.adjective(), self.plan_words(before, side, plan)))
            }
            Event::NavalPlanOpened { side, ref plan } => Line::normal(text!(
                "The {} navy opens its plan: to {}.",
                side.adjective(),
                self.plan_words(before, side, plan)
            )),
            Event::SortieOrdered { side, waters } => {
                Line::normal(text!("{side} orders a sortie {}.", self.waters_words(self.waters.known(waters))))
            }
            Event::WatersWon { side, waters } => Line::normal(text!("{side} commands {}.", name(waters))),
            Event::CommerceRaided { half_points, .. } => {
                Line::normal(text!("American warships take prizes worth {}.", victory_points(half_points)))
            }

            Event::StratagemChosen { side, stratagem } => {
                Line::normal(text!("{side} tells its commanders to try {}.", stratagem_words(stratagem)))
            }

            Event::UnitPlaced { .. }
            | Event::StrengthChanged { .. }
            | Event::UnitTried { .. }
            | Event::StoodDown { .. }
            | Event::LossesAssigned { .. }
            | Event::Detached { .. }
            | Event::Merged { .. } => self.tell_of_units(before, event),

            Event::CourierSent { .. }
            | Event::OrderSealed { .. }
            | Event::OrderDelivered { .. }
            | Event::Withdrew { .. }
            | Event::BoatsSought { .. }
            | Event::Marched { .. }
            | Event::Reached { .. }
            | Event::Halted { .. }
            | Event::LineDeclared { .. }
            | Event::LineFinished { .. }
            | Event::SupplyChanged { .. } => self.tell_of_marches(before, event),

            Event::BattleBegan { .. }
            | Event::SeaBattleBegan { .. }
            | Event::AdvantageGained { .. }
            | Event::StratagemSucceeded { .. }
            | Event::ReportAwaited {}
            | Event::Reported { .. }
            | Event::Disputed { .. }
            | Event::BattleEnded { .. } => self.tell_of_battle(before, event),
        })
    }

    fn tell_score(&self, before: &State, reason: Reason, subject: Option<Id>, half_points: i32) -> Line {
        let change = victory_points(half_points.abs());
        if reason == Reason::Opening {
            return Line::major(text!("War breaks out in {}, with Britain at {change}.", before.month));
        }
        let verb = match reason {
            _ if half_points > 0 => "gains",
            Reason::Capture
            | Reason::Raid
            | Reason::Battle
            | Reason::Warships
            | Reason::Privateers
            | Reason::Correction => "loses",
            _ => "pays",
        };
        let link = if matches!(reason, Reason::Warships | Reason::Privateers) { "to" } else { "for" };
        let about = subject.map(|id| format!(" ({})", self.name(id))).unwrap_or_default();
        let total = points(before.half_points + half_points);
        let importance = if reason == Reason::Correction { Importance::Major } else { Importance::Normal };
        Line::new(importance, text!("Britain {verb} {change} {link} {reason}{about}, and has {total}."))
            .on(subject.filter(|&id| self.places.get(id).is_some()))
    }

    /// It is major if it scores, which it does for one part in `parts` of the place's points.
    fn tell_prize(&self, side: Side, verb: &str, place: Id, parts: u8) -> Line {
        let listed = &self.places[self.places.known(place)];
        let line = match listed.points / parts {
            0 => Line::normal(format!("{side} {verb} {}.", listed.name)),
            worth => Line::major(format!(
                "{side} {verb} {}, a prize of {}.",
                listed.name,
                victory_points(in_halves(worth.into()))
            )),
        };
        line.on([place])
    }

    /// It is major if it makes or breaks the whole blockade.
    fn tell_blockade(&self, before: &State, coast: Id, is_blockaded: bool) -> Line {
        let coast = self.waters.known(coast);
        let (name, others) = (&self.waters[coast].name, self.sets.coasts.filter(|other| other != coast));
        match (is_blockaded, others.is_within(before.navy.blockaded)) {
            (true, true) => Line::major(text!("Britain blockades {name}, and so every coast.")),
            (true, false) => Line::normal(text!("Britain blockades {name}.")),
            (false, true) => Line::major(text!("The blockade of {name} ends, so it is no longer whole.")),
            (false, false) => Line::normal(text!("The blockade of {name} ends.")),
        }
    }
}

/// The season's entries have just been made, at the end of the ledger.
fn tell_commerce(before: &State) -> Line {
    let is_commerce = |reason| matches!(reason, Reason::Warships | Reason::Privateers | Reason::ConvoySavings);
    let entries =
        before.ledger.iter().rev().take_while(|entry| entry.month == before.month && is_commerce(entry.reason));
    match entries.map(|entry| -entry.half_points).sum() {
        0 => Line::major("Convoys make good all that the past season's war on commerce cost Britain."),
        lost => Line::major(text!(
            "The past season's war on commerce costs Britain {}, leaving {}.",
            victory_points(lost),
            points(before.half_points)
        )),
    }
}
