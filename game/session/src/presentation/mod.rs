//! Turns the rules' events into notices, visual effects and sounds. None of this is game state.

mod cues;
mod event_notices;
mod limit;
mod notice;

use faracre_bots::{Bot, remark};
use faracre_rules::economy::Land;
use faracre_rules::planet::Place;
use faracre_rules::{
    Differences, Event, GoalTally, Good, Grid, Migrant, Money, PerSeat, Phase, PlotId, Run, Seat, Setup,
    Ticks, View, WildlifeChange,
};

use crate::game_log::GameLog;
use crate::holdings::Recap;
use crate::sound_cue::SoundCue;
use limit::push_dropping_oldest;

pub use notice::{Notice, NoticeTone};

/// Describes an animation that plays out over a second or two.
#[derive(Clone, Copy)]
pub enum VisualEffect {
    Cash { seat: Seat, place: Place, amount: Money },
    Bolt { seat: Seat, place: Place, outfit: Option<Good> },
    Sparkle(PlotId),
    Trade(Run),
}

#[derive(Clone, Copy)]
pub struct WildlifeMigration {
    pub who: Migrant,
    pub from: PlotId,
    pub to: PlotId,
    /// The plot where the migrant arrives gains this much Food.
    pub food: i32,
}

#[derive(Clone, Copy)]
pub struct AuctionResult {
    pub plot: PlotId,
    /// Holds the buyer and their price, unless nobody bid.
    pub sale: Option<(Seat, Money)>,
}

/// Holds what the screens show of recent events, which the game's own state doesn't remember.
pub struct Presentation {
    /// Lists the seats that are played at this machine.
    pub seats: Vec<Seat>,
    pub setup: Setup,
    /// Says which bot plays each seat, where that is known.
    pub bots: PerSeat<Option<Bot>>,
    /// Lists the seats whose players have conceded.
    pub conceded: Vec<Seat>,
    /// Says how the rules differ from their preset. It is set when the landing begins.
    pub differences: Option<Differences>,
    /// Names the plot that the last hint spoke of.
    pub hinted: Option<PlotId>,
    /// Counts the seconds of play. It stands still in a pause.
    pub now: f32,
    /// Holds the value of `now` at the start of the current phase.
    pub phase_began: f32,
    /// Holds the game's tick at the start of the current phase.
    pub phase_tick: Option<Ticks>,
    pub notices: Vec<(f32, Notice)>,
    pub visual_effects: Vec<(f32, VisualEffect)>,
    /// Lists the migrations of the current harvest.
    pub migrations: Vec<WildlifeMigration>,
    /// Lists the current market's runs of trades, with the latest last.
    pub runs: Vec<Run>,
    /// Holds each seat's score and rank from before the latest report.
    pub standings: PerSeat<(Money, u8)>,
    /// Holds the map as it was before the colony event.
    pub land_before: Land,
    /// Says for each settler whether they last walked west.
    pub faces_west: PerSeat<bool>,
    pub log: GameLog,
    /// Only a local game's tally is whole, since the others may skip or repeat steps.
    pub goals: GoalTally,
    /// Holds the latest recap, and the value of `now` when it was made.
    pub recap: Option<(f32, Recap)>,
    /// Holds how the latest land auction ended, and the value of `now` then.
    pub auction_result: Option<(f32, AuctionResult)>,
    cue_tracker: cues::SoundCueTracker,
}

impl Presentation {
    pub const AUCTION_RESULT_SECONDS: f32 = 2.4;

    pub fn new(seats: Vec<Seat>, setup: Setup, bots: PerSeat<Option<Bot>>) -> Self {
        Self {
            seats,
            conceded: Vec::new(),
            differences: None,
            hinted: None,
            log: GameLog::default(),
            goals: GoalTally::default(),
            recap: None,
            auction_result: None,
            now: 0.0,
            phase_began: 0.0,
            phase_tick: None,
            notices: Vec::new(),
            visual_effects: Vec::new(),
            migrations: Vec::new(),
            runs: Vec::new(),
            standings: bots.map(|_| (Money::ZERO, 0)),
            land_before: Land::empty(Grid::STANDARD),
            faces_west: bots.map(|_| false),
            setup,
            bots,
            cue_tracker: cues::SoundCueTracker::default(),
        }
    }

    pub fn player_name(&self, seat: Seat) -> &str {
        &self.setup.settlers[seat].name
    }

    pub fn begin_frame(&mut self, delta: f32) {
        self.now += delta;
        self.notices.retain(|(added_at, notice)| self.now - added_at < notice.display_seconds());
        self.visual_effects.retain(|(added_at, _)| self.now - added_at < 2.0);
        self.recap.take_if(|(made_at, recap)| self.now - *made_at > 4.0 + recap.lines.len() as f32);
        self.auction_result.take_if(|(ended_at, _)| self.now - *ended_at > Self::AUCTION_RESULT_SECONDS);
    }

    /// Takes the sounds since the last frame, and updates which way each settler faces.
    pub fn take_sound_cues(&mut self, view: View, listener: Seat) -> Vec<SoundCue> {
        for seat in view.seats() {
            let eastward = view.turn(seat).heading.x;
            self.faces_west[seat] = eastward < 0 || (eastward == 0 && self.faces_west[seat]);
        }
        self.cue_tracker.take_cues(view, listener, self.now - self.phase_began)
    }

