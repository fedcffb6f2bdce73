//! Paints a game: the map, the street, the market and the cards.
//!
//! A scene only reads the game, and offers what a player can do as hotspots. It knows nothing of menus or the
//! network: the game screen adds those round it.

#[macro_use]
extern crate faracre_core;

mod auction;
mod badges;
mod board;
mod context;
pub mod ending;
pub mod figures;
mod notices;
pub mod palette;
mod prompt;
mod scores;
mod seat_tag;
pub mod top_bar;

use faracre_rules::Phase;
use faracre_ui::Canvas;

pub use badges::PaintBadges;
pub use board::paint_planet_preview;
pub use context::{ConnectionStatus, GameSource, Scene};

/// Paints the scene that belongs to the game's current phase.
pub fn paint_current_phase(c: &mut Canvas, scene: Scene) {
    match scene.view.phase() {
        Phase::Ended => return ending::paint(c, scene),
        Phase::Report => scores::paint_round_scores(c, scene),
        Phase::Bidding | Phase::Status(_) | Phase::Declaration(_) | Phase::Trading(_) => {
            auction::paint(c, scene)
        }
        _ => board::paint(c, scene),
    }
    top_bar::paint(c, scene);
}
