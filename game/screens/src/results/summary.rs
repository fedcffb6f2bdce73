//! Sums up a finished game from its file: the scores and prices in each round, and the awards.

use std::fmt::Debug;

use faracre_record::{GameFile, replay};
use faracre_rules::economy::Score;
use faracre_rules::{Event, Money, PerGood, PerSeat, Phase, Seat, Snapshot, Trader, View};

use super::accounts::Accounts;

/// The kinds of award are listed in order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AwardKind {
    Wampus,
    Harvest,
    Merchant,
    Comeback,
    Land,
    Runaways,
    Pub,
}

impl AwardKind {
    const ALL: [AwardKind; 7] = [
        AwardKind::Wampus,
        AwardKind::Harvest,
        AwardKind::Merchant,
        AwardKind::Comeback,
        AwardKind::Land,
        AwardKind::Runaways,
        AwardKind::Pub,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub kind: AwardKind,
    pub seat: Seat,
    pub figure: i64,
}

pub struct GameSummary {
    /// Holds the scores at the landing, and then after each round.
    pub scores: Vec<PerSeat<Money>>,
    pub prices: Vec<PerGood<Money>>,
    pub positions: Vec<Snapshot>,
    pub accounts: Accounts,
    pub final_scores: PerSeat<Score>,
    tallies: [PerSeat<i64>; AwardKind::ALL.len()],
    worst_ranks: PerSeat<u8>,
}

impl GameSummary {
    pub fn from_game_file(file: &GameFile) -> Self {
        let mut summary = Self {
            scores: Vec::new(),
            prices: Vec::new(),
            positions: Vec::new(),
            accounts: Accounts::new(&file.game.rules),
            final_scores: file.game.rules.per_seat(|_| Score::default()),
            tallies: [file.game.rules.per_seat(|_| 0); AwardKind::ALL.len()],
            worst_ranks: file.game.rules.per_seat(|_| 0),
        };
        // A damaged file has been refused before it gets here, so at worst the summary stops early.
        drop(replay(file, &mut |view: View, events: &[Event]| {
            events.iter().for_each(|&event| summary.record_event(view, event))
        }));
        summary
    }

    fn record_event(&mut self, view: View, event: Event) {
        self.accounts.record_event(view, event);
        let (kind, seat, figure) = match event {
            Event::Began(Phase::Landing | Phase::Report) => return self.record_round(view),
            Event::WampusCaught { seat, .. } => (AwardKind::Wampus, seat, 1),
            Event::MuleBolted { seat, .. } => (AwardKind::Runaways, seat, 1),
            Event::PubPaid { seat, pay } => (AwardKind::Pub, seat, pay.0),
            Event::LandSold { buyer, .. } => (AwardKind::Land, buyer, 1),
            Event::Traded(faracre_rules::Run { seller: Trader::Player(seat), price, .. }) => {
                (AwardKind::Merchant, seat, price.0)
            }
            _ => return,
        };
        self.tallies[kind as usize][seat] += figure;
    }

    fn record_round(&mut self, view: View) {
        self.scores.push(view.per_seat(|seat| view.player(seat).score.total()));
        self.final_scores = view.per_seat(|seat| view.player(seat).score);
        self.positions.push(view.snapshot());
        self.prices.push(view.store().prices);
        for seat in view.seats().filter(|_| view.round() > 0) {
            let rank = view.player(seat).rank;
            self.worst_ranks[seat] = self.worst_ranks[seat].max(rank);
            self.tallies[AwardKind::Comeback as usize][seat] = (self.worst_ranks[seat] - rank).into();
            self.tallies[AwardKind::Harvest as usize][seat] +=
                i64::from(view.land().estate(seat).output.total());
        }
    }

    /// Returns up to four awards, spread over as many players as possible. A tie for first place wins no award.
    pub fn awards(&self) -> Vec<Award> {
        let award = |kind: AwardKind| {
            let tally = self.tallies[kind as usize];
            let is_best =
                |&seat: &Seat| tally.seats().all(|other| other == seat || tally[other] < tally[seat]);
            tally.seats().find(is_best).map(|seat| Award { kind, seat, figure: tally[seat] })
        };
        let all: Vec<_> = AwardKind::ALL.into_iter().filter_map(award).collect();
        let mut ranked: Vec<_> = all.iter().copied().enumerate().collect();
        ranked.sort_by_key(|&(index, award)| {
            all[..index].iter().filter(|earlier| earlier.seat == award.seat).count()
        });
        ranked.into_iter().map(|(_, award)| award).take(4).collect()
    }
}
