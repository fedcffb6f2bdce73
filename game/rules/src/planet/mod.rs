//! The map and the town: where things are, how they are generated, and how a settler walks among them.

mod code;
mod crystite;
mod estates;
mod fairness;
mod generate;
mod ground;
mod landmarks;
mod map;
mod mask;
mod mountains;
mod street;
mod text_rows;
mod walking;
mod worth;

pub use code::{CodeError, PlanetCode};
pub use fairness::{Check, CheckResult, Verdict};
pub use generate::{Layout, deposits};
pub use ground::{Area, PLOT, Peak, Spot, Surface};
pub use landmarks::Landmarks;
pub(crate) use landmarks::suits_a_tunnel;
pub use map::{Map, MapError};
pub use mask::{Mask, MaskError};
pub(crate) use mountains::mountains;
pub use street::{SHOP_WIDTH, STREET_END, Shop};
pub use walking::{Gait, Heading, Place, Zone};
pub(crate) use worth::best_use;

pub use crate::grid::{Grid, PerPlot, PlotId, PlotSet};

// TRANSITIONAL
pub use CheckResult as Reading;
pub const ROWS: i32 = 5;
pub const COLUMNS: i32 = 9;
