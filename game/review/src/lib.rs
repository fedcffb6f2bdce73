//! Reviews one seat's play in a recorded game. `docs/playing/review.md` describes the method.
//!
//! The game is cut into decisions: each claim, auction, turn and market. Each is played again from where it began,
//! once with the player's own inputs and once by the master, on luck and Crystite that are only imagined. So nothing
//! that the player couldn't know can count against them.

mod choice;
mod decision;
mod explanation;
mod luck;
mod phrase;
mod reenactment;
mod reviewer;
mod trial;

pub use decision::Topic;
pub use explanation::Explanation;
pub use luck::Luck;
pub use phrase::{Argument, Phrase};
pub use reviewer::{Moment, Review, Reviewer};
