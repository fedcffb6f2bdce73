//! Fits the map to its area. A map that would be too small to tap pans, and follows what the player is doing.

use bevy::prelude::*;
use faracre_rules::planet::Place;
use faracre_rules::{MuleLocation, Phase, PlotId, Stage};
use faracre_session::advice;
use faracre_ui::layout::Zoom;
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

use crate::context::Scene;
use crate::map_geometry::PLOT_SIZE;
use crate::palette::*;

pub const MAP_SCROLL_KEY: &str = "map";

/// Says where the map came to lie in this frame.
#[derive(Clone, Copy)]
pub struct MapView {
    pub area: Rect,
    /// Converts the map's units to the screen's.
    pub zoom: Zoom,
    pub hovered: Option<PlotId>,
}

/// Returns the point of the map that the player most needs to see.
fn point_to_follow(scene: Scene) -> Vec2 {
    let Scene { view, controller, .. } = scene;
    let walking = [scene.me]
        .into_iter()
        .chain(view.seats())
        .map(|seat| view.turn(seat))
        .find(|turn| turn.stage == Stage::Walking);
    let plot = match (view.phase(), walking.map(|turn| turn.place)) {
        (Phase::Development, Some(Place::Map(spot))) => return scene.map.point_at(spot),
        // A mule that has just been outfitted is about to go to one of these plots.
        (Phase::Development, Some(Place::Street(_))) => {
            let outfit = view.mule(MuleLocation::LedBy(scene.me)).and_then(|mule| mule.outfit);
            outfit.and_then(|good| advice::plots_for_mule(view, scene.me, good).first().copied())
        }
        (Phase::RoundStart | Phase::LandGrant, _) => controller.claim_control.marked_plot(view),
        (Phase::LandOffer, _) => view.land_sales().lot.map(|lot| lot.plot),
        (Phase::ColonyEvent, _) => view.history().happening.and_then(|report| report.plot),
        _ => None,
    };
    scene
        .map
        .centre_of(controller.inspected.or(scene.presentation.hinted).or(plot).unwrap_or(view.grid().town()))
}

/// Runs `paint` in the map's units, with the map fitted to `area`.
pub fn paint_map_in(c: &mut Canvas, scene: Scene, area: Rect, paint: fn(&mut Canvas, Scene)) -> MapView {
    let (plots, mut scroll) = (scene.map.size_in_plots(), c.focus.scroll_areas.take(MAP_SCROLL_KEY));
    // Plots are a whole number of units wide, so that a pinch doesn't rasterise the pictures at every frame.
    let fitting = (area.size() / plots).min_element().max(MIN_TARGET_SIZE);
    let plot_size = (fitting * *scroll.zoom.get_or_insert(1.0) + 0.01).floor();
    let (scale, content) = (plot_size / PLOT_SIZE, plots * plot_size);
    let is_new = scroll.area.size() != area.size();
    (scroll.area, scroll.overflow) = (area, (content - area.size()).max(Vec2::ZERO));
    let corner = area.min + (area.size() - content).max(Vec2::ZERO) / 2.0;

    // The map follows only when the point moves, so that the player can look elsewhere in the meantime.
    let target = point_to_follow(scene);
    let smoothed = c.tween("camera", target, 0.25);
    if scroll.followed.replace(smoothed) != Some(smoothed) || is_new {
        let margin = Vec2::splat(3.0 * plot_size).min(area.size());
        scroll.scroll_by(
            scroll.distance_to_reveal(Rect::from_center_size(
                corner - scroll.offset + smoothed * scale,
                margin,
            )),
        );
    }
    scroll.scroll_by(Vec2::ZERO);
    let mut map_view = MapView { area, zoom: Zoom { shift: corner - scroll.offset, scale }, hovered: None };

    // The land beyond the colony's edge fills any room that the map leaves.
    c.panel(area, SOIL.mix(&PLUM, 0.55)).corner_radius(12.0);
    c.with_scroll_area(scroll, |c| {
        c.with_zoom(map_view.zoom, |c| {
            map_view.hovered = scene.map.hovered_plot(c);
            paint(c, scene);
        })
    });
    map_view
}
