//! Tests that games on custom planets end, pass the audit, and can be followed by a guest.

use faracre_bots::Bot;
use faracre_record::{Host, apply_frame, idle_until};
use faracre_rules::planet::{Check, Map, Mask, PerPlot};
use faracre_rules::{BoltReason, Dice, Event, Grid, Phase, PlotId, Rules, Sim, Verdict, View};
use proptest::prelude::*;
use rayon::prelude::*;

use super::audit::BookkeepingAudit;
use super::properties::proptest_config;
use super::support::{
    classic_host, every_bot, host_with_bots, host_with_random_players, no_observer, play_to_end, seat_at,
};

/// Gives every key that shapes a planet a random value within its limits. The result may not be playable.
fn random_planet_rules(seed: u64) -> Rules {
    let mut dice = Dice::keyed(&[seed]);
    let mut text = String::from("extends = 'tournament'\nrounds = 3\ncolony.deck.planetquake = 20\n");
    let numbers = [
        ("planet.peaks_a_row", 0, 6),
        ("planet.peaks_a_plot", 1, 3),
        ("planet.deposits", 0, 12),
        ("planet.deposit_grade", 0, 8),
        ("planet.deposit_spacing", 1, 8),
        ("planet.rich_chance", 0, 100),
        ("planet.rich_grade", 0, 8),
        ("planet.crystite_total", 0, 120),
        ("planet.seed", 0, 2),
        ("planet.lakes", 0, 16),
        ("planet.tunnels", 0, 2),
        ("planet.one_way_tunnels", 0, 2),
        ("planet.drifting_tunnels", 0, 2),
        ("planet.storms", 0, 3),
        ("planet.storm_reach", 0, 2),
        ("living.layers_a_yield", 1, 6),
        ("living.units_a_layer", 1, 16),
        ("living.crystite_hardness", 1, 10),
        ("living.rig_work", 1, 4),
        ("living.deep_rig", 0, 300),
        ("living.long_rig", 0, 300),
        ("living.reseed", 0, 300),
        ("living.light_leaves", 0, 100),
        ("living.regrowth", 0, 400),
        ("living.seed_every", 1, 30),
        ("living.seed_reach", 0, 12),
        ("living.fish_every", 1, 30),
        ("living.wander_steps", 0, 5),
        ("living.herds", 0, 8),
        ("living.fliers", 0, 8),
        ("estates.spacing", 1, 4),
        ("checks.tries", 1, 40),
    ];
    for (key, least, most) in numbers {
        if dice.below(3) > 0 {
            text += &format!("{key} = {}\n", least + dice.below(most - least + 1));
        }
    }
    for key in [
        "planet.mirrored",
        "planet.fair",
        "planet.known",
        "planet.wrap",
        "estates.same_terrain",
        "living.enabled",
    ] {
        text += &format!("{key} = {}\n", dice.below(2) == 1);
    }
    for key in ["start.plots", "start.mules"] {
        text += &format!("{key} = {:?}\n", [(); 4].map(|_| dice.below(4)));
    }
    let mut rules = Rules::from_toml(&text).unwrap();
    for mask in [&mut rules.planet.peak_mask, &mut rules.planet.deposit_mask] {
        if dice.below(3) == 0 {
            *mask = Mask::new(PerPlot::new(Grid::STANDARD, |_| (dice.below(2) * dice.below(256)) as u8));
        }
    }
    if dice.below(3) == 0 {
        let grades = if rules.planet.known { random_map_rows(&mut dice, 8) } else { String::new() };
        rules.planet.map = Map::parse(&(random_map_rows(&mut dice, 3) + &grades), Grid::STANDARD).unwrap();
    }
    rules
}

fn random_map_rows(dice: &mut Dice, most: i32) -> String {
    let cell = |plot: PlotId| match plot.column() {
        4 => "~".into(),
        8 => format!("{}\n", dice.below(most + 1)),
        _ => dice.below(most + 1).to_string(),
    };
    Grid::STANDARD.plots().map(cell).collect()
}

