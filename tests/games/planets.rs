//! Whole games on custom planets: they end, the books balance, and a guest keeps step with the host.

use faracre_bots::Bot;
use faracre_lockstep::{follow, idle_until};
use faracre_rules::planet::{Map, Mask, PerPlot};
use faracre_rules::{Dice, PlotId, Rules, Seat, Sim};
use proptest::prelude::*;

use super::audit::Audit;
use super::properties::cases;
use super::table::{mixed_table, played, unwatched};

/// Every key that shapes a planet, anywhere within its limits, playable or not.
fn custom_planet(seed: u64) -> Rules {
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
        ("estates.spacing", 1, 4),
        ("checks.tries", 1, 40),
    ];
    for (key, least, most) in numbers {
        if dice.below(3) > 0 {
            text += &format!("{key} = {}\n", least + dice.below(most - least + 1));
        }
    }
    for key in ["planet.mirrored", "planet.fair", "planet.known", "estates.same_terrain"] {
        text += &format!("{key} = {}\n", dice.below(2) == 1);
    }
    for key in ["start.plots", "start.mules"] {
        text += &format!("{key} = {:?}\n", Seat::ALL.map(|_| dice.below(4)));
    }
    let mut rules = Rules::from_toml(&text).unwrap();
    for mask in [&mut rules.planet.peak_mask, &mut rules.planet.deposit_mask] {
        if dice.below(3) == 0 {
            *mask = Mask::new(PerPlot::from_fn(|_| (dice.below(2) * dice.below(256)) as u8));
        }
    }
    if dice.below(3) == 0 {
        let grades = if rules.planet.known { rows(&mut dice, 8) } else { String::new() };
        rules.planet.map = (rows(&mut dice, 3) + &grades).parse::<Map>().unwrap();
    }
    rules
}

fn rows(dice: &mut Dice, most: i32) -> String {
    let cell = |plot: PlotId| match plot.column() {
        4 => "~".into(),
        8 => format!("{}\n", dice.below(most + 1)),
        _ => dice.below(most + 1).to_string(),
    };
    PlotId::all().map(cell).collect()
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn any_planet_can_be_played_and_followed(seed: u64, rascals in 0..4_u8) {
        let rules = custom_planet(seed);
        let mut host = mixed_table(&rules, seed, rascals);
        host.set_pilot(Seat::ALL[2], Some(Bot::OFFERED[seed as usize % Bot::OFFERED.len()].pilot(seed)));
        let host = played(host, &mut Audit::default());

        // A guest has only the rules' text and the frames.
        let (file, sent) = (host.file(), Rules::from_toml(&rules.to_toml()).unwrap());
        assert_eq!(sent, rules);
        let mut guest = Sim::new(sent, &file.game.setup);
        for frame in &file.frames {
            follow(&mut guest, frame, &mut unwatched).unwrap();
        }
        idle_until(&mut guest, host.view().tick(), &mut unwatched).unwrap();
        assert_eq!(guest.snapshot(), host.snapshot());
        assert_eq!(guest.snapshot().check(&rules), Ok(()));
        assert_eq!(Rules::from_toml(&rules.reference()), Ok(rules));
    }
}
