//! Tests hand-drawn maps.

use faracre_rules::{Rules, planet::Map};

use super::folder::{Folder, as_saved};
use super::{roll, tournament};

const PEAKS: &str = "\
# The western ridge
3 3 2 . ~ . . . .
. . . . ~ . . . 1

. . . . T . . . .
. . . . ~ . . . .
. . . . ~ . . . . # the far shore
";
const GRADES: &str = ". . . . ~ . . . 7\n.........\n.........\n.........\n2........\n";

fn with_map(keys: &str, map: impl AsRef<[u8]>) -> Folder {
    let rules = format!("extends = 'tournament'\nrounds = 1\n[planet]\nmap = 'ridge.txt'\n{keys}");
    Folder::new().with("maps/ridge.toml", rules).with("maps/ridge.txt", map)
}

#[test]
fn a_map_gives_the_peaks_and_the_deposits_are_rolled() {
    let rules = with_map("", PEAKS).rules("maps/ridge.toml");
    let [one, other] = [1, 2].map(|seed| roll(&rules, seed));
    let mut peaks = [0; 45];
    (peaks[0], peaks[1], peaks[2], peaks[17]) = (3, 3, 2, 1);
    assert_eq!((one.peaks.values(), other.peaks), (&peaks[..], one.peaks));
    assert_ne!(one.grades, other.grades);
}

#[test]
fn a_map_may_give_the_crystite_only_to_a_table_that_chose_a_known_map() {
    let map = format!("{PEAKS}\n{GRADES}");
    with_map("", &map).assert_refused("sim --rules maps/ridge.toml", &["line 4", "planet.known = true"]);

    let folder = with_map("known = true", &map);
    let game = folder.json("sim --rules maps/ridge.toml --save ridge.game");
    assert_eq!([&game["crystite"][8], &game["crystite"][36], &game["crystite"][7]], [7, 2, 0]);
    assert_eq!(folder.with("maps/ridge.txt", "").json("replay ridge.game"), game, "the game file is whole");
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let expected = Map::parse(PEAKS, faracre_rules::Grid::STANDARD).unwrap();
    let others = [
        PEAKS.replace('\n', "\r"),
        PEAKS.replace(' ', "\",\""),
        PEAKS.replace(' ', ","),
        PEAKS.replace(' ', ""),
        PEAKS.replace('.', "0").to_lowercase(),
    ];
    for saved in as_saved(PEAKS).into_iter().chain(others.map(Vec::from)) {
        assert_eq!(with_map("", saved).rules("maps/ridge.toml").planet.map, expected);
    }
}

#[test]
fn a_mistake_in_a_map_names_its_file_and_line() {
    for (map, words) in [
        (PEAKS.replace("3 3 2", "3 3"), "line 2: a row has 9 plots, not 8"),
        (PEAKS.replace(". 1", ". 4"), "line 3: plot 9 of the row is '4'"),
        (PEAKS.replace('T', "2"), "line 5: plot 5 of the row is '2', but the middle column is the river"),
        (format!("{PEAKS}........."), "line 8: the rows end after 1"),
        (format!("{PEAKS}{GRADES}{GRADES}"), "line 13: a map ends"),
        ("# nothing".into(), "no rows"),
    ] {
        with_map("", map).assert_refused("rules maps/ridge.toml", &["line 4: \"ridge.txt\"", words]);
    }
}

#[test]
fn a_map_must_feed_the_colony() {
    let keys = "production.mountain.food = 0";
    let alps =
        Rules::from_toml(&format!("{keys}\nplanet.map = '''\n{}'''", "1111~1111\n".repeat(5))).unwrap();
    // Four river plots grow 4 each, and four settlers come to eat 5 each.
    assert!(
        alps.check_playable()
            .unwrap_err()
            .to_string()
            .contains("grows 16 a round at best, and the colony eats 20")
    );
    assert_eq!(tournament(keys).check_playable(), Ok(()));
}
