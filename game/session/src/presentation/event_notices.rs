//! Words the notice for each event, above all those that say why something failed.

use faracre_rules::economy::reserve_level;
use faracre_rules::{BoltReason, Event, Good, MiningRig, Seat, SendBackReason, Setup, View, WildlifeChange};

use super::notice::{Notice, NoticeTone};
use crate::explanations::{describe_fortune, describe_refusal};
use crate::words::{describe_talent_gain, format_money, good_name};

pub fn notice_for_event(setup: &Setup, local_seats: &[Seat], view: View, event: Event) -> Option<Notice> {
    let is_local = |seat| local_seats.contains(&seat);
    let name = |seat: Seat| setup.settlers[seat].name.as_str();
    let news = |seat: Seat, text| Notice { seat: Some(seat), text, tone: NoticeTone::News };
    let warning = |text| Notice { seat: None, text, tone: NoticeTone::Warning };
    Some(match event {
        Event::Refused { seat, why } if is_local(seat) => warning(describe_refusal(why)),
        Event::ClaimLost { seat, to, .. } if is_local(seat) => warning(t!("claim-lost", name = name(to))),
        Event::TurnOpened { seat, fortune: Some(fortune) } if !is_local(seat) => {
            let story = t!(format!("fortune-{}", fortune.number), name = name(seat));
            news(seat, t!("fortune-notice", story = story, effect = describe_fortune(fortune)))
        }
        Event::MuleBolted { seat, why, .. } if is_local(seat) => warning(match why {
            BoltReason::NotOwnPlot => t!("bolted-not-own-plot"),
            BoltReason::OffCentre => t!("bolted-off-centre"),
            BoltReason::OutOfTime => t!("bolted-out-of-time"),
        }),
        Event::MuleBolted { seat, .. } => news(seat, t!("bolted", name = name(seat))),
        Event::SaleCancelled(seat) if is_local(seat) => warning(t!("sale-cancelled")),
        Event::Assayed { seat, plot, grade } => {
            let found = t!("assayed", name = name(seat), grade = grade);
            news(
                seat,
                match reserve_level(view.rules(), &view.land(), plot, Good::Crystite).filter(|_| grade > 0) {
                    Some(reserve) => t!("assayed-left", found = found, units = reserve.left),
                    None => found,
                },
            )
        }
        Event::Rigged { seat, rig: MiningRig::Deep, .. } if is_local(seat) => news(seat, t!("note-deep")),
        Event::Rigged { seat, rig: MiningRig::Long, .. } if is_local(seat) => news(seat, t!("note-long")),
        Event::Reseeded { seat, price, .. } => {
            news(seat, t!("reseeded", name = name(seat), price = format_money(price)))
        }
        Event::AssayedPrivately { seat, .. } => news(seat, t!("assayed-privately", name = name(seat))),
        Event::TalentActed { seat, gain } if is_local(seat) => {
            news(seat, describe_talent_gain(name(seat), view.player(seat).species, gain))
        }
        Event::Gave { from, to, good, units } if is_local(to) => {
            news(from, t!("gave", name = name(from), other = name(to), units = units, good = good_name(good)))
        }
        Event::ShipCalled => Notice { seat: None, text: t!("ship-called"), tone: NoticeTone::Chat },
        Event::WildlifeChanged { who, change, .. } if change == WildlifeChange::Returned => {
            Notice { seat: None, text: t!(format!("wildlife-{who:?}-{change:?}")), tone: NoticeTone::News }
        }
        Event::Listed { seat, .. } => news(seat, t!("listed", name = name(seat))),
        Event::PubPaid { seat, pay } if is_local(seat) => news(seat, t!("pub-paid", pay = format_money(pay))),
        Event::WampusCaught { seat, pay } => {
            news(seat, t!("wampus-caught", name = name(seat), pay = format_money(pay)))
        }
        Event::SentBack { seat, why } if is_local(seat) => match why {
            SendBackReason::OutOfCash => warning(t!("sent-back-out-of-cash")),
            SendBackReason::Full => warning(t!("sent-back-full")),
            SendBackReason::DownToNeed if view.rules().market.sell_below_need => {
                news(seat, t!("sent-back-down-to-need"))
            }
            SendBackReason::DownToNeed | SendBackReason::SoldOut | SendBackReason::Satisfied => return None,
        },
        Event::DealDeclined { from, to } if is_local(from) => news(to, t!("deal-declined", name = name(to))),
        Event::DealProposed { from, to } if is_local(to) => news(from, t!("deal-offered", name = name(from))),
        Event::DealEnded => Notice { seat: None, text: t!("deal-ended"), tone: NoticeTone::News },
        Event::DealBegan { from, to } => news(from, t!("deal-began", one = name(from), other = name(to))),
        _ => return None,
    })
}
