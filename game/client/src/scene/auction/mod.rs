//! The auction hall, for markets and land alike: buyers walk up the floor, and sellers down.

mod cards;
mod controls;
mod floor;
mod panel;
mod status;
mod tags;

use bevy::prelude::*;
use faracre_rules::{Good, Money, Phase, Scale, Seat};

pub use panel::time_left;

use super::{Scene, notices};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, Zoom};

// In the hall's own units, which are the wide board's.
const LEFT: f32 = 296.0;
const RIGHT: f32 = 1094.0;
/// The heights of the store's two lines.
const TOP: f32 = 190.0;
const BOTTOM: f32 = 470.0;
const FOOT: f32 = 566.0;

fn zoom(c: &Canvas) -> Zoom {
    c.pick(Zoom::default(), Zoom::pinning(vec2(214.0, 54.0), vec2(170.0, 44.0), 0.55))
}

fn lane(seat: Seat) -> f32 {
    394.0 + 196.0 * seat.index() as f32
}

/// The steps under the scale are squeezed, to keep waiting buyers clear of the cards.
fn height_of(scale: Scale, price: Money) -> f32 {
    let steps = (price - scale.low).0 as f32 / scale.step.0 as f32;
    BOTTOM
        - if steps < 0.0 {
            steps * 18.0 / scale.buyers_below as f32
        } else {
            steps * (BOTTOM - TOP) / scale.steps as f32
        }
}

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
        c.art("market/hall", Vec2::ZERO);
        c.art("market/awning", Vec2::ZERO).tint(scene.good().map_or(ROSE, good_colour));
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
    if !c.is_calm {
        c.zoomed(zoom(c), |c| floor::flights(c, scene));
    }
    notices::paint(c, scene, zoom(c).point(vec2(660.0, 62.0)));
}
