//! Tests hand-drawn maps.

use faracre_rules::{Rules, planet::Map};

use super::folder::{LabFolder, editor_encodings_of};
use super::{roll_planet, tournament_rules_with};

const PEAK_ROWS: &str = "\
# The western ridge
3 3 2 . ~ . . . .
. . . . ~ . . . 1

. . . . T . . . .
. . . . ~ . . . .
. . . . ~ . . . . # the far shore
";
const GRADE_ROWS: &str = ". . . . ~ . . . 7\n.........\n.........\n.........\n2........\n";

fn folder_with_map(keys: &str, map: impl AsRef<[u8]>) -> LabFolder {
    let rules = format!("extends = 'tournament'\nrounds = 1\n[planet]\nmap = 'ridge.txt'\n{keys}");
    LabFolder::new().with_file("maps/ridge.toml", rules).with_file("maps/ridge.txt", map)
}

#[test]
fn a_map_gives_the_peaks_and_the_deposits_are_rolled() {
    let rules = folder_with_map("", PEAK_ROWS).rules("maps/ridge.toml");
    let [one, other] = [1, 2].map(|seed| roll_planet(&rules, seed));
    let mut peaks = [0; 45];
    (peaks[0], peaks[1], peaks[2], peaks[17]) = (3, 3, 2, 1);
    assert_eq!((one.peaks.values(), &other.peaks), (&peaks[..], &one.peaks));
    assert_ne!(one.grades, other.grades);
}

#[test]
fn a_map_may_give_the_crystite_only_to_a_table_that_chose_a_known_map() {
    let map = format!("{PEAK_ROWS}\n{GRADE_ROWS}");
    folder_with_map("", &map)
        .assert_refused("sim --rules maps/ridge.toml", &["line 4", "planet.known = true"]);

    let folder = folder_with_map("known = true", &map);
    let game = folder.lab_json("sim --rules maps/ridge.toml --save ridge.game");
    assert_eq!([&game["crystite"][8], &game["crystite"][36], &game["crystite"][7]], [7, 2, 0]);
    assert_eq!(
        folder.with_file("maps/ridge.txt", "").lab_json("replay ridge.game"),
        game,
        "the game file is whole"
    );
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let expected = Map::parse(PEAK_ROWS, faracre_rules::Grid::STANDARD).unwrap();
    let others = [
        PEAK_ROWS.replace('\n', "\r"),
        PEAK_ROWS.replace(' ', "\",\""),
        PEAK_ROWS.replace(' ', ","),
        PEAK_ROWS.replace(' ', ""),
        PEAK_ROWS.replace('.', "0").to_lowercase(),
    ];
    for saved in editor_encodings_of(PEAK_ROWS).into_iter().chain(others.map(Vec::from)) {
        assert_eq!(folder_with_map("", saved).rules("maps/ridge.toml").planet.map, expected);
    }
}

#[test]
fn a_mistake_in_a_map_names_its_file_and_line() {
    for (map, words) in [
        (PEAK_ROWS.replace("3 3 2", "3 3"), "line 2: a row has 9 plots, not 8"),
        (PEAK_ROWS.replace(". 1", ". 4"), "line 3: plot 9 of the row is '4'"),
        (PEAK_ROWS.replacen('~', "T", 1), "this game's map has 5 rows, with the town in row 3"),
        (PEAK_ROWS.replace('T', "2"), "line 5: plot 5 of the row is '2', but the middle column is the river"),
        (format!("{PEAK_ROWS}........."), "line 8: the rows end after 1"),
        (format!("{PEAK_ROWS}{GRADE_ROWS}{GRADE_ROWS}"), "line 13: a map ends"),
        ("# nothing".into(), "no rows"),
    ] {
        folder_with_map("", map).assert_refused("rules maps/ridge.toml", &["line 4: \"ridge.txt\"", words]);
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
    assert_eq!(tournament_rules_with(keys).check_playable(), Ok(()));
}

#[test]
fn a_map_places_each_seats_estate() {
    let map = format!("{PEAK_ROWS}estate A1 B1\nEstate,i1\nestate: A5\nestate I5\n");
    let game = folder_with_map("", &map).lab_json("sim --rules maps/ridge.toml");
    let plots = game["rounds"][0]["plots"].as_array().unwrap();
    for (number, owner) in [(0, 0), (1, 0), (8, 1), (36, 2), (44, 3)] {
        assert!(plots.iter().any(|plot| plot["plot"] == number && plot["owner"] == owner), "{plots:?}");
    }
}

#[test]
fn an_estate_that_cannot_be_placed_is_refused_by_name() {
    for (lines, words) in [
        ("estate Z9", "\"Z9\" is no plot"),
        ("estate E3", "E3 can't be in an estate"),
        ("estate A1\nestate A1", "A1 can't be in an estate"),
        ("estate A1", "one estate line for each seat"),
    ] {
        folder_with_map("", format!("{PEAK_ROWS}{lines}"))
            .assert_refused("sim --rules maps/ridge.toml", &[words]);
    }
}
