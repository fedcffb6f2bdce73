//! Paints the auction floor: the scale of prices, the traders on it, and the goods and coins that pass between them.

use bevy::prelude::*;
use faracre_rules::{Input, Money, Phase, Role, Run, Seat, Trader};
use faracre_session::PlayerIntent;
use faracre_session::presentation::VisualEffect;
use faracre_session::words::format_money;
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::{Canvas, SplitRect, rect, rect_centred_on, text_width};

use super::geometry::{
    FLOOR_LEFT_X, FLOOR_RIGHT_X, HIGHEST_PRICE_Y, LANE_BOTTOM_Y, LOWEST_PRICE_Y, lane_centre_x, price_y,
};
use crate::context::Scene;
use crate::figures::{self, FigurePose};
use crate::palette::*;

const STOREKEEPER_POSITION: Vec2 = Vec2::new(688.0, 124.0);

pub fn paint_lanes_and_store_stock(c: &mut Canvas, scene: Scene) {
    for seat in scene.view.seats() {
        let area = rect(lane_centre_x(seat) - 66.0, 158.0, 132.0, LANE_BOTTOM_Y - 154.0);
        c.panel(area, seat_colour(seat)).corner_radius(0.0);
        c.panel(Rect { min: area.min + vec2(7.0, 0.0), max: area.max - vec2(7.0, 0.0) }, CREAM)
            .corner_radius(0.0);
        for step in (0..8).filter(|_| !matches!(scene.view.phase(), Phase::Status(_))) {
            c.picture(seat_emblem(seat), vec2(lane_centre_x(seat), 186.0 + 50.0 * step as f32))
                .tint(seat_colour(seat))
                .alpha(0.2);
        }
    }
    let Some(good) = scene.traded_good() else { return };
    for unit in 0..scene.view.store().stock[good].min(5) {
        c.picture(good_icon(good), vec2(612.0 - 25.0 * unit as f32, 133.0)).raster_scale(0.6);
    }
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    paint_price_axis(c, scene);
    for y in [HIGHEST_PRICE_Y, LOWEST_PRICE_Y] {
        c.panel(rect(FLOOR_LEFT_X - 14.0, y - 3.0, FLOOR_RIGHT_X - FLOOR_LEFT_X + 18.0, 6.0), CREAM)
            .fully_rounded()
            .border(1.5, INK);
    }
    for (role, colour, shift) in [(Role::Seller, AMBER, -2.0), (Role::Buyer, LAGOON, 2.0)] {
        if let Some(price) = scene.best_price(role) {
            let y =
                c.tween_number(("best", role as u8), price_y(scene.view.floor().scale, price), 0.12) + shift;
            c.panel(rect(FLOOR_LEFT_X - 14.0, y - 4.0, FLOOR_RIGHT_X - FLOOR_LEFT_X + 18.0, 8.0), colour)
                .fully_rounded()
                .border(1.5, INK);
        }
    }
    if scene.can_move_prices() && !scene.is_spectating() && scene.view.line(scene.me).role != Role::Out {
        add_price_hotspots(c, scene);
    }
    for seat in scene.view.seats() {
        let is_left_out = scene.traded_good().is_some() && !scene.view.market().traders().contains(&seat);
        c.with_shift_and_fade(Vec2::ZERO, if is_left_out { 0.25 } else { 1.0 }, |c| {
            paint_trader(c, scene, seat)
        });
    }
    if let Some(run) = scene.view.market().run {
        paint_trade_bubble(c, scene, run);
    }
}

fn paint_price_axis(c: &mut Canvas, scene: Scene) {
    let layout = c.layout();
    let scale = scene.view.floor().scale;
    for step in 0..=scale.steps {
        let price = scale.low + scale.step * step;
        // The labels are counted from where the scale began, so that they slide down as the scale lifts.
        let is_marked = (step + scene.view.floor().lifts) % (scale.steps / 7).max(1) == 0;
        let y = price_y(scale, price);
        c.panel(
            rect(if is_marked { 284.0 } else { 289.0 }, y - 1.0, if is_marked { 11.0 } else { 6.0 }, 2.0),
            DUNE,
        )
        .corner_radius(0.0);
        if is_marked {
            c.text(format_money(price), vec2(280.0, y), 16.0, CREAM)
                .align_right()
                .fit_width(layout.wide_or_compact(52.0, 90.0));
        }
    }
}

