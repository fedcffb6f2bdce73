//! Plays one online game with random packet loss, freezes, crashes and desyncs, all chosen by a seed.

use std::time::Duration;

use faracre_lockstep::TableConfig;
use faracre_lockstep::protocol::Commitment;
use faracre_record::Hash;
use faracre_rules::{Dice, Phase, Rules};
use faracre_transport::ConnectionState;

use super::failure::SoakFailure;
use super::host::SimulatedHost;
use super::network::LinkConditions;
use super::presses::MarkedPresses;
use crate::network::BotGuest;

const TIME_STEP: Duration = Duration::from_millis(25);
/// This is far longer than any game takes, even with its players away.
const MAX_GAME_TIME: Duration = Duration::from_secs(8 * 60 * 60);

#[derive(Clone, Copy, Default)]
pub struct SoakEventCounts {
    pub presses: u64,
    pub freezes: u64,
    pub rejoins: u64,
    pub restarts: u64,
    pub desyncs: u64,
}

impl SoakEventCounts {
    pub fn plus(self, other: Self) -> Self {
        Self {
            presses: self.presses + other.presses,
            freezes: self.freezes + other.freezes,
            rejoins: self.rejoins + other.rejoins,
            restarts: self.restarts + other.restarts,
            desyncs: self.desyncs + other.desyncs,
        }
    }
}

struct GuestMachine {
    bot_guest: BotGuest,
    conditions: LinkConditions,
    wakes_at: Duration,
    presses: MarkedPresses,
    /// This identifies the game that the marked presses belong to.
    game: Option<Commitment>,
    has_planted_desync: bool,
}

pub struct SoakGame {
    host: SimulatedHost,
    dice: Dice,
    machines: Vec<GuestMachine>,
    restarts_at: Duration,
    counts: SoakEventCounts,
}

impl SoakGame {
    /// Without `rules`, the seed chooses a preset.
    pub fn new(seed: u64, rules: Option<Rules>, is_whole: bool) -> Self {
        let mut dice = Dice::keyed(&[seed, 1]);
        let preset = Rules::PRESETS[dice.below(Rules::PRESETS.len() as i32) as usize];
        let mut rules = rules.unwrap_or_else(|| Rules::preset(preset).expect("it is a preset"));
        if !is_whole {
            rules.rounds = 1;
        }
        let people = 1 + dice.below(rules.seats.get() as i32) as u8;
        let speed = [1.0, 2.0, 4.0][dice.below(3) as usize];
        let host = SimulatedHost::new(seed, TableConfig::new(rules, people.into(), speed));
        let machine = |number| {
            let millis = |dice: &mut Dice, most: i32| Duration::from_millis(dice.below(most + 1) as u64);
            let (delay, jitter) = (millis(&mut dice, 400), millis(&mut dice, 100));
            let conditions = LinkConditions {
                loss: dice.below(21),
                duplication: dice.below(11),
                delay,
                jitter,
                is_ordered: false,
            };
            let (bot_guest, presses) = (host.bot_guest(number, conditions), MarkedPresses::default());
            GuestMachine {
                bot_guest,
                conditions,
                wakes_at: Duration::ZERO,
                presses,
                game: None,
                has_planted_desync: false,
            }
        };
        let machines = (0..people).map(machine).collect();
        Self { host, dice, machines, restarts_at: Duration::ZERO, counts: SoakEventCounts::default() }
    }

