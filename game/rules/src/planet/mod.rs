//! The map and the town: where things are, how they are generated, and how a settler walks among them.

mod generate;
mod grid;
mod ground;
mod street;
mod walking;

pub use generate::deposits;
pub(crate) use generate::mountains;
pub use grid::{COLUMNS, PerPlot, PlotId, ROWS};
pub use ground::{Area, PLOT, Peak, Spot, Surface};
pub use street::{SHOP_WIDTH, STREET_END, Shop};
pub use walking::{Gait, Heading, Place, Zone};
