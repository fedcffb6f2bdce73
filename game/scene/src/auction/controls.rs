//! The person's buttons in the hall, and what a shortfall will cost them.

use bevy::prelude::*;
use faracre_bots::estimate::{mules_idle, turn_time_lost};
use faracre_core::Key;
use faracre_rules::{Deal, Good, Input, Phase, Role};
use faracre_session::PlayerIntent;
use faracre_session::words::{money, seconds};
use faracre_ui::widgets::{Button, ButtonStyle};
use faracre_ui::{Canvas, Split, around, rect};

use super::geometry::{lane, zoom};
use crate::context::Scene;
use crate::palette::*;

/// The rows of buttons, from the bottom: under the panel on a wide screen, and under the right thumb on a phone.
fn row(c: &Canvas, index: i32) -> Rect {
    c.by_layout(
        rect(26.0, 652.0 - 53.0 * index as f32, 170.0, 44.0),
        rect(668.0, 338.0 - 51.0 * index as f32, 172.0, 44.0),
    )
}

fn press(c: &mut Canvas, index: i32, button: Button) {
    c.button(row(c, index), button);
}

fn advise(c: &mut Canvas, text: &str, colour: Srgba) {
    c.centred_paragraph(
        text,
        c.by_layout(rect(24.0, 438.0, 174.0, 102.0), rect(10.0, 180.0, 150.0, 98.0)),
        c.by_layout(14.0, 13.0),
        colour,
        true,
    );
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Scene { view, me, rules, .. } = scene;
    let line = view.line(me);
    if scene.is_watching() {
        return;
    }
    c.panel(c.by_layout(rect(16.0, 430.0, 190.0, 280.0), rect(4.0, 176.0, 162.0, 106.0)), INK);
    match view.phase() {
        Phase::Status(_) => scene.ready_button(c, row(c, 0), t!("continue")),
        Phase::Declaration(_) => {
            for (role, label, key, index) in
                [(Role::Seller, t!("sell"), Key::Up, 2), (Role::Buyer, t!("buy"), Key::Down, 1)]
            {
                press(
                    c,
                    index,
                    Button::new(label, PlayerIntent::Send(Input::Declare(role)))
                        .chosen(line.role == role)
                        .key(key),
                );
            }
            scene.ready_button(c, row(c, 0), t!("confirm"));
        }
        Phase::Bidding if line.role == Role::Out => {
            let (opening, step) =
                (view.land_sales().lot.map_or(line.price, |lot| lot.opening), rules.land.seller_step);
            press(
                c,
                2,
                Button::new(t!("opening-raise", step = money(step)), PlayerIntent::Price(opening + step)),
            );
            press(
                c,
                1,
                Button::new(t!("opening-lower", step = money(step)), PlayerIntent::Price(opening - step)),
            );
            done(c, scene);
        }
        _ if line.role == Role::Out => done(c, scene),
        phase => {
            press(c, 1, Button::new(t!("step-off"), PlayerIntent::Send(Input::StepOff)).key(Key::Other));
            if phase == Phase::Bidding {
                outbid(c, scene)
            } else {
                units(c, scene, row(c, 2))
            }
            if c.is_compact() {
                nudge(c);
            }
            done(c, scene);
        }
    }
    let Some(good) = scene.good() else {
        return advise(c, &t!("bidding-advice", worth = money(rules.score.plot)), DUNE);
    };
    if rules.market.hiding {
        let hides = view.player(me).hides_stock;
        let button = Button::new(
            if hides { t!("show-stock") } else { t!("hide-stock") },
            PlayerIntent::Send(Input::HideStock(!hides)),
        );
        c.button(
            c.by_layout(rect(1108.0, 512.0, 156.0, 44.0), rect(4.0, 287.0, 162.0, 44.0)),
            button.key(Key::Hide),
        );
    }
    advice(c, scene, good);
    lift(c, scene);
    c.zoomed(zoom(c), |c| deals(c, scene));
}

/// A step on a phone's floor is far smaller than a finger.
fn nudge(c: &mut Canvas) {
    let steps = [(t!("price-lower"), Key::Down, 1), (t!("price-raise"), Key::Up, 3)];
    for ((label, key, quarters), area) in steps.into_iter().zip(rect(4.0, 338.0, 162.0, 44.0).columns(2, 6.0))
    {
        c.button(area, Button::new(label, PlayerIntent::Press(key)).icon("icon/play", quarters));
    }
}

fn done(c: &mut Canvas, scene: Scene) {
    if scene.view.player(scene.me).is_ready {
        c.panel(row(c, 0), INK);
        c.centred_paragraph(&t!("done-waiting"), row(c, 0), 15.0, DUNE, true);
    } else {
        scene.ready_button(c, row(c, 0), t!("done"));
    }
}

