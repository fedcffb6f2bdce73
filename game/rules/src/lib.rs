//! The rules of Far Acre, as a deterministic simulation with no renderer and no I/O.
//!
//! [`Sim::step`] is the only way in. Out come a read-only [`View`] and [`Event`]s.
//!
//! ```
//! use faracre_rules::{Input, Oracle, Phase, Rules, Seat, Secret, Setup, Sim};
//!
//! let rules = Rules::preset("tournament").unwrap();
//! let mut oracle = Oracle::new(Secret::from_seed(7), &rules);
//! let mut sim = Sim::new(rules, &Setup::bots());
//!
//! sim.step(&[], &mut oracle).unwrap();
//! assert_eq!(sim.view().phase(), Phase::Landing);
//!
//! let presses = Seat::ALL.map(|seat| (seat, Input::Ready(Phase::Landing)));
//! sim.step(&presses, &mut oracle).unwrap();
//! assert_eq!(sim.view().round(), 1);
//! ```

pub mod economy;
mod entities;
mod event;
mod floor;
mod foresight;
mod input;
mod oracle;
mod phases;
mod pilot;
pub mod planet;
mod ruleset;
mod secret;
mod setup;
mod sim;
mod snapshot;
mod soundness;
mod units;
mod view;

pub use entities::{Features, Harvest, KnownGrade, Mule, Player, Plot, Post, Rig, Store, Tunnel};
pub use event::{Bolted, Event, Migrant, Refusal, SentBack};
pub use floor::{AuctionClock, Floor, Line, Role, Scale};
pub use foresight::Foresight;
pub use input::Input;
pub use oracle::{Oracle, Purpose, Question, Reveal, RevealError};
pub use phases::colony_event::{ColonyEvent, Happening};
pub use phases::development::{Development, Errand, Fortune, Stage, Turn, Wampus};
pub use phases::land_auction::{LandSales, Lot};
pub use phases::land_grant::{Claim, Grant};
pub use phases::market::{Deal, Market, Run, Trader};
pub use phases::report::{End, Outcome};
pub use phases::{Calendar, ColonyHistory, Phase};
pub use pilot::{Decision, Pilot};
pub use planet::{PlotId, Verdict};
pub use ruleset::{
    Attachment, Clocks, Difference, Differences, Impossible, Level, Mention, RuleFile, Rules, RulesError,
};
pub use secret::{Dice, Secret};
pub use setup::{NameError, Settler, Setup, Species};
pub use sim::Sim;
pub use snapshot::Snapshot;
pub use soundness::InvalidSnapshot;
pub use units::{Good, Money, PerGood, PerSeat, Seat, Ticks};
pub use view::View;