    /// Shows a notice. A warning or a tip from the coach replaces the previous one of its kind.
    pub fn add_notice(&mut self, notice: Notice) {
        let replaces_last = matches!(notice.tone, NoticeTone::Warning | NoticeTone::Coach);
        self.notices.retain(|(_, shown)| *shown != notice && !(replaces_last && shown.tone == notice.tone));
        push_dropping_oldest(&mut self.notices, (self.now, notice));
    }

    pub fn show_recap(&mut self, recap: Option<Recap>) {
        self.recap = recap.map(|recap| (self.now, recap));
    }

    /// Forgets all past events but the log, as is needed when a replay jumps to another moment.
    pub fn reset(&mut self) {
        let log = std::mem::take(&mut self.log);
        *self = Self { now: self.now, log, ..Self::new(self.seats.clone(), self.setup.clone(), self.bots) };
    }

    /// Takes the map and the standings from a game that is joined in the middle.
    pub fn resync_after_jump(&mut self, view: View) {
        self.land_before = view.land();
        self.standings = scores_and_ranks(view);
    }

    pub fn on_step(&mut self, view: View, events: &[Event]) {
        for &event in events {
            self.cue_tracker.on_event(view, &self.seats, event);
            if let Some(notice) = event_notices::notice_for_event(&self.setup, &self.seats, view, event) {
                self.add_notice(notice);
            }
            self.add_bot_remarks(view, event);
            if let Some(visual_effect) = visual_effect_for_event(view, event) {
                push_dropping_oldest(&mut self.visual_effects, (self.now, visual_effect));
            }
            match event {
                Event::Began(phase) => self.begin_phase(view, phase),
                Event::TurnStarted(seat) | Event::Claimed { seat, .. } if self.seats.contains(&seat) => {
                    self.notices.retain(|(_, notice)| notice.tone == NoticeTone::Chat)
                }
                Event::Migrated { who, from, to, food } => {
                    self.migrations.push(WildlifeMigration { who, from, to, food })
                }
                Event::LandSold { lot, buyer, price } => {
                    self.auction_result =
                        Some((self.now, AuctionResult { plot: lot.plot, sale: Some((buyer, price)) }))
                }
                Event::LandUnsold(lot) => {
                    self.auction_result = Some((self.now, AuctionResult { plot: lot.plot, sale: None }))
                }
                Event::RunEnded(run) if run.units > 0 => push_dropping_oldest(&mut self.runs, run),
                _ => {}
            }
        }
    }

    fn add_bot_remarks(&mut self, view: View, event: Event) {
        for seat in view.seats() {
            if let Some((bot, remark)) =
                self.bots[seat].and_then(|bot| Some((bot, remark(bot, view, seat, event)?)))
            {
                let line = t!(format!("remark-{}-{}", bot.key(), remark.key()));
                // Bots of one kind don't all make the same remark at once.
                if self.notices.iter().any(|(_, shown)| shown.text.ends_with(&line)) {
                    continue;
                }
                let text = t!("chat-line", name = self.player_name(seat), text = line);
                self.add_notice(Notice { seat: Some(seat), text, tone: NoticeTone::Chat });
            }
        }
    }

    fn begin_phase(&mut self, view: View, phase: Phase) {
        self.hinted = self.hinted.filter(|_| phase == Phase::LandGrant);
        self.notices.retain(|(_, notice)| notice.tone != NoticeTone::Coach);
        (self.phase_began, self.phase_tick) = (self.now, Some(view.calendar().phase_began));
        self.runs.clear();
        if phase == Phase::Landing {
            self.differences = Some(view.rules().differences());
        }
        if phase == Phase::Production {
            self.land_before = view.land();
        } else {
            self.migrations.clear();
        }
        if phase.market().is_some() || matches!(phase, Phase::Report | Phase::ColonyEvent) {
            self.notices.retain(|(_, notice)| notice.tone == NoticeTone::Chat);
            self.visual_effects.clear();
        }
        if !matches!(phase, Phase::Report | Phase::Ended) {
            self.standings = scores_and_ranks(view);
        }
    }
}

fn visual_effect_for_event(view: View, event: Event) -> Option<VisualEffect> {
    let cash = |seat, amount| VisualEffect::Cash { seat, place: view.turn(seat).place, amount };
    Some(match event {
        Event::MuleBought { seat, price }
        | Event::Outfitted { seat, price, .. }
        | Event::Rigged { seat, price, .. } => cash(seat, -price),
        Event::MuleReturned { seat, price: pay }
        | Event::PubPaid { seat, pay }
        | Event::WampusCaught { seat, pay } => cash(seat, pay),
        Event::MuleBolted { seat, outfit, .. } => {
            VisualEffect::Bolt { seat, place: view.turn(seat).place, outfit }
        }
        Event::Granted { plot, .. }
        | Event::Installed { plot, .. }
        | Event::Reseeded { plot, .. }
        | Event::Assayed { plot, .. }
        | Event::WildlifeChanged { plot, change: WildlifeChange::Born | WildlifeChange::Returned, .. }
        | Event::PlotMarked { plot, .. } => VisualEffect::Sparkle(plot),
        Event::LandSold { lot, .. } => VisualEffect::Sparkle(lot.plot),
        Event::Traded(run) => VisualEffect::Trade(run),
        _ => return None,
    })
}

fn scores_and_ranks(view: View) -> PerSeat<(Money, u8)> {
    view.per_seat(|seat| (view.player(seat).score.total(), view.player(seat).rank))
}
