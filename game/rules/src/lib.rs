//! The rules of Far Acre, as a deterministic simulation with no renderer and no I/O.
//!
//! A [`Sim`] is one game. Each step takes the players' [`Input`]s and an [`Oracle`], which answers every random
//! draw. After a step you can read the state through a [`View`], and what happened as [`Event`]s. The same rules,
//! inputs and answers give the same game on every machine, which is all that replays and online play rely on.
//!
//! # A whole game
//!
//! Three players take the first plot that they can get, and otherwise only press to move on.
//!
//! ```
//! use faracre_rules::{Claim, Input, Oracle, Phase, Rules, Seat, Secret, Setup, Sim, Stage, Ticks, View};
//!
//! fn choose_input(view: View, seat: Seat) -> Option<Input> {
//!     match view.phase() {
//!         _ if !view.awaits(seat) => None,
//!         Phase::LandGrant if view.claim(seat) != Claim::None => None,
//!         Phase::LandGrant => view.land().free().find(|&plot| view.grant().is_ahead(plot)).map(Input::Claim),
//!         Phase::Development if view.turn(seat).stage == Stage::Walking => None,
//!         phase => Some(Input::Ready(phase)),
//!     }
//! }
//!
//! let rules = Rules::from_toml("extends = 'beginner'\nseats = 3\nrounds = 2")?;
//! let setup = Setup::bots_for(&rules);
//! let mut oracle = Oracle::new(Secret::from_seed(7), &rules);
//! let mut sim = Sim::new(rules, &setup);
//!
//! while sim.view().phase() != Phase::Ended {
//!     let view = sim.view();
//!     let inputs: Vec<_> = view.seats().filter_map(|seat| Some((seat, choose_input(view, seat)?))).collect();
//!     // This skips ahead to the next tick on which something happens.
//!     sim.step_up_to(Ticks::SECOND, &inputs, &mut oracle)?;
//! }
//!
//! let view = sim.view();
//! for (seat, settler) in setup.settlers.entries() {
//!     println!("{}. {}: ${}", view.place(seat), settler.name, view.player(seat).score.total().0);
//!     assert!(view.land().estate(seat).plots >= 1);
//! }
//! assert_eq!(view.round(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A tour of the source
//!
//! Each row of modules imports only from the rows above it, and from modules named before it in its own row.
//!
//! | Modules | What they hold |
//! |---|---|
//! | `units`, `good`, `species`, `climate`, `printable`, `seat`, `per_seat`, `grid`, `secret`, `luck` | Words: [`Money`], [`Seat`], [`PlotId`] |
//! | `hand_made`, `ruleset`, `talent`, `setup` | What a game starts from: the [`Rules`], read from TOML, and the [`Setup`] |
//! | `terrain`, `state`, `input`, `event` | Plain data: walking, all that a [`Snapshot`] holds, and what goes in and out |
//! | [`economy`], [`planet`] | Pure functions: output, prices and scores, and the planet generator |
//! | `playability`, `validation`, `daily` | Checks on rules and snapshots that come from outside, and each day's challenge |
//! | `oracle`, `entities`, `view` | How systems get random answers and reach the entities, and how others read them |
//! | `prediction`, `pilot`, `goals` | What a guest, a bot and a mission build on a view |
//! | `phases` | The systems, in one module for each [`Phase`]. `phases/order.rs` lists them all |
//! | `sim` | The step, which runs the current phase and moves on to the next |
//!
//! To find a rule, start from its phase in `phases/order.rs`, or search for its key in `assets/rules/standard.toml`.

mod climate;
mod daily;
pub mod economy;
mod entities;
mod event;
mod goals;
mod good;
mod grid;
mod hand_made;
mod input;
mod luck;
mod oracle;
mod per_seat;
mod phases;
mod pilot;
pub mod planet;
mod playability;
mod prediction;
mod printable;
mod ruleset;
mod seat;
mod secret;
mod setup;
mod short_list;
mod sim;
mod species;
mod state;
mod talent;
mod terrain;
mod units;
mod validation;
mod view;

pub use climate::Climate;
pub use daily::DailyChallenge;
pub use event::{BoltReason, Event, Migrant, Refusal, SendBackReason, VisibleEvents, WildlifeChange};
pub use goals::{GoalProgress, GoalTally};
pub use good::{Good, MARKET_ORDER, PerGood};
pub use grid::{Grid, NoSuchPlot, PlotId, PlotSet};
pub use input::Input;
pub use luck::{Purpose, Question};
pub use oracle::{Oracle, Reveal, RevealError};
pub use per_seat::PerSeat;
pub use pilot::{Decision, Pilot};
pub use playability::UnplayableRules;
pub use prediction::Prediction;
pub use printable::is_printable;
pub use ruleset::{
    Attachment, Clocks, Difference, Differences, FileReference, Goal, Level, Mission, Rival, RuleFile, Rules,
    RulesError, Translations,
};
pub use seat::{InvalidSeatCount, NoSuchSeat, Seat, SeatCount, SeatIter};
pub use secret::{Dice, DiceKey, Secret};
pub use setup::{NameError, Settler, Setup, SetupError};
pub use sim::Sim;
pub use species::Species;
pub use state::{
    AuctionClock, Calendar, Claim, ColonyEvent, ColonyEventReport, ColonyHistory, Conduct, Deal, Development,
    End, Errand, Features, Floor, Fortune, Grant, Harvest, LandSales, Line, Lot, Market, MiningRig, Mule,
    MuleLocation, Outcome, Phase, Player, Role, Run, Scale, Snapshot, Stage, Store, Trader, Tunnel, Turn,
    Verdict, Wampus,
};
pub use talent::{Talent, TalentGain, Talents};
pub use terrain::{KnownGrade, Plot};
pub use units::{Money, Ticks};
pub use validation::InvalidSnapshot;
pub use view::View;
