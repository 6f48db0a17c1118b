//! What the printed map and counters would show.

use super::{
    phrases::{kind_name, shifts, site_kind_name},
    view_schema::{Marker, PieceView, SiteView, View},
};
use crate::{
    engine::{
        board::Fact,
        wording::{counted, listed},
    },
    games::montcalm::{
        play::in_points,
        scenario::{Leadership, Montcalm, Piece, Place, Role, Site, SiteKind, Terrain, UnitKind},
    },
};

impl Montcalm {
    /// `standing` is the site here, once it has been built.
    pub(super) fn place_facts(&self, place: Place, standing: Option<&SiteView>) -> Vec<Fact> {
        let ground = &self.map.places[place];
        let terrain = match ground.terrain {
            Terrain::Clear => "clear",
            Terrain::Woods => "woods",
            Terrain::Mountain => "mountains",
            Terrain::Lake => return vec![Fact::new("Terrain", "lake")],
            Terrain::Sea => return vec![Fact::new("Terrain", "sea")],
        };
        let mut facts = match (self.map.site_in(place), standing) {
            (Some(site), Some(view)) => self.site_facts(site, view),
            (Some(site), None) => {
                let (name, turn) = (&self.site(site).name, self.site(site).built.expect("any other site stands"));
                vec![Fact::new("To be built", format_args!("{name}, from {}", self.tables.calendar.date(turn)))]
            }
            (None, _) => Vec::new(),
        };
        facts.push(Fact::new("Terrain", terrain));
        facts.push(match standing {
            _ if ground.is_box => Fact::new("Where", "off the map"),
            Some(_) => Fact::new("Hex", ground.id),
            None => Fact::new("Where", self.map.bearing(place)),
        });

        let routes = [(self.map.is_on_road(place), "road"), (self.map.is_on_waterway(place), "waterway")];
        facts.extend(fact_of_those("On", routes));
        let edges = self.map.links.exits(place).iter().map(|exit| (self.map.is_edge(exit.to), self.map.name(exit.to)));
        facts.extend(fact_of_those("Entry hex for", edges));
        let nations =
            self.roster.natives.iter().map(|tribe| (self.pieces[tribe].home == Some(place), self.name(tribe)));
        facts.extend(fact_of_those("Home of", nations));
        facts
    }

    fn site_facts(&self, site: Site, view: &SiteView) -> Vec<Fact> {
        let (spec, options) = (self.site(site), self.options);
        let mut facts = vec![Fact::new("Site", site_kind_name(spec.kind))];
        if let Some((holder, first)) = view.holder.zip(spec.side) {
            let taken = if holder == first { String::new() } else { format!(", taken from the {}", first.name()) };
            facts.push(Fact::new("Held by", format_args!("the {}{taken}", holder.name())));
            let proviso = if self.counts_only_if_defended(site) { ", if it is taken in battle" } else { "" };
            facts.push(Fact::new("Worth", format_args!("{}{proviso}", shifts(spec.value))));
            facts.push(Fact::new("Winter shelter", counted(self.shelter(site), "unit")));
            if spec.key {
                facts.push(Fact::new("Key site", format_args!("the {} lose if all of theirs are taken", first.name())));
            }
            if spec.lifeline && options.louisbourg {
                facts.push(Fact::new(
                    "Lifeline",
                    format_args!("no {} Regulars or leaders come without it", first.name()),
                ));
            }
            if let Some(militia) = spec.alarm.filter(|_| holder == first) {
                facts.push(Fact::new(
                    "Alarm",
                    format_args!("if it is attacked, militia turn out until it has {militia}"),
                ));
            }
            if let bonus @ 1.. = self.militia_bonus(site, holder) {
                facts.push(Fact::new("Militia", format_args!("{bonus:+} to stay for the winter")));
            }
        }
        if spec.kind.has_walls() {
            let walls = self.tables.walls;
            let cover = if spec.kind == SiteKind::Fortress { walls.fortress } else { walls.fort };
            facts.push(Fact::new("Walls", format_args!("{cover:+} to defenders inside")));
        }
        let limits = [
            (spec.icebound && options.movement, "no ships in winter"),
            (spec.remote && options.reinforcements, "no militia arrive here"),
        ];
        facts.extend(fact_of_those("Limits", limits));
        let marks = [(view.raided, "raided this year"), (view.burned, "burned, so that it gives no supply")];
        facts.extend(fact_of_those("Raids", marks));
        if let Some(turns) = view.siege_turns {
            let attack = if view.attack_ordered { ", and an attack is ordered" } else { "" };
            facts.push(Fact::new("Siege", format_args!("{} made{attack}", counted(turns, "supply check"))));
        }
        facts.extend(view.landing_commander.map(|leader| Fact::new("Landing led by", self.piece_name(leader))));
        facts
    }

