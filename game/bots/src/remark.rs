//! Chooses what the bots say in chat. Each bot has a few subjects of its own, and usually keeps quiet even about those.

use faracre_rules::economy::food_need;
use faracre_rules::{ColonyEvent, Conduct, Dice, End, Event, Phase, Run, Seat, Ticks, Trader, View};

use crate::reputation::{goodwill_towards, is_known_hoarder};
use crate::{Bot, Personality};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Greeting,
    Won,
    Lost,
    ColonyFailed,
    ClaimLost,
    PlotBought,
    Outbid,
    RichAssay,
    PoorAssay,
    MineOpened,
    WampusCaught,
    GoodFortune,
    BadFortune,
    Hungry,
    Pirates,
    Quake,
    Meteorite,
    StoreFire,
    /// The bot sold Food or Energy to a player who was short.
    Helped,
    /// A player sold the bot Food or Energy that it lacked.
    Thanks,
    SoldDear,
    Bargain,
    Leading,
    Trailing,
    /// Somebody else had bad luck.
    Sympathy,
    /// Somebody else caught the Wampus.
    Applause,
    /// The bot emptied the store because a rival is short.
    BuyingUp,
    /// The bot bought more than it needs because a rival hoards.
    StockingUp,
    /// The bot sold to a player who had helped it before.
    Repaying,
    /// The bot refused a deal to a player who had starved it, or made them pay dearly.
    Grudge,
    /// The bot kept its ore for a better price.
    HoldingOre,
    /// The bot set a mule free, to raise the price of Smithore.
    FreeingMule,
    /// The bot proposed a private deal to a person.
    Proposing,
}

/// A bot comments on a common event only one time in this many.
const OCCASIONS_PER_REMARK: i32 = 4;

impl Remark {
    /// Returns the last part of the remark's key in `assets/text`, which is `remark-BOT-KEY` with [`Bot::key`] as BOT.
    pub fn key(self) -> &'static str {
        match self {
            Remark::Greeting => "greeting",
            Remark::Won => "won",
            Remark::Lost => "lost",
            Remark::ColonyFailed => "colony-failed",
            Remark::ClaimLost => "claim-lost",
            Remark::PlotBought => "plot-bought",
            Remark::Outbid => "outbid",
            Remark::RichAssay => "rich-assay",
            Remark::PoorAssay => "poor-assay",
            Remark::MineOpened => "mine-opened",
            Remark::WampusCaught => "wampus-caught",
            Remark::GoodFortune => "good-fortune",
            Remark::BadFortune => "bad-fortune",
            Remark::Hungry => "hungry",
            Remark::Pirates => "pirates",
            Remark::Quake => "quake",
            Remark::Meteorite => "meteorite",
            Remark::StoreFire => "store-fire",
            Remark::Helped => "helped",
            Remark::Thanks => "thanks",
            Remark::SoldDear => "sold-dear",
            Remark::Bargain => "bargain",
            Remark::Leading => "leading",
            Remark::Trailing => "trailing",
            Remark::Sympathy => "sympathy",
            Remark::Applause => "applause",
            Remark::BuyingUp => "buying-up",
            Remark::StockingUp => "stocking-up",
            Remark::Repaying => "repaying",
            Remark::Grudge => "grudge",
            Remark::HoldingOre => "holding-ore",
            Remark::FreeingMule => "freeing-mule",
            Remark::Proposing => "proposing",
        }
    }

    /// Lists every remark that a bot can make. The test opponents say nothing.
    pub fn repertoire(bot: Bot) -> impl Iterator<Item = Remark> {
        use Remark::*;
        let subjects: &[Remark] = match bot {
            Bot::Gentle => &[GoodFortune, BadFortune, Helped, Thanks, Applause, Meteorite],
            Bot::Classic => &[ClaimLost, PlotBought, Hungry, Pirates],
            Bot::Expert(Personality::Plain, _) => &[
                PlotBought,
                Outbid,
                WampusCaught,
                Pirates,
                Leading,
                Trailing,
                BuyingUp,
                StockingUp,
                Repaying,
                Grudge,
                HoldingOre,
                Proposing,
            ],
            Bot::Expert(Personality::Miner, _) => {
                &[RichAssay, PoorAssay, MineOpened, Quake, Meteorite, Pirates, HoldingOre, Grudge]
            }
            Bot::Expert(Personality::Trader, _) => {
                &[SoldDear, Bargain, Outbid, StoreFire, BadFortune, Leading, BuyingUp, Grudge, Proposing]
            }
            Bot::Expert(Personality::Neighbour, _) => {
                &[Helped, Thanks, Sympathy, Applause, StoreFire, Trailing, Repaying, Proposing]
            }
            Bot::Expert(Personality::Master, _) => {
                &[BuyingUp, StockingUp, Repaying, Grudge, HoldingOre, FreeingMule, Proposing]
            }
            Bot::Amateur => &[Hungry, PlotBought, Outbid, Thanks, Grudge, Repaying, Proposing],
            _ => &[],
        };
        let courtesies = [Greeting, Won, Lost, ColonyFailed].into_iter().filter(|_| !subjects.is_empty());
        courtesies.chain(subjects.iter().copied())
    }

    fn is_about_rare_event(self) -> bool {
        use Remark::*;
        matches!(
            self,
            Greeting | Won | Lost | ColonyFailed | Pirates | Meteorite | StoreFire | RichAssay | Proposing
        )
    }
}