/// One click to go a step past the best bid.
fn outbid(c: &mut Canvas, scene: Scene) {
    let scale = scene.view.floor().scale;
    let price = scene.best(Role::Buyer).map_or(scale.low, |best| best + scale.step);
    if scene.view.land_sales().leader != Some(scene.me) && price <= scene.view.player(scene.me).cash {
        press(c, 2, Button::new(t!("bid", price = money(price)), PlayerIntent::Price(price)));
    }
}

/// With the store sold out, a buyer can push the scale up.
fn lift(c: &mut Canvas, scene: Scene) {
    let (view, scale) = (scene.view, scene.view.floor().scale);
    let price = scale.top() + scale.step * 10;
    let is_possible = view.line(scene.me).role == Role::Buyer && view.player(scene.me).cash > scale.top();
    if is_possible && scene.is_bargaining() && view.market().may_lift(scene.rules, view.store()) {
        c.button(
            // On a phone it takes the place of the store's empty tag.
            c.by_layout(rect(1108.0, 76.0, 156.0, 44.0), rect(668.0, 46.0, 172.0, 44.0)),
            Button::new(t!("bid", price = money(price)), PlayerIntent::Price(price)),
        );
    }
}

fn units(c: &mut Canvas, scene: Scene, area: Rect) {
    let (figure, caption) = match scene.controller.price_control.units_left(scene.view, scene.me) {
        Some(left) => (left.to_string(), t!("units-then-stop")),
        None => (t!("units-any"), t!("units-no-limit")),
    };
    c.panel(area, INK);
    c.text(figure, area.center() - vec2(0.0, 8.0), 20.0, CREAM).centre().fit(76.0);
    c.text(caption, area.center() + vec2(0.0, 14.0), 12.0, DUNE).centre().fit(78.0);
    c.button(rect(area.min.x, area.min.y, 44.0, 44.0), Button::new("−".into(), PlayerIntent::Units(-1)));
    c.button(
        rect(area.max.x - 44.0, area.min.y, 44.0, 44.0),
        Button::new("+".into(), PlayerIntent::Units(1)),
    );
}

fn advice(c: &mut Canvas, scene: Scene, good: Good) {
    let Scene { view, me, rules, .. } = scene;
    let (stock, need) = (view.player(me).stock[good], view.market().statuses[me].need);
    let (text, colour) = match good {
        _ if view.round() >= rules.rounds => {
            (t!("advice-last-round", price = money(view.store().prices[good])), DUNE)
        }
        Good::Food if stock < need => {
            (t!("advice-hungry", seconds = seconds(turn_time_lost(view, me, view.round() + 1, stock))), ROSE)
        }
        Good::Energy if mules_idle(view, me, stock) > 0 => {
            (t!("advice-idle", mules = mules_idle(view, me, stock)), ROSE)
        }
        Good::Energy if stock < need => (t!("advice-no-spare-energy"), DUNE),
        _ => (t!(format!("advice-{}", good.key()), keeps = rules.goods.minerals_keep), DUNE),
    };
    advise(c, &text, colour);
}

/// Offers of a private deal to each on the other side who may take one, and answers to theirs.
fn deals(c: &mut Canvas, scene: Scene) {
    let Scene { view, me, .. } = scene;
    let market = view.market();
    if !scene.rules.market.collusion || !scene.is_bargaining() {
        return;
    }
    for (index, rival) in scene.view.seats().filter(|&seat| seat != me).enumerate() {
        let roles = [view.line(me).role, view.line(rival).role];
        // At the end of the lane that the rival doesn't start from.
        let area = around(
            vec2(lane(rival), if roles[1] == Role::Seller { 522.0 } else { 114.0 }),
            c.by_layout(150.0, 186.0),
            c.by_layout(44.0, 80.0),
        );
        if market.deals[rival] == Deal::Proposed(me) {
            let answer = |accept| Input::AnswerDeal { from: rival, accept };
            c.button(
                area,
                Button::new(t!("deal-accept"), PlayerIntent::Send(answer(true)))
                    .style(ButtonStyle::Main)
                    .key(Key::Rival(index as u8)),
            );
        } else if market.deals[me] == Deal::Unused
            && scene.presentation.bots[rival].is_none_or(faracre_bots::Bot::accepts_deals)
            && roles.contains(&Role::Buyer)
            && roles.contains(&Role::Seller)
        {
            c.button(
                area,
                Button::new(t!("deal-propose"), PlayerIntent::Send(Input::ProposeDeal(rival)))
                    .key(Key::Rival(index as u8)),
            );
        }
    }
}
