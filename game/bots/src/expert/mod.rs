//! The expert, and every bot that is the expert in another temper. `docs/bots.md` describes how it thinks.

mod bidding;
mod claims;
mod farm;
mod forecast;
mod ground;
mod layout;
mod market;
mod plots;
mod prospect;
mod stakes;
mod temper;
mod turn;

use faracre_rules::{Claim, Decision, Good, Input, Money, Phase, Pilot, PlotId, Seat, Ticks, View};

use crate::habits::{Memo, be_done, inherits_an_offer};
use crate::{Aim, Hint};
use market::Wish;
use prospect::Prospect;
pub use temper::Temper;

/// Expected amounts of a good are in sixteenths of a unit.
const FINE: i32 = 16;

fn percent(money: Money, share: i64) -> Money {
    Money(money.0 * share / 100)
}

/// Who is thinking.
#[derive(Clone, Copy)]
struct Mind {
    seed: u64,
    seat: Seat,
    temper: Temper,
    aim: Aim,
}

impl Mind {
    /// Whether it would rather see the others thrive.
    fn is_kind(&self) -> bool {
        self.temper.is_kind || self.aim == Aim::Colony
    }
}

pub struct Expert {
    mind: Mind,
    has_sat_down: bool,
    /// By the plots whose grade is known.
    prospect: Memo<plots::Plots, Prospect>,
    /// By round.
    shortlist: Memo<i32, Vec<PlotId>>,
    /// By the auction's first tick.
    land_limit: Memo<Ticks, Money>,
    wish: Memo<(i32, Good), Wish>,
    day: turn::Day,
}

impl Expert {
    pub fn new(seed: u64, temper: Temper, aim: Aim) -> Self {
        Self {
            mind: Mind { seed, seat: Seat::ALL[0], temper, aim },
            has_sat_down: false,
            prospect: Memo::default(),
            shortlist: Memo::default(),
            land_limit: Memo::default(),
            wish: Memo::default(),
            day: turn::Day::default(),
        }
    }

    pub fn advise(&mut self, view: View, seat: Seat) -> Option<Hint> {
        self.mind.seat = seat;
        match view.phase() {
            Phase::RoundStart | Phase::LandGrant => self.best_claim(view).map(Hint::Claim),
            Phase::LandOffer | Phase::Bidding => {
                let lot = view.land_sales().lot.filter(|lot| lot.seller != Some(seat))?;
                let most = self.land_limit(view);
                Some(if most >= bidding::to_lead(view, seat, lot) {
                    Hint::Bid { most }
                } else {
                    Hint::DontBid
                })
            }
            Phase::Development => turn::advise(view, self.mind, recall(&mut self.prospect, view, self.mind)),
            phase => phase.market().map(|_| self.wish(view).hint(view, seat)),
        }
    }

    fn best_claim(&mut self, view: View) -> Option<PlotId> {
        let (mind, prospect) = (self.mind, &mut self.prospect);
        let shortlist =
            self.shortlist.get(view.round(), || claims::shortlist(view, mind, recall(prospect, view, mind)));
        claims::best(view, mind, shortlist)
    }

    fn claim(&mut self, view: View) -> Option<Input> {
        (view.claim(self.mind.seat) == Claim::None).then(|| self.best_claim(view)).flatten().map(Input::Claim)
    }

    fn land_limit(&mut self, view: View) -> Money {
        let (mind, prospect) = (self.mind, &mut self.prospect);
        let work_out = || bidding::limit(view, mind, recall(prospect, view, mind));
        *self.land_limit.get(view.calendar().phase_began, work_out)
    }

    fn wish(&mut self, view: View) -> &Wish {
        self.wish.get((view.round(), view.market().good), || Wish::new(view, self.mind))
    }
}

fn recall<'a>(memo: &'a mut Memo<plots::Plots, Prospect>, view: View, mind: Mind) -> &'a Prospect {
    let known = PlotId::all().filter(|&plot| view.plot(plot).known.is_some()).collect();
    memo.get(known, || Prospect::new(view, mind.seed))
}

impl Pilot for Expert {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        self.mind.seat = seat;
        let mind = self.mind;
        if !std::mem::replace(&mut self.has_sat_down, true) && inherits_an_offer(view, seat) {
            return Decision::send(Input::StepOff);
        }
        let input = match view.phase() {
            Phase::Orbit | Phase::NewPrices | Phase::Ended => return Decision::REST,
            Phase::LandGrant => return self.claim(view).map_or(Decision::REST, Decision::send),
            Phase::Bidding => return bidding::bid(view, mind, self.land_limit(view)),
            Phase::Development => return self.day.work(view, mind, &mut self.prospect),
            Phase::Trading(_) => return market::trade(view, mind, self.wish(view)),
            Phase::RoundStart => self.claim(view),
            Phase::Declaration(_) => market::declare(view, mind, self.wish(view)),
            _ => None,
        };
        input.map_or_else(|| be_done(view, seat), Decision::send)
    }
}
