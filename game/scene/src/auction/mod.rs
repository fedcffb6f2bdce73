//! The auction hall, for markets and land alike: buyers walk up the floor, and sellers down.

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
use geometry::zoom;

pub use panel::time_left;

impl Scene<'_> {
    /// None in a land auction.
    fn good(self) -> Option<Good> {
        self.view.phase().market()
    }

    fn is_bargaining(self) -> bool {
        matches!(self.view.phase(), Phase::Bidding | Phase::Trading(_))
    }
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    c.backdrop("market/backdrop");
    c.zoomed(zoom(c), |c| {
        c.picture("market/hall", Vec2::ZERO);
        c.picture("market/awning", Vec2::ZERO).tint(scene.good().map_or(ROSE, good_colour));
        floor::lanes(c, scene);
        if let Phase::Status(_) = scene.view.phase() {
            status::paint(c, scene)
        } else {
            floor::paint(c, scene)
        }
    });
    tags::paint(c, scene);
    panel::paint(c, scene);
    cards::paint(c, scene);
    controls::paint(c, scene);
    if !c.reduces_motion() {
        c.zoomed(zoom(c), |c| floor::flights(c, scene));
    }
    notices::paint(c, scene, zoom(c).point(vec2(660.0, 62.0)));
}
