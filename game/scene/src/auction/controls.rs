//! Paints the player's buttons in the auction hall, and advice on what a shortage will cost them.

use bevy::prelude::*;
use faracre_bots::estimate::{mules_idle, turn_time_lost};
use faracre_core::Key;
use faracre_rules::{Deal, Good, Input, Phase, Role};
use faracre_session::PlayerIntent;
use faracre_session::words::{format_money, seconds_rounded_up};
use faracre_ui::widgets::{Button, ButtonStyle};
use faracre_ui::{Canvas, SplitRect, rect, rect_centred_on};

use super::geometry::{hall_zoom, lane_centre_x};
use crate::context::Scene;
use crate::palette::*;

/// Returns a button's area, counting rows from the bottom. The rows are at the left of a wide screen, and under the
/// right thumb on a phone.
fn button_row_area(c: &Canvas, index: i32) -> Rect {
    c.wide_or_compact(
        rect(26.0, 652.0 - 53.0 * index as f32, 170.0, 44.0),
        rect(668.0, 338.0 - 51.0 * index as f32, 172.0, 44.0),
    )
}

fn paint_button_in_row(c: &mut Canvas, index: i32, button: Button) {
    c.paint_button(button_row_area(c, index), button);
}

fn paint_advice_text(c: &mut Canvas, text: &str, colour: Srgba) {
    c.vertically_centred_paragraph(
        text,
        c.wide_or_compact(rect(24.0, 438.0, 174.0, 102.0), rect(10.0, 180.0, 150.0, 98.0)),
        c.wide_or_compact(14.0, 13.0),
        colour,
        true,
    );
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Scene { view, me, rules, .. } = scene;
    let line = view.line(me);
    if scene.is_spectating() {
        return;
    }
    c.panel(c.wide_or_compact(rect(16.0, 430.0, 190.0, 280.0), rect(4.0, 176.0, 162.0, 106.0)), INK);
    match view.phase() {
        Phase::Status(_) => scene.paint_ready_button(c, button_row_area(c, 0), t!("continue")),
        Phase::Declaration(_) => {
            for (role, label, key, index) in
                [(Role::Seller, t!("sell"), Key::Up, 2), (Role::Buyer, t!("buy"), Key::Down, 1)]
            {
                paint_button_in_row(
                    c,
                    index,
                    Button::new(label, PlayerIntent::Send(Input::Declare(role)))
                        .highlight_if(line.role == role)
                        .with_shortcut(key),
                );
            }
            scene.paint_ready_button(c, button_row_area(c, 0), t!("confirm"));
        }
        Phase::Bidding if line.role == Role::Out => {
            let (opening, step) =
                (view.land_sales().lot.map_or(line.price, |lot| lot.opening), rules.land.seller_step);
            paint_button_in_row(
                c,
                2,
                Button::new(
                    t!("opening-raise", step = format_money(step)),
                    PlayerIntent::Price(opening + step),
                ),
            );
            paint_button_in_row(
                c,
                1,
                Button::new(
                    t!("opening-lower", step = format_money(step)),
                    PlayerIntent::Price(opening - step),
                ),
            );
            paint_done_button(c, scene);
        }
        _ if line.role == Role::Out => paint_done_button(c, scene),
        phase => {
            paint_button_in_row(
                c,
                1,
                Button::new(t!("step-off"), PlayerIntent::Send(Input::StepOff)).with_shortcut(Key::Other),
            );
            if phase == Phase::Bidding {
                paint_outbid_button(c, scene)
            } else {
                paint_unit_limit(c, scene, button_row_area(c, 2))
            }
            if c.is_compact() {
                paint_price_step_buttons(c);
            }
            paint_done_button(c, scene);
        }
    }
    let Some(good) = scene.traded_good() else {
        return paint_advice_text(c, &t!("bidding-advice", worth = format_money(rules.score.plot)), DUNE);
    };
    if rules.market.hiding {
        let hides = view.player(me).hides_stock;
        let button = Button::new(
            if hides { t!("show-stock") } else { t!("hide-stock") },
            PlayerIntent::Send(Input::HideStock(!hides)),
        );
        c.paint_button(
            c.wide_or_compact(rect(1108.0, 512.0, 156.0, 44.0), rect(4.0, 287.0, 162.0, 44.0)),
            button.with_shortcut(Key::Hide),
        );
    }
    paint_market_advice(c, scene, good);
    paint_bid_above_scale_button(c, scene);
    c.with_zoom(hall_zoom(c), |c| paint_deal_buttons(c, scene));
}

/// Paints buttons that move the price by one step, since a step on a phone's floor is far smaller than a finger.
fn paint_price_step_buttons(c: &mut Canvas) {
    let steps = [(t!("price-lower"), Key::Down, 1), (t!("price-raise"), Key::Up, 3)];
    for ((label, key, quarter_turns), area) in
        steps.into_iter().zip(rect(4.0, 338.0, 162.0, 44.0).split_into_columns(2, 6.0))
    {
        c.paint_button(
            area,
            Button::new(label, PlayerIntent::Press(key)).with_icon("icon/play", quarter_turns),
        );
    }
}

