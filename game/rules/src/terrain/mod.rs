//! The ground that settlers walk on: plots, positions on the map, the town's street, and walking itself.

mod ground;
mod plot;
mod street;
mod walking;

pub use ground::{Area, PLOT_SIDE, Peak, Spot, Surface};
pub use plot::{KnownGrade, Plot, Reserves};
pub use street::{SHOP_WIDTH, STREET_END, Shop};
pub use walking::{Gait, Heading, Place, Zone};
