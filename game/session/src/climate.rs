//! Finds the files that a climate has in place of the desert's.

use faracre_platform::{Backend, Platform};
use faracre_rules::Climate;

/// Returns the climate, or the desert for as long as a browser lacks the climate's files. Asking starts their download.
pub fn available_climate(climate: Climate) -> Climate {
    let has_come = || Platform::read_asset(&format!("climates/{}/map/ripple.svg", climate.key())).is_some();
    if climate == Climate::Desert || has_come() { climate } else { Climate::Desert }
}

/// Returns the name of a climate's own version of a picture. `docs/modding/art.md` lists the pictures that have one.
pub fn climate_picture(climate: Climate, name: &str) -> String {
    if climate == Climate::Desert { name.into() } else { format!("climates/{}/{name}", climate.key()) }
}
