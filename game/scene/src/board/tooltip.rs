//! Paints the card beside a plot: its yields and reserves, the reasons for its last output, and how to tend it.

use bevy::prelude::*;
use faracre_core::text::format_with_sign;
use faracre_rules::economy::{Land, Yield, output_by_round, reserve_level};
use faracre_rules::{MuleLocation, PlotId, Stage, Ticks};
use faracre_ui::{Canvas, SplitRect, rect_centred_on};

use super::geometry::{MAP_AREA, PLOT_SIZE, hovered_plot, map_zoom, plot_centre_on_map, with_map_zoom};
use super::inspector::{output_forecast_texts, ownership_text, terrain_name};
use super::{land_grant, life, tending};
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

/// Returns an area above or below a plot if one fits, or else to its side. On a phone that is the side with the cards.
fn area_beside_plot(c: &Canvas, plot: PlotId, size: Vec2) -> Rect {
    let (zoom, half) = (map_zoom(c), size / 2.0);
    let (map, at) = (zoom.apply_to_rect(MAP_AREA), zoom.apply_to_point(plot_centre_on_map(plot)));
    let reach = half + PLOT_SIZE * zoom.scale / 2.0 + 4.0;
    let stacked_y = if plot.row() < 2 { at.y + reach.y } else { at.y - reach.y };
    let centre = match stacked_y - half.y >= map.min.y && stacked_y + half.y <= map.max.y {
        true => vec2(at.x.clamp(map.min.x + half.x, map.max.x - half.x), stacked_y),
        false if c.is_compact() || plot.column() < 5 => at + vec2(reach.x, 0.0),
        false => at - vec2(reach.x, 0.0),
    };
    rect_centred_on(centre.with_y(centre.y.min(map.max.y - half.y).max(map.min.y + half.y)), size.x, size.y)
}

/// Paints the tooltip for the plot that is under the pointer or has been selected.
pub fn paint(c: &mut Canvas, scene: Scene) {
    let (turn, tended) = (scene.view.turn(scene.me), tending::tendable_plot(scene));
    if let Some(plot) = scene.controller.inspected.filter(|_| c.devices.pointer.is_none() || tended.is_some())
    {
        with_map_zoom(c, |c| land_grant::paint_selection_brackets(c, plot));
    }
    // While the clock runs the map must stay clear, so only the buttons are shown.
    if let Some(plot) = tended.filter(|_| turn.stage == Stage::Walking) {
        return tending::paint_rest_and_reseed_buttons(
            c,
            scene,
            plot,
            area_beside_plot(c, plot, vec2(330.0, tending::BUTTON_ROW_HEIGHT)),
        );
    }
    // The pointer rests on the plot that was just clicked, and the tooltip would hide the walk there.
    let is_walking_or_busy = scene.controller.walking.goal().is_some() || turn.busy > Ticks::ZERO;
    let plot = tended.or(hovered_plot(c, scene)).or(scene.controller.inspected);
    if let Some(plot) = plot.filter(|&plot| !plot.is_town() && !is_walking_or_busy) {
        paint_card(c, scene, plot, tended.is_some());
    }
}

fn paint_card(c: &mut Canvas, scene: Scene, plot: PlotId, is_tended: bool) {
    let (land, goods, is_living) =
        (scene.view.land(), scene.rules.goods_in_play(), scene.rules.living.enabled);
    let (notes, width, size) = (
        plot_note_lines(scene, &land, plot),
        if is_living { 354.0 } else { 280.0 },
        c.wide_or_compact(14.0, 12.0),
    );
    let height_of = |note: &str| Canvas::paragraph_height(note, size, width - 24.0) + 2.0;
    let (yields, buttons) =
        (if is_living { 58.0 } else { 34.0 }, if is_tended { tending::BUTTON_ROW_HEIGHT + 8.0 } else { 0.0 });
    let height = 42.0 + yields + notes.iter().map(|(note, _)| height_of(note)).sum::<f32>() + buttons;
    let area = area_beside_plot(c, plot, vec2(width, height));
    c.panel(area, INK).corner_radius(12.0).border(2.0, DUSK);
    let mut space = rect_centred_on(area.center(), width - 24.0, height - 14.0);
    let head = space.cut_top(26.0, 0.0);
    c.text(terrain_name(&land, plot), head.left_middle(), 16.0, CREAM).fit_width(100.0);
    c.text(ownership_text(scene, &land, plot), head.right_middle(), 13.0, DUNE)
        .align_right()
        .fit_width(head.width() - 104.0);
    for (&good, mut cell) in goods.iter().zip(space.cut_top(yields, 2.0).split_into_columns(goods.len(), 8.0))
    {
        let ((figure, left), at) =
            (output_forecast_texts(scene, &land, plot, good), cell.cut_top(32.0, 0.0).center());
        c.picture(good_icon(good), at - vec2(12.0, 0.0)).raster_scale(0.55);
        c.text(figure, at + vec2(4.0, 0.0), 18.0, CREAM);
        if let Some(reserve) = reserve_level(scene.rules, &land, plot, good) {
            c.paint_progress_bar(
                cell.cut_top(6.0, 0.0),
                life::reserve_fraction_left(reserve),
                DUSK,
                good_colour(good),
            );
            c.text(left, cell.center(), 12.0, DUNE).align_centre().fit_width(cell.width() + 6.0);
        }
    }
    for (note, colour) in notes {
        c.announce_to_screen_reader(&note);
        c.paragraph(&note, space.cut_top(height_of(&note), 0.0), size, colour, false);
    }
    if is_tended {
        tending::paint_rest_and_reseed_buttons(
            c,
            scene,
            plot,
            space.cut_bottom(tending::BUTTON_ROW_HEIGHT + 3.0, 0.0).cut_top(tending::BUTTON_ROW_HEIGHT, 0.0),
        );
    }
}
