//! Shows a player's plan for their turn: the choices for a selected plot, and each order's pin and route.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_bots::autopilot::{Goal, waypoints};
use faracre_rules::planet::{Place, Spot};
use faracre_rules::{Money, Stage};
use faracre_session::orders::{Order, OrderForecast, forecast_orders};
use faracre_session::words::format_money;
use faracre_session::{PlayerIntent, words};
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, column, equal_columns, line, paragraph, picture, rect_centred_on, row};

use super::inspector;
use crate::context::Scene;
use crate::palette::*;

/// Shows a button for each order that the selected plot can be given, with what it would earn and cost.
pub fn order_buttons(scene: Scene<'_>) -> Option<Element<'_>> {
    let (offered, queued) =
        (scene.controller.orders_on_offer(scene.view), scene.controller.walking.orders.orders());
    let plot = offered.first()?.plot()?;
    let (land, others) =
        (scene.view.land(), queued.iter().copied().filter(|order| order.plot() != Some(plot)));
    let button = |(index, &order): (usize, &Order)| {
        let (fill, ink, soft) = if scene.controller.highlighted_order == Some(index) {
            (GOLD, INK, INK)
        } else {
            (DUSK, CREAM, DUNE)
        };
        let tile = column()
            .centred()
            .gap(0.0)
            .min_height(66.0)
            .fill(fill)
            .corner_radius(10.0)
            .padding(1.0, 3.0)
            .pressable(PlayerIntent::Order(order));
        let Order::Install { good, .. } = order else {
            return tile.child(paragraph(t!("order-pick-up"), 13.0, ink).centred());
        };
        let forecast = forecast_orders(scene.view, scene.me, others.clone().chain([order]));
        let (last, before) = (
            &forecast[forecast.len() - 1],
            forecast.iter().rev().nth(1).map_or(Money::ZERO, |before| before.cost),
        );
        let (units, earnings) = (
            inspector::output_forecast_texts(scene, &land, plot, good).0,
            inspector::earnings_text(scene, &land, plot, good),
        );
        let cost = Some(last.cost - before).filter(|_| last.obstacle.is_none());
        let (shown_cost, cost) = cost.map_or(("–".into(), t!("order-impossible")), |cost| {
            (format_money(-cost), t!("order-cost", cost = format_money(cost)))
        });
        let spoken = t!(
            "order-spoken",
            good = words::good_name(good),
            units = units.as_str(),
            earnings = earnings.as_str(),
            cost = cost.as_str()
        );
        let tile = tile
            .child(
                row()
                    .centred()
                    .gap(2.0)
                    .child(picture(good_icon(good), 22.0, 0.5, CREAM))
                    .child(line(units, 16.0, ink)),
            )
            .child(line(earnings, 15.0, ink).centred())
            .child(line(shown_cost, 12.0, soft).centred())
            .labelled(spoken);
        if scene.controller.highlighted_order == Some(index) { tile.announced() } else { tile }
    };
    let buttons = equal_columns(offered.len()).gap(4.0).children(offered.iter().enumerate().map(button));
    Some(column().gap(3.0).child(paragraph(t!("order-heading"), 13.0, DUNE)).child(buttons))
}

/// Paints the route that the settler will walk by itself, and a numbered pin on each plot that has an order.
pub fn paint_plan(c: &mut Canvas, scene: Scene) {
    let (turn, walking) = (scene.view.turn(scene.me), &scene.controller.walking);
    let forecast = walking.orders.forecast(scene.view, scene.me);
    let detour = walking.goal(scene.view, scene.me).filter(|goal| matches!(goal, Goal::Stand(_)));
    let mut from =
        if let (Stage::Walking, Place::Map(spot)) = (turn.stage, turn.place) { Some(spot) } else { None };
    for goal in detour.into_iter().chain(forecast.iter().flat_map(|order| order.steps.iter().copied())) {
        let to = match goal {
            Goal::Visit(_) => None,
            Goal::Use(plot) => Some(Spot::centre_of(plot)),
            Goal::Stand(spot) => Some(spot),
        };
        // A settler leaves the town by the end of the street that faces their goal.
        let town = Spot::centre_of(scene.view.grid().town());
        let exit = to.map(|to| scene.view.grid().outside_exit(if to.x < town.x { -1 } else { 1 }));
        std::mem::replace(&mut from, to)
            .or(exit)
            .into_iter()
            .for_each(|start| paint_route(c, scene, start, goal));
    }
    if let Some(Goal::Stand(spot)) = detour {
        c.panel(rect_centred_on(scene.map.point_at(spot), 26.0, 26.0), Srgba::NONE)
            .fully_rounded()
            .border(3.0, CREAM);
    }
    forecast
        .iter()
        .filter(|order| order.order.plot().is_some())
        .enumerate()
        .for_each(|(index, order)| paint_pin(c, scene, index + 1, order));
}

fn paint_route(c: &mut Canvas, scene: Scene, from: Spot, goal: Goal) {
    const DOT_PITCH: f32 = 22.0;
    let stops: Vec<_> = [from]
        .into_iter()
        .chain(waypoints(scene.view, from, goal))
        .map(|spot| scene.map.point_at(spot))
        .collect();
    for leg in stops.windows(2) {
        // The dots are counted from the far end, so that they stay put as the settler nears it.
        let back = (leg[0] - leg[1]).normalize_or_zero();
        for dot in 0..(leg[0].distance(leg[1]) / DOT_PITCH) as i32 {
            c.panel(rect_centred_on(leg[1] + back * DOT_PITCH * dot as f32, 10.0, 10.0), CREAM)
                .fully_rounded()
                .border(1.5, INK);
        }
    }
}

fn paint_pin(c: &mut Canvas, scene: Scene, number: usize, forecast: &OrderForecast) {
    let Some(tip) = forecast.order.plot().map(|plot| scene.map.centre_of(plot) + vec2(0.0, 14.0)) else {
        return;
    };
    let (head, side) = (tip - vec2(0.0, 36.0), 1.3 * c.readable_text_size(20.0));
    c.picture("map/pin", tip);
    match forecast.order {
        _ if forecast.obstacle.is_some() => c.picture("icon/warning", head).tint(BERRY),
        Order::Install { good, .. } => c.picture(good_icon(good), head).raster_scale(0.7),
        _ => c.picture("icon/magnifier", head).tint(INK),
    };
    let badge = head + vec2(28.0, -10.0);
    c.panel(rect_centred_on(badge, side, side), if forecast.obstacle.is_some() { BERRY } else { INK })
        .fully_rounded()
        .border(2.0, CREAM);
    c.text(number.to_string(), badge, 20.0, CREAM).align_centre();
}
