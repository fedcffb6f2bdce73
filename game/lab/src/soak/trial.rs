//! One online game in which everything goes wrong that can, as a seed decides.

use std::time::Duration;

use faracre_lockstep::TableConfig;
use faracre_lockstep::protocol::Commitment;
use faracre_record::Hash;
use faracre_rules::{Dice, Money, Phase, Rules, Seat};
use faracre_transport::Standing;
use faracre_transport::memory::Weather;

use super::Rig;
use super::presses::Presses;
use crate::Visitor;

const STEP: Duration = Duration::from_millis(25);
/// Far longer than any game takes, even with its people away.
const LONGEST: Duration = Duration::from_secs(8 * 60 * 60);

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub presses: u64,
    pub freezes: u64,
    pub rejoins: u64,
    pub restarts: u64,
    pub desyncs: u64,
}

impl Tally {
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

struct Machine {
    visitor: Visitor,
    weather: Weather,
    wakes_at: Duration,
    presses: Presses,
    /// The game that its presses belong to.
    game: Option<Commitment>,
    was_tampered_with: bool,
}

pub struct Trial {
    rig: Rig,
    dice: Dice,
    machines: Vec<Machine>,
    restarts_at: Duration,
    tally: Tally,
}

impl Trial {
    pub fn new(seed: u64, is_whole: bool) -> Self {
        let mut dice = Dice::keyed(&[seed, 1]);
        let preset = Rules::PRESETS[dice.below(4) as usize];
        let text = format!("extends = \"{preset}\"\n{}", if is_whole { "" } else { "rounds = 1" });
        let (rules, people) =
            (Rules::from_toml(&text).expect("a preset of one round is valid"), 1 + dice.below(4) as u8);
        let speed = [1.0, 2.0, 4.0][dice.below(3) as usize];
        let rig = Rig::new(seed, TableConfig::new(rules, people.into(), speed));
        let machine = |number| {
            let millis = |dice: &mut Dice, most: i32| Duration::from_millis(dice.below(most + 1) as u64);
            let (delay, jitter) = (millis(&mut dice, 400), millis(&mut dice, 100));
            let weather = Weather { loss: dice.below(21), duplication: dice.below(11), delay, jitter };
            let (visitor, presses) = (rig.visitor(number, weather), Presses::default());
            Machine {
                visitor,
                weather,
                wakes_at: Duration::ZERO,
                presses,
                game: None,
                was_tampered_with: false,
            }
        };
        let machines = (0..people).map(machine).collect();
        Self { rig, dice, machines, restarts_at: Duration::ZERO, tally: Tally::default() }
    }

    pub fn run(mut self) -> Result<Tally, String> {
        while self.machines.iter().any(|machine| machine.visitor.verdict.is_none()) {
            self.trouble_host()?;
            self.rig.pass(STEP);
            (0..self.machines.len()).try_for_each(|index| self.run_machine(index))?;
            if self.rig.now > LONGEST {
                let calendar =
                    self.rig.hub.as_ref().and_then(|hub| hub.room.view()).map(|view| *view.calendar());
                return Err(format!("it never ended: {calendar:?}"));
            }
        }
        if self.rig.hub.is_none() {
            self.rig.restart()?;
        }
        let hosts =
            self.rig.hub.as_ref().and_then(|hub| hub.room.view()).map(|view| Hash::of(&view.snapshot()));
        for Machine { visitor, presses, .. } in &mut self.machines {
            let file = visitor
                .verdict
                .take()
                .transpose()
                .map_err(|cheat| cheat.to_string())?
                .ok_or("a guest has no verdict")?;
            let own = visitor.client.guest.view().map(|view| Hash::of(&view.snapshot()));
            if own != hosts || file.seal.map(|seal| seal.hash) != hosts {
                return Err(format!("the host ended on {hosts:?} and a guest on {own:?}"));
            }
            self.tally.presses += presses.audit(&file, visitor.seat().ok_or("a guest has no seat")?)?;
        }
        Ok(self.tally)
    }

    /// True about once in so many seconds. Mishaps crowd the start, where the steps are many and brief.
    fn happens(&mut self, seconds: i32) -> bool {
        let steps = (Duration::from_secs(seconds as u64).as_millis() / STEP.as_millis()) as i32;
        self.dice.below(if self.rig.now < Duration::from_secs(4) { steps / 12 } else { steps }) == 0
    }

    fn a_while(&mut self, most_seconds: i32) -> Duration {
        let most = 1 + self.dice.below(most_seconds * 1000);
        self.rig.now + Duration::from_millis(self.dice.below(most) as u64)
    }

    fn trouble_host(&mut self) -> Result<(), String> {
        if self.rig.hub.is_some() && self.happens(150) {
            self.rig.crash();
            self.restarts_at = self.a_while(10);
            self.tally.restarts += 1;
        } else if self.rig.hub.is_none() && self.rig.now >= self.restarts_at {
            self.rig.restart()?;
        }
        Ok(())
    }

    fn run_machine(&mut self, index: usize) -> Result<(), String> {
        if self.rig.now < self.machines[index].wakes_at {
            return Ok(());
        }
        let (freezes, dies, tampers, presses) =
            (self.happens(90), self.happens(120), self.happens(200), self.happens(1));
        let (until, machine) = (self.a_while(40), &mut self.machines[index]);
        let visitor = &mut machine.visitor;
        if visitor.verdict.is_none() && (freezes || dies) {
            machine.wakes_at = until;
            self.tally.freezes += u64::from(!dies);
            if dies {
                *visitor = self.rig.visitor(index as u8, machine.weather);
                machine.presses.note_revival();
                self.tally.rejoins += 1;
            }
            return Ok(());
        }

        let guest = &mut visitor.client.guest;
        if guest.commitment().is_some()
            && std::mem::replace(&mut machine.game, guest.commitment()) != machine.game
        {
            machine.presses.note_new_game();
        }
        let view = guest.view().filter(|_| guest.is_following());
        if presses
            && visitor.extra_inputs.is_empty()
            && view.is_some_and(|view| view.phase() != Phase::Development)
        {
            visitor.extra_inputs.extend(machine.presses.next());
        }
        if tampers && view.is_some_and(|view| view.phase() != Phase::Ended) {
            guest.tamper(|state| state.players[Seat::ALL[0]].cash += Money(1));
            machine.was_tampered_with = true;
            self.tally.desyncs += 1;
        }
        visitor.advance(self.rig.now);
        match (visitor.client.standing(), visitor.desyncs.pop()) {
            (Standing::Ended(why), _) => Err(format!("guest {index} was turned away: {why}")),
            (_, Some(report)) if !machine.was_tampered_with => Err(report.replace('\n', "; ")),
            _ => Ok(()),
        }
    }
}
