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
mod grid;
mod input;
mod oracle;
mod per_seat;
mod phases;
mod pilot;
pub mod planet;
mod ruleset;
mod seat;
mod secret;
mod setup;
mod short_list;
mod sim;
mod snapshot;
mod soundness;
mod transitional;
mod units;
mod view;

pub use entities::{
    Features, Harvest, KnownGrade, MiningRig, Mule, MuleLocation, Player, Plot, Store, Tunnel,
};
pub use event::{BoltReason, Event, Migrant, Refusal, SentBack};
pub use floor::{AuctionClock, Floor, Line, Role, Scale};
pub use foresight::Prediction;
pub use grid::{Grid, NoSuchPlot, PlotId, PlotSet};
pub use input::Input;
pub use oracle::{Oracle, Purpose, Question, Reveal, RevealError};
pub use per_seat::PerSeat;
pub use phases::colony_event::{ColonyEvent, ColonyEventReport};
pub use phases::development::{Development, Errand, Fortune, Stage, Turn, Wampus};
pub use phases::land_auction::{LandSales, Lot};
pub use phases::land_grant::{Claim, Grant};
pub use phases::market::{Deal, Market, Run, Trader};
pub use phases::report::{End, Outcome};
pub use phases::{Calendar, ColonyHistory, Phase};
pub use pilot::{Decision, Pilot};
pub use planet::Verdict;
pub use ruleset::{
    Attachment, Clocks, Difference, Differences, FileReference, Level, RuleFile, Rules, RulesError,
    UnplayableRules,
};
pub use seat::{InvalidSeatCount, NoSuchSeat, Seat, SeatCount, SeatIter};
pub use secret::{Dice, Secret};
pub use setup::{NameError, Settler, Setup, SetupError, Species};
pub use sim::Sim;
pub use snapshot::Snapshot;
pub use soundness::InvalidSnapshot;
pub use units::{Good, Money, PerGood, Ticks};
pub use view::View;

// TRANSITIONAL
pub use {FileReference as Mention, MiningRig as Rig, MuleLocation as Post, UnplayableRules as Impossible};
