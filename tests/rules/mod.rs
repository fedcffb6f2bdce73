//! Tests each rule with a scenario, and each table of chances statistically.
//!
//! Expected values are worked out from the rules as the manual gives them, never taken from the code.

mod bot_trading;
mod chances;
mod colony_events;
mod conduct;
mod formulas;
mod fortunes;
mod installing;
mod land_auction;
mod land_grant;
mod landmarks;
mod living;
mod migration;
mod moves;
mod oracle;
mod presets;
mod prices;
mod production;
mod report;
mod rule_files;
mod scaling;
mod scenario;
mod setup;
mod sizes;
mod talents;
mod teams;
mod time;
mod town;
mod trading;
mod turns;
mod walking;
mod wampus;
