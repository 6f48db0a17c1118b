use super::phrases::{path_in_words, shot_in_words, way_in_words};
use crate::{
    engine::{
        Label, Seat,
        board::Point,
        part,
        wording::{counted, listed},
    },
    games::skirmish::{
        model::{Command, Correction, ManOrder, Order, Phase, SectionOrder, State},
        play::{Loading, March, counted_boxes, is_hasty, what_it_allows},
        scenario::{Inches, Man, Side, Skirmish, is_within, path_length},
    },
};

impl part::Labels for Skirmish {
    fn prompt(&self, state: &State, _: Seat) -> String {
        let task = match (state.card(), state.phase) {
            (None, _) => "write an order for each man, and commit them.".into(),
            (Some(card), Phase::Acting(phase)) => {
                let men = match phase.men_left {
                    1 => "one man".into(),
                    several => format!("up to {several} men"),
                };
                format!("pick {men} to carry out {card}, or pass. {}", what_it_allows(card))
            }
            (Some(card), _) if self.revision.has_section_moves() => {
                format!("move your men who have {card}, singly or by sections, or pass to leave the rest in place.")
            }
            (Some(card), _) => {
                format!("move your men who have {card}, or pass to leave the rest in place.")
            }
        };
        format!("Turn {}: {task}", state.turn)
    }

    fn label(&self, state: &State, _: Seat, command: &Command) -> Label {
        let known = |man| self.men.known(man);
        match *command {
            Command::WriteOrders { ref orders, ref sections, rest, commit } => {
                self.label_orders(orders, sections, rest, commit)
            }
            Command::Move { man, ref path } => self.label_move(state, known(man), path),
            Command::MoveSection { section, toward } => {
                self.label_march(state, March { sheet: self.sections.known(section), goal: toward })
            }
            Command::Fire { man, target, skip_reload } => {
                self.label_shot(state, known(man), known(target), skip_reload).on([man, target])
            }
            Command::Reload { man } => Label::new(format!("{} loads", self.name(known(man)))).on([man]),
            Command::Contact { man, target, ref via } => {
                self.label_contact(state, known(man), known(target), via).on([man, target])
            }
            Command::Pass {} => Label::new(match state.card_in_play() {
                Order::Move => "Stop moving, and leave the other men where they are",
                _ => "Give up the rest of this Action card",
            }),
        }
    }

    fn label_correction(&self, state: &State, correction: &Correction) -> Label {
        let name = |man| self.name(self.men.known(man));
        let (man, text) = match *correction {
            Correction::PlaceMan { man, at } => (man, format!("Put {} {}", name(man), self.whereabouts(at))),
            Correction::SetBoxes { man, boxes: 0 } => (man, format!("Rule that {} is dead", name(man))),
            Correction::SetBoxes { man, boxes } => match state.men[self.men.known(man)].boxes {
                0 => (man, format!("Bring {} back to life with {}", name(man), counted_boxes(boxes))),
                had => (man, format!("Leave {} with {} (he has {had})", name(man), counted_boxes(boxes))),
            },
            Correction::SetWeapon { man, loaded, shots } => {
                let weapon = if loaded { "a loaded" } else { "an empty" };
                (man, format!("Leave {} with {weapon} weapon and {}", name(man), counted(shots, "shot")))
            }
            Correction::SendToRallyZone { man } => (man, format!("Send {} to the Rally Zone", name(man))),
            Correction::RestoreOrder { man } => (man, format!("Give {} back the use of his order", name(man))),
            Correction::SetLastTurn { turn } => return Label::new(format!("End the game after turn {turn}")),
        };
        Label::new(text).on(self.piece(state, self.men.known(man)))
    }
}

impl Skirmish {
    fn label_orders(&self, orders: &[ManOrder], sections: &[SectionOrder], rest: Option<Order>, commit: bool) -> Label {
        let mut targets = Vec::from_iter(orders.iter().map(|given| given.man));
        let mut clauses = self.order_clauses(orders);
        for &SectionOrder { section, order } in sections {
            let section = &self.sections[self.sections.known(section)];
            clauses.push(format!("{order} for all of {}", section.name));
            targets.extend(section.men.iter().map(|figure| figure.id));
        }
        clauses.extend(rest.map(|order| format!("{order} for every man without an order")));
        let text = if clauses.is_empty() {
            "Commit the orders".into()
        } else {
            format!("Write {}{}", clauses.join("; "), if commit { ", and commit" } else { "" })
        };
        Label::new(text).on(targets)
    }

