//! Tests where the generator or a drawn map puts lakes, tunnels and storms.

use faracre_rules::planet::Map;
use faracre_rules::{Grid, PlotId, UnplayableRules};

use super::folder::{LabFolder, editor_encodings_of};
use super::{roll_planet, roll_planets, tournament_rules_with};

const CROWDED_PLANET_KEYS: &str =
    "start.plots = 2\n[planet]\nlakes = 9\ntunnels = 2\nstorms = 3\ncrystite_total = 30";
const MAP_WITH_LANDMARKS: &str = "\
A . L . ~ . . . S
. B . . ~ . . . 1
. . . . T . . L .
. . . . ~ . . . B
. . . A ~ . . . .
";

fn plot_numbers(plots: &[PlotId]) -> Vec<usize> {
    plots.iter().map(|plot| plot.index()).collect()
}

#[test]
fn each_has_a_flat_plot_of_its_own_at_the_right_distance() {
    for wraps in [false, true] {
        let keys = format!("{CROWDED_PLANET_KEYS}\nwrap = {wraps}");
        let planet = tournament_rules_with(&keys).planet;
        for layout in roll_planets(&keys, 60) {
            let found = &layout.landmarks;
            let mut all = [&found.lakes[..], &found.mouths, &found.storms].concat();
            assert!(all.iter().all(|&plot| layout.peaks[plot] == 0 && !plot.is_river()));
            all.sort();
            all.dedup();
            assert_eq!((found.lakes.len(), found.mouths.len(), all.len()), (9, 4, 16));
            assert!(found.mouths.chunks(2).all(|pair| planet.steps(pair[0], pair[1]) >= 4));
            assert!(found.mouths.iter().all(|mouth| mouth.steps_to(Grid::STANDARD.town()) >= 2));
            assert!(found.storms.iter().all(|eye| eye.steps_to(Grid::STANDARD.town()) >= 3));
            assert!(layout.estates.iter().flatten().all(|plot| !found.lakes.contains(plot)));
            assert!(found.lakes.iter().all(|&lake| layout.grades[lake] == 0), "the total is shared on land");
        }
    }
}

#[test]
fn mirrored_lakes_come_in_pairs() {
    for layout in roll_planets("planet = { mirrored = true, lakes = 5 }", 20) {
        let lakes = layout.landmarks.lakes;
        let has_twin =
            |lake: &PlotId| lakes.contains(&Grid::STANDARD.at(lake.row(), 8 - lake.column()).unwrap());
        assert!(lakes.len() == 6 && lakes.iter().all(has_twin), "{lakes:?}");
    }
}

#[test]
fn a_deposit_spreads_across_the_edge_of_a_planet_that_wraps() {
    let mask = format!("1 0 0 0 0 0 0 0 0\n{}", "0 0 0 0 0 0 0 0 0\n".repeat(4));
    let layout = roll_planet(
        &tournament_rules_with(&format!(
            "[planet]\nwrap = true\ndeposits = 1\ndeposit_mask = \'\'\'\n{mask}\'\'\'"
        )),
        0,
    );
    assert_eq!(layout.grades.values()[..9], [3, 2, 1, 0, 0, 0, 0, 1, 2]);
}

#[test]
fn a_code_fixes_them() {
    let [one, other] = [1, 2].map(|secret| {
        roll_planet(&tournament_rules_with(&format!("{CROWDED_PLANET_KEYS}\nseed = 5")), secret)
    });
    assert_eq!(one.landmarks, other.landmarks);
}

#[test]
fn a_map_places_them_however_it_was_saved() {
    for saved in
        editor_encodings_of(MAP_WITH_LANDMARKS).into_iter().chain([MAP_WITH_LANDMARKS.to_lowercase().into()])
    {
        let folder = LabFolder::new()
            .with_file("a.toml", "planet = { map = 'a.txt', lakes = 7 }")
            .with_file("a.txt", saved);
        let rules = folder.rules("a.toml");
        let found = roll_planet(&rules, 0).landmarks;
        assert_eq!([plot_numbers(&found.lakes), plot_numbers(&found.storms)], [vec![2, 25], vec![8]]);
        assert_eq!(plot_numbers(&found.mouths), [39, 0, 10, 35]);
        assert_eq!(rules.planet.map.to_string(), MAP_WITH_LANDMARKS);
    }
}

#[test]
fn a_maps_mistakes_name_their_line() {
    for (map, words) in [
        (MAP_WITH_LANDMARKS.replacen('A', ".", 1), "line 5: tunnel A needs a second mouth"),
        (MAP_WITH_LANDMARKS.replace('S', "A"), "line 5: a map has A 2 times at most"),
        (
            MAP_WITH_LANDMARKS.replacen('A', ".", 1).replace(". . T", "A . T"),
            "line 5: tunnel A must be 4 steps long",
        ),
        (MAP_WITH_LANDMARKS.replace(['L', '1'], "S"), "line 3: a map has S 3 times at most"),
    ] {
        let said = Map::parse(&map, Grid::STANDARD).unwrap_err().to_string();
        assert!(said.starts_with(words), "{said}");
    }
}

#[test]
fn a_map_with_no_room_for_them_is_refused() {
    let alps = format!("[planet]\nlakes = 3\nmap = \'\'\'\n..11~1111\n{}\'\'\'", "1111~1111\n".repeat(4));
    assert_eq!(tournament_rules_with(&alps).check_playable(), Err(UnplayableRules::NoRoomForLandmarks));
}

#[test]
fn the_survey_maps_them() {
    let folder = LabFolder::new().with_file("a.toml", CROWDED_PLANET_KEYS);
    let survey = folder.lab_json("planet --rules a.toml --seeds 20 --svg a.svg");
    for (map, total) in [("lakes", 9.0), ("mouths", 4.0), ("storms", 3.0)] {
        let sum: f64 = survey[map].as_array().unwrap().iter().map(|chance| chance.as_f64().unwrap()).sum();
        assert!((sum - total).abs() < 1e-9, "{map}");
    }
    assert_eq!(folder.read("a.svg").matches("text-anchor").count(), 7 * 45);
}
