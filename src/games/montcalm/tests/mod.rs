//! Each rule on both sides of its limit. Dice are given in the order that they are rolled.

mod helpers;
mod whole_games;

mod activation;
mod aftermath;
mod alliance;
mod batteaux;
mod battle;
mod bot;
mod capture;
mod command_table;
mod compose;
mod correction;
mod expedition;
mod fire;
mod forage;
mod force;
mod interphase;
mod movement;
mod raiding;
mod ratings;
mod reading;
mod reinforcements;
mod relief;
mod retreat;
mod routes;
mod scenario;
mod sequence;
mod shipping;
mod show;
mod siege;
mod supply;
mod traveller;
mod victory;
mod winter;
mod woodcraft;
