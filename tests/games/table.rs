//! Sets up and plays whole games.

use faracre_bots::{Aim, Bot};
use faracre_record::{Frame, Game, GameFile, Host, StepObserver};
use faracre_rules::{Event, Rules, Seat, Setup, View};

use super::rascal::Rascal;

pub fn preset(name: &str) -> Rules {
    Rules::preset(name).unwrap()
}

/// A living planet so thin, and with seed so dear, that every remedy has its place.
pub fn lean_planet() -> Rules {
    Rules::from_toml("extends = \"living\"\n[living]\nunits_a_layer = 2\nreseed = 100\n").unwrap()
}

pub fn unwatched(_: View, _: &[Event]) {}

/// Rascals in the seats whose bits are set, and classic bots in the others.
pub fn mixed_table(rules: &Rules, seed: u64, rascals: u8) -> Host {
    let is_rascal = |seat: Seat| rascals & (1 << seat.index()) != 0;
    let mut setup = Setup::bots();
    for seat in Seat::ALL {
        setup.settlers[seat].is_bot = !is_rascal(seat);
    }
    let game = Game::seeded(rules.clone(), setup, seed);
    let bot_seed = game.secret.bot_seed();
    let mut host = Host::new(game);
    for seat in Seat::ALL {
        let pilot =
            if is_rascal(seat) { Box::new(Rascal::new(seed, seat)) } else { Bot::Classic.pilot(bot_seed) };
        host.set_pilot(seat, Some(pilot));
    }
    host
}

/// The table that `faracre-lab sim` sets.
pub fn bot_table(rules: &Rules, seed: u64) -> Host {
    mixed_table(rules, seed, 0)
}

/// Every bot, and the expert with each aim.
pub fn every_bot() -> impl Iterator<Item = Bot> {
    let aims = Aim::ALL.into_iter().skip(1).filter_map(|aim| Bot::EXPERT.aiming(aim));
    Bot::OFFERED.into_iter().chain(aims).chain([Bot::Cornerer, Bot::Monopolist, Bot::Bluffer, Bot::Optimist])
}

pub fn table_of(rules: &Rules, seed: u64, bots: [Bot; 4]) -> Host {
    let mut host = bot_table(rules, seed);
    let bot_seed = host.file().game.secret.bot_seed();
    Seat::ALL.into_iter().zip(bots).for_each(|(seat, bot)| host.set_pilot(seat, Some(bot.pilot(bot_seed))));
    host
}

/// Plays to the end, which must come.
pub fn played(mut host: Host, witness: &mut impl StepObserver) -> Host {
    host.play_until(Frame::LAST_TICK, witness);
    let (seed, view) = (host.file().game.seed, host.view());
    assert!(host.is_over(), "seed {seed:?} is stuck in {:?} of round {}", view.phase(), view.round());
    host
}

pub fn bot_game(name: &str, seed: u64) -> GameFile {
    played(bot_table(&preset(name), seed), &mut unwatched).file().clone()
}
