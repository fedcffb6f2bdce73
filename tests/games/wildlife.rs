//! Tests that the creatures of a wild planet come and go in real games.

use faracre_rules::{Event, View, WildlifeChange};

use super::support::{classic_host, play_to_end, preset};

#[test]
fn wild_creatures_multiply_on_an_empty_planet_and_dwindle_as_it_is_settled() {
    let (mut creatures_by_round, mut deaths) = ([0; 13], 0);
    for seed in 0..20 {
        let mut creatures = [0; 13];
        play_to_end(classic_host(&preset("wild"), seed), &mut |view: View, events: &[Event]| {
            creatures[view.round() as usize] = view.features().herds.len() + view.features().fliers.len();
            let is_death =
                |event: &&Event| matches!(event, Event::WildlifeChanged { change: WildlifeChange::Died, .. });
            deaths += events.iter().filter(is_death).count();
        });
        creatures_by_round.iter_mut().zip(creatures).for_each(|(sum, count)| *sum += count);
    }
    println!("creatures in twenty games, by round: {creatures_by_round:?}");
    let (at_landing, most) = (20 * 3, *creatures_by_round.iter().max().unwrap());
    assert!(2 * most > 3 * at_landing && 2 * creatures_by_round[12] < most && deaths > 20);
}
