//! What the rules' events leave on screen and in the air: notices, things in flight, sounds. None of it is game state.

mod cues;
mod notices;

use faracre_bots::{Bot, remark};
use faracre_rules::economy::Land;
use faracre_rules::planet::Place;
use faracre_rules::{
    Differences, Event, Good, Migrant, Money, PerSeat, Phase, PlotId, Run, Seat, Setup, Ticks, View,
};

pub use notices::{Notice, Tone, effect_of};

use crate::sound::Cue;

/// Older ones give way beyond this many, however fast the game runs.
const MOST_AT_ONCE: usize = 24;

/// Something that plays out over a second or two.
#[derive(Clone, Copy)]
pub enum Flourish {
    Cash { seat: Seat, place: Place, amount: Money },
    Bolt { seat: Seat, place: Place, outfit: Option<Good> },
    Sparkle(PlotId),
    Trade(Run),
}

#[derive(Clone, Copy)]
pub struct Migration {
    pub who: Migrant,
    pub from: PlotId,
    pub to: PlotId,
    /// Gained where it arrives.
    pub food: i32,
}

pub struct Show {
    /// Those played at this machine.
    pub seats: Vec<Seat>,
    pub setup: Setup,
    /// Which bot plays each seat, where that is known.
    pub bots: PerSeat<Option<Bot>>,
    /// How the rules differ from their preset, once the landing has been shown.
    pub differences: Option<Differences>,
    /// The plot that the last hint spoke of.
    pub hinted: Option<PlotId>,
    /// Seconds of play, which stand still in a pause.
    pub now: f32,
    pub phase_began: f32,
    /// The same moment by the game's clock.
    pub phase_tick: Option<Ticks>,
    pub notices: Vec<(f32, Notice)>,
    pub flourishes: Vec<(f32, Flourish)>,
    /// This harvest's.
    pub migrations: Vec<Migration>,
    /// This market's runs, latest last.
    pub runs: Vec<Run>,
    /// The scores and ranks before the latest report.
    pub standings: PerSeat<(Money, u8)>,
    /// The map before the colony event.
    pub land_before: Land,
    /// Whether each settler last walked west.
    pub faces_west: PerSeat<bool>,
    ear: cues::Ear,
}

impl Show {
    pub fn new(seats: Vec<Seat>, setup: Setup, bots: PerSeat<Option<Bot>>) -> Self {
        Self {
            seats,
            setup,
            bots,
            differences: None,
            hinted: None,
            now: 0.0,
            phase_began: 0.0,
            phase_tick: None,
            notices: Vec::new(),
            flourishes: Vec::new(),
            migrations: Vec::new(),
            runs: Vec::new(),
            standings: PerSeat::default(),
            land_before: Land::default(),
            faces_west: PerSeat::default(),
            ear: cues::Ear::default(),
        }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.setup.settlers[seat].name
    }

    pub fn begin_frame(&mut self, delta: f32) {
        self.now += delta;
        self.notices.retain(|(born, notice)| self.now - born < notice.lifetime());
        self.flourishes.retain(|(born, _)| self.now - born < 2.0);
    }

    /// The sounds since the last frame.
    pub fn cues(&mut self, view: View, me: Seat) -> Vec<Cue> {
        for seat in Seat::ALL {
            let eastward = view.turn(seat).heading.x;
            self.faces_west[seat] = eastward < 0 || (eastward == 0 && self.faces_west[seat]);
        }
        self.ear.listen(view, me, self.now - self.phase_began)
    }

    /// A warning or the coach's word takes the place of the last.
    pub fn post(&mut self, notice: Notice) {
        let is_single = matches!(notice.tone, Tone::Warning | Tone::Coach);
        self.notices.retain(|(_, shown)| *shown != notice && !(is_single && shown.tone == notice.tone));
        push_within_limit(&mut self.notices, (self.now, notice));
    }

    /// For a replay that has been wound elsewhere.
    pub fn forget(&mut self) {
        *self = Self { now: self.now, ..Self::new(self.seats.clone(), self.setup.clone(), self.bots) };
    }

    /// For a game that is joined in the middle.
    pub fn catch_up(&mut self, view: View) {
        self.land_before = view.land();
        self.standings = standings(view);
    }

    pub fn on_step(&mut self, view: View, events: &[Event]) {
        for &event in events {
            self.ear.hear(view, &self.seats, event);
            if let Some(notice) = notices::about(self, view, event) {
                self.post(notice);
            }
            self.let_bots_talk(view, event);
            if let Some(flourish) = flourish(view, event) {
                push_within_limit(&mut self.flourishes, (self.now, flourish));
            }
            match event {
                Event::Began(phase) => self.begin(view, phase),
                Event::TurnStarted(seat) | Event::Claimed { seat, .. } if self.seats.contains(&seat) => {
                    self.notices.retain(|(_, notice)| notice.tone == Tone::Chat)
                }
                Event::Migrated { who, from, to, food } => {
                    self.migrations.push(Migration { who, from, to, food })
                }
                Event::RunEnded(run) if run.units > 0 => push_within_limit(&mut self.runs, run),
                _ => {}
            }
        }
    }

    fn let_bots_talk(&mut self, view: View, event: Event) {
        for seat in Seat::ALL {
            if let Some((bot, remark)) =
                self.bots[seat].and_then(|bot| Some((bot, remark(bot, view, seat, event)?)))
            {
                let line = t!(format!("remark-{}-{}", bot.key(), remark.key()));
                // Three of a kind needn't say it in chorus.
                if self.notices.iter().any(|(_, said)| said.text.ends_with(&line)) {
                    continue;
                }
                let text = t!("chat-line", name = self.name(seat), text = line);
                self.post(Notice { seat: Some(seat), text, tone: Tone::Chat });
            }
        }
    }

    fn begin(&mut self, view: View, phase: Phase) {
        self.hinted = self.hinted.filter(|_| phase == Phase::LandGrant);
        self.notices.retain(|(_, notice)| notice.tone != Tone::Coach);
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
            self.notices.retain(|(_, notice)| notice.tone == Tone::Chat);
            self.flourishes.clear();
        }
        if !matches!(phase, Phase::Report | Phase::Ended) {
            self.standings = standings(view);
        }
    }
}

fn push_within_limit<T>(list: &mut Vec<T>, item: T) {
    if list.len() == MOST_AT_ONCE {
        list.remove(0);
    }
    list.push(item);
}

fn flourish(view: View, event: Event) -> Option<Flourish> {
    let cash = |seat, amount| Flourish::Cash { seat, place: view.turn(seat).place, amount };
    Some(match event {
        Event::MuleBought { seat, price }
        | Event::Outfitted { seat, price, .. }
        | Event::Rigged { seat, price, .. } => cash(seat, -price),
        Event::MuleReturned { seat, price: pay }
        | Event::PubPaid { seat, pay }
        | Event::WampusCaught { seat, pay } => cash(seat, pay),
        Event::MuleBolted { seat, outfit, .. } => {
            Flourish::Bolt { seat, place: view.turn(seat).place, outfit }
        }
        Event::Granted { plot, .. }
        | Event::Installed { plot, .. }
        | Event::Reseeded { plot, .. }
        | Event::Assayed { plot, .. }
        | Event::PlotMarked { plot, .. } => Flourish::Sparkle(plot),
        Event::LandSold { lot, .. } => Flourish::Sparkle(lot.plot),
        Event::Traded(run) => Flourish::Trade(run),
        _ => return None,
    })
}

fn standings(view: View) -> PerSeat<(Money, u8)> {
    PerSeat::from_fn(|seat| (view.player(seat).score.total(), view.player(seat).rank))
}
