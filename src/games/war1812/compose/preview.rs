//! What a command costs and risks. Orders, battles and passes have files of their own.

use crate::{
    engine::{
        Id, Likelihood, Preview,
        wording::{capitalised, counted},
    },
    games::war1812::{
        model::{
            Aim, Command, Commander, CommanderNo, Force, ForceNo, Navy, Post, Purchase, ShipNo, ShipStatus, State,
            Training, in_whole_points,
        },
        play::{GUN_VALUE_PER_BLOCK, SAVED_PER_CONVOY, VOLUNTEER_SEASONS, upgraded},
        scenario::{Service, Side, Troops, War1812},
        show::{figure, points, victory_points},
    },
};

const ACCEPTED: &str = "only a command that the rules accept is previewed";

impl War1812 {
    pub(super) fn preview_command(&self, state: &State, side: Side, command: &Command) -> Preview {
        match *command {
            Command::Pass {} => self.preview_pass(state, side),
            Command::Appoint { service, force, waters, rank } => {
                let post = self.known_post(force, waters);
                let cost = self.check_appoint(state, side, service, post, rank).expect(ACCEPTED).cost;
                spending(state, cost).warning(native_warning(state, service, post))
            }
            Command::Upgrade { commander } => preview_upgrade(self, state.commander(commander)),
            Command::Transfer { commander, force, waters } => {
                self.preview_transfer(state, state.commander(commander), force, waters)
            }
            Command::Buy { item, .. } => spending(state, item.price()).warning((item == Purchase::Convoy).then(|| {
                let (saved, upkeep) = (victory_points(SAVED_PER_CONVOY), points(item.price()));
                format!("It saves up to {saved} a season, and costs {upkeep} more each winter to the end of the war.")
            })),
            Command::Hasten { arrival, seasons } => spending(
                state,
                self.check_hasten(state, side, self.arrivals.known(arrival), seasons).expect(ACCEPTED).cost,
            ),
            Command::Raise { place, kind, men, training } => self.preview_raise(state, place, kind, men, training),
            Command::TopUp { unit, region } => {
                let region = self.regions.known(region);
                let men = self.check_top_up(state, side, unit, region).expect(ACCEPTED).recruits;
                drawing(men, state.regions[region].recruits, "recruits", &self.regions[region].name)
            }
            Command::Build { yard, class } => {
                let seasons = self.classes[self.classes.known(class)].seasons;
                let risk = format!("It is burnt if {} is taken or raided before it is ready.", self.name(yard));
                Preview::default()
                    .costing(seasons.into(), format_args!("{} of the yard's work", counted(seasons, "season")))
                    .warning([risk])
            }
            Command::PlanNavy { ref blockade, ref raiders, ref sorties } => {
                let plan = self.check_naval_plan(state, side, blockade.as_deref(), raiders.as_deref(), sorties);
                self.preview_naval_plan(state, side, &plan.expect(ACCEPTED))
            }
            Command::Blockade { .. } => self.preview_blockade(state.navy.blockaded.count() + 1),
            Command::LiftBlockade { .. } => self.preview_blockade(state.navy.blockaded.count() - 1),
            Command::AssignShips { ref ships, raiding } => self.preview_assign(state, ships, raiding),
            Command::Sortie { waters } => self.preview_sortie(state, side, self.waters.known(waters)),
            Command::Order { force, objective, task, boats } => {
                let aim = Aim { objective: self.places.known(objective), task, may_use_boats: boats };
                self.preview_order(state, state.force(force), aim, command)
            }
            Command::LayLine { force, source } => self.preview_lay_line(state, state.force(force), source),
            Command::Detach { force, commander, .. } => self.preview_detach(state, force, commander),
            Command::Merge { force, .. } => self.preview_merge(state, state.force(force)),
            Command::Consolidate { .. } | Command::BearLosses { .. } => Preview::default(),
            Command::Attempt { .. } if self.revision.tries_stratagems_unasked() => Preview::default(),
            Command::Attempt { stratagem } => self.preview_attempt(state, side, stratagem),
            Command::Report { ref report } => self.preview_report(state, report),
            Command::Confirm {} => self.preview_confirm(state),
            Command::Dispute {} => self.preview_dispute(state),
        }
    }

    fn preview_transfer(
        &self,
        state: &State,
        commander: &Commander,
        force: Option<ForceNo>,
        waters: Option<Id>,
    ) -> Preview {
        let transfer = self.check_transfer(state, commander.side, commander.number, force, waters).expect(ACCEPTED);
        let ends = commander.post.force().zip(force).into_iter().flat_map(|(from, to)| [from, to]);
        let route = Preview::along(ends.map(|force| self.places.id(state.force(force).position.place))).route;
        Preview { route, ..spending(state, transfer.cost) }
            .warning([format!("He is due on {}, and commands nothing on the way.", transfer.arrives)])
            .warning(self.leaderless_warning(state, commander))
            .warning(native_warning(state, commander.service, self.known_post(force, waters)))
    }

    /// If he is the last army commander with his force.
    fn leaderless_warning(&self, state: &State, leaving: &Commander) -> Option<String> {
        let force = leaving.post.force().filter(|_| leaving.service == Service::Army)?;
        let has_another =
            state.serving(leaving.side, Service::Army).any(|it| it.number != leaving.number && it.is_with(force));
        let name = capitalised(&self.the_force(state, force));
        (!has_another).then(|| format!("{name} is left with no general, so it cannot attack or raid."))
    }