    fn label_move(&self, state: &State, man: Man, path: &[Point]) -> Label {
        let (from, to) = (state.men[man].at, *path.last().expect("an accepted path has a leg"));
        let length = path_length(from, path);
        let text = format!(
            "{} {}, {}{}",
            self.name(man),
            path_in_words(from, path),
            self.destination_in_words(state, man, path, to),
            self.tests_in_words(state, man, path)
        );
        let range = format!(
            "`path`: 1 to 16 points in tenths of an inch, {} in all, keeping {} from every enemy{}",
            Inches(self.allowance(state.card_in_play())),
            Inches(self.movement.keep_off),
            self.room_in_words().map(|room| format!(", and each {room} from any man")).unwrap_or_default()
        );
        let label = Label::new(text).on([self.men.id(man)]).varying(range);
        Label { point: Some(to), cost: Some(length), ..label }
    }

    fn label_shot(&self, state: &State, man: Man, target: Man, skip_reload: bool) -> Label {
        let card = state.card_in_play();
        let shot = format!("takes {} at {}", shot_in_words(is_hasty(card)), self.target_in_words(state, man, target));
        let name = self.name(man);
        match Loading::of(&state.men[man], card, skip_reload) {
            Loading::Before => Label::new(format!("{name} loads and {shot}")),
            Loading::After => {
                let label = Label::new(format!("{name} {shot}, then loads"));
                label.varying("`skip_reload`: true leaves his weapon empty")
            }
            Loading::Never => Label::new(format!("{name} {shot}")),
        }
    }

    fn label_contact(&self, state: &State, man: Man, target: Man, via: &[Point]) -> Label {
        let path = [via, &[state.men[target].at]].concat();
        let tests = self.tests_in_words(state, man, &path);
        let opponent = self.target_in_words(state, man, target);
        let reach = Inches(self.melee.reach);
        let detour = match via {
            [] => String::new(),
            _ => format!(", and {} to reach him", path_in_words(state.men[man].at, &path)),
        };
        Label::new(format!("{} closes with {opponent}{detour}{tests}", self.name(man)))
            .varying(format!("`via`: up to 15 points to pass on the way, {reach} in all"))
    }

    fn destination_in_words(&self, state: &State, man: Man, path: &[Point], to: Point) -> String {
        if self.side(man) == Side::Colonial && self.can_free_captives(state, to) {
            return format!("ending in an unguarded part of {}", self.enclosure.name);
        }
        if let Some(intruder) = self.rescuer(state)
            && self.side(man) == Side::Native
            && is_within(to, state.men[intruder].at, self.mission.guard)
        {
            return format!("to keep {} from the captives, ending {}", self.name(intruder), self.whereabouts(to));
        }
        let is_heading_somewhere = path.len() == 1 && to != state.men[man].at && !self.enclosure.contains(to);
        let goal = self.goal_of_move(state, man, to).filter(|_| is_heading_somewhere);
        let toward = goal.map(|goal| format!("toward {goal}, ")).unwrap_or_default();
        format!("{toward}ending {}", self.whereabouts(to))
    }

    /// "Tomo (7 boxes, 12 inches north)"
    pub fn target_in_words(&self, state: &State, man: Man, target: Man) -> String {
        let boxes = counted_boxes(state.men[target].boxes);
        format!("{} ({boxes}, {})", self.name(target), way_in_words(state.men[man].at, state.men[target].at))
    }

    /// A closing clause, or nothing if the path asks no test.
    fn tests_in_words(&self, state: &State, man: Man, path: &[Point]) -> String {
        let tests = self.tests_along(man, state.men[man].at, path);
        if tests.is_empty() {
            return String::new();
        }
        format!(", rolling to enter {}", listed(tests.iter().map(|&terrain| self.features[terrain].name.as_str())))
    }
}
