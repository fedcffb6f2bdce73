//! Parses a program's answers into orders.

use faracre_bots::autopilot::Goal;
use faracre_rules::planet::{Shop, Spot};
use faracre_rules::{Good, Input, Money, Role, Ticks, View};
use serde::Deserialize;

use super::fault::OrderError;

#[derive(Clone, Copy, Deserialize)]
pub struct Order {
    #[serde(flatten)]
    verb: Verb,
    wait: Option<f64>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Verb {
    Wait,
    Ready,
    Claim { plot: usize },
    Visit { shop: ShopName },
    Use { plot: usize },
    Walk { x: i32, y: i32 },
    HarvestLightly { plot: usize, light: bool },
    Reseed { plot: usize },
    Declare { role: RoleName },
    Offer { price: u32, units: u8 },
    StepOff,
    HideStock { hide: bool },
    ProposeDeal { to: usize },
    AnswerDeal { from: usize, accept: bool },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ShopName {
    Corral,
    Food,
    Energy,
    Smithore,
    Crystite,
    Assay,
    LandOffice,
    Pub,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RoleName {
    Buyer,
    Seller,
}

pub enum Action {
    Nothing,
    Press(Input),
    Walk(Goal),
}

impl Order {
    const MAX_WAIT_TICKS: i64 = 600;

    pub fn wait(self) -> Option<Ticks> {
        self.wait.map(|ticks| Ticks((ticks as i64).clamp(1, Self::MAX_WAIT_TICKS)))
    }

    /// Fails if the order names a plot or a seat that this game doesn't have.
    pub fn action(self, view: View) -> Result<Action, OrderError> {
        let plot_at = |number| view.grid().plot(number).ok_or(OrderError::NoSuchPlot(number));
        let seat_at = |number| view.rules().seats.seat(number).ok_or(OrderError::NoSuchSeat(number));
        Ok(Action::Press(match self.verb {
            Verb::Wait => return Ok(Action::Nothing),
            Verb::Visit { shop } => return Ok(Action::Walk(Goal::Visit(shop.into()))),
            Verb::Use { plot } => return Ok(Action::Walk(Goal::Use(plot_at(plot)?))),
            Verb::Walk { x, y } => {
                return Ok(Action::Walk(Goal::Stand(view.grid().area().nearest(Spot { x, y }))));
            }
            Verb::Ready => Input::Ready(view.phase()),
            Verb::Claim { plot } => Input::Claim(plot_at(plot)?),
            Verb::HarvestLightly { plot, light } => Input::HarvestLightly(plot_at(plot)?, light),
            Verb::Reseed { plot } => Input::Reseed(plot_at(plot)?),
            Verb::Declare { role: RoleName::Buyer } => Input::Declare(Role::Buyer),
            Verb::Declare { role: RoleName::Seller } => Input::Declare(Role::Seller),
            Verb::Offer { price, units } => Input::Offer { price: Money(price.into()), units },
            Verb::StepOff => Input::StepOff,
            Verb::HideStock { hide } => Input::HideStock(hide),
            Verb::ProposeDeal { to } => Input::ProposeDeal(seat_at(to)?),
            Verb::AnswerDeal { from, accept } => Input::AnswerDeal { from: seat_at(from)?, accept },
        }))
    }
}

impl From<ShopName> for Shop {
    fn from(name: ShopName) -> Shop {
        match name {
            ShopName::Corral => Shop::Corral,
            ShopName::Food => Shop::Outfitter(Good::Food),
            ShopName::Energy => Shop::Outfitter(Good::Energy),
            ShopName::Smithore => Shop::Outfitter(Good::Smithore),
            ShopName::Crystite => Shop::Outfitter(Good::Crystite),
            ShopName::Assay => Shop::Assay,
            ShopName::LandOffice => Shop::LandOffice,
            ShopName::Pub => Shop::Pub,
        }
    }
}
