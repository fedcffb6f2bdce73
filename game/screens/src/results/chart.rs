//! Paints a line chart over the rounds. Each line ends in its own mark, so it can be told apart without its colour.

use std::fmt::Debug;

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_scene::palette::*;
use faracre_ui::layout::{Element, SplitRect, column, drawing, paragraph, rect_centred_on, row};
use faracre_ui::{Action, ActionKind, Canvas, DeviceKind, MIN_TEXT_SIZE};

/// Asks for one chart's figures after this round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointAt {
    pub chart: usize,
    pub round: usize,
}

impl Action for PointAt {
    const KIND: ActionKind = ActionKind::Game;
}

pub struct ChartSeries {
    pub name: String,
    pub colour: Srgba,
    /// The line ends in the picture of this name, drawn at this scale.
    pub mark: (&'static str, f32),
    pub values: Vec<i64>,
}

pub struct Chart {
    pub title: String,
    pub series: Vec<ChartSeries>,
    /// Formats a value for the vertical axis.
    pub label: fn(i64) -> String,
    /// The vertical axis reaches at least this value.
    pub top: i64,
}

/// Returns the smallest round step of which four reach `max_value`.
fn axis_step(max_value: i64) -> i64 {
    let round = (0..16).flat_map(|power| [10, 20, 25, 50].map(|digits| digits * 10_i64.pow(power)));
    round.into_iter().find(|step| step * 4 >= max_value).unwrap_or(max_value)
}

/// Moves ascending heights at least `gap` apart, in the same order, with none beyond `last`.
fn spread_out(heights: impl Iterator<Item = f32>, gap: f32, last: f32) -> Vec<f32> {
    let mut spread = Vec::<f32>::new();
    for height in heights {
        spread.push(spread.last().map_or(height, |above| height.max(above + gap)));
    }
    let mut limit = last;
    for height in spread.iter_mut().rev() {
        *height = height.min(limit);
        limit = *height - gap;
    }
    spread
}

/// Shows the chart. `drawn` is the fraction of each line that is shown so far, from 0 to 1.
pub fn chart_panel<'a>(chart: Chart, index: usize, drawn: f32, pointed: Option<PointAt>) -> Element<'a> {
    // The title may count trials, so its box has a fixed height.
    let title = paragraph(chart.title.clone(), 16.0, CREAM).height(36.0).grow();
    column().gap(8.0).panel(PLUM).child(row().child(title)).child(
        drawing(move |c, area| paint(c, area, &chart, drawn, index, pointed)).min_height(150.0).expand(),
    )
}

fn paint(
    c: &mut Canvas,
    mut graph: Rect,
    Chart { series, label, top, .. }: &Chart,
    drawn: f32,
    chart: usize,
    pointed: Option<PointAt>,
) {
    let size = MIN_TEXT_SIZE;
    let foot = graph.cut_bottom(16.0, 4.0).center().y;
    graph.cut_left(56.0, 6.0);
    graph.cut_right(24.0, 0.0);
    let max_value = series
        .iter()
        .flat_map(|series| &series.values)
        .fold(*top, |max_value, &value| max_value.max(value))
        .max(1);
    let (step, rounds) =
        (axis_step(max_value), series.first().map_or(0, |series| series.values.len()).max(2) - 1);
    let lines = (max_value + step - 1) / step;
    let at = |round: f32, value: i64| {
        vec2(
            graph.min.x + graph.width() * round / rounds as f32,
            graph.max.y - graph.height() * value.max(0) as f32 / (lines * step) as f32,
        )
    };
    for value in (0..=lines).map(|line| line * step) {
        c.panel(rect_centred_on(at(rounds as f32 / 2.0, value), graph.width(), 1.5), DUSK);
        c.text(label(value), at(0.0, value) - vec2(8.0, 0.0), size, DUNE).align_right();
    }
    for round in
        (1..=rounds).filter(|round| round % rounds.div_ceil(((graph.width() / 22.0) as usize).max(1)) == 0)
    {
        c.text(round.to_string(), vec2(at(round as f32, 0).x, foot), size, DUNE).align_centre();
    }
    let mut ends = Vec::new();
    for ChartSeries { colour, mark, values, .. } in series {
        let mut end = Vec2::ZERO;
        for (round, pair) in
            values.windows(2).enumerate().filter(|&(round, _)| round as f32 <= drawn * rounds as f32)
        {
            let from = at(round as f32, pair[0]);
            end = from.lerp(at(round as f32 + 1.0, pair[1]), (drawn * rounds as f32 - round as f32).min(1.0));
            c.paint_line(from, end, 3.0, *colour);
        }
        ends.push((end, *colour, *mark));
    }
    let radius = 9.0;
    ends.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
    let heights = spread_out(ends.iter().map(|(end, ..)| end.y), 1.5 * radius, graph.max.y);
    for ((line_end, colour, mark), y) in ends.into_iter().zip(heights) {
        // A mark that had to move stands beside the chart, and is joined to its line.
        let end = if (y - line_end.y).abs() < 1.0 { line_end } else { vec2(line_end.x + 1.5 * radius, y) };
        if end != line_end {
            c.paint_line(line_end, end, 1.5, colour);
        }
        c.panel(rect_centred_on(end, 2.0 * radius, 2.0 * radius), INK).fully_rounded().border(2.0, colour);
        c.picture(mark.0, end).raster_scale(mark.1 * radius / 12.0).tint(colour);
    }
    let band = |round: usize| {
        Rect::from_center_size(
            vec2(at(round as f32, 0).x, graph.center().y),
            vec2(graph.width() / rounds as f32, graph.height()),
        )
    };
    let figures = |round: usize| {
        let mut values: Vec<_> =
            series.iter().filter_map(|series| Some((*series.values.get(round)?, &series.name))).collect();
        values.sort_by_key(|&(value, _)| -value);
        let values: Vec<_> =
            values.into_iter().map(|(value, name)| format!("{name} {}", label(value))).collect();
        t!("chart-figures", round = round, figures = values.join(" · "))
    };
    for round in 0..=rounds {
        let spoken = if c.list.is_described { figures(round) } else { String::new() };
        c.add_hotspot(band(round), PointAt { chart, round }).labelled(spoken).make_draggable();
    }
    // A mouse reads a chart by hovering, and a finger by touching it.
    let touched = pointed
        .filter(|pointed| pointed.chart == chart && c.devices.device != DeviceKind::Mouse)
        .map(|pointed| pointed.round);
    if let Some(round) = (0..=rounds).find(|&round| c.is_hovered(band(round))).or(touched) {
        c.panel(rect_centred_on(band(round).center(), 2.0, graph.height()), CREAM);
        c.show_tooltip(band(round), figures(round));
    }
}