/// Asserts that a guest reaches the host's state from only the rules' text and the frames.
pub fn assert_a_guest_follows(host: &Host) {
    let (file, rules) = (host.file(), host.view().rules());
    let sent = Rules::from_toml(&rules.to_toml()).unwrap();
    assert_eq!(&sent, rules);
    let mut guest = Sim::new(sent, &file.game.setup);
    for frame in &file.frames {
        apply_frame(&mut guest, frame, &mut no_observer).unwrap();
    }
    idle_until(&mut guest, host.view().tick(), &mut no_observer).unwrap();
    assert_eq!(guest.snapshot(), host.snapshot());
    assert_eq!(guest.snapshot().check(rules), Ok(()));
}

proptest! {
    #![proptest_config(proptest_config(48))]

    #[test]
    fn any_planet_can_be_played_and_followed(seed: u64, random_seats in 0..4_u8) {
        let rules = random_planet_rules(seed);
        let mut host = host_with_random_players(&rules, seed, random_seats);
        host.set_pilot(seat_at(2), Some(Bot::SELECTABLE[seed as usize % Bot::SELECTABLE.len()].pilot(seed)));
        assert_a_guest_follows(&play_to_end(host, &mut BookkeepingAudit::default()));
        assert_eq!(Rules::from_toml(&rules.to_commented_toml()), Ok(rules));
    }
}

#[test]
fn every_bot_plays_every_option_at_once_and_is_never_caught_out_by_the_clock() {
    let keys = "wrap = true\nlakes = 10\ntunnels = 2\none_way_tunnels = 1\ndrifting_tunnels = 1\nstorms = 2";
    let rules = Rules::from_toml(&format!("extends = 'living'\nrounds = 5\n[planet]\n{keys}")).unwrap();
    let bots: Vec<_> = every_bot().collect();
    let play = |(seed, four): (usize, &[Bot])| {
        let (mut installed, mut bolted) = (0, 0);
        let host = host_with_bots(&rules, seed as u64, four.iter().copied().cycle());
        play_to_end(host, &mut |_: View, events: &[Event]| {
            installed += events.iter().filter(|event| matches!(event, Event::Installed { .. })).count();
            bolted += events
                .iter()
                .filter(|event| matches!(event, Event::MuleBolted { why: BoltReason::OutOfTime, .. }))
                .count();
        });
        assert!(installed >= 16 && bolted == 0, "{four:?} installed {installed} and lost {bolted}");
    };
    bots.par_chunks(4).enumerate().for_each(play);
}

#[test]
fn players_learn_at_once_that_a_planet_failed_but_why_only_at_the_end() {
    let verdicts = |keys: &str| {
        let rules = Rules::from_toml(&format!("extends = 'tournament'\nrounds = 2\n{keys}")).unwrap();
        let mut told = Vec::new();
        let host = play_to_end(classic_host(&rules, 1), &mut |view: View, events: &[Event]| {
            if events.contains(&Event::Began(Phase::Landing)) || events.contains(&Event::Began(Phase::Report))
            {
                told.push(view.history().verdict);
            }
        });
        assert_a_guest_follows(&host);
        told
    };
    assert_eq!(verdicts(""), [None; 3]);
    assert_eq!(
        verdicts("planet.fair = true\nchecks.known_draft = 0\nchecks.blind_draft = 0"),
        [Some(Verdict::Passed); 3]
    );
    let failed = verdicts("planet.fair = true\nchecks = { tries = 5, grades = [300, 320] }");
    assert_eq!(failed[..2], [Some(Verdict::Failed(None)); 2]);
    let Some(Verdict::Failed(Some(reading))) = failed[2] else { panic!("{failed:?}") };
    assert!(
        reading.check == Check::Grades
            && reading.nearest_passing_figure() == 300
            && (20..80).contains(&reading.figure)
    );
}