/// Adds a hotspot for each price, to click or drag along, and marks the price that the player's line is heading for.
fn add_price_hotspots(c: &mut Canvas, scene: Scene) {
    let (scale, line) = (scene.view.floor().scale, scene.view.line(scene.me));
    let pitch = (LOWEST_PRICE_Y - HIGHEST_PRICE_Y) / scale.steps as f32;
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
    let mut bands = vec![
        (rect(226.0, 146.0, FLOOR_RIGHT_X - 226.0, HIGHEST_PRICE_Y - 146.0), above),
        (rect(226.0, LOWEST_PRICE_Y, FLOOR_RIGHT_X - 226.0, LANE_BOTTOM_Y - LOWEST_PRICE_Y), below),
    ];
    bands.extend((0..=scale.steps).map(|step| {
        let price = scale.low + scale.step * step;
        // The store's two prices are the likeliest targets, so their hotspots are taller.
        let (over, under) = (
            if step == scale.steps { 14.0 } else { pitch / 2.0 },
            if step == 0 { 14.0 } else { pitch / 2.0 },
        );
        (
            rect(226.0, price_y(scale, price) - over, FLOOR_RIGHT_X - 226.0, over + under),
            PlayerIntent::Price(price),
        )
    }));
    let hovered = bands.iter().rfind(|(area, _)| c.is_hovered(*area)).map(|&(_, intent)| intent);
    for (area, intent) in bands {
        c.add_hotspot(area, intent).is_draggable = true;
    }
    let pointed = if let Some(PlayerIntent::Price(price)) = hovered { Some(price) } else { None };
    for price in [line.target.filter(|&target| target != line.price), pointed].into_iter().flatten() {
        let y = price_y(scale, price).clamp(HIGHEST_PRICE_Y - 22.0, LOWEST_PRICE_Y);
        c.panel(rect_centred_on(vec2(lane_centre_x(scene.me), y), 118.0, 3.0), seat_colour(scene.me));
        c.paint_text_pill(format_money(price), vec2(lane_centre_x(scene.me) + 96.0, y), 15.0, INK, CREAM);
    }
}

fn paint_trader(c: &mut Canvas, scene: Scene, seat: Seat) {
    let (line, scale, species) =
        (scene.view.line(seat), scene.view.floor().scale, scene.view.player(seat).species);
    let goal = if line.role == Role::Out { HIGHEST_PRICE_Y - 8.0 } else { price_y(scale, line.price) };
    let side = if line.role == Role::Buyer { 78.0 } else { -13.0 };
    let Vec2 { x: y, y: feet_y } = c.tween(("trader", seat.index()), vec2(goal, goal + side), 0.2);
    let is_trading = scene.view.market().run.is_some_and(|run| run.seats().any(|trader| trader == seat));
    let figure = FigurePose {
        faces_west: seat.index() > 1,
        is_walking: (y - goal).abs() > 0.4,
        cheers: is_trading || (scene.traded_good().is_none() && scene.view.land_sales().leader == Some(seat)),
        ..FigurePose::new(seat, vec2(lane_centre_x(seat), feet_y), 0.62)
    };
    figures::paint_settler(c, figure, species);

    let is_on_scale = line.role != Role::Out && scale.contains(line.price);
    let label = match line.role {
        _ if is_on_scale => format_money(line.price),
        Role::Buyer => t!("role-buyer"),
        Role::Out if scene.traded_good().is_some() => t!("role-sold-out"),
        Role::Seller | Role::Out => t!("role-seller"),
    };
    let size = c.readable_text_size(if is_on_scale { c.wide_or_compact(19.0, 30.0) } else { 14.0 });
    let tag =
        rect_centred_on(vec2(lane_centre_x(seat), y), text_width(&label, size) + 42.0, (size * 1.45).round());
    if is_on_scale {
        c.panel(rect_centred_on(tag.center(), 132.0, 3.0), INK);
    }
    c.panel(tag, seat_colour(seat)).fully_rounded().border(1.5, INK);
    c.picture(seat_emblem(seat), vec2(tag.min.x + 16.0, y)).raster_scale(0.65).tint(INK);
    c.text(label, vec2(tag.min.x + 29.0, y), size, INK);
}