fn paint_done_button(c: &mut Canvas, scene: Scene) {
    if scene.view.player(scene.me).is_ready {
        c.panel(button_row_area(c, 0), INK);
        c.vertically_centred_paragraph(&t!("done-waiting"), button_row_area(c, 0), 15.0, DUNE, true);
    } else {
        scene.paint_ready_button(c, button_row_area(c, 0), t!("done"));
    }
}

/// Paints a button that bids one step above the best bid.
fn paint_outbid_button(c: &mut Canvas, scene: Scene) {
    let scale = scene.view.floor().scale;
    let price = scene.best_price(Role::Buyer).map_or(scale.low, |best| best + scale.step);
    if scene.view.land_sales().leader != Some(scene.me) && price <= scene.view.player(scene.me).cash {
        paint_button_in_row(
            c,
            2,
            Button::new(t!("bid", price = format_money(price)), PlayerIntent::Price(price)),
        );
    }
}

/// Paints a button that bids above the top of the scale, which a buyer may do when the store is sold out.
fn paint_bid_above_scale_button(c: &mut Canvas, scene: Scene) {
    let (view, scale) = (scene.view, scene.view.floor().scale);
    let price = scale.top() + scale.step * 10;
    let is_possible = view.line(scene.me).role == Role::Buyer && view.player(scene.me).cash > scale.top();
    if is_possible && scene.can_move_prices() && view.market().may_lift(scene.rules, view.store()) {
        c.paint_button(
            // On a phone the button covers the tag that says that the store is sold out.
            c.wide_or_compact(rect(1108.0, 76.0, 156.0, 44.0), rect(668.0, 46.0, 172.0, 44.0)),
            Button::new(t!("bid", price = format_money(price)), PlayerIntent::Price(price)),
        );
    }
}

/// Paints how many more units the player will trade before stopping, between buttons that change it.
fn paint_unit_limit(c: &mut Canvas, scene: Scene, area: Rect) {
    let (figure, caption) = match scene.controller.trade_control.units_left_to_trade(scene.view, scene.me) {
        Some(left) => (left.to_string(), t!("units-then-stop")),
        None => (t!("units-any"), t!("units-no-limit")),
    };
    c.panel(area, INK);
    c.text(figure, area.center() - vec2(0.0, 8.0), 20.0, CREAM).align_centre().fit_width(76.0);
    c.text(caption, area.center() + vec2(0.0, 14.0), 12.0, DUNE).align_centre().fit_width(78.0);
    c.paint_button(
        rect(area.min.x, area.min.y, 44.0, 44.0),
        Button::new("−".into(), PlayerIntent::Units(-1)),
    );
    c.paint_button(
        rect(area.max.x - 44.0, area.min.y, 44.0, 44.0),
        Button::new("+".into(), PlayerIntent::Units(1)),
    );
}

fn paint_market_advice(c: &mut Canvas, scene: Scene, good: Good) {
    let Scene { view, me, rules, .. } = scene;
    let (stock, need) = (view.player(me).stock[good], view.market().statuses[me].need);
    let (text, colour) = match good {
        _ if view.round() >= rules.rounds => {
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
        Good::Energy if stock < need => (t!("advice-no-spare-energy"), DUNE),
        _ => (t!(format!("advice-{}", good.key()), keeps = rules.goods.minerals_keep), DUNE),
    };
    paint_advice_text(c, &text, colour);
}

/// Paints a button in each rival's lane that proposes a private deal to them, or accepts the one that they proposed.
fn paint_deal_buttons(c: &mut Canvas, scene: Scene) {
    let Scene { view, me, .. } = scene;
    let market = view.market();
    if !scene.rules.market.collusion || !scene.can_move_prices() {
        return;
    }
    for (index, rival) in scene.view.seats().filter(|&seat| seat != me).enumerate() {
        let roles = [view.line(me).role, view.line(rival).role];
        // The button is at the end of the lane that the rival doesn't start from.
        let area = rect_centred_on(
            vec2(lane_centre_x(rival), if roles[1] == Role::Seller { 522.0 } else { 114.0 }),
            c.wide_or_compact(150.0, 186.0),
            c.wide_or_compact(44.0, 80.0),
        );
        if market.deals[rival] == Deal::Proposed(me) {
            let answer = |accept| Input::AnswerDeal { from: rival, accept };
            c.paint_button(
                area,
                Button::new(t!("deal-accept"), PlayerIntent::Send(answer(true)))
                    .with_style(ButtonStyle::Main)
                    .with_shortcut(Key::Rival(index as u8)),
            );
        } else if market.deals[me] == Deal::Unused
            && scene.presentation.bots[rival].is_none_or(faracre_bots::Bot::accepts_deals)
            && roles.contains(&Role::Buyer)
            && roles.contains(&Role::Seller)
        {
            c.paint_button(
                area,
                Button::new(t!("deal-propose"), PlayerIntent::Send(Input::ProposeDeal(rival)))
                    .with_shortcut(Key::Rival(index as u8)),
            );
        }
    }
}
