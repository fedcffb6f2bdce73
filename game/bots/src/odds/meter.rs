//! Measures how fair a rule set is to its seats, from games among equal bots.

use std::task::Poll;

use faracre_rules::{Rules, Setup};

use super::{Playout, WinTally};
use crate::Bot;

/// Plays game k on seed k, so every machine reaches the same tally.
pub struct FairnessMeter {
    playout: Playout,
    bot: Bot,
    tally: WinTally,
    is_playing: bool,
}

impl FairnessMeter {
    pub const GAMES_TO_PLAY: u32 = 1600;

    pub fn new(rules: Rules, setup: &Setup, bot: Bot) -> Self {
        let tally = WinTally::new(rules.seats);
        Self { playout: Playout::new(rules.without_teams(), setup), bot, tally, is_playing: false }
    }

    /// Continues from an earlier meter's tally. A tally for another number of seats is ignored.
    pub fn resume_from(self, tally: WinTally) -> Self {
        if tally.wins.len() == self.tally.wins.len() {
            Self { tally, is_playing: false, ..self }
        } else {
            self
        }
    }

    pub fn tally(&self) -> WinTally {
        self.tally
    }

    pub fn is_done(&self) -> bool {
        self.tally.games >= Self::GAMES_TO_PLAY
    }

    /// Generates the next game's planet, or plays a short slice of the current game.
    pub fn advance(&mut self) {
        if self.is_done() {
            return;
        }
        if !self.is_playing {
            self.playout.start_game(self.tally.games.into(), |_, seed| self.bot.pilot(seed));
            self.is_playing = true;
        } else if let Poll::Ready(outcome) = self.playout.play_slice() {
            self.tally.count_game(outcome);
            self.is_playing = false;
        }
    }
}
