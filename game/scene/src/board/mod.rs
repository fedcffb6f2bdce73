//! Paints the board: the map, the strip beneath it, and the players' cards.

mod briefing;
mod cards;
mod colony_event;
mod features;
mod geometry;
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
use faracre_rules::Phase;
use faracre_session::PlayerIntent;
use faracre_ui::palette::GOLD;
use faracre_ui::{Canvas, Device};

use crate::context::Scene;
use crate::notices;
use geometry::{MAP, area_of, centre_of, on_the_map};

pub use map::paint_plot;
pub use preview::paint_planet_preview;

pub fn paint(c: &mut Canvas, scene: Scene) {
    let phase = scene.view.phase();
    let is_grant = matches!(phase, Phase::RoundStart | Phase::LandGrant);
    on_the_map(c, |c| {
        c.group(colony_event::shake_offset(scene), 1.0, |c| map::paint(c, scene));
        for plot in scene.view.plots().filter(|_| !scene.is_watching()) {
            let intent = if is_grant && c.devices.device == Device::Finger {
                PlayerIntent::Mark(plot)
            } else {
                PlayerIntent::Plot(plot)
            };
            c.hotspot(area_of(plot), intent);
        }
    });
    match phase {
        _ if is_grant => land_grant::paint(c, scene),
        Phase::LandOffer => land_grant::paint_land_offer(c, scene),
        Phase::Development => {
            street::paint(c, scene);
            walkers::paint(c, scene);
        }
        Phase::Production => strip::paint_production(c, scene),
        _ => colony_event::paint(c, scene),
    }
    if phase == Phase::Landing {
        house_rules::paint(c, scene);
    }
    walkers::paint_visual_effects(c, scene);
    if let Some(plot) = scene.presentation.hinted {
        on_the_map(c, |c| {
            c.panel(area_of(plot), Srgba::NONE).border(8.0, GOLD);
            c.picture("icon/bulb", centre_of(plot)).scale(2.0).tint(GOLD);
        });
    }
    cards::paint(c, scene);
    if !is_grant && phase != Phase::Landing {
        tooltip::paint(c, scene);
    }
    briefing::paint(c, scene);
    match c.is_compact() {
        // A phone's map has no room to spare, so there the notices cover the last player's card.
        true => notices::paint_matching(c, scene, vec2(658.5, 244.0), vec2(363.0, 62.0), |_| true),
        false => {
            let top = vec2(MAP.center().x, MAP.min.y + 8.0);
            notices::paint_matching(c, scene, top, Vec2::ZERO, |notice| !notices::is_speech(notice))
        }
    }
}
