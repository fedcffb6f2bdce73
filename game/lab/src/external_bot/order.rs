//! Parses a program's answers into orders.

use faracre_bots::autopilot::Goal;
use faracre_rules::planet::{Area, Shop, Spot};
use faracre_rules::{Good, Input, Money, Phase, PlotId, Role, Seat, Ticks};
use serde::Deserialize;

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
    Claim { plot: PlotId },
    Visit { shop: ShopName },
    Use { plot: PlotId },
    Walk { x: i32, y: i32 },
    HarvestLightly { plot: PlotId, light: bool },
    Reseed { plot: PlotId },
    Declare { role: RoleName },
    Offer { price: u32, units: u8 },
    StepOff,
    HideStock { hide: bool },
    ProposeDeal { to: Seat },
    AnswerDeal { from: Seat, accept: bool },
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

    pub fn action(self, phase: Phase) -> Action {
        Action::Press(match self.verb {
            Verb::Wait => return Action::Nothing,
            Verb::Visit { shop } => return Action::Walk(Goal::Visit(shop.into())),
            Verb::Use { plot } => return Action::Walk(Goal::Use(plot)),
            Verb::Walk { x, y } => return Action::Walk(Goal::Stand(Area::MAP.nearest(Spot { x, y }))),
            Verb::Ready => Input::Ready(phase),
            Verb::Claim { plot } => Input::Claim(plot),
            Verb::HarvestLightly { plot, light } => Input::HarvestLightly(plot, light),
            Verb::Reseed { plot } => Input::Reseed(plot),
            Verb::Declare { role: RoleName::Buyer } => Input::Declare(Role::Buyer),
            Verb::Declare { role: RoleName::Seller } => Input::Declare(Role::Seller),
            Verb::Offer { price, units } => Input::Offer { price: Money(price.into()), units },
            Verb::StepOff => Input::StepOff,
            Verb::HideStock { hide } => Input::HideStock(hide),
            Verb::ProposeDeal { to } => Input::ProposeDeal(to),
            Verb::AnswerDeal { from, accept } => Input::AnswerDeal { from, accept },
        })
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
