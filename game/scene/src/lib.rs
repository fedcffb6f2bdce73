//! Paints a game: the map, the street, the market and the cards.
//!
//! A scene only reads the game, and offers what a player can do as hotspots. It knows nothing of menus or the
//! network: the game screen hands it those as elements to place.

#[macro_use]
extern crate faracre_core;

mod amounts;
mod auction;
mod auction_choices;
mod badges;
mod board;
mod cards;
mod clock;
mod context;
pub mod ending;
mod estate;
pub mod figures;
pub mod goals;
mod map_geometry;
mod messages;
mod overlays;
pub mod palette;
mod prices;
mod prompt;
mod scores;
mod teams;
mod top_bar;

use faracre_rules::Phase;
use faracre_ui::Canvas;
use faracre_ui::layout::SplitRect;

pub use badges::{PaintBadges, portrait, seat_badge};
pub use board::{MAP_SCROLL_KEY, paint_still_map, planet_preview};
pub use context::{ConnectionStatus, GameSource, Scene};
pub use estate::estate;
pub use map_geometry::MapGeometry;
pub use top_bar::{BarControls, with_unread_count};

/// Paints the scene that belongs to the game's current phase. A game that has ended is painted by [`ending::paint`].
pub fn paint_current_phase(c: &mut Canvas, scene: Scene, controls: BarControls) {
    match scene.view.phase() {
        // The last report would give the winner away, so the ending's scenery stands in for it.
        _ if scene.view.history().outcome.is_some() => return ending::paint_backdrop(c, scene),
        Phase::Report => scores::paint_round_scores(c, scene, controls),
        Phase::Bidding | Phase::Status(_) | Phase::Declaration(_) | Phase::Trading(_) => {
            auction::paint(c, scene, controls)
        }
        _ => return board::paint(c, scene, controls),
    }
    let mut under_bar = c.full_area();
    under_bar.cut_top(top_bar::TopBar::height_in(c.viewport()), top_bar::GAME_GAP);
    overlays::paint_recap(c, scene, under_bar);
}
