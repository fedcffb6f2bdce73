//! Builds the player's buttons in the auction hall.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::{Deal, Input, Phase, Role};
use faracre_session::PlayerIntent;
use faracre_session::controller::MarketChoice;
use faracre_session::words::format_money;
use faracre_ui::layout::{Element, column, equal_columns, line, paragraph, rect_centred_on, row};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

use super::geometry::FloorGeometry;
use crate::auction_choices;
use crate::context::Scene;
use crate::palette::*;

fn button<'a>(label: String, intent: PlayerIntent, key: Option<Key>) -> Element<'a> {
    Button { key, ..Button::new(label, intent) }.without_focus().into()
}

fn icon_button<'a>(
    label: String,
    intent: PlayerIntent,
    icon: &'static str,
    quarter_turns: i8,
) -> Element<'a> {
    Element::from(Button::new(label, intent).with_icon(icon, quarter_turns).without_focus()).expand()
}

/// Returns the buttons for this phase. `is_wide` says whether they have the width of an upright screen.
pub fn buttons(scene: Scene<'_>, is_wide: bool) -> Option<Element<'_>> {
    let Scene { view, me, rules, .. } = scene;
    let line = view.line(me);
    let done = || match view.player(me).is_ready {
        true => Some(paragraph(t!("done-waiting"), 14.0, DUNE).centred().min_height(MIN_TARGET_SIZE)),
        false => scene.ready_button(t!("done")),
    };
    let hiding = hide_stock_button(scene);
    let (small, pair, last) = match view.phase() {
        _ if scene.is_spectating() => return None,
        Phase::Status(_) | Phase::Declaration(_) => {
            return Some(auction_choices::market_choices(scene, hiding, is_wide));
        }
        Phase::Trading(_) if scene.controller.market_plan.choice == Some(MarketChoice::Pass) => {
            (vec![], vec![], Some(button(t!("step-in"), PlayerIntent::ByHand(line.role), None)))
        }
        Phase::Bidding if line.role == Role::Out => {
            let (opening, step) =
                (view.land_sales().lot.map_or(line.price, |lot| lot.opening), rules.land.seller_step);
            let lower = button(
                t!("opening-lower", step = format_money(step)),
                PlayerIntent::Price(opening - step),
                None,
            );
            let raise = button(
                t!("opening-raise", step = format_money(step)),
                PlayerIntent::Price(opening + step),
                None,
            );
            (vec![], vec![lower, raise], done())
        }
        _ if line.role == Role::Out => (vec![], vec![], done()),
        phase => {
            let step_off = button(t!("step-off"), PlayerIntent::Send(Input::StepOff), Some(Key::Other));
            // A step on a phone's floor is far smaller than a finger, so two buttons move the price by one.
            let steps = [(t!("price-lower"), Key::Down, 1), (t!("price-raise"), Key::Up, 3)];
            let steps = steps
                .map(|(label, key, turns)| icon_button(label, PlayerIntent::Press(key), "icon/play", turns));
            let limit = if phase == Phase::Bidding {
                auction_choices::bid_limit(scene).map(|limit| limit.grow_from(190.0))
            } else {
                Some(unit_limit(scene))
            };
            let small = limit.into_iter().chain(steps).collect();
            (small, vec![best_offer_button(scene).unwrap_or_else(column), step_off], done())
        }
    };
    let (hiding, beside_last) = if small.is_empty() { (None, hiding) } else { (hiding, None) };
    let last = row().gap(5.0).stretch_children().children(beside_last).children(last.map(Element::grow));
    let rows = column()
        .rigid()
        .gap(6.0)
        .children((!small.is_empty()).then(|| row().wrap().gap(5.0).children(small).children(hiding)));
    let pair = (!pair.is_empty()).then(|| equal_columns(2).gap(5.0).children(pair));
    Some(match is_wide {
        true => rows.child(
            row()
                .gap(5.0)
                .stretch_children()
                .children(pair.map(|pair| pair.grow_from(60.0)))
                .child(last.grow()),
        ),
        false => rows.children(pair).child(last),
    })
}

fn hide_stock_button<'a>(scene: Scene) -> Option<Element<'a>> {
    let Scene { view, me, rules, .. } = scene;
    (rules.market.hiding && scene.traded_good().is_some()).then(|| {
        let hides = view.player(me).hides_stock;
        let (label, icon) =
            if hides { (t!("show-stock"), "icon/eye-shut") } else { (t!("hide-stock"), "icon/eye") };
        let button = Button::new(label, PlayerIntent::Send(Input::HideStock(!hides))).with_icon(icon, 0);
        Element::from(button.with_shortcut(Key::Hide).without_focus())
    })
}

/// Returns a button that walks to the best price on the other side, or that bids above all the others.
fn best_offer_button<'a>(scene: Scene) -> Option<Element<'a>> {
    let (view, scale, cash) = (scene.view, scene.view.floor().scale, scene.view.player(scene.me).cash);
    let (market, store) = (view.market(), view.store());
    let (key, price) = match view.line(scene.me).role {
        _ if scene.traded_good().is_none() => {
            let price = scene.best_price(Role::Buyer).map_or(scale.low, |best| best + scale.step);
            ("bid", Some(price).filter(|&price| view.land_sales().leader != Some(scene.me) && price <= cash)?)
        }
        Role::Buyer => {
            match scene.best_price(Role::Seller).or(market.store_sells(store).then(|| scale.top())) {
                Some(price) => ("buy-at", price),
                // A buyer may bid above the top of the scale when the store is sold out.
                None => (
                    "bid",
                    (cash > scale.top() && market.may_lift(scene.rules, store))
                        .then(|| scale.top() + scale.step * 10)?,
                ),
            }
        }
        _ => (
            "sell-at",
            scene.best_price(Role::Buyer).or(market.store_buys(view.floor()).then_some(scale.low))?,
        ),
    };
    Some(button(t!(key, price = format_money(price)), PlayerIntent::Price(price), None))
}

/// Shows how many more units the player will trade before stopping, between buttons that change it.
fn unit_limit<'a>(scene: Scene) -> Element<'a> {
    let (figure, caption) = match scene.controller.trade_control.units_left_to_trade(scene.view, scene.me) {
        Some(left) => (left.to_string(), t!("units-then-stop")),
        None => (t!("units-any"), t!("units-no-limit")),
    };
    let count = column()
        .grow()
        .gap(0.0)
        .announced()
        .labelled(format!("{figure} {caption}"))
        .child(line(figure, 18.0, CREAM).centred())
        .child(paragraph(caption, 12.0, DUNE).centred());
    let change = |label, units, icon| {
        icon_button(label, PlayerIntent::Units(units), icon, 0).style(|node| node.flex_grow = 0.0)
    };
    row()
        .gap(0.0)
        .grow_from(156.0)
        .child(change(t!("units-fewer"), -1, "icon/minus"))
        .child(count)
        .child(change(t!("units-more"), 1, "icon/plus"))
}

/// Paints a button in each rival's lane that proposes a private deal to them, or accepts the one that they proposed.
pub fn paint_deal_buttons(c: &mut Canvas, scene: Scene, floor: FloorGeometry) {
    let Scene { view, me, .. } = scene;
    let market = view.market();
    if !scene.rules.market.collusion || !matches!(view.phase(), Phase::Trading(_)) || scene.is_spectating() {
        return;
    }
    for (index, rival) in view.seats().filter(|&seat| seat != me).enumerate() {
        let roles = [view.line(me).role, view.line(rival).role];
        let may_propose = market.deals[me] == Deal::Unused
            && market.private.is_none()
            && scene.presentation.bots[rival].is_none_or(faracre_bots::Bot::accepts_deals)
            && roles.contains(&Role::Buyer)
            && roles.contains(&Role::Seller);
        // A proposal can't be withdrawn, so a bot's is hidden once it has begun to trade or has said that it is done.
        let is_busy = market.run.is_some_and(|run| run.seats().any(|seat| seat == rival));
        let is_stale = is_busy || view.line(rival).traded > 0 || view.player(rival).is_ready;
        let button = match market.deals[rival] == Deal::Proposed(me)
            && !(is_stale && scene.presentation.bots[rival].is_some())
        {
            true => Button::new(
                t!("deal-accept"),
                PlayerIntent::Send(Input::AnswerDeal { from: rival, accept: true }),
            )
            .main(),
            false if may_propose => {
                Button::new(t!("deal-propose"), PlayerIntent::Send(Input::ProposeDeal(rival)))
            }
            false => continue,
        };
        let spoken = format!("{}: {}", button.label, scene.player_name(rival));
        let width = (floor.lane_width - 8.0).clamp(MIN_TARGET_SIZE, 150.0);
        let button = if width < 90.0 { button.with_icon("icon/handshake", 0) } else { button };
        // The button is at the end of the lane that the rival doesn't start from. In narrow lanes they take turns to step in.
        let inset =
            26.0 + if floor.lane_width < MIN_TARGET_SIZE && rival.index() % 2 == 1 { 48.0 } else { 0.0 };
        let y = if roles[1] == Role::Seller { floor.lanes.max.y - inset } else { floor.lanes.min.y + inset };
        let button = Button { key: (index < 3).then_some(Key::Rival(index as u8)), ..button }
            .spoken_as(spoken)
            .without_focus();
        let x = floor.lane_centre_x(rival).min(floor.lanes.max.x - width / 2.0);
        c.paint_button(rect_centred_on(vec2(x, y), width, MIN_TARGET_SIZE), button);
    }
}
