//! Forecasts the next few rounds roughly, with the rules' own formulas.

mod colony;
mod holding;
mod smithore;
mod staples;

pub use colony::ColonyModel;
pub use holding::worth_of_waiting;
pub use smithore::SmithoreForecast;
pub use staples::StapleForecast;
