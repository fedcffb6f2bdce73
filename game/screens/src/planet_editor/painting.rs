//! Builds the planet editor's brushes, and the map that they paint on.

use bevy::prelude::*;
use faracre_features::planet_editor::{Brush, PaintPlot, PlanetDesign, PlanetEditor, PlanetEditorAction};
use faracre_features::rule_editor::RulesReview;
use faracre_rules::economy::{Land, Site};
use faracre_scene::palette::*;
use faracre_scene::{MapGeometry, PaintBadges, paint_still_map};
use faracre_session::{available_climate, words};
use faracre_ui::layout::{Element, column, drawing, paragraph, row, scrolling};
use faracre_ui::widgets::{Button, choice_card};
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

use super::checks;

/// `problem` takes the place of the brush's name while there is one.
pub fn easel<'a>(
    c: &Canvas,
    editor: &'a PlanetEditor,
    review: &RulesReview,
    problem: Option<String>,
) -> Element<'a> {
    let (design, viewport) = (&editor.design, c.viewport());
    let map = MapGeometry {
        grid: design.cells.grid(),
        is_on_side: false,
        climate: available_climate(design.climate),
        is_river_dry: false,
    };
    let ground = (0..=3).map(Brush::Peaks).chain([Brush::Lake, Brush::Deposit]);
    let brushes = ground
        .chain(design.seats.iter().map(Brush::Estate))
        .map(|brush| brush_button(brush, brush == editor.brush, map));
    let undo = Button::new(t!("editor-undo"), PlanetEditorAction::Undo).with_icon("icon/undo", 0);
    let brushes = row().wrap().gap(4.0).padding(0.0, 3.0).children(brushes).child(undo);
    let colour = if problem.is_some() { ROSE } else { DUNE };
    // The height is fixed, so that the map doesn't move under the brush.
    let status = paragraph(problem.unwrap_or_else(|| brush_name(editor.brush)), 13.0, colour)
        .height(32.0)
        .grow()
        .announced();
    let status = row()
        .rigid()
        .child(status)
        .children((!viewport.is_roomy()).then(|| checks::fairness_at_a_glance(review)));
    let canvas = drawing(move |c, area| paint_design(c, area, design, map)).grow();
    match viewport.is_short() {
        true => row()
            .stretch_children()
            .child(scrolling("brushes", brushes).width(152.0))
            .child(column().gap(2.0).grow().child(canvas).child(status)),
        false => column().gap(4.0).child(brushes.rigid()).child(canvas).child(status),
    }
}

fn brush_name(brush: Brush) -> String {
    match brush {
        Brush::Peaks(peaks) => t!("brush-peaks", peaks = peaks),
        Brush::Lake => t!("brush-lake"),
        Brush::Deposit => t!("brush-deposit"),
        Brush::Estate(seat) => t!("brush-estate", seat = words::seat_colour_name(seat)),
    }
}

fn brush_button<'a>(brush: Brush, is_chosen: bool, map: MapGeometry) -> Element<'a> {
    let face = drawing(move |c, area| match brush {
        Brush::Peaks(0) => _ = c.panel(area.inflate(-4.0), SAND).corner_radius(7.0),
        Brush::Peaks(peaks) => {
            for peak in 0..peaks {
                let at = area.center()
                    + vec2(11.0 * (f32::from(peak) - f32::from(peaks - 1) / 2.0), 4.0 * f32::from(peak % 2));
                c.picture(map.picture("map/peak"), at)
                    .raster_scale([0.56, 0.42, 0.34][usize::from(peaks) - 1]);
            }
        }
        Brush::Lake => _ = c.picture(map.picture("map/lake"), area.center()).raster_scale(0.36),
        Brush::Deposit => _ = c.picture("good/crystite", area.center()).raster_scale(0.75),
        Brush::Estate(seat) => c.paint_seat_badge(seat, area.center(), 14.0),
    });
    let (card, ..) = choice_card(PlanetEditorAction::Brush(brush), is_chosen);
    card.centred()
        .padding(0.0, 0.0)
        .width(MIN_TARGET_SIZE)
        .labelled(brush_name(brush))
        .child(face.size(36.0, 36.0))
}

fn paint_design(c: &mut Canvas, area: Rect, design: &PlanetDesign, map: MapGeometry) {
    // The map lies whichever way makes its plots larger.
    let fit = |map: &MapGeometry| (area.size() / map.area().size()).min_element().to_bits();
    let map = std::cmp::max_by_key(MapGeometry { is_on_side: true, ..map }, map, fit);
    let mut land = Land::empty(map.grid);
    for (plot, cell) in map.grid.plots().map(|plot| (plot, design.cells[plot])) {
        land[plot] = Site {
            peaks: cell.peaks(),
            is_lake: cell.is_lake(),
            owner: cell.owner,
            grade: Some(design.grade(plot)),
            ..default()
        };
    }
    paint_still_map(c, area, map, &land, |c| {
        for plot in map.grid.plots() {
            let is_focused = c.focus.is_on(&PaintPlot(plot).into()) && !c.devices.device.is_pointer();
            if is_focused || c.is_hovered(map.area_of(plot)) {
                c.panel(map.area_of(plot).inflate(4.0), Srgba::NONE).border(14.0, INK);
                c.panel(map.area_of(plot), Srgba::NONE).border(7.0, CREAM);
            }
            let label = if c.list.is_described { words::plot_place(plot) } else { String::new() };
            c.add_hotspot(map.area_of(plot), PaintPlot(plot))
                .labelled(label)
                .make_menu_item()
                .make_draggable();
        }
    });
}
