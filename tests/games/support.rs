//! Sets up and plays whole games.

use faracre_bots::{Aim, Bot};
use faracre_record::{Frame, Game, GameFile, Host, StepObserver};
use faracre_rules::{Event, Grid, PlotId, Rules, Seat, SeatCount, Setup, View};

use super::random_player::RandomPlayer;

pub fn preset(name: &str) -> Rules {
    Rules::preset(name).unwrap()
}

/// Returns a living planet with such thin reserves and expensive reseeding that every remedy is sometimes the best.
pub fn scarce_living_planet_rules() -> Rules {
    Rules::from_toml("extends = \"living\"\n[living]\nunits_a_layer = 2\nreseed = 100\n").unwrap()
}

pub const fn seat_at(index: usize) -> Seat {
    SeatCount::MAX.as_slice()[index]
}

/// Returns a plot of the usual map, which has 5 rows and 9 columns.
pub fn plot_at(number: usize) -> PlotId {
    Grid::STANDARD.plot(number).unwrap()
}

pub fn no_observer(_: View, _: &[Event]) {}

/// Seats random players where the bits of `random_seats` are set, and classic bots elsewhere.
pub fn host_with_random_players(rules: &Rules, seed: u64, random_seats: u8) -> Host {
    let is_random = |seat: Seat| random_seats & (1 << seat.index()) != 0;
    let mut setup = Setup::bots_for(rules);
    for seat in rules.seats() {
        setup.settlers[seat].is_bot = !is_random(seat);
    }
    let game = Game::seeded(rules.clone(), setup, seed);
    let bot_seed = game.secret.bot_seed();
    let mut host = Host::new(game);
    for seat in rules.seats() {
        let pilot = if is_random(seat) {
            Box::new(RandomPlayer::new(seed, seat))
        } else {
            Bot::Classic.pilot(bot_seed)
        };
        host.set_pilot(seat, Some(pilot));
    }
    host
}

/// Sets up the game that `faracre-lab sim` plays by default.
pub fn classic_host(rules: &Rules, seed: u64) -> Host {
    host_with_random_players(rules, seed, 0)
}

/// Lists every bot, and the expert with each aim.
pub fn every_bot() -> impl Iterator<Item = Bot> {
    let aims = Aim::ALL.into_iter().skip(1).filter_map(|aim| Bot::EXPERT.with_aim(aim));
    Bot::all().chain(aims)
}

pub fn host_with_bots(rules: &Rules, seed: u64, bots: impl IntoIterator<Item = Bot>) -> Host {
    let mut host = classic_host(rules, seed);
    let bot_seed = host.file().game.secret.bot_seed();
    rules.seats().zip(bots).for_each(|(seat, bot)| host.set_pilot(seat, Some(bot.pilot(bot_seed))));
    host
}

/// Plays to the end, and fails if the game gets stuck.
pub fn play_to_end(mut host: Host, observer: &mut impl StepObserver) -> Host {
    host.play_until(Frame::LAST_TICK, observer);
    let (seed, view) = (host.file().game.seed, host.view());
    assert!(host.is_over(), "seed {seed:?} is stuck in {:?} of round {}", view.phase(), view.round());
    host
}

pub fn classic_game_file(name: &str, seed: u64) -> GameFile {
    play_to_end(classic_host(&preset(name), seed), &mut no_observer).file().clone()
}