    fn preview_raise(&self, state: &State, place: Id, kind: Troops, men: u32, training: Option<Training>) -> Preview {
        let region = self.region_of[self.places.known(place)].expect(ACCEPTED);
        let (manpower, name) = (state.regions[region], &self.regions[region].name);
        let preview = match kind {
            Troops::Militia => drawing(men, manpower.militia, "militia", name),
            _ => drawing(men, manpower.recruits, "recruits", name),
        };
        let service = counted(VOLUNTEER_SEASONS, "season");
        preview
            .warning(
                training
                    .map(|_| format!("It is off the map while it trains, and is lost if every city of {name} falls.")),
            )
            .warning(kind.is_volunteer().then(|| format!("Volunteers go home after {service} in the field.")))
    }

    pub(super) fn preview_blockade(&self, stationed: u32) -> Preview {
        let coasts = self.sets.coasts.count();
        let verdict = if stationed == coasts {
            "so the blockade is whole"
        } else {
            "and only a whole blockade cuts Britain's losses"
        };
        Preview::default().warning([format!("That makes {stationed} of {coasts} coasts blockaded, {verdict}.")])
    }

    fn preview_assign(&self, state: &State, named: &[ShipNo], is_to_raid: bool) -> Preview {
        let mut navy = state.navy.clone();
        let changing = self.ships_assigned(state, named, is_to_raid);
        for ship in navy.ships.iter_mut().filter(|ship| changing.contains(&ship.number)) {
            ship.status = if is_to_raid { ShipStatus::Raiding } else { ShipStatus::Ready };
        }
        self.preview_raiding(&navy).warning(is_to_raid.then(|| "Raiders take no part in a sortie.".to_owned()))
    }

    pub(super) fn preview_raiding(&self, navy: &Navy) -> Preview {
        let raiders = navy.ships.iter().filter(|ship| ship.status == ShipStatus::Raiding);
        let gun_value: u32 = raiders.map(|ship| ship.gun_value).sum();
        let (toll, period) =
            (victory_points(self.warship_toll(navy)), if self.options.seasonal_warships { "season" } else { "month" });
        Preview::default()
            .warning([format!("The raiders' gun value will be {gun_value}. Only a full {GUN_VALUE_PER_BLOCK} counts.")])
            .warning([format!("They will cost Britain {toll} a {period}.")])
    }

    fn preview_lay_line(&self, state: &State, force: &Force, source: Option<Id>) -> Preview {
        let laying = self.check_lay_line(state, force, source).expect(ACCEPTED);
        let would_feed = self.can_feed(state, force, laying.line.trace(), &self.barriers(state, force.side));
        Preview::along(self.places.ids(self.map.stops(laying.line.source, &laying.line.path)))
            .costing(laying.days as i32, counted(laying.days, "day"))
            .warning([format!("It is ready on {}.", state.month.first_day().plus(laying.days))])
            .warning(
                (!would_feed).then(|| "It will carry orders, but it cannot feed the force where it stands.".to_owned()),
            )
            .warning(force.new_line.as_ref().map(|_| "Work on the line that is being laid is thrown away.".to_owned()))
    }

    fn preview_detach(&self, state: &State, force: ForceNo, commander: Option<CommanderNo>) -> Preview {
        let (parent, keeps_orders) = (state.force(force), self.revision.keeps_burdens_in_regrouping());
        let objective = &self.places[if keeps_orders { parent.aim.objective } else { parent.position.place }].name;
        let goes = if keeps_orders && !parent.is_idle() { "goes on to" } else { "stays at" };
        let is_ordered = keeps_orders && parent.last_ordered == Some(state.month);
        Preview::default()
            .warning([format!("The new force {goes} {objective} until it is sent an order.")])
            .warning(is_ordered.then(|| "It cannot be sent one this month, since its parent has been.".to_owned()))
            .warning(match commander {
                Some(commander) => self.leaderless_warning(state, state.commander(commander)),
                None => Some("With no commander, it cannot attack or raid.".to_owned()),
            })
    }

    fn preview_merge(&self, state: &State, force: &Force) -> Preview {
        let name = self.the_force(state, force.number);
        let objective = &self.places[force.aim.objective].name;
        let fate =
            if self.revision.keeps_burdens_in_regrouping() { "brings his order to the whole" } else { "turns back" };
        Preview::default()
            .warning((!force.is_idle()).then(|| format!("The order that sends {name} to {objective} is dropped.")))
            .warning(state.has_courier(force.number).then(|| format!("Any courier on the way to {name} {fate}.")))
    }
}

fn preview_upgrade(rules: &War1812, commander: &Commander) -> Preview {
    let (now, modifier) = (commander.initiative, rules.upgrade_modifier(commander).map_or(0, |(value, _)| value));
    let rises = Likelihood::of(1, 6, |die| upgraded(die + modifier).is_some_and(|new| new > now));
    let falls = Likelihood::of(1, 6, |die| upgraded(die + modifier).is_some_and(|new| new < now));
    Preview::default()
        .warning([format!("His initiative is {now}. The chance that it rises is {rises}, and that it falls {falls}.")])
}

fn native_warning(state: &State, service: Service, post: Post) -> Option<String> {
    let cannot_lead = service == Service::Native && !state.force(post.force()?).is_all_warriors();
    cannot_lead.then(|| {
        "A Native commander leads only a force of warriors alone. In any other he helps their turnout.".to_owned()
    })
}

/// The amount is in whole points, rounded up.
fn spending(state: &State, half_points: i32) -> Preview {
    match half_points {
        0 => Preview::default(),
        _ => Preview::default().costing(
            -in_whole_points(-half_points),
            format_args!("{} of Britain's {}", points(half_points), victory_points(state.half_points)),
        ),
    }
}

fn drawing(men: u32, out_of: u32, pool: &str, region: &str) -> Preview {
    Preview::default().costing(men as i32, format_args!("{} of the {} {pool} of {region}", figure(men), figure(out_of)))
}
