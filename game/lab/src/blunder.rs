//! Plants one blunder in a bot's game, to measure whether a review finds it.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use faracre_bots::autopilot::{Goal, steer};
use faracre_bots::{Bot, Hint, hint};
use faracre_record::{Frame, Game, GameFile, Host};
use faracre_review::{Moment, Topic};
use faracre_rules::economy::{base_yield, food_need, market_scale};
use faracre_rules::planet::Shop;
use faracre_rules::{
    Decision, Event, Good, Input, Money, MuleLocation, Phase, Pilot, PlotId, Role, Rules, Seat, Setup, Stage,
    View,
};

const OVERPAID_PRICE: Money = Money(1500);
const HOARD_UNITS: RangeInclusive<i32> = 8..=12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Blunder {
    /// The bot has no more than a third of the Food that it needs, and buys none where an expert would.
    NoFood,
    /// Its one empty plot is a mountain or the river. It puts a mule for that ground's worst good there, and goes to
    /// the pub.
    WrongGround,
    /// It bids $1,500 for a plain for which an expert in any seat would stop at $1,000.
    Overpaying,
    /// It sells all its Energy, when at least two mules need it.
    SoldEnergy,
    /// In rounds 3 to 8, it is fed and could put mules on two empty plots, but walks straight to the pub.
    WastedTurn,
    /// In rounds 4 to 10, it has a farm and enough Food, but buys 8 to 12 units more at $50 or over. No rival goes short.
    HoardedFood,
}

/// Says where a blunder was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlantedBlunder {
    pub round: i32,
    pub topic: Topic,
    plot: Option<PlotId>,
    /// The bot held this much Food before.
    food: i32,
}

impl PlantedBlunder {
    /// A moment names the blunder if it is about the same decision and, where there is one, the same plot.
    pub fn is_named_by(self, moment: &Moment) -> bool {
        (moment.position.calendar.round, moment.topic) == (self.round, self.topic)
            && self.plot.is_none_or(|plot| moment.explanation.plots[0] == Some(plot))
    }
}

impl Blunder {
    /// Returns the blunder's place, if it can be made in the decision that is beginning.
    fn chance_to_make(self, view: View, seat: Seat) -> Option<PlantedBlunder> {
        let (player, land) = (view.player(seat), view.land());
        let (topic, plot) = match (self, view.phase()) {
            _ if view.is_last_round() => return None,
            (Self::NoFood, Phase::Status(Good::Food)) => {
                let is_starving = 3 * player.stock.food <= view.market().statuses[seat].need;
                let can_buy = view.store().stock.food >= 2
                    && matches!(hint(view, seat), Some(Hint::Buy { units: 2.., .. }));
                (is_starving && can_buy).then_some((Topic::Market(Good::Food), None))?
            }
            (Self::SoldEnergy, Phase::Status(Good::Energy)) => {
                (player.stock.energy.min(land.estate(seat).powered_mules()) >= 2)
                    .then_some((Topic::Market(Good::Energy), None))?
            }
            (Self::Overpaying, Phase::LandOffer) => {
                let plot = view.land_sales().lot?.plot;
                let is_wanted = view
                    .seats()
                    .any(|seat| matches!(hint(view, seat), Some(Hint::Bid { most }) if most > Money(1000)));
                let is_poor = !plot.is_river() && land[plot].peaks == 0 && !is_wanted;
                (is_poor && player.cash >= OVERPAID_PRICE).then_some((Topic::Auction(plot), None))?
            }
            (Self::WrongGround, Phase::Development) if view.turn(seat).stage == Stage::Briefing => {
                let [plot] =
                    land.owned_by(seat).filter(|&plot| land[plot].mule.is_none()).collect::<Vec<_>>()[..]
                else {
                    return None;
                };
                let can_pay = view.mules_for_sale(seat) > 0
                    && player.cash >= view.store().mule_price + view.rules().store.outfits.smithore;
                (can_pay && (plot.is_river() || land[plot].peaks > 0)).then_some((Topic::Turn, Some(plot)))?
            }
            (Self::WastedTurn, Phase::Development) if view.turn(seat).stage == Stage::Briefing => {
                let empty_plots = land.owned_by(seat).filter(|&plot| land[plot].mule.is_none()).count();
                let can_pay = view.mules_for_sale(seat) >= 2
                    && player.cash >= (view.store().mule_price + view.rules().store.outfits.smithore) * 2;
                let is_supplied = player.stock.food >= food_need(view.rules(), view.round())
                    && player.stock.energy > land.estate(seat).powered_mules();
                ((3..=8).contains(&view.round()) && empty_plots >= 2 && can_pay && is_supplied)
                    .then_some((Topic::Turn, None))?
            }
            (Self::HoardedFood, Phase::Status(Good::Food)) => {
                let (price, least) = (
                    market_scale(view.rules(), Good::Food, view.store().prices.food).top(),
                    *HOARD_UNITS.start(),
                );
                let has_enough = land.estate(seat).mules.food > 0
                    && player.stock.food >= view.market().statuses[seat].need;
                let can_buy = price >= Money(50) && player.cash >= price * least;
                ((4..=10).contains(&view.round()) && has_enough && can_buy)
                    .then_some((Topic::Market(Good::Food), None))?
            }
            _ => return None,
        };
        Some(PlantedBlunder { round: view.round(), topic, plot, food: player.stock.food })
    }

