//! Paints the board: the map, the strip of what to do in this phase, and the players' cards.

mod arrangement;
mod briefing;
mod camera;
mod colony_event;
mod event_animation;
mod features;
mod house_rules;
mod inspector;
mod land_grant;
mod life;
mod map;
mod markers;
mod orders;
mod preview;
mod shops;
mod street;
mod strip;
mod tending;
mod tooltip;
mod walkers;

use std::cell::Cell;

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_rules::{Errand, Phase, PlotId};
use faracre_session::PlayerIntent;
use faracre_ui::layout::drawing;
use faracre_ui::{Canvas, DeviceKind};

use crate::context::Scene;
use crate::overlays;
use crate::palette::*;
use crate::top_bar::{BarControls, GAME_GAP};

pub use camera::MAP_SCROLL_KEY;
pub use inspector::yield_tiles;
pub use map::paint_plot;
pub use preview::{paint_still_map, planet_preview};

pub fn paint(c: &mut Canvas, scene: Scene, controls: BarControls) {
    // What floats over the map is painted last, and needs to know where the map came to lie.
    let placed = Cell::new(None);
    let map = drawing(|c, area| placed.set(Some(camera::paint_map_in(c, scene, area, paint_on_map))));
    let strip = drawing(|c, area| paint_strip(c, scene, area, placed.get().and_then(|view| view.hovered)));
    let board = arrangement::arrange(c, scene, controls, map, strip);
    c.show(c.full_area(), board);

    let (Some(mut map_view), phase) = (placed.get(), scene.view.phase()) else { return };
    // An upright phone's map is too narrow for a card, so cards may lie over the column beside it too.
    if c.viewport().is_narrow() && c.viewport().is_upright() {
        map_view.area.max.x = c.full_area().max.x - GAME_GAP;
    }
    if phase == Phase::Landing {
        house_rules::paint_house_rules_card(c, scene, map_view.area);
    }
    briefing::paint_fortune_card(c, scene, map_view);
    if !is_land_grant(scene) && phase != Phase::Landing {
        tooltip::paint(c, scene, map_view);
    }
    overlays::paint_gavel(c, scene, map_view.area, |plot| {
        map_view.zoom.apply_to_point(scene.map.centre_of(plot)).y
    });
    // Both cards may want the top of the map, and a plot that was won or lost matters more.
    if briefing::open_fortune(scene).is_none_or(|fortune| fortune.plot.is_none())
        && scene.presentation.auction_result.is_none()
    {
        overlays::paint_recap(c, scene, map_view.area);
    }
}

fn is_land_grant(scene: Scene) -> bool {
    matches!(scene.view.phase(), Phase::RoundStart | Phase::LandGrant)
}

/// Paints all that is drawn in the map's units.
fn paint_on_map(c: &mut Canvas, scene: Scene) {
    c.with_shift_and_fade(colony_event::shake_offset(scene), 1.0, |c| map::paint(c, scene));
    add_plot_hotspots(c, scene);
    match scene.view.phase() {
        Phase::RoundStart | Phase::LandGrant => land_grant::paint_on_map(c, scene),
        Phase::LandOffer => land_grant::paint_for_sale_sign(c, scene),
        Phase::Development => walkers::paint_on_map(c, scene),
        Phase::Production => {}
        _ => event_animation::paint(c, scene),
    }
    let is_in_use =
        tending::tendable_plot(scene).or(scene.controller.plot_awaiting_order(scene.view)).is_some();
    let sold = scene
        .presentation
        .auction_result
        .map(|(_, result)| result.plot)
        .filter(|_| scene.view.phase() != Phase::LandOffer);
    let inspected = scene.controller.inspected.filter(|_| c.devices.pointer.is_none() || is_in_use).or(sold);
    if let Some(plot) = inspected.or(briefing::open_fortune(scene).and_then(|fortune| fortune.plot)) {
        markers::paint_selection_brackets(c, scene, plot);
    }
    walkers::paint_visual_effects_on_map(c, scene);
    if let Some(plot) = scene.presentation.hinted {
        c.panel(scene.map.area_of(plot), Srgba::NONE).border(8.0, GOLD);
        c.picture("icon/bulb", scene.map.centre_of(plot)).raster_scale(2.0).tint(GOLD);
    }
}

fn add_plot_hotspots(c: &mut Canvas, scene: Scene) {
    let (land, is_grant, turn) = (scene.view.land(), is_land_grant(scene), scene.view.turn(scene.me));
    for plot in scene.view.plots().filter(|_| !scene.is_spectating()) {
        let intent = if is_grant && c.devices.device == DeviceKind::Finger {
            PlayerIntent::Mark(plot)
        } else {
            PlayerIntent::Plot(plot)
        };
        let label =
            if c.list.is_described { inspector::describe_plot(scene, &land, plot) } else { String::new() };
        // Tab stops only at the plots that the player can do something with.
        c.add_hotspot(scene.map.area_of(plot), intent).labelled(label).is_tab_stop = match scene.view.phase()
        {
            _ if is_grant => land[plot].owner.is_none() && !plot.is_town() && !land[plot].is_lake,
            Phase::Development => land[plot].owner == Some(scene.me) || turn.assay == Errand::Sent,
            _ => false,
        };
    }
}

fn paint_strip(c: &mut Canvas, scene: Scene, area: Rect, hovered: Option<PlotId>) {
    let strip = match scene.view.phase() {
        Phase::RoundStart | Phase::LandGrant => land_grant::strip(c, scene, hovered),
        Phase::LandOffer => land_grant::offer_strip(scene, area.width()),
        Phase::Development if briefing::is_shown(scene) => briefing::strip(scene),
        Phase::Development => return street::paint(c, scene, area),
        Phase::Production => strip::production(scene),
        _ => colony_event::strip(scene),
    };
    strip.paint(c, scene, area);
}