fn trader_position(scene: Scene, trader: Trader, run: Run) -> Vec2 {
    let y = price_y(scene.view.floor().scale, run.price);
    trader.seat().map_or(STOREKEEPER_POSITION, |seat| {
        vec2(lane_centre_x(seat), y + if trader == run.buyer { 44.0 } else { -44.0 })
    })
}

/// Paints the price and the two parties of the trade that is going on.
fn paint_trade_bubble(c: &mut Canvas, scene: Scene, run: Run) {
    let name =
        |trader: Trader| trader.seat().map_or_else(|| t!("the-store"), |seat| scene.player_name(seat).into());
    let lanes: Vec<_> = run.seats().map(lane_centre_x).collect();
    let leftmost = lanes.iter().copied().fold(FLOOR_RIGHT_X, f32::min);
    let x = if leftmost > 900.0 { leftmost - 196.0 } else { leftmost + 196.0 };
    let y = price_y(scene.view.floor().scale, run.price);
    let bubble = Rect::from_center_size(
        vec2(x, y + if y < 330.0 { 130.0 } else { -130.0 }),
        c.wide_or_compact(vec2(240.0, 72.0), vec2(280.0, 50.0)),
    );
    c.panel(bubble, PLUM).corner_radius(14.0);
    let (headline, mut space) = (t!("deal-at", price = format_money(run.price)), bubble.inflate(-6.0));
    c.announce_to_screen_reader(&headline);
    c.text(
        headline,
        space.cut_top(c.wide_or_compact(28.0, 38.0), 0.0).center(),
        c.wide_or_compact(20.0, 28.0),
        GOLD,
    )
    .align_centre()
    .fit_width(space.width());
    let parties = t!("deal-parties", seller = name(run.seller), buyer = name(run.buyer));
    if !c.is_compact() {
        c.vertically_centred_paragraph(&parties, space, 13.0, CREAM, true);
    }
}

/// Paints a unit of the good and a coin flying between the seller and the buyer, for each recent trade.
pub fn paint_flying_goods(c: &mut Canvas, scene: Scene) {
    for &(started_at, visual_effect) in &scene.presentation.visual_effects {
        let (VisualEffect::Trade(run), Some(good)) = (visual_effect, scene.traded_good()) else { continue };
        let flown = animation_progress(scene.presentation.now - started_at, 0.0, 0.55);
        let (seller, buyer) =
            (trader_position(scene, run.seller, run), trader_position(scene, run.buyer, run));
        let arc = vec2(0.0, 160.0 * flown * (1.0 - flown));
        if flown < 1.0 {
            c.picture("icon/coin", buyer.lerp(seller, ease(flown)) + arc);
            c.picture(good_icon(good), seller.lerp(buyer, ease(flown)) - arc).raster_scale(0.9);
        }
    }
}

impl Scene<'_> {
    /// Returns the highest bid or the lowest ask that is on the scale.
    pub(super) fn best_price(self, role: Role) -> Option<Money> {
        let (view, scale) = (self.view, self.view.floor().scale);
        let seats = if self.traded_good().is_some() {
            view.market().traders()
        } else {
            view.rules().seats.as_slice()
        };
        let prices = seats
            .iter()
            .map(|&seat| view.line(seat))
            .filter(|line| line.role == role && scale.contains(line.price))
            .map(|line| line.price);
        if role == Role::Buyer { prices.max() } else { prices.min() }
    }
}