    pub fn run(mut self) -> Result<SoakEventCounts, SoakFailure> {
        while self.machines.iter().any(|machine| machine.bot_guest.verdict.is_none()) {
            self.crash_or_restart_host()?;
            self.host.advance(TIME_STEP);
            (0..self.machines.len()).try_for_each(|index| self.step_guest_machine(index))?;
            if self.host.now > MAX_GAME_TIME {
                let calendar = self
                    .host
                    .networked_room
                    .as_ref()
                    .and_then(|networked_room| networked_room.room.view())
                    .map(|view| *view.calendar());
                return Err(SoakFailure::NeverEnded(calendar));
            }
        }
        if self.host.networked_room.is_none() {
            self.host.restart()?;
        }
        let host_hash = self
            .host
            .networked_room
            .as_ref()
            .and_then(|networked_room| networked_room.room.view())
            .map(|view| Hash::of_snapshot(&view.snapshot()));
        for GuestMachine { bot_guest, presses, .. } in &mut self.machines {
            let file = bot_guest.verdict.take().ok_or(SoakFailure::NoVerdict)??;
            let guest_hash = bot_guest.client.guest.view().map(|view| Hash::of_snapshot(&view.snapshot()));
            if guest_hash != host_hash || file.ending.map(|seal| seal.hash) != host_hash {
                return Err(SoakFailure::HashesDiffer { host: host_hash, guest: guest_hash });
            }
            self.counts.presses +=
                presses.check_applied_once_in_order(&file, bot_guest.seat().ok_or(SoakFailure::NoSeat)?)?;
        }
        Ok(self.counts)
    }

    /// Returns true about once in this many seconds. It does so more often at the start, where the table goes through
    /// many brief states.
    fn happens_once_in_seconds(&mut self, seconds: i32) -> bool {
        let steps = (Duration::from_secs(seconds as u64).as_millis() / TIME_STEP.as_millis()) as i32;
        self.dice.below(if self.host.now < Duration::from_secs(4) { steps / 12 } else { steps }) == 0
    }

    fn random_future_time(&mut self, most_seconds: i32) -> Duration {
        let most = 1 + self.dice.below(most_seconds * 1000);
        self.host.now + Duration::from_millis(self.dice.below(most) as u64)
    }

    fn crash_or_restart_host(&mut self) -> Result<(), SoakFailure> {
        if self.host.networked_room.is_some() && self.happens_once_in_seconds(150) {
            self.host.crash();
            self.restarts_at = self.random_future_time(10);
            self.counts.restarts += 1;
        } else if self.host.networked_room.is_none() && self.host.now >= self.restarts_at {
            self.host.restart()?;
        }
        Ok(())
    }

    fn step_guest_machine(&mut self, index: usize) -> Result<(), SoakFailure> {
        if self.host.now < self.machines[index].wakes_at {
            return Ok(());
        }
        let (freezes, dies, plants_desync, presses) = (
            self.happens_once_in_seconds(90),
            self.happens_once_in_seconds(120),
            self.happens_once_in_seconds(200),
            self.happens_once_in_seconds(1),
        );
        let (until, machine) = (self.random_future_time(40), &mut self.machines[index]);
        let bot_guest = &mut machine.bot_guest;
        if bot_guest.verdict.is_none() && (freezes || dies) {
            machine.wakes_at = until;
            self.counts.freezes += u64::from(!dies);
            if dies {
                *bot_guest = self.host.bot_guest(index as u8, machine.conditions);
                machine.presses.note_guest_restart();
                self.counts.rejoins += 1;
            }
            return Ok(());
        }

        let guest = &mut bot_guest.client.guest;
        if guest.commitment().is_some()
            && std::mem::replace(&mut machine.game, guest.commitment()) != machine.game
        {
            machine.presses.note_new_game();
        }
        let view = guest.view().filter(|_| guest.is_in_sync_with_host());
        if presses
            && bot_guest.extra_inputs.is_empty()
            && view.is_some_and(|view| view.phase() != Phase::Development)
        {
            bot_guest.extra_inputs.extend(machine.presses.next_press());
        }
        if plants_desync && view.is_some_and(|view| view.phase() != Phase::Ended) {
            bot_guest.plant_desync();
            machine.has_planted_desync = true;
            self.counts.desyncs += 1;
        }
        bot_guest.advance(self.host.now);
        match (bot_guest.client.state(), bot_guest.desyncs.pop()) {
            (ConnectionState::Ended(why), _) => {
                Err(SoakFailure::TurnedAway { guest: index, reason: why.to_string() })
            }
            (_, Some(report)) if !machine.has_planted_desync => Err(SoakFailure::UnplantedDesync { report }),
            _ => Ok(()),
        }
    }
}
