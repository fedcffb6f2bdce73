//! The three phases of one good's market: status, declaration and trading.

mod auction;
mod collusion;
pub(super) mod declaration;
mod run;
pub(super) mod status;
pub(super) mod trading;
