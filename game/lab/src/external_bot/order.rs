//! Parses a program's answers into orders.

use faracre_bots::autopilot::Goal;
use faracre_rules::planet::{Shop, Spot};
use faracre_rules::{Good, Input, Money, Role, Ticks, View};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::fault::OrderError;

#[derive(Clone, Copy, Deserialize)]
pub struct Order {
    #[serde(flatten)]
    verb: OrderKind,
    wait: Option<f64>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum OrderKind {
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
    Give { to: usize, good: Good, units: u8 },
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

pub enum OrderedAction {
    Nothing,
    Press(Input),
    Walk(Goal),
}

impl Order {
    pub const MAX_WAIT: Ticks = Ticks(600);

    /// Many languages write a whole number as `50.0`, so that counts as 50.
    pub fn parse(line: &str) -> Result<Self, OrderError> {
        let mut order: Value = serde_json::from_str(line)?;
        for field in order.as_object_mut().into_iter().flat_map(Map::values_mut) {
            if let Some(whole) = field.as_f64().filter(|number| number.fract() == 0.0) {
                *field = (whole as i64).into();
            }
        }
        Ok(serde_json::from_value(order)?)
    }

    pub fn wait_ticks(self) -> Option<Ticks> {
        self.wait.map(|ticks| Ticks((ticks as i64).clamp(1, Self::MAX_WAIT.0)))
    }

    /// Fails if the order names a plot or a seat that this game doesn't have.
    pub fn to_action(self, view: View) -> Result<OrderedAction, OrderError> {
        let plot_at = |number| view.grid().plot(number).ok_or(OrderError::NoSuchPlot(number));
        let seat_at = |number| view.rules().seats.seat(number).ok_or(OrderError::NoSuchSeat(number));
        Ok(OrderedAction::Press(match self.verb {
            OrderKind::Wait => return Ok(OrderedAction::Nothing),
            OrderKind::Visit { shop } => return Ok(OrderedAction::Walk(Goal::Visit(shop.into()))),
            OrderKind::Use { plot } => return Ok(OrderedAction::Walk(Goal::Use(plot_at(plot)?))),
            OrderKind::Walk { x, y } => {
                return Ok(OrderedAction::Walk(Goal::Stand(view.grid().area().nearest(Spot { x, y }))));
            }
            OrderKind::Ready => Input::Ready(view.phase()),
            OrderKind::Claim { plot } => Input::Claim(plot_at(plot)?),
            OrderKind::HarvestLightly { plot, light } => Input::HarvestLightly(plot_at(plot)?, light),
            OrderKind::Reseed { plot } => Input::Reseed(plot_at(plot)?),
            OrderKind::Declare { role: RoleName::Buyer } => Input::Declare(Role::Buyer),
            OrderKind::Declare { role: RoleName::Seller } => Input::Declare(Role::Seller),
            OrderKind::Offer { price, units } => Input::Offer { price: Money(price.into()), units },
            OrderKind::StepOff => Input::StepOff,
            OrderKind::HideStock { hide } => Input::HideStock(hide),
            OrderKind::ProposeDeal { to } => Input::ProposeDeal(seat_at(to)?),
            OrderKind::AnswerDeal { from, accept } => Input::AnswerDeal { from: seat_at(from)?, accept },
            OrderKind::Give { to, good, units } => Input::Give { to: seat_at(to)?, good, units },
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