/// Returns what the bot in a seat says about an event, given the view just after it. Every machine gets the same
/// answer.
pub fn remark(bot: Bot, view: View, seat: Seat, event: Event) -> Option<Remark> {
    let is_known = |remark: &Remark| Remark::repertoire(bot).any(|known| known == *remark);
    let reason = if let Event::RunEnded(run) = event { reason_for_trade(run, view, seat) } else { None };
    let remark = reason.filter(is_known).or_else(|| remark_for_event(view, seat, event).filter(is_known))?;
    // The tick is part of the key, or the bot would decide alike on every occasion in a round.
    let key = [view.calendar().tick.0 as u64, seat.index() as u64, remark as u64];
    let speaks = remark.is_about_rare_event() || Dice::keyed(&key).below(OCCASIONS_PER_REMARK) == 0;
    speaks.then_some(remark)
}

fn remark_for_event(view: View, me: Seat, event: Event) -> Option<Remark> {
    let player = view.player(me);
    Some(match event {
        Event::Began(phase) => return remark_for_phase(phase, view, me),
        Event::RunEnded(run) if run.units > 0 => return remark_for_trade(run, view, me),
        Event::DealProposed { from, to } if from == me && !view.player(to).is_bot => Remark::Proposing,
        Event::DealDeclined { from, to } if to == me && goodwill_towards(view, from, me) < 0 => {
            Remark::Grudge
        }
        Event::MuleBolted { seat, .. } if seat == me && view.turn(me).clock > Ticks::ZERO => {
            Remark::FreeingMule
        }
        Event::ClaimLost { seat, .. } if seat == me => Remark::ClaimLost,
        Event::LandSold { buyer, .. } if buyer == me => Remark::PlotBought,
        Event::LandSold { lot, .. } if lot.seller != Some(me) && view.line(me).target.is_some() => {
            Remark::Outbid
        }
        Event::Assayed { seat, grade: 0, .. } if seat == me => Remark::PoorAssay,
        Event::Assayed { seat, grade: 3.., .. } if seat == me => Remark::RichAssay,
        Event::Installed { seat, good, .. } if seat == me && good.is_mineral() => Remark::MineOpened,
        Event::WampusCaught { seat, .. } if seat == me => Remark::WampusCaught,
        Event::WampusCaught { seat, .. } if !view.player(seat).is_bot => Remark::Applause,
        Event::TurnOpened { seat, fortune: Some(fortune) } => match (seat == me, fortune.is_good) {
            (true, true) => Remark::GoodFortune,
            (true, false) => Remark::BadFortune,
            (false, false) => Remark::Sympathy,
            (false, true) => return None,
        },
        Event::TurnStarted(seat)
            if seat == me && player.stock.food < food_need(view.rules(), view.round()) =>
        {
            Remark::Hungry
        }
        _ => return None,
    })
}

