//! Forecasts the next few rounds roughly, with the rules' own formulas.

mod colony;
mod ore_holding;
mod smithore;
mod staples;

pub use colony::ColonyModel;
pub use ore_holding::worth_of_holding_ore;
pub use smithore::SmithoreForecast;
pub use staples::StapleForecast;
