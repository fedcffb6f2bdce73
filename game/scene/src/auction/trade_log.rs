//! Lists the latest trades of this market.

use faracre_rules::{Run, Trader};
use faracre_session::words::format_money;
use faracre_ui::layout::{Element, column, line, paragraph, picture, row};

use crate::badges::seat_badge;
use crate::context::Scene;
use crate::palette::*;

const MAX_LISTED_RUNS: usize = 6;

pub fn trade_log<'a>(scene: Scene) -> Option<Element<'a>> {
    scene.traded_good()?;
    let runs =
        scene.presentation.runs.iter().copied().chain(scene.view.market().run.filter(|run| run.units > 0));
    let trader = |trader: Trader| match trader.seat() {
        Some(seat) => seat_badge(seat, 20.0).labelled(scene.player_name(seat)),
        None => picture("map/town", 20.0, 0.24, CREAM).labelled(t!("the-store")),
    };
    let entry = |run: Run| {
        let sum = line(t!("trades-run", units = run.units, price = format_money(run.price)), 14.0, CREAM)
            .grow()
            .height(20.0);
        row()
            .gap(3.0)
            .child(trader(run.seller))
            .child(picture("icon/arrow", 14.0, 0.5, CREAM))
            .child(trader(run.buyer))
            .child(sum)
    };
    let entries: Vec<_> = runs.rev().take(MAX_LISTED_RUNS).map(entry).collect();
    let none = entries.is_empty().then(|| paragraph(t!("trades-none"), 14.0, STEEL));
    Some(
        column()
            .gap(6.0)
            .panel(INK)
            .child(paragraph(t!("trades"), 14.0, DUNE))
            .children(entries)
            .children(none),
    )
}
