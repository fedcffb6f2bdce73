//! Keeps its own accounts from a game's events, and checks the game's state against them.

use std::collections::BTreeSet;

use faracre_record::StepObserver;
use faracre_rules::{
    Event, Good, Money, MuleLocation, PerGood, PerSeat, Run, Seat, TalentGain, Trader, View,
};

#[derive(Debug, PartialEq)]
struct ExpectedHoldings {
    cash: PerSeat<Money>,
    owners: Vec<Option<Seat>>,
    stocks: PerSeat<PerGood<i32>>,
    store_stock: PerGood<i32>,
    /// This counts the mules in the corral, being led and at work.
    mules: i32,
}

#[derive(Default)]
pub struct BookkeepingAudit {
    accounts: Option<ExpectedHoldings>,
    /// The game reached these of the [`SITUATIONS_TO_COVER`].
    pub seen: BTreeSet<&'static str>,
}

impl ExpectedHoldings {
    fn from_view(view: View) -> Self {
        let posts = view.plots().map(MuleLocation::Working).chain(view.seats().map(MuleLocation::LedBy));
        Self {
            cash: view.per_seat(|seat| view.player(seat).cash),
            owners: view.plots().map(|plot| view.plot(plot).owner).collect(),
            stocks: view.per_seat(|seat| view.player(seat).stock),
            store_stock: view.store().stock,
            mules: view.store().mules + posts.filter_map(|post| view.mule(post)).count() as i32,
        }
    }

    fn apply_event(&mut self, view: View, event: Event) {
        match event {
            Event::Granted { seat, plot } => assert_eq!(self.owners[plot.index()].replace(seat), None),
            Event::LandSold { lot, buyer, price } => {
                assert_eq!(self.owners[lot.plot.index()].replace(buyer), lot.seller);
                assert!(price >= lot.opening && lot.seller != Some(buyer), "{event:?}");
                self.cash[buyer] -= price;
                lot.seller.into_iter().for_each(|seller| self.cash[seller] += price);
            }
            Event::TurnOpened { seat, fortune: Some(fortune) } => {
                self.cash[seat] += fortune.cash;
                Good::ALL.into_iter().for_each(|good| self.stocks[seat][good] += fortune.goods[good]);
                if let Some(plot) = fortune.plot {
                    self.owners[plot.index()] = view.plot(plot).owner;
                    self.mules = Self::from_view(view).mules;
                }
            }
            Event::MuleBought { seat, price }
            | Event::Outfitted { seat, price, .. }
            | Event::Rigged { seat, price, .. }
            | Event::Reseeded { seat, price, .. } => self.cash[seat] -= price,
            Event::MuleReturned { seat, price: pay }
            | Event::PubPaid { seat, pay }
            | Event::WampusCaught { seat, pay } => self.cash[seat] += pay,
            Event::TalentActed { seat, gain: TalentGain::Cash(bonus) } => self.cash[seat] += bonus,
            Event::Gave { from, to, good, units } => {
                self.stocks[from][good] -= units;
                self.stocks[to][good] += units;
            }
            Event::MuleBolted { .. } => self.mules -= 1,
            Event::Traded(Run { seller, buyer, price, .. }) => {
                assert!(price > Money::ZERO && seller != buyer, "{event:?}");
                let good = view.market().good;
                for (trader, units) in [(seller, -1), (buyer, 1)] {
                    if let Trader::Player(seat) = trader {
                        self.cash[seat] -= price * units;
                        self.stocks[seat][good] += units;
                    } else {
                        self.store_stock[good] =
                            (self.store_stock[good] + units).min(view.rules().goods.most);
                    }
                }
            }
            _ => {}
        }
    }
}

impl StepObserver for BookkeepingAudit {
    fn on_step(&mut self, view: View, events: &[Event]) {
        let found = ExpectedHoldings::from_view(view);
        if let Some(mut expected) = self.accounts.take() {
            events.iter().for_each(|&event| expected.apply_event(view, event));
            // Between phases goods are made, used and stolen, and mules built and lost. Cash and land stay put.
            if events.iter().any(|event| matches!(event, Event::Began(_))) {
                assert!(!events.iter().any(|event| matches!(event, Event::Traded(_))));
                (expected.stocks, expected.store_stock, expected.mules) =
                    (found.stocks, found.store_stock, found.mules);
            }
            assert_eq!(found, expected, "after {events:?} at {:?}", view.calendar());
        }
        assert_state_within_limits(view);
        self.seen.extend(events.iter().filter_map(|&event| situation_name(view, event)));
        self.accounts = Some(found);
    }
}

fn assert_state_within_limits(view: View) {
    let (store, when) = (view.store(), view.calendar());
    assert!(store.mules >= 0 && store.mule_price >= Money::ZERO, "{store:?} at {when:?}");
    for good in Good::ALL {
        assert!(store.stock[good] >= 0 && store.prices[good] > Money::ZERO, "{store:?} at {when:?}");
    }
    for player in view.seats().map(|seat| view.player(seat)) {
        let is_held = |&good: &Good| (0..=view.rules().goods.most).contains(&player.stock[good]);
        assert!(Good::ALL.iter().all(is_held), "{player:?} at {when:?}");
        assert!(player.cash.min(player.score.total()) >= Money::ZERO, "{player:?} at {when:?}");
    }
    let land = view.land();
    for site in view.plots().map(|plot| land[plot]) {
        assert!(site.output >= 0 && (site.mule.is_none() || site.owner.is_some()), "{site:?} at {when:?}");
    }
}

pub const SITUATIONS_TO_COVER: [&str; 13] = [
    "a private trade",
    "a trade on a lifted scale",
    "a trade between players",
    "a trade with the store",
    "a player's plot sold",
    "the colony's plot sold",
    "an opening moved",
    "an assay",
    "a sale cancelled",
    "a swap",
    "a mule returned",
    "a mule lost",
    "a Wampus caught",
];

fn situation_name(view: View, event: Event) -> Option<&'static str> {
    Some(match event {
        Event::Traded(_) if view.market().private.is_some() => "a private trade",
        Event::Traded(_) if view.floor().lifts > 0 => "a trade on a lifted scale",
        Event::Traded(run) if run.seats().count() == 2 => "a trade between players",
        Event::Traded(_) => "a trade with the store",
        Event::LandSold { lot, .. } if lot.seller.is_some() => "a player's plot sold",
        Event::LandSold { .. } => "the colony's plot sold",
        Event::OpeningMoved(_) => "an opening moved",
        Event::Assayed { .. } => "an assay",
        Event::SaleCancelled(_) => "a sale cancelled",
        Event::Installed { seat, .. } if view.mule(MuleLocation::LedBy(seat)).is_some() => "a swap",
        Event::MuleReturned { .. } => "a mule returned",
        Event::MuleBolted { .. } => "a mule lost",
        Event::WampusCaught { .. } => "a Wampus caught",
        _ => return None,
    })
}
