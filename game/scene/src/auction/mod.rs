//! Paints the auction hall, for both goods and land. Buyers walk up its floor, and sellers walk down.

mod cards;
mod controls;
mod floor;
mod geometry;
mod panel;
mod status;
mod tags;

use bevy::prelude::*;
use faracre_rules::{Good, Phase};
use faracre_ui::Canvas;

use crate::context::Scene;
use crate::notices;
use crate::palette::*;
use geometry::hall_zoom;

pub use panel::clock_reading;

impl Scene<'_> {
    /// Returns the good that is being traded, or `None` in a land auction.
    fn traded_good(self) -> Option<Good> {
        self.view.phase().market()
    }

    /// Returns whether the players can move their prices now.
    fn can_move_prices(self) -> bool {
        matches!(self.view.phase(), Phase::Bidding | Phase::Trading(_))
    }
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    c.backdrop("market/backdrop");
    c.with_zoom(hall_zoom(c), |c| {
        c.picture("market/hall", Vec2::ZERO);
        c.picture("market/awning", Vec2::ZERO).tint(scene.traded_good().map_or(ROSE, good_colour));
        floor::paint_lanes_and_store_stock(c, scene);
        if let Phase::Status(_) = scene.view.phase() {
            status::paint_stock_changes(c, scene)
        } else {
            floor::paint(c, scene)
        }
    });
    tags::paint_price_tags_and_trade_log(c, scene);
    panel::paint(c, scene);
    cards::paint(c, scene);
    controls::paint(c, scene);
    if !c.reduces_motion() {
        c.with_zoom(hall_zoom(c), |c| floor::paint_flying_goods(c, scene));
    }
    notices::paint(c, scene, hall_zoom(c).apply_to_point(vec2(660.0, 62.0)));
}
