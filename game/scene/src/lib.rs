//! Paints a game: the map, the street, the market and the cards.
//!
//! A scene only reads the game, and offers what a player can do as hotspots. It knows nothing of menus or the
//! network: the game screen hands it those as elements to place.

#[macro_use]
extern crate faracre_core;

mod amounts;
mod auction;
mod badges;
mod board;
mod cards;
mod clock;
mod context;
pub mod ending;
pub mod figures;
mod map_geometry;
mod messages;
pub mod palette;
mod prompt;
mod scores;
mod top_bar;

use faracre_rules::Phase;
use faracre_ui::Canvas;

pub use badges::{PaintBadges, portrait, seat_badge};
pub use board::{MAP_SCROLL_KEY, planet_preview};
pub use cards::ToggleCard;
pub use context::{ConnectionStatus, GameSource, Scene};
pub use top_bar::BarControls;

/// Paints the scene that belongs to the game's current phase. A game that has ended is painted by [`ending::paint`].
pub fn paint_current_phase(c: &mut Canvas, scene: Scene, controls: BarControls) {
    match scene.view.phase() {
        Phase::Report | Phase::Ended => scores::paint_round_scores(c, scene, controls),
        Phase::Bidding | Phase::Status(_) | Phase::Declaration(_) | Phase::Trading(_) => {
            auction::paint(c, scene, controls)
        }
        _ => board::paint(c, scene, controls),
    }
}
