//! Paints the auction floor: the scale of prices, the traders on it, and the goods and coins that pass between them.

use bevy::prelude::*;
use faracre_rules::{Input, Role, Run, Seat, Trader};
use faracre_session::PlayerIntent;
use faracre_session::presentation::VisualEffect;
use faracre_session::words::format_money;
use faracre_ui::layout::{rect, rect_centred_on};
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::{Canvas, MIN_TEXT_SIZE, text_width};

use super::geometry::FloorGeometry;
use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::figures;
use crate::figures::FigurePose;
use crate::palette::*;

/// `storekeeper` is where the store's goods and coins come from.
pub fn paint(c: &mut Canvas, scene: Scene, floor: FloorGeometry, storekeeper: Vec2) {
    paint_price_axis(c, scene, floor);
    let rail = |y: f32, thickness: f32| {
        rect(floor.lanes.min.x - 4.0, y - thickness / 2.0, floor.lanes.width() + 4.0, thickness)
    };
    for y in [floor.highest_price_y, floor.lowest_price_y] {
        c.panel(rail(y, 3.0), INK).fully_rounded();
    }
    for (role, colour, shift) in [(Role::Seller, AMBER, -2.0), (Role::Buyer, LAGOON, 2.0)] {
        if let Some(price) = scene.best_price(role) {
            let y =
                c.tween_number(("best", role as u8), floor.price_y(scene.view.floor().scale, price), 0.12)
                    + shift;
            c.panel(rail(y, 7.0), colour).fully_rounded().border(1.5, INK);
        }
    }
    if scene.can_name_price() {
        add_price_hotspots(c, scene, floor);
    }
    for seat in scene.view.seats() {
        let is_left_out = scene.traded_good().is_some() && !scene.view.market().traders().contains(&seat);
        c.with_shift_and_fade(Vec2::ZERO, if is_left_out { 0.25 } else { 1.0 }, |c| {
            paint_trader(c, scene, floor, seat)
        });
    }
    if let Some(run) = scene.view.market().run {
        paint_trade_bubble(c, scene, floor, run);
    }
    if !c.reduces_motion() {
        paint_flying_goods(c, scene, floor, storekeeper);
    }
}

fn paint_price_axis(c: &mut Canvas, scene: Scene, floor: FloorGeometry) {
    const MIN_LABEL_PITCH: f32 = 26.0;
    let (scale, length) = (scene.view.floor().scale, floor.lowest_price_y - floor.highest_price_y);
    let pitch = length / scale.steps as f32;
    let marked_every = (scale.steps / 7).max(1)
        * (MIN_LABEL_PITCH / (pitch * (scale.steps / 7).max(1) as f32)).ceil() as i32;
    for step in 0..=scale.steps {
        let price = scale.low + scale.step * step;
        // The labels are counted from where the scale began, so that they slide down as the scale lifts.
        let (is_marked, y) =
            ((step + scene.view.floor().lifts) % marked_every == 0, floor.price_y(scale, price));
        if is_marked || pitch >= 5.0 {
            c.panel(rect(floor.gutter.max.x - 4.0, y - 1.0, 4.0, 2.0), DUNE).corner_radius(0.0);
        }
        if is_marked {
            c.text(format_money(price), vec2(floor.gutter.max.x - 6.0, y), 14.0, CREAM)
                .align_right()
                .fit_width(floor.gutter.width() - 3.0);
        }
    }
}

/// Adds a hotspot for each price, to click or drag along, and marks the price that the player's line is heading for.
fn add_price_hotspots(c: &mut Canvas, scene: Scene, floor: FloorGeometry) {
    let (scale, line) = (scene.view.floor().scale, scene.view.line(scene.me));
    let pitch = (floor.lowest_price_y - floor.highest_price_y) / scale.steps as f32;
    let may_lift =
        scene.traded_good().is_none() || scene.view.market().may_lift(scene.rules, scene.view.store());
    let above = match line.role {
        Role::Buyer if may_lift => PlayerIntent::Price(scale.top() + scale.step * 10),
        Role::Buyer => PlayerIntent::Price(scale.top()),
        _ => PlayerIntent::Send(Input::StepOff),
    };
    let below = if line.role == Role::Buyer {
        PlayerIntent::Send(Input::StepOff)
    } else {
        PlayerIntent::Price(scale.low)
    };
    let band = |top: f32, bottom: f32| Rect::new(floor.gutter.min.x, top, floor.lanes.max.x, bottom);
    let mut bands = vec![
        (band(floor.lanes.min.y, floor.highest_price_y), above),
        (band(floor.lowest_price_y, floor.lanes.max.y), below),
    ];
    bands.extend((0..=scale.steps).map(|step| {
        let price = scale.low + scale.step * step;
        // The store's two prices are the likeliest targets, so their hotspots are taller.
        let (over, under) = (
            if step == scale.steps { 14.0 } else { pitch / 2.0 },
            if step == 0 { 14.0 } else { pitch / 2.0 },
        );
        (
            band(floor.price_y(scale, price) - over, floor.price_y(scale, price) + under),
            PlayerIntent::Price(price),
        )
    }));
    let hovered = bands.iter().rfind(|(area, _)| c.is_hovered(*area)).map(|&(_, intent)| intent);
    for (area, intent) in bands {
        c.add_hotspot(area, intent).make_draggable();
    }
    let pointed = if let Some(PlayerIntent::Price(price)) = hovered { Some(price) } else { None };
    for price in [line.target.filter(|&target| target != line.price), pointed].into_iter().flatten() {
        let y = floor.price_y(scale, price).min(floor.lowest_price_y);
        c.panel(
            rect_centred_on(vec2(floor.lane_centre_x(scene.me), y), 0.8 * floor.lane_width, 3.0),
            seat_colour(scene.me),
        );
        c.paint_text_pill(format_money(price), vec2(floor.gutter.center().x + 2.0, y), 13.0, CREAM, INK);
    }
}

