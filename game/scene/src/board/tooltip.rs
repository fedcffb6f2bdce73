//! Paints the card beside a plot: its yields and reserves, the reasons for its last output, and how to tend it.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_core::text::format_with_sign;
use faracre_rules::economy::{Land, Yield, output_by_round, reserve_level};
use faracre_rules::planet::Place;
use faracre_rules::{MuleLocation, Phase, PlotId, Stage, Ticks};
use faracre_session::PlayerIntent;
use faracre_ui::layout::{Element, column, paragraph, rect_centred_on, scrolling};
use faracre_ui::{Canvas, DeviceKind};

use super::camera::MapView;
use super::inspector::{ownership_text, terrain_name};
use super::{inspector, life, orders, tending};
use crate::context::Scene;
use crate::palette::*;

const FORECAST_ROUNDS: usize = 5;

/// Explains a mule's last output as a list of its parts.
fn describe_last_output(scene: Scene, plot: PlotId) -> Option<String> {
    let harvest = scene.view.mule(MuleLocation::Working(plot))?.harvest?;
    let Yield { base, learning, neighbour } = harvest.expected;
    let parts = [
        ("learning", learning),
        ("neighbour", neighbour),
        ("luck", harvest.luck),
        ("shortfall", -harvest.shortfall),
        ("storm", harvest.storm),
    ];
    let mut reasons = vec![t!("made-base", units = base)];
    reasons.extend(
        parts
            .iter()
            .filter(|part| part.1 != 0)
            .map(|&(part, units)| t!(format!("made-{part}"), units = format_with_sign(units))),
    );
    if harvest.was_idle {
        reasons = vec![t!("made-idle")];
    }
    if harvest.output != harvest.before_event {
        reasons.push(t!("made-event", units = format_with_sign(harvest.output - harvest.before_event)));
    }
    Some(t!("made", units = harvest.output, reasons = reasons.join(", ")))
}

/// Lists what the plot's mule would make in the rounds to come, on a living planet.
fn describe_coming_outputs(scene: Scene, land: &Land, plot: PlotId) -> Option<String> {
    let (owner, good) = land[plot].owner.zip(land[plot].mule)?;
    reserve_level(scene.rules, land, plot, good)?;
    let rounds = output_by_round(scene.rules, land, plot, owner, good).take(FORECAST_ROUNDS);
    Some(t!("prospects", units = rounds.map(|units| units.to_string()).collect::<Vec<_>>().join(", ")))
}

fn plot_note_lines(scene: Scene, land: &Land, plot: PlotId) -> Vec<(String, Srgba)> {
    let (site, features) = (land[plot], scene.view.features());
    let tunnel = match features.tunnel_from(plot) {
        Some(_) => Some(t!("note-tunnel")),
        None => features.tunnels.iter().any(|tunnel| tunnel.to == plot).then(|| t!("note-tunnel-exit")),
    };
    let notes = [
        (describe_coming_outputs(scene, land, plot), CREAM),
        (describe_last_output(scene, plot), DUNE),
        (life::mule_gear_key(site.rig, site.is_light).map(|gear| t!(format!("note-{gear}"))), GOLD),
        (site.is_stormy.then(|| t!("note-storm")), STEEL),
        (tunnel, STEEL),
    ];
    notes.into_iter().filter_map(|(note, colour)| Some((note?, colour))).collect()
}

/// Returns the corner for a box of this size that covers least of the plot and of the player's own settler.
fn corner_beside_plot(scene: Scene, map_view: MapView, plot: PlotId, size: Vec2) -> Vec2 {
    let (area, room) = (map_view.zoom.apply_to_rect(scene.map.area_of(plot)), map_view.area);
    let settler = match scene.view.turn(scene.me).place {
        Place::Map(spot) if scene.view.phase() == Phase::Development => {
            rect_centred_on(scene.map.point_at(spot) - vec2(0.0, 20.0), 120.0, 100.0)
        }
        _ => Rect::default(),
    };
    let reach = (area.size() + size) / 2.0 + 4.0;
    let corner = |side: Vec2| (area.center() + side * reach - size / 2.0).min(room.max - size).max(room.min);
    let covered = |corner: &Vec2| {
        let overlap =
            |other: Rect| Rect { min: *corner, max: corner + size }.intersect(other).size().element_product();
        (overlap(area) + 2.0 * overlap(map_view.zoom.apply_to_rect(settler))) as u32
    };
    [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X]
        .map(corner)
        .into_iter()
        .min_by_key(covered)
        .unwrap_or(room.min)
}

/// Paints the tooltip for the plot that is under the pointer or has been selected.
pub fn paint(c: &mut Canvas, scene: Scene, map_view: MapView) {
    let (turn, tended) = (scene.view.turn(scene.me), tending::tendable_plot(scene));
    let selected = scene.controller.plot_awaiting_order(scene.view);
    let Some(plot) = selected
        .or(tended)
        .or(map_view.hovered)
        .or(scene.controller.inspected)
        .filter(|plot| !plot.is_town())
    else {
        return;
    };
    let buttons = tended.map(|plot| tending::rest_and_reseed_buttons(scene, plot));
    let (walking, has_plan) = (&scene.controller.walking, !scene.controller.walking.orders.is_empty());
    let is_busy = walking.goal(scene.view, scene.me).is_some() || turn.busy > Ticks::ZERO;
    let content = match buttons {
        // While the clock runs the map must stay clear, so only the buttons are shown.
        Some(buttons) if turn.stage == Stage::Walking && selected.is_none() => buttons,
        // The pointer rests on the plot that was just given an order, and the tooltip would hide the route there.
        _ if selected.is_none() && (!c.devices.has_pointer_moved && has_plan || is_busy) => return,
        _ => card(scene, plot, buttons).style(|node| node.max_height = px(map_view.area.height())),
    };
    // A finger closes the card by tapping it. A mouse must reach the plots beneath it, unless the card has buttons.
    let is_solid = selected.is_some()
        || (c.devices.device == DeviceKind::Finger && scene.controller.inspected == Some(plot));
    let content =
        if is_solid { content.pressable(PlayerIntent::Plot(plot)).labelled(t!("back")) } else { content };
    c.show_floating(map_view.area.width().min(290.0), content, |size| {
        corner_beside_plot(scene, map_view, plot, size)
    });
}

fn card<'a>(scene: Scene<'a>, plot: PlotId, buttons: Option<Element<'a>>) -> Element<'a> {
    let land = scene.view.land();
    let head = paragraph(
        format!("{} · {}", terrain_name(&land, plot), ownership_text(scene, &land, plot)),
        15.0,
        CREAM,
    );
    let tiles = orders::order_buttons(scene).unwrap_or_else(|| {
        let tiles =
            inspector::yield_tiles(scene, plot).height(if scene.rules.living.enabled { 84.0 } else { 46.0 });
        column().gap(3.0).child(paragraph(t!("yield-heading"), 13.0, DUNE)).child(tiles)
    });
    let notes = plot_note_lines(scene, &land, plot)
        .into_iter()
        .map(|(note, colour)| paragraph(note, 13.0, colour).announced());
    let facts = column()
        .gap(3.0)
        .child(head.labelled(inspector::describe_plot(scene, &land, plot)).announced())
        .child(tiles)
        .children(notes);
    column()
        .gap(5.0)
        .fill(PLUM)
        .padding(8.0, 8.0)
        .border(2.0, HEATHER)
        .child(scrolling("plot", facts))
        .children(buttons)
}
