//! Each rule on both sides of its limit. Dice are given in the order that they are rolled.

mod helpers;
mod whole_games;

mod aftermath;
mod ambush;
mod appointments;
mod arrivals;
mod blockade;
mod combat;
mod commerce;
mod conquest;
mod contact;
mod correction;
mod manpower;
mod marching;
mod natives;
mod orders;
mod organisation;
mod purchases;
mod regiments;
mod retreat;
mod routes;
mod scenario;
mod sea_battle;
mod secrets;
mod sequence;
mod shipbuilding;
mod show;
mod supply;
mod supply_lines;
mod tabletop;
mod transfers;
mod turnout;
mod victory;
mod winter;