fn paint_trader(c: &mut Canvas, scene: Scene, floor: FloorGeometry, seat: Seat) {
    let (line, scale, x) = (scene.view.line(seat), scene.view.floor().scale, floor.lane_centre_x(seat));
    let goal =
        if line.role == Role::Out { floor.highest_price_y - 8.0 } else { floor.price_y(scale, line.price) };
    let side = if line.role == Role::Buyer { 10.0 + 108.0 * floor.figure_scale } else { -10.0 };
    let Vec2 { x: y, y: feet_y } = c.tween(("trader", seat.index()), vec2(goal, goal + side), 0.2);
    let is_trading = scene.view.market().run.is_some_and(|run| run.seats().any(|trader| trader == seat));
    let figure = FigurePose {
        faces_west: x > floor.lanes.center().x,
        is_walking: (y - goal).abs() > 0.4,
        cheers: is_trading || (scene.traded_good().is_none() && scene.view.land_sales().leader == Some(seat)),
        ..FigurePose::new(seat, vec2(x, feet_y), floor.figure_scale)
    };
    // A seller at the top would stand in front of the store's prices.
    c.with_clip(floor.lanes.inflate(3.0), |c| {
        figures::paint_settler(c, figure, scene.view.player(seat).species)
    });

    let is_on_scale = line.role != Role::Out && scale.contains(line.price);
    let label = match line.role {
        _ if is_on_scale => format_money(line.price),
        Role::Buyer => t!("role-buyer"),
        Role::Out if scene.traded_good().is_some() => t!("role-sold-out"),
        Role::Seller | Role::Out => t!("role-seller"),
    };
    c.describe(floor.lane(seat), format!("{}: {label}", scene.player_name(seat)));
    let fits = |text: &String| text_width(text, MIN_TEXT_SIZE) <= floor.lane_width - 1.0;
    let Some(label) = [label].into_iter().chain(is_on_scale.then(|| line.price.0.to_string())).find(fits)
    else {
        return c.paint_seat_badge(seat, vec2(x, y), 9.0);
    };
    let size: f32 = if is_on_scale { 18.0 } else { 13.0 };
    let width = (text_width(&label, size) + 14.0).min(floor.lane_width);
    c.panel(rect_centred_on(vec2(x, y), width, size + 7.0), seat_colour(seat))
        .fully_rounded()
        .border(1.5, INK);
    c.text(label, vec2(x, y), size, INK).align_centre().fit_width(floor.lane_width - 1.0);
}

/// Paints the price of the trade that is going on, in the gutter beside it.
fn paint_trade_bubble(c: &mut Canvas, scene: Scene, floor: FloorGeometry, run: Run) {
    let name =
        |trader: Trader| trader.seat().map_or_else(|| t!("the-store"), |seat| scene.player_name(seat).into());
    let parties = t!("deal-parties", seller = name(run.seller), buyer = name(run.buyer));
    c.announce_to_screen_reader(format!("{} {parties}", t!("deal-at", price = format_money(run.price))));
    let bubble = rect_centred_on(
        vec2(floor.gutter.center().x, floor.price_y(scene.view.floor().scale, run.price)),
        floor.gutter.width(),
        44.0,
    );
    c.panel(bubble, GOLD).corner_radius(10.0).border(1.5, INK);
    c.picture("icon/handshake", bubble.center() - vec2(0.0, 9.0)).raster_scale(0.75).tint(INK);
    c.text(format_money(run.price), bubble.center() + vec2(0.0, 11.0), 15.0, INK)
        .align_centre()
        .fit_width(bubble.width() - 2.0);
}

/// Paints a unit of the good and a coin flying between the seller and the buyer, for each recent trade.
fn paint_flying_goods(c: &mut Canvas, scene: Scene, floor: FloorGeometry, storekeeper: Vec2) {
    for &(started_at, visual_effect) in &scene.presentation.visual_effects {
        let (VisualEffect::Trade(run), Some(good)) = (visual_effect, scene.traded_good()) else { continue };
        let flown = animation_progress(scene.presentation.now - started_at, 0.0, 0.55);
        let y = floor.price_y(scene.view.floor().scale, run.price);
        let [seller, buyer] = [(run.seller, -1.0), (run.buyer, 1.0)].map(|(trader, side)| {
            trader.seat().map_or(storekeeper, |seat| {
                vec2(floor.lane_centre_x(seat), y + side * 70.0 * floor.figure_scale)
            })
        });
        let arc = vec2(0.0, 260.0 * floor.figure_scale * flown * (1.0 - flown));
        if flown < 1.0 {
            c.picture("icon/coin", buyer.lerp(seller, ease(flown)) + arc).raster_scale(0.8);
            c.picture(good_icon(good), seller.lerp(buyer, ease(flown)) - arc).raster_scale(0.7);
        }
    }
}
