//! The maps and masks that a rule file can draw as text.

mod estate_lines;
mod landmarks;
mod map;
mod mask;
mod text_rows;

pub use estate_lines::cell_name;
pub use landmarks::Landmarks;
pub(crate) use landmarks::{can_be_tunnel_mouths, can_start_a_storm, nearer_to_town_first};
pub(crate) use map::MAX_PEAKS_PER_PLOT;
pub use map::{MAX_GRADE, MAX_PLOTS_PER_ESTATE, Map, MapError};
pub use mask::{Mask, MaskError};
