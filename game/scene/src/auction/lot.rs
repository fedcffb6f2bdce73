//! Says what is for sale, why its price moved, and what a shortage will cost the player.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_bots::estimate::{mules_idle, turn_time_lost};
use faracre_rules::{Good, PlotId};
use faracre_session::explanations::describe_price_change;
use faracre_session::words::{format_money, seconds_rounded_up};
use faracre_session::{advice, words};
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, Zoom, column, drawing, paragraph, picture, row};
use faracre_ui::widgets::title_and_detail;

use super::cards;
use crate::board::{paint_plot, yield_tiles};
use crate::context::Scene;
use crate::map_geometry::MapGeometry;
use crate::palette::*;
use crate::prices::price_history;

/// Returns the facts of this auction, with those that matter most to the player first.
pub fn facts(scene: Scene<'_>, is_roomy: bool) -> Element<'_> {
    let (size, own) = (if is_roomy { 14.0 } else { 13.0 }, scene.view.player(scene.me));
    let holding =
        format!("{} · {}", format_money(own.cash), cards::describe_holding(scene, scene.me, f32::MAX).0);
    let holding = (!scene.is_spectating()).then(|| paragraph(holding, 15.0, CREAM).grow());
    let facts = column().gap(if is_roomy { 8.0 } else { 2.0 }).padding(4.0, 0.0);
    match (scene.traded_good(), scene.view.land_sales().lot) {
        (Some(good), _) => {
            let (advice, colour) = market_advice(scene, good);
            let advice = (!scene.is_spectating()).then(|| paragraph(advice, size, colour).announced());
            let name = words::good_name(good);
            let head = match is_roomy {
                true => row().child(picture(good_icon(good), 48.0, 1.05, CREAM)).child(title_and_detail(
                    name,
                    t!(format!("good-{}-use", good.key())),
                    CREAM,
                    DUNE,
                )),
                false => row()
                    .gap(4.0)
                    .child(picture(good_icon(good), 20.0, 0.46, CREAM).labelled(name))
                    .children(holding),
            };
            facts
                .child(head.announced())
                .children(advice)
                .child(paragraph(describe_price_change(scene.view, good), size, GOLD))
                .children(price_history(scene, good, size))
        }
        (None, Some(lot)) => {
            let plot = drawing(move |c, area| paint_plot_picture(c, scene, lot.plot, area)).size(46.0, 46.0);
            let place =
                small_map(scene, move |plot| plot == lot.plot).height(if is_roomy { 100.0 } else { 60.0 });
            let advice =
                paragraph(t!("bidding-advice", worth = format_money(scene.rules.score.plot)), size, DUNE);
            let head = row().gap(4.0).child(plot).child(yield_tiles(scene, lot.plot).grow().height(46.0));
            facts.child(head).child(row().children(holding)).child(advice).child(place)
        }
        (None, None) => facts,
    }
}

fn market_advice(scene: Scene, good: Good) -> (String, Srgba) {
    let Scene { view, me, rules, .. } = scene;
    let (stock, need) = (view.player(me).stock[good], view.market().statuses[me].need);
    match good {
        _ if view.is_last_round() => {
            (t!("advice-last-round", price = format_money(view.store().prices[good])), DUNE)
        }
        Good::Food if stock < need => (
            t!(
                "advice-hungry",
                seconds = seconds_rounded_up(turn_time_lost(view, me, view.round() + 1, stock))
            ),
            ROSE,
        ),
        Good::Energy if mules_idle(view, me, stock) > 0 => {
            (t!("advice-idle", mules = mules_idle(view, me, stock)), ROSE)
        }
        Good::Crystite if advice::has_poor_price(view, good) => {
            (t!("advice-poor-price", price = format_money(view.store().prices[good])), ROSE)
        }
        Good::Energy if stock < need => (t!("advice-no-spare-energy"), DUNE),
        _ => (t!(format!("advice-{}", good.key()), keeps = rules.goods.minerals_keep), DUNE),
    }
}

fn paint_plot_picture(c: &mut Canvas, scene: Scene, plot: PlotId, area: Rect) {
    c.panel(area, if plot.is_river() { LAGOON } else { SAND }).corner_radius(8.0);
    c.with_zoom(Zoom { shift: area.center(), scale: area.width() / 108.0 }, |c| {
        paint_plot(c, scene, &scene.view.land(), plot, Vec2::ZERO)
    });
}

/// Shows who owns what, with a cream frame round the plots that matter now.
pub fn small_map<'a>(scene: Scene<'a>, is_marked: impl Fn(PlotId) -> bool + 'a) -> Element<'a> {
    drawing(move |c, area| {
        let (land, map) = (scene.view.land(), MapGeometry { is_on_side: false, ..scene.map });
        let scale = (area.size() / map.area().size()).min_element();
        c.with_zoom(Zoom::from_point_pair(map.area().center(), area.center(), scale), |c| {
            for plot in scene.view.plots() {
                let (cell, owner) = (map.area_of(plot).inflate(-7.0), land[plot].owner);
                let ground = if plot.is_river() { DUSK } else { PLUM };
                let (fill, frame) = match is_marked(plot) {
                    true => (owner.map_or(CREAM, seat_colour), 10.0),
                    false => (owner.map_or(ground, |owner| seat_colour(owner).mix(&INK, 0.35)), 0.0),
                };
                c.panel(cell, fill).corner_radius(20.0).border(frame, CREAM);
                owner.into_iter().for_each(|owner| {
                    _ = c.picture(seat_emblem(owner), cell.center()).raster_scale(2.8).tint(INK)
                });
            }
        });
    })
}
