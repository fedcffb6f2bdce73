//! The ground that settlers walk on: plots, positions on the map, the town's street, and walking itself.

mod gait;
mod ground;
mod plot;
mod street;
mod walking;

pub use gait::{Gait, Leg};
pub use ground::{Area, PLOT_SIDE, Peak, Spot, Surface};
pub use plot::{KnownGrade, Plot, Reserves};
pub use street::{SHOP_WIDTH, STREET_END, Shop};
pub use walking::{Heading, Place, Zone};
