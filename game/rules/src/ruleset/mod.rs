//! The rule set, which holds the game's adjustable numbers, and the reading and writing of rule files.

mod attachment;
mod clocks;
mod derived;
mod differences;
mod limits;
mod load;
mod mission;
mod overlay;
mod personal;
mod planet;
mod problem;
mod reference;
mod resizing;
mod scaling;
mod section_macro;
mod sections;
mod sides;

pub use attachment::Attachment;
pub use clocks::Clocks;
pub use differences::{Difference, Differences};
pub(crate) use limits::MAX_FEATURES_OF_A_KIND;
pub use load::{FileReference, RuleFile, RulesError};
pub use mission::{Goal, Mission, Rival, Translations};
pub(crate) use personal::{Needs, PersonalEvent};
pub(crate) use planet::Planet;
pub use sections::{Level, Rules};
