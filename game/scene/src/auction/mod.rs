//! Paints the auction hall, for both goods and land. Buyers walk up its floor, and sellers walk down.

mod cards;
mod controls;
mod floor;
mod geometry;
mod hall;
mod lot;
mod status;
mod trade_log;

use faracre_rules::{Good, Money, Phase, Role};
use faracre_ui::Canvas;
use faracre_ui::layout::{column, drawing, row, scrolling};

use crate::context::Scene;
use crate::messages;
use crate::palette::*;
use crate::prices::price_board;
use crate::top_bar::{BarControls, GAME_GAP, TopBar, paint_game_backdrop};

pub use lot::small_map;

const SIDE_WIDTH: f32 = 204.0;

impl Scene<'_> {
    /// Returns the good that is being traded, or `None` in a land auction.
    fn traded_good(self) -> Option<Good> {
        self.view.phase().market()
    }

    /// Returns whether the players can move their prices now.
    fn can_move_prices(self) -> bool {
        matches!(self.view.phase(), Phase::Bidding | Phase::Trading(_))
    }

    /// Returns whether the person at this screen can move their own price now.
    fn can_name_price(self) -> bool {
        self.can_move_prices() && !self.is_spectating() && self.view.line(self.me).role != Role::Out
    }

    /// Returns the highest bid or the lowest ask that is on the scale.
    fn best_price(self, role: Role) -> Option<Money> {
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

pub fn paint(c: &mut Canvas, scene: Scene, controls: BarControls) {
    let viewport = c.viewport();
    let bar = TopBar::new(c, scene, controls, viewport.is_roomy()).whole(viewport);
    let hall = drawing(move |c, area| hall::paint(c, scene, area)).grow();
    let facts = scrolling("market", lot::facts(scene, viewport.is_roomy()));
    let side = column().fill(INK).padding(4.0, 6.0).gap(6.0);
    let body = if viewport.is_upright() {
        // Before the trading, the reasons for the price matter more than the floor's height.
        let height = match (viewport.size.y, scene.can_move_prices()) {
            (780.0.., false) => 150.0,
            (780.0.., true) | (630.0.., false) => 84.0,
            _ => 54.0,
        };
        column()
            .child(hall)
            .child(side.rigid().child(facts.height(height)).children(controls::buttons(scene, true)))
    } else {
        let side = side.width(SIDE_WIDTH).child(facts.grow()).children(controls::buttons(scene, false));
        let log = viewport.is_roomy().then(|| {
            column()
                .width(168.0)
                .gap(GAME_GAP)
                .child(price_board(scene, 3, 38.0))
                .children(trade_log::trade_log(scene))
                .child(messages::feed(scene).grow())
        });
        row().stretch_children().children(log).child(hall).child(side)
    };
    paint_game_backdrop(c, scene);
    c.show(
        c.full_area(),
        column().gap(GAME_GAP).padding(GAME_GAP, GAME_GAP).child(bar).child(body.gap(GAME_GAP).grow()),
    );
}
