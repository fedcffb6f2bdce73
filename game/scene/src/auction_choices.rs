//! Builds the buttons with which a player says, in one press, what they want from a market or a land auction.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::{Phase, Role};
use faracre_session::PlayerIntent;
use faracre_session::controller::{BidChoice, BidPlan, MarketChoice, TIME_TO_STEP_IN, UsualTrade};
use faracre_session::words::format_money;
use faracre_ui::MIN_TARGET_SIZE;
use faracre_ui::layout::{Element, column, equal_columns, paragraph, row};
use faracre_ui::widgets::{Button, progress_bar};

use crate::context::Scene;
use crate::palette::*;

/// The suggested button is gold and answers to Act. Any other answers to its own key.
fn choice_button(label: String, intent: PlayerIntent, suggestion: PlayerIntent, key: Option<Key>) -> Button {
    let button = Button { key, ..Button::new(label, intent) }.without_focus();
    if intent == suggestion { button.main().with_shortcut(Key::Act) } else { button }
}

/// Puts an element that names a limit between the two buttons that move it.
fn between_limit_buttons(middle: Element<'_>) -> Element<'_> {
    let step = |label, presses, icon, key| {
        Button::new(label, PlayerIntent::Limit(presses)).with_icon(icon, 0).with_shortcut(key).without_focus()
    };
    row()
        .gap(4.0)
        .stretch_children()
        .child(step(t!("limit-lower"), -1, "icon/minus", Key::Left))
        .child(middle.padding(4.0, 3.0).height(MIN_TARGET_SIZE).grow().announced())
        .child(step(t!("limit-raise"), 1, "icon/plus", Key::Right))
}

/// Returns the choices on the one screen that comes before a market's trading. `extra` goes beside the lesser ones.
pub fn market_choices<'a>(scene: Scene<'a>, extra: Option<Element<'a>>, is_wide: bool) -> Element<'a> {
    let (view, plan) = (scene.view, &scene.controller.market_plan);
    let (suggestion, trade) = (plan.suggestion(view, scene.me), plan.usual_trade(view, scene.me));
    let by_hand = |(role, label, key)| {
        let button = choice_button(label, PlayerIntent::ByHand(role), suggestion, Some(key));
        Element::from(button.highlight_if(plan.choice == Some(MarketChoice::ByHand(role)))).padding(4.0, 3.0)
    };
    let by_hand = [(Role::Seller, t!("sell-by-hand"), Key::Up), (Role::Buyer, t!("buy-by-hand"), Key::Down)]
        .map(by_hand);
    let pass = Element::from(choice_button(t!("pass"), PlayerIntent::Pass, suggestion, Some(Key::Other)))
        .padding(4.0, 3.0);
    let (main, pass) = match trade {
        _ if plan.choice.is_some() => {
            (paragraph(t!("waiting"), 14.0, DUNE).centred().min_height(MIN_TARGET_SIZE), None)
        }
        Some(UsualTrade { role, units, limit }) => {
            let (key, limit_key) = if role == Role::Buyer {
                ("buy-what-i-need", "limit-buying")
            } else {
                ("sell-my-spare", "limit-selling")
            };
            let (label, limit) = (t!(key, units = units), t!(limit_key, price = format_money(limit)));
            let button =
                |label| Element::from(choice_button(label, PlayerIntent::Automatic, suggestion, None));
            let main = match is_wide {
                true => between_limit_buttons(button(format!("{label} {limit}"))),
                false => column()
                    .gap(6.0)
                    .child(between_limit_buttons(paragraph(limit, 15.0, CREAM).centred()))
                    .child(button(label).padding(4.0, 3.0)),
            };
            (main, Some(pass))
        }
        None if scene.controller.stops_at_every_screen || !matches!(view.phase(), Phase::Status(_)) => {
            (pass, None)
        }
        None => {
            let waited = (view.tick() - view.calendar().phase_began).0 as f32 / TIME_TO_STEP_IN.0 as f32;
            (column().gap(6.0).child(progress_bar(1.0 - waited, 5.0, PLUM, GOLD)).child(pass), None)
        }
    };
    let last: Vec<_> = extra.into_iter().chain(pass.map(Element::grow)).collect();
    let (by_hand, last) = (
        equal_columns(2).gap(5.0).children(by_hand),
        (!last.is_empty()).then(|| row().gap(5.0).stretch_children().children(last)),
    );
    let choices = column().rigid().gap(6.0);
    match is_wide {
        true => choices.child(
            row()
                .gap(5.0)
                .stretch_children()
                .child(by_hand.grow_from(150.0).style(|node| node.flex_grow = 2.0))
                .children(last.map(|last| last.expand().style(|node| node.min_width = bevy::ui::px(44)))),
        ),
        false => choices.child(by_hand).children(last),
    }
    .child(main)
}

/// Shows the limit up to which the game would bid, as a button until the player has chosen it.
pub fn bid_limit(scene: Scene<'_>) -> Option<Element<'_>> {
    let (view, plan) = (scene.view, &scene.controller.bid_plan);
    let price = format_money(plan.limit);
    let middle = match plan.choice {
        _ if scene.is_spectating() || !BidPlan::can_bid(view, scene.me) => return None,
        Some(BidChoice::UpToLimit) => paragraph(t!("bidding-up-to", price = price), 15.0, GOLD).centred(),
        _ if view.phase() == Phase::LandOffer => choice_button(
            t!("bid-up-to", price = price),
            PlayerIntent::Automatic,
            plan.suggestion(view, scene.me),
            None,
        )
        .into(),
        _ => Button::new(t!("bid-up-to", price = price), PlayerIntent::Automatic).without_focus().into(),
    };
    Some(between_limit_buttons(middle))
}

/// Returns the choices while a plot is being shown before its auction. They take one row if `is_wide`, and else two.
pub fn land_offer_choices(scene: Scene<'_>, is_wide: bool) -> Option<Element<'_>> {
    let (plan, suggestion) =
        (&scene.controller.bid_plan, scene.controller.bid_plan.suggestion(scene.view, scene.me));
    let button =
        |label, intent, key| Element::from(choice_button(label, intent, suggestion, key)).padding(3.0, 3.0);
    let pass = button(t!("pass"), PlayerIntent::Pass, Some(Key::Other));
    let by_hand = choice_button(t!("bid-by-hand"), PlayerIntent::ByHand(Role::Buyer), suggestion, None)
        .with_icon("icon/gavel", 0);
    let (side_by_side, price) = (row().gap(5.0).stretch_children(), format_money(plan.limit));
    Some(match (suggestion, bid_limit(scene)) {
        _ if scene.is_spectating() => return None,
        _ if plan.choice.is_some() => {
            paragraph(t!("waiting"), 14.0, DUNE).centred().min_height(MIN_TARGET_SIZE)
        }
        (PlayerIntent::ByHand(_), _) => button(t!("to-auction"), suggestion, None),
        (_, None) => pass,
        (_, Some(limit)) if is_wide => {
            side_by_side.child(pass.width(60.0)).child(by_hand).child(limit.grow())
        }
        _ => {
            let bid = choice_button(t!("bid-within-limit"), PlayerIntent::Automatic, suggestion, None)
                .spoken_as(t!("bid-up-to", price = price.as_str()));
            let limit =
                between_limit_buttons(paragraph(t!("limit-bidding", price = price), 15.0, CREAM).centred());
            column().gap(5.0).child(limit).child(
                side_by_side
                    .child(pass.grow())
                    .child(by_hand)
                    .child(Element::from(bid).padding(3.0, 3.0).grow()),
            )
        }
    })
}
