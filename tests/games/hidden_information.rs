//! Tests that bots can't see what is hidden: two games that differ only in that get the same moves until it is
//! revealed.

use faracre_bots::Bot;
use faracre_rules::{
    Input, Oracle, PerSeat, Phase, Pilot, Purpose, Reveal, Rules, Seat, Secret, Setup, Sim, Ticks,
};
use rayon::prelude::*;

use super::support::{every_bot, preset};

/// Holds a game with the same bot in every seat, to be played step by step.
struct SteppedGame {
    sim: Sim,
    pilots: PerSeat<Box<dyn Pilot>>,
    wakes_at: PerSeat<Ticks>,
}

impl SteppedGame {
    fn new(rules: &Rules, bot: Bot) -> Self {
        let sim = Sim::new(rules.clone(), &Setup::bots_for(rules));
        Self { sim, pilots: rules.per_seat(|_| bot.pilot(5)), wakes_at: rules.per_seat(|_| Ticks::ZERO) }
    }

    fn step(&mut self, oracle: &mut Oracle) -> (Vec<(Seat, Input)>, Vec<Reveal>) {
        let (view, mut inputs) = (self.sim.view(), Vec::new());
        for seat in view.seats() {
            if !self.sim.events().is_empty() || self.wakes_at[seat] <= view.tick() {
                let decision = self.pilots[seat].decide(view, seat);
                inputs.extend(decision.input.map(|input| (seat, input)));
                self.wakes_at[seat] = view.tick() + decision.wait;
            }
        }
        let most = self.wakes_at.into_iter().min().unwrap() - view.tick();
        self.sim.step_up_to(most, &inputs, oracle).unwrap();
        (inputs, oracle.reveals().to_vec())
    }
}

fn seeded_oracle(rules: &Rules, seed: u64) -> Oracle {
    Oracle::new(Secret::from_seed(seed), rules)
}

/// Runs a check for each bot that players can meet, on every preset that hides Crystite. The master's games are slow, and
/// its playouts get their planet in the same way on every preset, so it plays only the first.
fn for_every_bot_and_preset(check: impl Fn(&Rules, Bot) + Sync) {
    for (nth, rules) in ["tournament", "living", "fair"].map(preset).iter().enumerate() {
        let is_checked = |&bot: &Bot| !matches!(bot, Bot::Veteran(_)) && (nth == 0 || bot != Bot::MASTER);
        every_bot().filter(is_checked).par_bridge().for_each(|bot| check(rules, bot));
    }
}

/// Plays two identical games until their reveals differ, and returns the round in which they did. From `round` on, the
/// second game uses the oracle `other`.
fn round_of_divergence(rules: &Rules, bot: Bot, seed: u64, round: i32, mut other: Oracle) -> i32 {
    let (mut one, mut twin, mut first, mut second) = (
        SteppedGame::new(rules, bot),
        SteppedGame::new(rules, bot),
        seeded_oracle(rules, seed),
        seeded_oracle(rules, seed),
    );
    loop {
        let now = one.sim.view().round();
        let (moves, reveals) = one.step(&mut first);
        let (twins_moves, twins_reveals) = twin.step(if now >= round { &mut other } else { &mut second });
        assert_eq!(moves, twins_moves, "{bot} on seed {seed}, at {:?}", one.sim.view().calendar());
        if reveals != twins_reveals || one.sim.view().phase() == Phase::Ended {
            return now;
        }
    }
}

#[test]
fn no_bot_senses_the_crystite() {
    for_every_bot_and_preset(|rules, bot| {
        let no_crystite = |seed| {
            seeded_oracle(rules, seed).rigged(|question| (question.purpose == Purpose::Grade).then_some(0))
        };
        let rounds = [0, 1, 2].map(|seed| round_of_divergence(rules, bot, seed, 0, no_crystite(seed)));
        assert!(rounds.iter().all(|&round| round >= 1), "{bot}: {rounds:?}");
        // If no grade were ever revealed, the twin games would be equal whatever the bot could see.
        assert!(rounds.iter().any(|&round| round < rules.rounds), "{bot}: {rounds:?}");
    });
}

#[test]
fn no_bot_senses_the_draws_to_come() {
    for_every_bot_and_preset(|rules, bot| {
        for round in [2, 7] {
            assert_eq!(round_of_divergence(rules, bot, 1, round, seeded_oracle(rules, 2)), round, "{bot}");
        }
    });
}

#[test]
fn a_host_shows_no_bot_a_rivals_claim_before_it_is_settled() {
    use faracre_record::{Game, Host};
    use faracre_rules::{Claim, Decision, Event, View};

    struct SpyingPilot(Box<dyn Pilot>);
    impl Pilot for SpyingPilot {
        fn decide(&mut self, view: View, seat: Seat) -> Decision {
            assert!(view.seats().all(|other| other == seat || !matches!(view.claim(other), Claim::Made(_))));
            self.0.decide(view, seat)
        }
    }
    let mut host = Host::new(Game::seeded(preset("beginner"), Setup::bots_for(&preset("beginner")), 1));
    host.view()
        .seats()
        .for_each(|seat| host.set_pilot(seat, Some(Box::new(SpyingPilot(Bot::EXPERT.pilot(1))))));
    let mut claims = 0;
    host.play_until(Ticks::NEVER, &mut |_: View, events: &[Event]| {
        claims += events.iter().filter(|event| matches!(event, Event::Claimed { .. })).count()
    });
    assert!(claims >= 6 * 4);
}

#[test]
fn a_pilot_is_told_of_its_own_claim_and_not_of_a_rivals() {
    let [me, rival] = [0, 1].map(super::support::seat_at);
    let [own, rivals] =
        [me, rival].map(|seat| faracre_rules::Event::Claimed { seat, plot: super::support::plot_at(3) });
    assert_eq!(Vec::from_iter(faracre_rules::VisibleEvents::new(&[rivals, own], me).iter()), [own]);
}
