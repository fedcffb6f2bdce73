//! Keeps the log of a game, which the players can read back at any time, and the store's price in each round.

mod entries;

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Debug;

use faracre_rules::{Event, Good, Money, PerGood, Phase, Seat, Setup, Ticks, View};
use faracre_ui::{Action, ActionKind};
use serde::{Deserialize, Serialize};

/// A game of twelve rounds and eight seats makes about a third as many. The oldest are dropped first.
const MAX_ENTRIES: usize = 6000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LogEntry {
    pub tick: Ticks,
    pub round: i32,
    /// Lists the seats that the entry is about.
    pub seats: Vec<Seat>,
    pub text: String,
    pub is_chat: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LogFilter {
    #[default]
    Everything,
    Seat(Seat),
    Chat,
}

/// Opens the log over the game, with only these entries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenLog(pub LogFilter);

impl Action for OpenLog {
    const KIND: ActionKind = ActionKind::Game;
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GameLog {
    entries: VecDeque<LogEntry>,
    /// Holds the prices that the store set for each round's markets.
    prices: BTreeMap<i32, PerGood<Money>>,
    /// Steps up to this tick are already in the log, so a replay that goes over them again adds nothing.
    recorded_until: Ticks,
    #[serde(skip)]
    revision: u64,
    #[serde(skip)]
    last_phase: Phase,
    /// Counts the lines of chat that have come since the person last looked.
    #[serde(skip)]
    pub unread_chat: usize,
}

impl GameLog {
    /// Lists the entries up to this moment, with the latest first.
    pub fn entries(&self, view: View, filter: LogFilter) -> impl Iterator<Item = &LogEntry> {
        let now = view.tick();
        self.entries.iter().rev().filter(move |entry| {
            entry.tick <= now
                && match filter {
                    LogFilter::Everything => true,
                    LogFilter::Seat(seat) => entry.seats.contains(&seat) && !entry.is_chat,
                    LogFilter::Chat => entry.is_chat,
                }
        })
    }

    /// Lists a good's price in each round up to this one, with the latest last.
    pub fn prices_until(&self, round: i32, good: Good) -> Vec<Money> {
        self.prices.range(..=round).map(|(_, prices)| prices[good]).collect()
    }

    /// Returns a number that changes whenever the log does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn add(&mut self, view: View, seats: Vec<Seat>, text: String) {
        self.push(LogEntry { tick: view.tick(), round: view.round(), seats, text, is_chat: false });
    }

    pub fn add_chat(&mut self, view: View, seat: Option<Seat>, text: String) {
        self.push(LogEntry {
            tick: Ticks::ZERO,
            round: view.round(),
            seats: Vec::from_iter(seat),
            text,
            is_chat: true,
        });
    }

    fn push(&mut self, entry: LogEntry) {
        self.revision += 1;
        self.entries.push_back(entry);
        self.entries.drain(..self.entries.len().saturating_sub(MAX_ENTRIES));
    }

    pub fn record_step(&mut self, setup: &Setup, view: View, events: &[Event]) {
        if events.is_empty() || view.tick() <= self.recorded_until {
            return;
        }
        self.recorded_until = view.tick();
        for &event in events {
            // Trading moves the store's prices, so they are taken before the round's first market.
            if let Event::Began(phase) = event
                && matches!(
                    std::mem::replace(&mut self.last_phase, phase),
                    Phase::Production | Phase::ColonyEvent
                )
                && phase != Phase::ColonyEvent
            {
                self.prices.insert(view.round(), view.store().prices);
                entries::price_entries(view).for_each(|text| self.add(view, Vec::new(), text));
            }
            entries::entries_for_event(setup, view, event)
                .into_iter()
                .for_each(|(seats, text)| self.add(view, seats, text));
        }
    }
}
