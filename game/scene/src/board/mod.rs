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
use faracre_ui::{Canvas, DeviceKind};

use crate::context::Scene;
use crate::notices;
use geometry::{MAP_AREA, plot_area, plot_centre_on_map, with_map_zoom};

pub use map::paint_plot;
pub use preview::paint_planet_preview;

pub fn paint(c: &mut Canvas, scene: Scene) {
    let phase = scene.view.phase();
    let is_grant = matches!(phase, Phase::RoundStart | Phase::LandGrant);
    with_map_zoom(c, |c| {
        c.with_shift_and_fade(colony_event::shake_offset(scene), 1.0, |c| map::paint(c, scene));
        for plot in scene.view.plots().filter(|_| !scene.is_spectating()) {
            let intent = if is_grant && c.devices.device == DeviceKind::Finger {
                PlayerIntent::Mark(plot)
            } else {
                PlayerIntent::Plot(plot)
            };
            c.add_hotspot(plot_area(plot), intent);
        }
    });
    match phase {
        _ if is_grant => land_grant::paint(c, scene),
        Phase::LandOffer => land_grant::paint_plot_up_for_auction(c, scene),
        Phase::Development => {
            street::paint(c, scene);
            walkers::paint(c, scene);
        }
        Phase::Production => strip::paint_production(c, scene),
        _ => colony_event::paint(c, scene),
    }
    if phase == Phase::Landing {
        house_rules::paint_house_rules_card(c, scene);
    }
    walkers::paint_visual_effects(c, scene);
    if let Some(plot) = scene.presentation.hinted {
        with_map_zoom(c, |c| {
            c.panel(plot_area(plot), Srgba::NONE).border(8.0, GOLD);
            c.picture("icon/bulb", plot_centre_on_map(plot)).raster_scale(2.0).tint(GOLD);
        });
    }
    cards::paint_player_cards(c, scene);
    if !is_grant && phase != Phase::Landing {
        tooltip::paint(c, scene);
    }
    briefing::paint_turn_briefing(c, scene);
    match c.is_compact() {
        // A phone's map has no room to spare, so there the notices cover the last player's card.
        true => notices::paint_filtered_notices(c, scene, vec2(658.5, 244.0), vec2(363.0, 62.0), |_| true),
        false => {
            let top = vec2(MAP_AREA.center().x, MAP_AREA.min.y + 8.0);
            notices::paint_filtered_notices(c, scene, top, Vec2::ZERO, |notice| {
                !notices::fits_speech_bubble(notice)
            })
        }
    }
}