    /// Returns `None` once the blunder's decision is over.
    fn next_move(self, planted: PlantedBlunder, view: View, seat: Seat) -> Option<Decision> {
        let (line, phase) = (view.line(seat), view.phase());
        let ready =
            Decision { input: view.awaits(seat).then_some(Input::Ready(phase)), ..Decision::WAIT_FOR_EVENT };
        let offer = |price, units| {
            if line.target.is_none() {
                Decision::send(Input::Offer { price, units })
            } else {
                Decision::WAIT_FOR_EVENT
            }
        };
        Some(match (planted.topic, phase) {
            (Topic::Market(good), _) if phase.market() == Some(good) => match (self, phase) {
                (Self::SoldEnergy, Phase::Declaration(_)) if line.role != Role::Seller => {
                    Decision::send(Input::Declare(Role::Seller))
                }
                (Self::SoldEnergy, Phase::Trading(_)) if view.player(seat).stock.energy > 0 => {
                    offer(view.floor().scale.low, u8::MAX)
                }
                (Self::HoardedFood, Phase::Declaration(_)) if line.role != Role::Buyer => {
                    Decision::send(Input::Declare(Role::Buyer))
                }
                (Self::HoardedFood, Phase::Trading(_)) if view.player(seat).stock.food == planted.food => {
                    offer(view.floor().scale.top(), *HOARD_UNITS.end() as u8)
                }
                _ => ready,
            },
            (Topic::Auction(plot), _) if view.land_sales().lot.is_some_and(|lot| lot.plot == plot) => {
                if phase == Phase::Bidding { offer(OVERPAID_PRICE, 1) } else { ready }
            }
            (Topic::Turn, Phase::Development) => match view.turn(seat).stage {
                Stage::Briefing => ready,
                Stage::Walking if self == Self::WastedTurn => steer(view, seat, Goal::Visit(Shop::Pub)),
                Stage::Walking => steer(view, seat, next_goal_for_wrong_mule(view, seat, planted.plot?)),
                _ => return None,
            },
            _ => return None,
        })
    }

