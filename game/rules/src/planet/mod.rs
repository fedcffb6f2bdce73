//! Generates a planet and checks its fairness. This module also gathers the public types that describe the map.

mod code;
mod crystite;
mod estates;
mod fairness;
mod generate;
mod landmarks;
mod layout;
mod mountains;
mod worth;

pub use code::{CodeError, PlanetCode};
pub use generate::starting_crystite_grades;
pub use layout::PlanetLayout;
pub(crate) use mountains::mountains;
pub(crate) use worth::best_paying_good;

pub use crate::grid::{Grid, PerPlot, PlotId, PlotSet};
pub use crate::hand_made::{
    Landmarks, MAX_GRADE, MAX_PLOTS_PER_ESTATE, Map, MapError, Mask, MaskError, cell_name,
};
pub use crate::state::{Check, CheckResult, Verdict};
pub use crate::terrain::{
    Area, Gait, Heading, PLOT_SIDE, Peak, Place, SHOP_WIDTH, STREET_END, Shop, Spot, Surface, Zone,
};
