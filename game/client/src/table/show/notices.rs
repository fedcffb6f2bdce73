//! What to tell the person about an event: above all, why something failed.

use faracre_rules::economy::gauge;
use faracre_rules::{Bolted, Event, Fortune, Good, Refusal, Rig, Seat, SentBack, View};

use super::Show;
use crate::words::{self, money};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    News,
    Warning,
    Chat,
    Coach,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Notice {
    /// Whom it is about.
    pub seat: Option<Seat>,
    pub text: String,
    pub tone: Tone,
}

impl Notice {
    /// Long enough to read, in seconds.
    pub fn lifetime(&self) -> f32 {
        2.5 + self.text.chars().count() as f32 / 25.0
    }
}

pub fn about(show: &Show, view: View, event: Event) -> Option<Notice> {
    let is_ours = |seat| show.seats.contains(&seat);
    let news = |seat: Seat, text| Notice { seat: Some(seat), text, tone: Tone::News };
    let warning = |text| Notice { seat: None, text, tone: Tone::Warning };
    Some(match event {
        Event::Refused { seat, why } if is_ours(seat) => warning(refusal(why)),
        Event::ClaimLost { seat, to, .. } if is_ours(seat) => warning(t!("claim-lost", name = show.name(to))),
        Event::LandSold { buyer, price, .. } => {
            news(buyer, t!("land-sold", name = show.name(buyer), price = money(price)))
        }
        Event::LandUnsold(lot) => Notice { seat: lot.seller, text: t!("land-unsold"), tone: Tone::News },
        Event::TurnOpened { seat, fortune: Some(fortune) } if !is_ours(seat) => {
            let story = t!(format!("fortune-{}", fortune.number), name = show.name(seat));
            news(seat, t!("fortune-notice", story = story, effect = effect_of(fortune)))
        }
        Event::MuleBolted { seat, why, .. } if is_ours(seat) => warning(match why {
            Bolted::NotOwnPlot => t!("bolted-not-own-plot"),
            Bolted::OffCentre => t!("bolted-off-centre"),
            Bolted::OutOfTime => t!("bolted-out-of-time"),
        }),
        Event::MuleBolted { seat, .. } => news(seat, t!("bolted", name = show.name(seat))),
        Event::SaleCancelled(seat) if is_ours(seat) => warning(t!("sale-cancelled")),
        Event::Assayed { seat, plot, grade } => {
            let found = t!("assayed", name = show.name(seat), grade = grade);
            news(
                seat,
                match gauge(view.rules(), &view.land(), plot, Good::Crystite).filter(|_| grade > 0) {
                    Some(gauge) => t!("assayed-left", found = found, units = gauge.left),
                    None => found,
                },
            )
        }
        Event::Rigged { seat, rig: Rig::Deep, .. } if is_ours(seat) => news(seat, t!("note-deep")),
        Event::Rigged { seat, rig: Rig::Long, .. } if is_ours(seat) => news(seat, t!("note-long")),
        Event::Reseeded { seat, price, .. } => {
            news(seat, t!("reseeded", name = show.name(seat), price = money(price)))
        }
        Event::Listed { seat, .. } => news(seat, t!("listed", name = show.name(seat))),
        Event::PubPaid { seat, pay } if is_ours(seat) => news(seat, t!("pub-paid", pay = money(pay))),
        Event::WampusCaught { seat, pay } => {
            news(seat, t!("wampus-caught", name = show.name(seat), pay = money(pay)))
        }
        Event::SentBack { seat, why } if is_ours(seat) => match why {
            SentBack::OutOfCash => warning(t!("sent-back-out-of-cash")),
            SentBack::Full => warning(t!("sent-back-full")),
            SentBack::DownToNeed if view.rules().market.sell_below_need => {
                news(seat, t!("sent-back-down-to-need"))
            }
            SentBack::DownToNeed | SentBack::SoldOut | SentBack::Satisfied => return None,
        },
        Event::DealDeclined { from, to } if is_ours(from) => {
            news(to, t!("deal-declined", name = show.name(to)))
        }
        Event::DealBegan { from, to } => {
            news(from, t!("deal-began", one = show.name(from), other = show.name(to)))
        }
        _ => return None,
    })
}

/// What a personal event did, in figures.
pub fn effect_of(fortune: Fortune) -> String {
    let plot = fortune
        .plot
        .map(|_| if fortune.is_good { t!("fortune-gains-plot") } else { t!("fortune-loses-plot") });
    let parts: Vec<_> = words::changes(fortune.cash, fortune.goods).chain(plot).collect();
    if parts.is_empty() { t!("fortune-nothing") } else { parts.join(", ") }
}

fn refusal(why: Refusal) -> String {
    match why {
        Refusal::PlotTaken => t!("refused-plot-taken"),
        Refusal::CursorPassed => t!("refused-cursor-passed"),
        Refusal::HasPlot => t!("refused-has-plot"),
        Refusal::ClaimHeld => t!("refused-claim-held"),
        Refusal::NotAtDoor => t!("refused-not-at-door"),
        Refusal::Closed => t!("refused-closed"),
        Refusal::CorralEmpty => t!("refused-corral-empty"),
        Refusal::TooDear => t!("refused-too-dear"),
        Refusal::NoMule => t!("refused-no-mule"),
        Refusal::SameOutfit => t!("refused-same-outfit"),
        Refusal::BareMule => t!("refused-bare-mule"),
        Refusal::MuleNotWelcome => t!("refused-mule-not-welcome"),
        Refusal::ErrandUnfinished => t!("refused-errand-unfinished"),
        Refusal::NoNextRound => t!("refused-no-next-round"),
        Refusal::AlreadyListed => t!("refused-already-listed"),
        Refusal::NotOwnPlot => t!("refused-not-own-plot"),
        Refusal::OffCentre => t!("refused-off-centre"),
        Refusal::MineOnRiver => t!("refused-mine-on-river"),
        Refusal::AssayOnRiver => t!("refused-assay-on-river"),
        Refusal::NothingToSell => t!("refused-nothing-to-sell"),
        Refusal::BelowNeed => t!("refused-below-need"),
        Refusal::NoFarm => t!("refused-no-farm"),
        Refusal::SoilFull => t!("refused-soil-full"),
        Refusal::NotAtTunnel => t!("refused-not-at-tunnel"),
        Refusal::AssayOnLake => t!("refused-assay-on-lake"),
        Refusal::NoDeal => t!("refused-no-deal"),
    }
}
