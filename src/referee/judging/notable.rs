//! Picks out what an audit lists beside its checks. An entry may be forged, so nothing here trusts its shape.

use serde::Deserialize;
use serde_json::Value;

use super::{
    audit::{Absence, Agreement, Override},
    command::ServiceCommand,
    event::ServiceEvent,
    proposal::Proposal,
};
use crate::record::signature;

#[derive(Default)]
pub(super) struct Notable {
    pub overrides: Vec<Override>,
    pub agreements: Vec<Agreement>,
    pub absences: Vec<Absence>,
}

impl Notable {
    pub fn read(&mut self, seq: u64, entry: &Value) {
        let (Some(seat), command) = (entry["seat"].as_str(), &entry["command"]) else { return };
        // An umpire's act is listed even if its command is forged and has no type.
        let kind = || command["type"].as_str().unwrap_or_default().to_owned();
        let read = || ServiceCommand::shape().read(&mut signature::as_sent(command)).ok();
        let service: Option<ServiceCommand> = ServiceCommand::is_named_by(command).then(read).flatten();
        let acted_for = entry["acted_by"].is_string().then(|| seat.to_owned());
        let reason = service.as_ref().filter(|_| seat == "umpire").and_then(ServiceCommand::override_reason);
        if acted_for.is_some() || reason.is_some() {
            self.overrides.push(Override { seq, command: kind(), acted_for, reason: reason.map(str::to_owned) });
        }
        let absent = match service {
            Some(ServiceCommand::Leave { .. }) => seat.to_owned(),
            Some(ServiceCommand::ClaimTime { seat, .. } | ServiceCommand::TakeOver { seat }) => seat,
            Some(ServiceCommand::Accept {} | ServiceCommand::Propose { .. }) => {
                return self.agreements.extend(agreed_in(entry).map(|proposal| Agreement { seq, proposal }));
            }
            _ => return,
        };
        self.absences.push(Absence { seq, command: kind(), seat: absent, by: seat.to_owned() });
    }
}

/// What an entry brought about, if its consent was the last that was needed.
fn agreed_in(entry: &Value) -> Option<Proposal> {
    entry["events"].as_array()?.iter().find_map(|event| match ServiceEvent::deserialize(event).ok()? {
        ServiceEvent::TakenBack { to } => Some(Proposal::TakeBack { to }),
        ServiceEvent::WitnessReleased { key } => Some(Proposal::ReleaseWitness { key }),
        ServiceEvent::Ended { .. } => Some(Proposal::Draw {}),
        _ => None,
    })
}