fn remark_for_phase(phase: Phase, view: View, me: Seat) -> Option<Remark> {
    let (history, rank, stock) = (view.history(), view.player(me).rank, view.player(me).stock);
    Some(match (phase, history.outcome) {
        (Phase::Landing, _) => Remark::Greeting,
        (Phase::Ended, Some(outcome)) if outcome.end != End::Ship => Remark::ColonyFailed,
        (Phase::Ended, Some(outcome)) if outcome.places[me] == 1 => Remark::Won,
        (Phase::Ended, _) => Remark::Lost,
        (Phase::Report, None)
            if stock.smithore.max(stock.crystite) >= view.rules().goods.minerals_keep / 2 =>
        {
            Remark::HoldingOre
        }
        (Phase::Report, None) if rank == 1 => Remark::Leading,
        (Phase::Report, None) if usize::from(rank) == view.seats().len() => Remark::Trailing,
        (Phase::ColonyEvent, _) => match history.happening?.event {
            ColonyEvent::Pirates => Remark::Pirates,
            ColonyEvent::Planetquake => Remark::Quake,
            ColonyEvent::Meteorite => Remark::Meteorite,
            ColonyEvent::StoreFire => Remark::StoreFire,
            _ => return None,
        },
        _ => return None,
    })
}

/// Returns why the bot made a trade in Food or Energy, where it wasn't simply to meet its need.
fn reason_for_trade(run: Run, view: View, me: Seat) -> Option<Remark> {
    let (market, good) = (view.market(), view.market().good);
    let spare = |seat: Seat| view.player(seat).stock[good] - market.statuses[seat].need;
    let mut rivals = view.seats().filter(|&seat| view.rules().side_of(seat) != view.rules().side_of(me));
    match (run.seller.seat(), run.buyer.seat()) {
        _ if run.units == 0 || good.is_mineral() => None,
        (Some(seller), Some(buyer)) if seller == me => match goodwill_towards(view, buyer, me) {
            1.. if view.floor().lifts == 0 => Some(Remark::Repaying),
            ..=-1 if view.floor().lifts > 0 => Some(Remark::Grudge),
            _ => None,
        },
        (_, Some(buyer)) if buyer == me && spare(me) > Conduct::PRUDENT_SPARE_UNITS => {
            if view.store().stock[good] == 0 && rivals.clone().any(|seat| spare(seat) < 0) {
                Some(Remark::BuyingUp)
            } else {
                rivals.any(|seat| is_known_hoarder(view, seat, good)).then_some(Remark::StockingUp)
            }
        }
        _ => None,
    }
}

fn remark_for_trade(run: Run, view: View, me: Seat) -> Option<Remark> {
    let (market, me) = (view.market(), Trader::Player(me));
    let usual = view.rules().store.prices[market.good];
    let was_short = |seat: Seat| market.statuses[seat].after < market.statuses[seat].need;
    let is_relief = run.seller != Trader::Store && run.buyer.seat().is_some_and(was_short);
    Some(match () {
        _ if run.seller == me && run.price >= usual * 4 => Remark::SoldDear,
        _ if run.seller == me && is_relief => Remark::Helped,
        _ if run.seller == me && run.price >= usual * 7 / 5 => Remark::SoldDear,
        _ if run.buyer == me && is_relief => Remark::Thanks,
        _ if run.buyer == me && run.price < usual => Remark::Bargain,
        _ => return None,
    })
}
