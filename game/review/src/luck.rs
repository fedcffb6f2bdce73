//! Adds up what chance gave a seat and took from it, which a review shows apart from the decisions.

use faracre_bots::Appraiser;
use faracre_rules::{Event, Good, Money, MuleLocation, PerGood, PerSeat, Phase, PlotId, Seat, View};
use serde::Serialize;

/// Goods count at the store's price on the day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Luck {
    /// The personal events at the start of turns gave or took this much.
    pub fortunes: Money,
    /// Mules made this much more or less than their usual output.
    pub harvests: Money,
    /// Colony events added this much to the seat's output and stock, or took it away.
    pub events: Money,
    /// Plots that were mined before their grade was known paid this much more or less than could be expected.
    pub crystite: Money,
}

impl Luck {
    pub fn total(self) -> Money {
        self.fortunes + self.harvests + self.events + self.crystite
    }
}

pub struct LuckTally {
    pub by_seat: PerSeat<Luck>,
    /// Holds each seat's stock and output before the colony event.
    goods_before_event: PerSeat<Money>,
    /// Holds each plot that was mined blind, with what its miner then knew.
    blind_mines: Vec<(PlotId, Appraiser)>,
}

fn worth_at_store(view: View, units: PerGood<i32>) -> Money {
    Good::ALL.into_iter().map(|good| view.store().prices[good] * units[good]).sum()
}

fn goods_of(view: View, seat: Seat) -> Money {
    worth_at_store(view, view.player(seat).stock) + worth_at_store(view, view.land().estate(seat).output)
}

impl LuckTally {
    pub fn new(seats: faracre_rules::SeatCount) -> Self {
        Self {
            by_seat: PerSeat::filled(seats, Luck::default()),
            goods_before_event: PerSeat::filled(seats, Money::ZERO),
            blind_mines: Vec::new(),
        }
    }

    pub fn record_event(&mut self, view: View, event: Event) {
        match event {
            Event::TurnOpened { seat, fortune: Some(fortune) } => {
                let plots = i32::from(fortune.plot.is_some()) * if fortune.is_good { 1 } else { -1 };
                self.by_seat[seat].fortunes +=
                    fortune.cash + worth_at_store(view, fortune.goods) + view.rules().score.plot * plots;
            }
            Event::Installed { seat, plot, good: Good::Crystite } => {
                self.blind_mines.retain(|&(mined, _)| mined != plot);
                if view.seen_by(seat).known_grade(plot).is_none() {
                    self.blind_mines.push((plot, Appraiser::new(view, seat)));
                }
            }
            Event::Began(Phase::Production) => self.record_harvests(view),
            Event::Began(Phase::ColonyEvent) => {
                for seat in view.seats() {
                    self.by_seat[seat].events += goods_of(view, seat) - self.goods_before_event[seat];
                }
            }
            _ => {}
        }
    }

    fn record_harvests(&mut self, view: View) {
        for (plot, seat, good) in view.land().working_mules() {
            let harvest = view.mule(MuleLocation::Working(plot)).and_then(|mule| mule.harvest);
            let Some(harvest) = harvest.filter(|harvest| !harvest.was_idle) else { continue };
            let [lucky, usual] = [harvest.luck, 0].map(|luck| harvest.expected.output(view.rules(), luck));
            self.by_seat[seat].harvests += view.store().prices[good] * (lucky - usual);
            // Only the first round counts, since after that the miner knows the grade and chooses to stay.
            let blind = self.blind_mines.extract_if(.., |&mut (mined, _)| mined == plot).last();
            if let (Some((_, appraiser)), Some(known), Good::Crystite) = (blind, view.plot(plot).known, good)
            {
                self.by_seat[seat].crystite += appraiser.crystite_surprise(view, plot, known.grade);
            }
        }
        self.goods_before_event = view.per_seat(|seat| goods_of(view, seat));
    }
}
