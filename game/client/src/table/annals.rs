//! The story of a finished game, read from its file: scores and prices round by round, and the awards.

use faracre_record::{GameFile, replay};
use faracre_rules::{Event, Money, PerGood, PerSeat, Phase, Seat, Snapshot, Trader, View};

/// In order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Wampus,
    Harvest,
    Merchant,
    Comeback,
    Land,
    Runaways,
    Pub,
}

impl Feat {
    const ALL: [Feat; 7] =
        [Feat::Wampus, Feat::Harvest, Feat::Merchant, Feat::Comeback, Feat::Land, Feat::Runaways, Feat::Pub];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub feat: Feat,
    pub seat: Seat,
    pub figure: i64,
}

#[derive(Default)]
pub struct Annals {
    /// At the landing, then after each round.
    pub scores: Vec<PerSeat<Money>>,
    pub prices: Vec<PerGood<Money>>,
    pub positions: Vec<Snapshot>,
    tallies: [PerSeat<i64>; Feat::ALL.len()],
    worst_ranks: PerSeat<u8>,
}

impl Annals {
    pub fn of(file: &GameFile) -> Self {
        let mut annals = Self::default();
        // A file that fails has been refused before it got here; at worst the story stops short.
        drop(replay(file, &mut |view: View, events: &[Event]| {
            events.iter().for_each(|&event| annals.note(view, event))
        }));
        annals
    }

    fn note(&mut self, view: View, event: Event) {
        let (feat, seat, figure) = match event {
            Event::Began(Phase::Landing | Phase::Report) => return self.take_stock(view),
            Event::WampusCaught { seat, .. } => (Feat::Wampus, seat, 1),
            Event::MuleBolted { seat, .. } => (Feat::Runaways, seat, 1),
            Event::PubPaid { seat, pay } => (Feat::Pub, seat, pay.0),
            Event::LandSold { buyer, .. } => (Feat::Land, buyer, 1),
            Event::Traded(faracre_rules::Run { seller: Trader::Player(seat), price, .. }) => {
                (Feat::Merchant, seat, price.0)
            }
            _ => return,
        };
        self.tallies[feat as usize][seat] += figure;
    }

    fn take_stock(&mut self, view: View) {
        self.scores.push(PerSeat::from_fn(|seat| view.player(seat).score.total()));
        self.positions.push(view.snapshot());
        self.prices.push(view.store().prices);
        for seat in Seat::ALL.into_iter().filter(|_| view.round() > 0) {
            let rank = view.player(seat).rank;
            self.worst_ranks[seat] = self.worst_ranks[seat].max(rank);
            self.tallies[Feat::Comeback as usize][seat] = (self.worst_ranks[seat] - rank).into();
            self.tallies[Feat::Harvest as usize][seat] += i64::from(view.land().estate(seat).output.total());
        }
    }

    /// Up to four, each for being alone at the top, and spread over as many players as can be.
    pub fn awards(&self) -> Vec<Award> {
        let award = |feat: Feat| {
            let tally = self.tallies[feat as usize];
            let is_best =
                |&seat: &Seat| Seat::ALL.iter().all(|&other| other == seat || tally[other] < tally[seat]);
            Seat::ALL.into_iter().find(is_best).map(|seat| Award { feat, seat, figure: tally[seat] })
        };
        let all: Vec<_> = Feat::ALL.into_iter().filter_map(award).collect();
        let mut ranked: Vec<_> = all.iter().copied().enumerate().collect();
        ranked.sort_by_key(|&(index, award)| {
            all[..index].iter().filter(|earlier| earlier.seat == award.seat).count()
        });
        ranked.into_iter().map(|(_, award)| award).take(4).collect()
    }
}
