//! The board: the map, the strip beneath it, and the players' cards.

mod briefing;
mod cards;
mod features;
mod happening;
mod house_rules;
mod inspector;
mod land_grant;
mod life;
mod map;
mod preview;
mod street;
mod strip;
mod tending;
mod tooltip;
mod walkers;

use bevy::prelude::*;
use faracre_rules::planet::{PLOT, Spot};
use faracre_rules::{Phase, PlotId};

pub use map::paint_plot;
pub use preview::preview;

use super::{Scene, notices};
use crate::canvas::palette::GOLD;
use crate::canvas::{Canvas, Zoom, around, rect};
use crate::controls::{Device, Wish};

/// In the map's own units, which are the wide board's.
const MAP: Rect = rect(16.0, 60.0, 936.0, 520.0);
const PLOT_SIZE: f32 = 104.0;

fn map_zoom(c: &Canvas) -> Zoom {
    c.pick(Zoom::default(), Zoom::pinning(MAP.min, vec2(4.0, 46.0), 0.5))
}

fn on_the_map(c: &mut Canvas, paint: impl FnOnce(&mut Canvas)) {
    c.zoomed(map_zoom(c), paint);
}

fn strip_area(c: &Canvas) -> Rect {
    c.pick(rect(16.0, 590.0, 936.0, 124.0), rect(4.0, 310.0, 836.0, 78.0))
}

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
    let pointer = map_zoom(c).undo(c.pointer?);
    PlotId::all().find(|&plot| area_of(plot).contains(pointer))
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    let phase = scene.view.phase();
    let is_grant = matches!(phase, Phase::RoundStart | Phase::LandGrant);
    on_the_map(c, |c| {
        c.group(happening::tremor(scene), 1.0, |c| map::paint(c, scene));
        for plot in PlotId::all().filter(|_| !scene.is_watching()) {
            let wish =
                if is_grant && c.device == Device::Finger { Wish::Mark(plot) } else { Wish::Plot(plot) };
            c.hotspot(area_of(plot), wish.into());
        }
    });
    match phase {
        _ if is_grant => land_grant::paint(c, scene),
        Phase::LandOffer => land_grant::paint_offer(c, scene),
        Phase::Development => {
            street::paint(c, scene);
            walkers::paint(c, scene);
        }
        Phase::Production => strip::production(c, scene),
        _ => happening::paint(c, scene),
    }
    if phase == Phase::Landing {
        house_rules::paint(c, scene);
    }
    walkers::flourishes(c, scene);
    if let Some(plot) = scene.show.hinted {
        on_the_map(c, |c| {
            c.panel(area_of(plot), Srgba::NONE).border(8.0, GOLD);
            c.art("icon/bulb", centre_of(plot)).scale(2.0).tint(GOLD);
        });
    }
    cards::paint(c, scene);
    if !is_grant && phase != Phase::Landing {
        tooltip::paint(c, scene);
    }
    briefing::paint(c, scene);
    match c.is_compact() {
        // A phone's map has no room to spare, so there they cover the last card.
        true => notices::paint_those(c, scene, vec2(658.5, 244.0), vec2(363.0, 62.0), |_| true),
        false => {
            let top = vec2(MAP.center().x, MAP.min.y + 8.0);
            notices::paint_those(c, scene, top, Vec2::ZERO, |notice| !notices::is_speech(notice))
        }
    }
}
