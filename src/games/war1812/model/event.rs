//! What can happen. Events are stored, so they name things by id, or by a number that never changes.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    navy::NavalPlan,
    report::Report,
    terms::{CommanderNo, CourierNo, ForceNo, Halt, Order, Reason, ShipNo, Stage, Stratagem, Training, UnitNo},
};
use crate::{
    engine::Id,
    games::war1812::scenario::{Date, Day, Link, Month, Path, Quality, Service, Side, Troops},
};

/// What happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = war1812::Event)]
pub enum Event {
    /// A month began, and with it perhaps a season and a year.
    #[serde(rename = "war1812.month_began")]
    MonthBegan { month: Month },
    /// Both sides are asked to plan.
    #[serde(rename = "war1812.stage_began")]
    StageBegan { stage: Stage },
    /// A side finished planning.
    #[serde(rename = "war1812.passed")]
    Passed { side: Side },
    /// The month went on to its next move or round of battles.
    #[serde(rename = "war1812.step_began")]
    StepBegan {
        /// 0 for the war at sea, then 1 to 12 in the printed order.
        step: u8,
    },
    /// Britain's victory points changed.
    #[serde(rename = "war1812.scored")]
    Scored {
        reason: Reason,
        subject: Option<Id>,
        /// The change, in half points.
        half_points: i32,
    },
    /// The war ended. With no `winner` it is a draw.
    #[serde(rename = "war1812.ended")]
    Ended { winner: Option<Side> },
    /// A commander was created. `listed` names a historical one.
    #[serde(rename = "war1812.commander_appointed")]
    CommanderAppointed {
        commander: CommanderNo,
        side: Side,
        service: Service,
        /// His rank.
        rank: u8,
        /// His rating.
        initiative: u8,
        listed: Option<Id>,
    },
    /// A commander was posted. Without `arrives` he is there.
    #[serde(rename = "war1812.commander_posted")]
    CommanderPosted { commander: CommanderNo, force: Option<ForceNo>, waters: Option<Id>, arrives: Option<Day> },
    /// A commander reached his post.
    #[serde(rename = "war1812.commander_arrived")]
    CommanderArrived { commander: CommanderNo },
    /// A commander's initiative was settled.
    #[serde(rename = "war1812.commander_rated")]
    CommanderRated {
        commander: CommanderNo,
        /// His rating.
        initiative: u8,
        /// Whether the umpire set it, which does not use up his roll. Since revision 2.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        corrected: bool,
    },
    /// A commander was killed or captured.
    #[serde(rename = "war1812.commander_lost")]
    CommanderLost { commander: CommanderNo },
    /// The umpire brought back a lost commander.
    #[serde(rename = "war1812.commander_restored")]
    CommanderRestored { commander: CommanderNo },
    /// A region's unformed manpower changed.
    #[serde(rename = "war1812.manpower_changed")]
    ManpowerChanged {
        region: Id,
        /// The men now free for regular and volunteer regiments.
        regulars: u32,
        /// The men now free for militia regiments.
        militia: u32,
    },
    /// The British entered a region for the first time this year.
    #[serde(rename = "war1812.region_invaded")]
    RegionInvaded { region: Id },
    /// The United States formed a regiment. With `training` it takes the field two seasons later.
    #[serde(rename = "war1812.regiment_raised")]
    RegimentRaised {
        place: Id,
        kind: Troops,
        /// Its strength.
        men: u32,
        training: Option<Training>,
    },
    /// The regiment longest in training finished it.
    #[serde(rename = "war1812.training_ended")]
    TrainingEnded {},
    /// A unit came onto the map, in a new force or one that was there. It is `listed`, or of a `region` or `nation`.
    #[serde(rename = "war1812.unit_placed")]
    UnitPlaced {
        unit: UnitNo,
        side: Side,
        kind: Troops,
        /// Its strength.
        men: u32,
        quality: Quality,
        force: ForceNo,
        place: Id,
        listed: Option<Id>,
        region: Option<Id>,
        nation: Option<Id>,
    },
    /// A unit's strength changed. At 0 it leaves the map.
    #[serde(rename = "war1812.strength_changed")]
    StrengthChanged {
        unit: UnitNo,
        /// Its men before.
        from: u32,
        /// Its men now.
        to: u32,
    },
    /// A unit came through a battle, or the umpire set its quality.
    #[serde(rename = "war1812.unit_tried")]
    UnitTried {
        unit: UnitNo,
        quality: Quality,
        /// The land battles that it has fought without routing.
        battles: u8,
    },
    /// A unit went home.
    #[serde(rename = "war1812.stood_down")]
    StoodDown { unit: UnitNo },
    /// The owner chose whether a unit takes losses from want of supply first.
    #[serde(rename = "war1812.losses_assigned")]
    LossesAssigned {
        unit: UnitNo,
        /// Whether it does.
        first: bool,
    },
    /// A British arrival was moved to another season.
    #[serde(rename = "war1812.arrival_moved")]
    ArrivalMoved { arrival: Id, due: Date },
    /// A squadron came to American waters.
    #[serde(rename = "war1812.squadron_arrived")]
    SquadronArrived { listed: Option<Id> },
    /// The Royal Navy's strength changed.
    #[serde(rename = "war1812.squadrons_changed")]
    SquadronsChanged {
        /// The half squadrons that it now has for the blockade.
        half_squadrons: u32,
        /// The squadrons now on convoy duty.
        convoys: u32,
    },
    /// Half a squadron took or left its station.
    #[serde(rename = "war1812.blockade_changed")]
    BlockadeChanged {
        coast: Id,
        /// Whether it is now on station.
        blockaded: bool,
    },
    /// A ship was laid down.
    #[serde(rename = "war1812.ship_laid_down")]
    ShipLaidDown { ship: ShipNo, side: Side, yard: Id, class: Id, ready: Date },
    /// A ship was finished, or came back to the fleet.
    #[serde(rename = "war1812.ship_ready")]
    ShipReady { ship: ShipNo },
    /// A ship sailed against commerce.
    #[serde(rename = "war1812.ship_raiding")]
    ShipRaiding { ship: ShipNo },
    /// A ship was sunk, taken or burnt.
    #[serde(rename = "war1812.ship_lost")]
    ShipLost { ship: ShipNo },
    /// A side made a plan for its navy.
    #[serde(rename = "war1812.naval_plan_made")]
    NavalPlanMade { side: Side },
    /// What that plan says. It is sealed.
    #[serde(rename = "war1812.naval_plan_sealed")]
    NavalPlanSealed { side: Side, plan: NavalPlan },
    /// Both sides have passed, so a plan is now open. The events that carry it out follow.
    #[serde(rename = "war1812.naval_plan_opened")]
    NavalPlanOpened { side: Side, plan: NavalPlan },
    /// A side ordered a naval action for this month.
    #[serde(rename = "war1812.sortie_ordered")]
    SortieOrdered { side: Side, waters: Id },
    /// The next ordered action came up.
    #[serde(rename = "war1812.sortie_taken_up")]
    SortieTakenUp {},
    /// A side won a naval battle, and with it the waters.
    #[serde(rename = "war1812.waters_won")]
    WatersWon { side: Side, waters: Id },
    /// A month of the war on commerce was counted.
    #[serde(rename = "war1812.commerce_raided")]
    CommerceRaided {
        /// What warships took, to be booked next season.
        half_points: i32,
        /// Whether every coast was blockaded.
        blockaded: bool,
    },
    /// The past season's war on commerce was booked.
    #[serde(rename = "war1812.commerce_booked")]
    CommerceBooked {},
    /// A courier set out.
    #[serde(rename = "war1812.courier_sent")]
    CourierSent { courier: CourierNo, side: Side, force: ForceNo, arrives: Day },
    /// What a courier carries. It is sealed.
    #[serde(rename = "war1812.order_sealed")]
    OrderSealed { courier: CourierNo, side: Side, order: Order },
    /// An order reached its force, and is now open.
    #[serde(rename = "war1812.order_delivered")]
    OrderDelivered { courier: CourierNo, force: ForceNo, order: Order },
    /// A force turned for home after a raid or a defeat.
    #[serde(rename = "war1812.withdrew")]
    Withdrew { force: ForceNo, toward: Id },
    /// A force passed its initiative check.
    #[serde(rename = "war1812.set_out")]
    SetOut { force: ForceNo },
    /// A force began to gather boats.
    #[serde(rename = "war1812.boats_sought")]
    BoatsSought { force: ForceNo, ready: Day },
    /// A force is now part of the way along a link.
    #[serde(rename = "war1812.marched")]
    Marched {
        force: ForceNo,
        /// The link's position in the scenario's list.
        #[schema(value_type = u8)]
        link: Link,
        /// Its distance from the place that it last reached.
        miles: u16,
        /// Whether it is going back to that place.
        returning: bool,
    },
    /// A force reached a place.
    #[serde(rename = "war1812.reached")]
    Reached {
        force: ForceNo,
        place: Id,
        /// The link that it came by, or null if the umpire put it there.
        #[schema(value_type = Option<u8>)]
        link: Option<Link>,
    },
    /// A force stopped.
    #[serde(rename = "war1812.halted")]
    Halted { force: ForceNo, why: Halt },
    /// Units left a force to form a new one.
    #[serde(rename = "war1812.detached")]
    Detached {
        force: ForceNo,
        from: ForceNo,
        /// The units.
        units: Vec<UnitNo>,
    },
    /// A force joined another.
    #[serde(rename = "war1812.merged")]
    Merged { force: ForceNo, into: ForceNo },
    /// A supply line was declared. Without `ready` it is in use at once.
    #[serde(rename = "war1812.line_declared")]
    LineDeclared {
        force: ForceNo,
        source: Id,
        /// Its links from the source on, by their positions in the scenario's list.
        #[schema(value_type = Vec<u32>)]
        links: Path,
        ready: Option<Day>,
    },
    /// A new supply line was finished.
    #[serde(rename = "war1812.line_finished")]
    LineFinished { force: ForceNo },
    /// A force lost or regained its supply, or went another week without.
    #[serde(rename = "war1812.supply_changed")]
    SupplyChanged {
        force: ForceNo,
        /// Whether it is supplied.
        supplied: bool,
        /// The weeks that it has gone without.
        weeks: u8,
    },
    /// A place changed hands.
    #[serde(rename = "war1812.captured")]
    Captured { place: Id, side: Side },
    /// A place was raided.
    #[serde(rename = "war1812.raided")]
    Raided { place: Id, side: Side },
    /// A land battle began, where the first of its forces stands.
    #[serde(rename = "war1812.battle_began")]
    BattleBegan {
        near: Id,
        /// The forces of both sides.
        forces: Vec<ForceNo>,
        attacker: Option<Side>,
    },
    /// A naval battle began.
    #[serde(rename = "war1812.sea_battle_began")]
    SeaBattleBegan {
        waters: Id,
        attacker: Side,
        /// Whether the blockaders' commander is away.
        commander_absent: bool,
    },
    /// Part of a unit came out to fight.
    #[serde(rename = "war1812.turned_out")]
    TurnedOut {
        unit: UnitNo,
        /// The men who fight.
        men: u32,
    },
    /// A side told its commanders what to try when they have the advantage, or with no `stratagem` left it to them.
    #[serde(rename = "war1812.stratagem_chosen")]
    StratagemChosen { side: Side, stratagem: Option<Stratagem> },
    /// A side may try an ambush or a surprise attack.
    #[serde(rename = "war1812.advantage_gained")]
    AdvantageGained { side: Side },
    /// A side's ambush or surprise attack succeeded.
    #[serde(rename = "war1812.stratagem_succeeded")]
    StratagemSucceeded { side: Side, stratagem: Stratagem },
    /// The battle is to be fought on the table.
    #[serde(rename = "war1812.report_awaited")]
    ReportAwaited {},
    /// A side reported the battle.
    #[serde(rename = "war1812.reported")]
    Reported { side: Side, report: Box<Report> },
    /// A side disputed the report.
    #[serde(rename = "war1812.disputed")]
    Disputed { side: Side },
    /// The battle ended. With no `winner` it was drawn.
    #[serde(rename = "war1812.battle_ended")]
    BattleEnded { winner: Option<Side> },
}
