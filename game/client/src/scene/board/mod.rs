//! The board: the map, the strip beneath it, and the players' cards.

mod advice;
mod briefing;
mod cards;
mod happening;
mod inspector;
mod land_grant;
mod map;
mod street;
mod strip;
mod walkers;

use bevy::prelude::*;
use faracre_rules::planet::{PLOT, Spot};
use faracre_rules::{Phase, PlotId};

pub use map::paint_plot;

use super::{Scene, notices};
use crate::canvas::{Canvas, around, rect};

const MAP: Rect = rect(16.0, 60.0, 936.0, 520.0);
const STRIP: Rect = rect(16.0, 590.0, 936.0, 124.0);
const PLOT_SIZE: f32 = 104.0;

fn on_map(spot: Spot) -> Vec2 {
    MAP.min + vec2(spot.x as f32, spot.y as f32) * PLOT_SIZE / PLOT as f32
}

fn centre_of(plot: PlotId) -> Vec2 {
    on_map(Spot::centre_of(plot))
}

fn area_of(plot: PlotId) -> Rect {
    around(centre_of(plot), PLOT_SIZE, PLOT_SIZE)
}

fn hovered_plot(c: &Canvas) -> Option<PlotId> {
    PlotId::all().find(|&plot| c.is_hovered(area_of(plot)))
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    c.group(happening::tremor(scene), 1.0, |c| map::paint(c, scene));
    match scene.view.phase() {
        Phase::RoundStart | Phase::LandGrant => land_grant::paint(c, scene),
        Phase::LandOffer => land_grant::paint_offer(c, scene),
        Phase::Development => {
            street::paint(c, scene);
            walkers::paint(c, scene);
        }
        Phase::Production => strip::production(c, scene),
        _ => happening::paint(c, scene),
    }
    walkers::flourishes(c, scene);
    cards::paint(c, scene);
    if matches!(
        scene.view.phase(),
        Phase::LandOffer | Phase::Development | Phase::Production | Phase::ColonyEvent
    ) {
        inspector::tooltip(c, scene);
    }
    briefing::paint(c, scene);
    notices::paint(c, scene, vec2(MAP.center().x, MAP.min.y + 8.0));
}