    /// Returns whether the blunder came about, since a rival may outbid it or the clock may cut it short.
    fn is_completed_by(self, planted: PlantedBlunder, view: View, seat: Seat, event: Event) -> bool {
        view.round() == planted.round
            && match (self, event) {
                (Self::NoFood | Self::WastedTurn, Event::Began(Phase::Report)) => true,
                (Self::HoardedFood, Event::Began(Phase::Status(Good::Energy))) => {
                    let is_fed =
                        |other| view.player(other).stock.food >= food_need(view.rules(), view.round() + 1);
                    (view.store().stock.food > 0 || view.seats().all(is_fed))
                        && view.player(seat).stock.food >= planted.food + HOARD_UNITS.start()
                }
                (Self::SoldEnergy, Event::Began(Phase::Report)) => view.player(seat).stock.energy == 0,
                (Self::Overpaying, Event::LandSold { buyer, price, .. }) => {
                    buyer == seat && price >= OVERPAID_PRICE - view.rules().land.bid_step
                }
                (Self::WrongGround, Event::Installed { plot, .. }) => Some(plot) == planted.plot,
                _ => false,
            }
    }
}

fn next_goal_for_wrong_mule(view: View, seat: Seat, plot: PlotId) -> Goal {
    let land = view.land();
    let yields = [Good::Food, Good::Energy, Good::Smithore]
        .into_iter()
        .filter_map(|good| Some((base_yield(view.rules(), &land, plot, good)?, good)));
    let worst = yields.min().map_or(Good::Food, |(_, good)| good);
    match view.mule(MuleLocation::LedBy(seat)).map(|mule| mule.outfit) {
        None if land[plot].mule.is_some() => Goal::Visit(Shop::Pub),
        None => Goal::Visit(Shop::Corral),
        Some(None) => Goal::Visit(Shop::Outfitter(worst)),
        Some(Some(_)) => Goal::Use(plot),
    }
}

struct BlunderingPilot {
    bot: Box<dyn Pilot>,
    blunder: Blunder,
    first_round: i32,
    planted: Arc<OnceLock<PlantedBlunder>>,
    is_over: bool,
}

impl Pilot for BlunderingPilot {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        if self.planted.get().is_none() && view.round() >= self.first_round {
            self.blunder
                .chance_to_make(view, seat)
                .into_iter()
                .for_each(|planted| _ = self.planted.set(planted));
        }
        let planted = self.planted.get().filter(|_| !self.is_over);
        let blundering = planted.and_then(|&planted| self.blunder.next_move(planted, view, seat));
        self.is_over |= planted.is_some() && blundering.is_none();
        blundering.unwrap_or_else(|| self.bot.decide(view, seat))
    }
}

/// Plays a game in which `bot` has `seat`, and makes the blunder at its first chance from a round that the seed picks.
/// The planted blunder is `None` if there was none to plant, or if it never came about.
pub fn play_with_blunder(
    rules: &Rules,
    seed: u64,
    seat: Seat,
    [bot, rivals]: [Bot; 2],
    blunder: Option<Blunder>,
) -> (GameFile, Option<PlantedBlunder>) {
    let game = Game::seeded(rules.clone(), Setup::bots_for(rules), seed);
    let (bot_seed, mut host, planted) = (game.secret.bot_seed(), Host::new(game), Arc::new(OnceLock::new()));
    rules.seats().for_each(|other| {
        host.set_pilot(other, Some(if other == seat { bot } else { rivals }.pilot(bot_seed)))
    });
    if let Some(blunder) = blunder {
        let first_round = 2 + (bot_seed % (rules.rounds - 3).max(1) as u64) as i32;
        let pilot = BlunderingPilot {
            bot: bot.pilot(bot_seed),
            blunder,
            first_round,
            planted: planted.clone(),
            is_over: false,
        };
        host.set_pilot(seat, Some(Box::new(pilot)));
    }
    let mut is_completed = false;
    host.play_until(Frame::LAST_TICK, &mut |view: View, events: &[Event]| {
        if let Some((blunder, &planted)) = blunder.zip(planted.get()) {
            is_completed |= events.iter().any(|&event| blunder.is_completed_by(planted, view, seat, event));
        }
    });
    (host.file().clone(), planted.get().copied().filter(|_| is_completed))
}
