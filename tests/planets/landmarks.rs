//! Tests where the generator or a drawn map puts lakes, tunnels and storms.

use faracre_rules::planet::Map;
use faracre_rules::{Grid, PlotId, UnplayableRules};

use super::folder::{Folder, as_saved};
use super::{planets, roll, tournament};

const CROWDED: &str = "start.plots = 2\n[planet]\nlakes = 9\ntunnels = 2\nstorms = 3\ncrystite_total = 30";
const MAP: &str = "\
A . L . ~ . . . S
. B . . ~ . . . 1
. . . . T . . L .
. . . . ~ . . . B
. . . A ~ . . . .
";

fn numbers(plots: &[PlotId]) -> Vec<usize> {
    plots.iter().map(|plot| plot.index()).collect()
}

#[test]
fn each_has_a_flat_plot_of_its_own_at_the_right_distance() {
    for wraps in [false, true] {
        let keys = format!("{CROWDED}\nwrap = {wraps}");
        let planet = tournament(&keys).planet;
        for layout in planets(&keys, 60) {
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
    for layout in planets("planet = { mirrored = true, lakes = 5 }", 20) {
        let lakes = layout.landmarks.lakes;
        let has_twin =
            |lake: &PlotId| lakes.contains(&Grid::STANDARD.at(lake.row(), 8 - lake.column()).unwrap());
        assert!(lakes.len() == 6 && lakes.iter().all(has_twin), "{lakes:?}");
    }
}

#[test]
fn a_deposit_spreads_across_the_edge_of_a_planet_that_wraps() {
    let mask = format!("1 0 0 0 0 0 0 0 0\n{}", "0 0 0 0 0 0 0 0 0\n".repeat(4));
    let layout = roll(
        &tournament(&format!("[planet]\nwrap = true\ndeposits = 1\ndeposit_mask = \'\'\'\n{mask}\'\'\'")),
        0,
    );
    assert_eq!(layout.grades.values()[..9], [3, 2, 1, 0, 0, 0, 0, 1, 2]);
}

#[test]
fn a_code_fixes_them() {
    let [one, other] = [1, 2].map(|secret| roll(&tournament(&format!("{CROWDED}\nseed = 5")), secret));
    assert_eq!(one.landmarks, other.landmarks);
}

#[test]
fn a_map_places_them_however_it_was_saved() {
    for saved in as_saved(MAP).into_iter().chain([MAP.to_lowercase().into()]) {
        let folder =
            Folder::new().with("a.toml", "planet = { map = 'a.txt', lakes = 7 }").with("a.txt", saved);
        let rules = folder.rules("a.toml");
        let found = roll(&rules, 0).landmarks;
        assert_eq!([numbers(&found.lakes), numbers(&found.storms)], [vec![2, 25], vec![8]]);
        assert_eq!(numbers(&found.mouths), [39, 0, 10, 35]);
        assert_eq!(rules.planet.map.to_string(), MAP);
    }
}

#[test]
fn a_maps_mistakes_name_their_line() {
    for (map, words) in [
        (MAP.replacen('A', ".", 1), "line 5: tunnel A needs a second mouth"),
        (MAP.replace('S', "A"), "line 5: a map has A 2 times at most"),
        (MAP.replacen('A', ".", 1).replace(". . T", "A . T"), "line 5: tunnel A must be 4 steps long"),
        (MAP.replace(['L', '1'], "S"), "line 3: a map has S 3 times at most"),
    ] {
        let said = Map::parse(&map, Grid::STANDARD).unwrap_err().to_string();
        assert!(said.starts_with(words), "{said}");
    }
}

#[test]
fn a_map_with_no_room_for_them_is_refused() {
    let alps = format!("[planet]\nlakes = 3\nmap = \'\'\'\n..11~1111\n{}\'\'\'", "1111~1111\n".repeat(4));
    assert_eq!(tournament(&alps).check_playable(), Err(UnplayableRules::NoRoomForLandmarks));
}

#[test]
fn the_survey_maps_them() {
    let folder = Folder::new().with("a.toml", CROWDED);
    let survey = folder.json("planet --rules a.toml --seeds 20 --svg a.svg");
    for (map, total) in [("lakes", 9.0), ("mouths", 4.0), ("storms", 3.0)] {
        let sum: f64 = survey[map].as_array().unwrap().iter().map(|chance| chance.as_f64().unwrap()).sum();
        assert!((sum - total).abs() < 1e-9, "{map}");
    }
    assert_eq!(folder.read("a.svg").matches("text-anchor").count(), 7 * 45);
}
