//! Tests the bots on a living planet, and among lakes, tunnels and storms.

use std::collections::BTreeSet;

use faracre_bots::Bot;
use faracre_rules::{Event, MiningRig, Rules, Seat, View};
use rayon::prelude::*;

use super::audit::BookkeepingAudit;
use super::extreme_rules::with_some_keys_at_limits;
use super::support::{
    every_bot, host_with_bots, no_observer, play_to_end, preset, scarce_living_planet_rules,
};

const BOT_SEAT: Seat = Seat::FIRST;

fn rules_with_every_planet_option() -> Rules {
    let text = "extends = \"living\"\n[start]\nplots = 2\nmules = 1\n[planet]\nwrap = true\nlakes = 4\n\
                tunnels = 2\none_way_tunnels = 1\ndrifting_tunnels = 1\nstorms = 2\nfair = true\n";
    Rules::from_toml(text).unwrap()
}

/// Returns the remedies for depletion that a bot uses in a few games against `classic`.
fn depletion_remedies_used(bot: Bot) -> BTreeSet<&'static str> {
    let mut seen = BTreeSet::new();
    for seed in 0..16 {
        let mut carried = None;
        let table = host_with_bots(
            &scarce_living_planet_rules(),
            seed,
            [bot, Bot::Classic, Bot::Classic, Bot::Classic],
        );
        play_to_end(table, &mut |_: View, events: &[Event]| {
            for &event in events {
                match event {
                    Event::Rigged { seat: BOT_SEAT, rig: MiningRig::Deep, .. } => seen.extend(["deep rig"]),
                    Event::Rigged { seat: BOT_SEAT, rig: MiningRig::Long, .. } => seen.extend(["long rig"]),
                    Event::Reseeded { seat: BOT_SEAT, .. } => seen.extend(["reseeding"]),
                    Event::HarvestSet { seat: BOT_SEAT, is_light: true, .. } => {
                        seen.extend(["light harvest"])
                    }
                    Event::PickedUp { seat: BOT_SEAT, plot } => carried = Some(plot),
                    Event::Installed { seat: BOT_SEAT, plot, .. } => {
                        seen.extend(carried.take().filter(|&from| from != plot).map(|_| "move"))
                    }
                    _ => {}
                }
            }
        });
    }
    seen
}

#[test]
fn the_expert_uses_every_remedy_and_the_optimist_none() {
    assert_eq!(
        depletion_remedies_used(Bot::EXPERT),
        ["deep rig", "light harvest", "long rig", "move", "reseeding"].into()
    );
    assert_eq!(depletion_remedies_used(Bot::Optimist), [].into());
}

#[test]
fn the_expert_beats_the_optimist_on_a_lean_planet() {
    let wins = |&seed: &u64| {
        let mut bots = [Bot::EXPERT, Bot::Optimist, Bot::EXPERT, Bot::Optimist];
        bots.rotate_left(seed as usize % 2);
        let host = play_to_end(host_with_bots(&scarce_living_planet_rules(), seed, bots), &mut no_observer);
        let places = host.view().history().outcome.unwrap().places;
        places.seats().any(|seat| places[seat] == 1 && bots[seat.index()] == Bot::EXPERT)
    };
    // If the two bots were equal, 17 wins or more would happen once in 30 tries.
    let wins = (0..24).into_par_iter().filter(wins).count();
    assert!(wins >= 17, "{wins}");
}

#[test]
fn the_optimist_is_the_expert_where_nothing_runs_down() {
    let seal = |bot| {
        play_to_end(host_with_bots(&preset("tournament"), 1, [bot; 4]), &mut no_observer)
            .file()
            .ending
            .unwrap()
    };
    assert_eq!(seal(Bot::Optimist).hash, seal(Bot::EXPERT).hash);
}

#[test]
fn every_bot_works_its_land_with_every_option_on() {
    every_bot().par_bridge().for_each(|bot| {
        let host = play_to_end(
            host_with_bots(
                &rules_with_every_planet_option(),
                3,
                [bot, Bot::Classic, Bot::Classic, Bot::Classic],
            ),
            &mut BookkeepingAudit::default(),
        );
        let estate = host.view().land().estate(BOT_SEAT);
        assert!(
            host.view().round() == 12 && estate.mules.total() * 3 >= estate.plots * 2,
            "{bot}: {estate:?}"
        );
    });
}

#[test]
fn experts_finish_a_living_game_whatever_the_rule_file_says() {
    (0..16).into_par_iter().for_each(|seed| {
        let mut rules = with_some_keys_at_limits(&preset("living"), seed, [4, 12][seed as usize % 2]);
        (rules.rounds, rules.living.enabled) = (5, true);
        play_to_end(
            host_with_bots(&rules, seed, [Bot::EXPERT, Bot::MINER, Bot::Gentle, Bot::TRADER]),
            &mut BookkeepingAudit::default(),
        );
    });
}