    pub(super) fn piece_facts(&self, view: &View, shown: &PieceView) -> Vec<Fact> {
        let piece = self.pieces.known(shown.id);
        let counter = &self.pieces[piece];
        let mut facts = match counter.role {
            Role::Leader(leadership) => self.leader_facts(piece, leadership),
            Role::Unit(kind) => self.unit_facts(piece, kind),
        };
        facts.push(Fact::new("Movement", format_args!("{} points", in_points(counter.movement))));
        let markers = shown.markers.iter().map(|&marker| (true, marker_name(marker)));
        facts.extend(fact_of_those("State", markers.chain([(view.foraging.contains(&shown.id), "foraging")])));
        facts
    }

    fn leader_facts(&self, leader: Piece, Leadership { rank, attack, defence, is_envoy }: Leadership) -> Vec<Fact> {
        let improves = |units| if units == 0 { "no bonus".into() } else { format!("+1 to {}", counted(units, "unit")) };
        let mut facts = vec![
            Fact::new("Commands", counted(self.pieces[leader].leads, "unit")),
            Fact::new("Attack", improves(attack)),
            Fact::new("Defence", improves(defence)),
            Fact::new("Seniority", format_args!("{rank}, where 1 is the most senior")),
        ];
        if is_envoy && self.roster.british.contains(leader) {
            let bonus = self.tables.alliance.envoy;
            facts.push(Fact::new("Envoy", format_args!("{bonus:+} to an Iroquois alliance, in its village")));
        }
        facts
    }

    fn unit_facts(&self, unit: Piece, kind: UnitKind) -> Vec<Fact> {
        let rating = format!("hits on {} or less", self.pieces[unit].rating);
        let mut facts = vec![Fact::new("Kind", kind_name(kind)), Fact::new("Rating", rating)];
        facts.extend(fact_of_those("Traits", self.traits(unit)));
        facts
    }

    /// What sets a unit apart besides its numbers, each with whether it applies.
    pub(super) fn traits(&self, unit: Piece) -> [(bool, &'static str); 6] {
        let roster = &self.roster;
        let may_raid = self.options.natives_and_raiding || !roster.british.contains(unit);
        [
            (roster.raiders().contains(unit) && may_raid, "raids"),
            (self.scouts().contains(unit), "scouts"),
            ((roster.natives | roster.rangers).contains(unit), "ambushes"),
            (roster.natives.contains(unit), "goes home for the winter"),
            (roster.militia.contains(unit), "may go home in winter"),
            (
                roster.drilled_troops().contains(unit) && self.tables.walls.irregular_attack < 0,
                "storms walls at full rating",
            ),
        ]
    }
}

/// A list of the words whose conditions hold, unless none does.
fn fact_of_those<'a>(label: &str, candidates: impl IntoIterator<Item = (bool, &'a str)>) -> Option<Fact> {
    let words = listed(candidates.into_iter().filter_map(|(applies, words)| applies.then_some(words)));
    (!words.is_empty()).then(|| Fact::new(label, words))
}

pub(super) fn marker_name(marker: Marker) -> &'static str {
    match marker {
        Marker::Activated => "activated",
        Marker::Reserve => "in reserve",
        Marker::Afloat => "in batteaux",
        Marker::Disordered => "disordered from landing",
        Marker::Besieged => "besieged",
        Marker::Hit => "hit once",
    }
}
