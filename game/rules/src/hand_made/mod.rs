//! The maps and masks that a rule file can draw as text.

mod landmarks;
mod map;
mod mask;
mod text_rows;

pub use landmarks::Landmarks;
pub(crate) use landmarks::{can_be_tunnel_mouths, nearer_to_town_first};
pub(crate) use map::{MAX_GRADE, MAX_PEAKS_PER_PLOT};
pub use map::{Map, MapError};
pub use mask::{Mask, MaskError};
