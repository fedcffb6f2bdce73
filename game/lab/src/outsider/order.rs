//! What a program may answer.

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
    Visit { shop: Door },
    Use { plot: PlotId },
    Walk { x: i32, y: i32 },
    HarvestLightly { plot: PlotId, light: bool },
    Reseed { plot: PlotId },
    Declare { role: Side },
    Offer { price: u32, units: u8 },
    StepOff,
    HideStock { hide: bool },
    ProposeDeal { to: Seat },
    AnswerDeal { from: Seat, accept: bool },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Door {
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
enum Side {
    Buyer,
    Seller,
}

pub enum Act {
    Nothing,
    Press(Input),
    Walk(Goal),
}

impl Order {
    const LONGEST_WAIT: i64 = 600;

    pub fn wait(self) -> Option<Ticks> {
        self.wait.map(|ticks| Ticks((ticks as i64).clamp(1, Self::LONGEST_WAIT)))
    }

    pub fn act(self, phase: Phase) -> Act {
        Act::Press(match self.verb {
            Verb::Wait => return Act::Nothing,
            Verb::Visit { shop } => return Act::Walk(Goal::Visit(shop.into())),
            Verb::Use { plot } => return Act::Walk(Goal::Use(plot)),
            Verb::Walk { x, y } => return Act::Walk(Goal::Stand(Area::MAP.nearest(Spot { x, y }))),
            Verb::Ready => Input::Ready(phase),
            Verb::Claim { plot } => Input::Claim(plot),
            Verb::HarvestLightly { plot, light } => Input::HarvestLightly(plot, light),
            Verb::Reseed { plot } => Input::Reseed(plot),
            Verb::Declare { role: Side::Buyer } => Input::Declare(Role::Buyer),
            Verb::Declare { role: Side::Seller } => Input::Declare(Role::Seller),
            Verb::Offer { price, units } => Input::Offer { price: Money(price.into()), units },
            Verb::StepOff => Input::StepOff,
            Verb::HideStock { hide } => Input::HideStock(hide),
            Verb::ProposeDeal { to } => Input::ProposeDeal(to),
            Verb::AnswerDeal { from, accept } => Input::AnswerDeal { from, accept },
        })
    }
}

impl From<Door> for Shop {
    fn from(door: Door) -> Shop {
        match door {
            Door::Corral => Shop::Corral,
            Door::Food => Shop::Outfitter(Good::Food),
            Door::Energy => Shop::Outfitter(Good::Energy),
            Door::Smithore => Shop::Outfitter(Good::Smithore),
            Door::Crystite => Shop::Outfitter(Good::Crystite),
            Door::Assay => Shop::Assay,
            Door::LandOffice => Shop::LandOffice,
            Door::Pub => Shop::Pub,
        }
    }
}
