//! The person's buttons in the hall, and what a shortfall will cost them.

use bevy::prelude::*;
use faracre_bots::estimate::{mules_idle, time_lost};
use faracre_rules::{Deal, Good, Input, Phase, Role, Seat};

use super::lane;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, around, rect};
use crate::controls::{Key, Wish};
use crate::scene::Scene;
use crate::words::{money, seconds};

/// The rows of the column under the panel, from the bottom.
fn row(index: i32) -> Rect {
    rect(26.0, 652.0 - 53.0 * index as f32, 170.0, 44.0)
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Scene { view, me, rules, .. } = scene;
    let line = view.line(me);
    if scene.is_watching() {
        return;
    }
    c.panel(rect(16.0, 430.0, 190.0, 280.0), INK);
    match view.phase() {
        Phase::Status(_) => scene.go_on(c, row(0), t!("continue")),
        Phase::Declaration(_) => {
            for (role, label, key, index) in
                [(Role::Seller, t!("sell"), Key::Up, 2), (Role::Buyer, t!("buy"), Key::Down, 1)]
            {
                let look = if line.role == role { Look::Chosen } else { Look::Plain };
                c.button(row(index), Button::new(label, Input::Declare(role).into()).look(look).key(key));
            }
            scene.go_on(c, row(0), t!("confirm"));
        }
        Phase::Bidding if line.role == Role::Out => {
            let (opening, step) =
                (view.land_sales().lot.map_or(line.price, |lot| lot.opening), rules.land.seller_step);
            c.button(
                row(2),
                Button::new(t!("opening-raise", step = money(step)), Wish::Price(opening + step).into()),
            );
            c.button(
                row(1),
                Button::new(t!("opening-lower", step = money(step)), Wish::Price(opening - step).into()),
            );
            done(c, scene);
        }
        phase => {
            if line.role != Role::Out {
                c.button(row(1), Button::new(t!("step-off"), Input::StepOff.into()).key(Key::Other));
            }
            match phase {
                Phase::Bidding => outbid(c, scene),
                _ if line.role != Role::Out => units(c, scene, row(2)),
                _ => {}
            }
            done(c, scene);
        }
    }
    match scene.good() {
        None => c.paragraph(
            &t!("bidding-advice", worth = money(rules.score.plot)),
            rect(28.0, 442.0, 166.0, 96.0),
            14.0,
            DUNE,
            true,
        ),
        Some(good) => {
            if rules.market.hiding {
                let hides = view.player(me).hides_stock;
                let label = if hides { t!("show-stock") } else { t!("hide-stock") };
                c.button(
                    rect(1108.0, 512.0, 156.0, 44.0),
                    Button::new(label, Input::HideStock(!hides).into()).key(Key::Hide),
                );
            }
            advice(c, scene, good);
            lift(c, scene);
            deals(c, scene);
        }
    }
}

fn done(c: &mut Canvas, scene: Scene) {
    if scene.view.player(scene.me).is_ready {
        c.text(t!("done-waiting"), row(0).center(), 15.0, DUNE).centre().fit(170.0);
    } else {
        scene.go_on(c, row(0), t!("done"));
    }
}

/// One click to go a step past the best bid.
fn outbid(c: &mut Canvas, scene: Scene) {
    let scale = scene.view.floor().scale;
    let price = scene.best(Role::Buyer).map_or(scale.low, |best| best + scale.step);
    if scene.view.land_sales().leader != Some(scene.me) && price <= scene.view.player(scene.me).cash {
        c.button(row(2), Button::new(t!("bid", price = money(price)), Wish::Price(price).into()));
    }
}

/// With the store sold out, a buyer can push the scale up.
fn lift(c: &mut Canvas, scene: Scene) {
    let (view, scale) = (scene.view, scene.view.floor().scale);
    let price = scale.top() + scale.step * 10;
    let is_possible = view.line(scene.me).role == Role::Buyer && view.player(scene.me).cash > scale.top();
    if is_possible && scene.is_bargaining() && view.market().may_lift(scene.rules, view.store()) {
        c.button(
            rect(1108.0, 76.0, 156.0, 44.0),
            Button::new(t!("bid", price = money(price)), Wish::Price(price).into()),
        );
    }
}

fn units(c: &mut Canvas, scene: Scene, area: Rect) {
    let (figure, caption) = match scene.hands.haggling.units_left(scene.view, scene.me) {
        Some(left) => (left.to_string(), t!("units-then-stop")),
        None => (t!("units-any"), t!("units-no-limit")),
    };
    c.text(figure, area.center() - vec2(0.0, 8.0), 20.0, CREAM).centre().fit(76.0);
    c.text(caption, area.center() + vec2(0.0, 14.0), 12.0, DUNE).centre().fit(78.0);
    c.button(rect(area.min.x, area.min.y, 44.0, 44.0), Button::new("−".into(), Wish::Units(-1).into()));
    c.button(rect(area.max.x - 44.0, area.min.y, 44.0, 44.0), Button::new("+".into(), Wish::Units(1).into()));
}

fn advice(c: &mut Canvas, scene: Scene, good: Good) {
    let Scene { view, me, rules, .. } = scene;
    let (stock, need) = (view.player(me).stock[good], view.market().statuses[me].need);
    let (text, colour) = match good {
        _ if view.round() >= rules.rounds => {
            (t!("advice-last-round", price = money(view.store().prices[good])), DUNE)
        }
        Good::Food if stock < need => {
            (t!("advice-hungry", seconds = seconds(time_lost(view, me, view.round() + 1, stock))), ROSE)
        }
        Good::Energy if mules_idle(view, me, stock) > 0 => {
            (t!("advice-idle", mules = mules_idle(view, me, stock)), ROSE)
        }
        Good::Energy if stock < need => (t!("advice-no-spare-energy"), DUNE),
        _ => (t!(format!("advice-{}", good.key()), keeps = rules.goods.minerals_keep), DUNE),
    };
    c.paragraph(&text, rect(28.0, 442.0, 166.0, 96.0), 14.0, colour, true);
}

/// Offers of a private deal to each person on the other side, and answers to theirs. No bot takes one.
fn deals(c: &mut Canvas, scene: Scene) {
    let Scene { view, me, .. } = scene;
    let market = view.market();
    if !scene.rules.market.collusion || !scene.is_bargaining() {
        return;
    }
    for (index, rival) in Seat::ALL.into_iter().filter(|&seat| seat != me).enumerate() {
        let roles = [view.line(me).role, view.line(rival).role];
        // At the end of the lane that the rival doesn't start from.
        let area =
            around(vec2(lane(rival), if roles[1] == Role::Seller { 536.0 } else { 122.0 }), 150.0, 44.0);
        if market.deals[rival] == Deal::Proposed(me) {
            let answer = |accept| Input::AnswerDeal { from: rival, accept }.into();
            c.button(
                area,
                Button::new(t!("deal-accept"), answer(true)).look(Look::Main).key(Key::Rival(index as u8)),
            );
        } else if market.deals[me] == Deal::Unused
            && !view.player(rival).is_bot
            && roles.contains(&Role::Buyer)
            && roles.contains(&Role::Seller)
        {
            c.button(
                area,
                Button::new(t!("deal-propose"), Input::ProposeDeal(rival).into())
                    .key(Key::Rival(index as u8)),
            );
        }
    }
}
