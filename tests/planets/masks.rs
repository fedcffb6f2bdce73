//! Masks weight where peaks and deposits fall, and can be read from pictures.

use std::fs;

use faracre_rules::PlotId;
use faracre_rules::planet::{Grid, Mask, PerPlot};

use super::folder::{LabFolder, editor_encodings_of};
use super::roll_planets;

fn picture_bytes(name: &str) -> Vec<u8> {
    fs::read(format!("{}/planets/pictures/{name}.png", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn folder_with_mask(picture: impl AsRef<[u8]>) -> LabFolder {
    LabFolder::new().with_file("house.toml", "planet.peak_mask = 'hills'").with_file("hills", picture)
}

fn mask_from_picture(picture: impl AsRef<[u8]>) -> Mask {
    folder_with_mask(picture).rules("house.toml").planet.peak_mask
}

fn mask_from_weights(weight: impl Fn(PlotId) -> u8) -> Mask {
    Mask::new(PerPlot::new(Grid::STANDARD, weight))
}

#[test]
fn nothing_falls_on_black_and_most_falls_on_white() {
    let rows = "255 0 85 0 0 0 0 0 0\n".repeat(5);
    let layouts = roll_planets(
        &format!("[planet]\ndeposits = 1\npeak_mask = '''{rows}'''\ndeposit_mask = '''{rows}'''"),
        400,
    );
    let (mut peaks, mut deposits) = ([0; 9], [0; 9]);
    for layout in layouts {
        Grid::STANDARD
            .plots()
            .for_each(|plot| peaks[plot.column() as usize] += i32::from(layout.peaks[plot] > 0));
        deposits[layout.deposits[0].column() as usize] += 1;
    }
    // The white column should get three in four, give or take four standard deviations.
    assert!(peaks[0] + peaks[2] == 2000 && (1420..=1580).contains(&peaks[0]), "{peaks:?}");
    assert!(deposits[0] + deposits[2] == 400 && (265..=335).contains(&deposits[0]), "{deposits:?}");
    assert_eq!(peaks.iter().sum::<i32>(), 2000);
}

#[test]
fn every_kind_of_picture_gives_the_same_mask() {
    let greys = (0..45).map(|plot| 5 * plot);
    let numbers =
        |scale: u16| greys.clone().map(|grey| format!("{}\n", u16::from(grey) * scale)).collect::<String>();
    let binary =
        |header: &str, depth| [header.into(), greys.clone().flat_map(|grey| vec![grey; depth]).collect()];
    let mut pictures =
        editor_encodings_of(&format!("P2\n# a comment\n9 5 # another\n255\n{}", numbers(1))).to_vec();
    pictures.push(format!("P2 9 5 65535 {}", numbers(257)).into());
    pictures.push(format!("p2 9 5 510\n{}", numbers(2).replace('\n', "# a pixel\n")).into());
    for (header, depth) in [
        ("P5\n# GIMP\n9 5\n255\n", 1),
        ("P5\r\n9 5\r\n255\r\n", 1),
        ("P5 9 5 65535\n", 2),
        ("P5 9 5 255 \n", 1),
        ("P5 9 5 255 # white\r\n", 1),
        ("P5 9# wide\n5 255# white\n", 1),
    ] {
        let parts: [Vec<u8>; 2] = binary(header, depth);
        pictures.push(parts.concat());
    }
    pictures.extend(["grey", "deep", "colour", "clear", "palette"].map(picture_bytes));
    for picture in pictures {
        assert_eq!(mask_from_picture(picture), mask_from_weights(|plot| 5 * plot.index() as u8));
    }
}

#[test]
fn a_picture_is_scaled_to_the_map_and_colours_count_by_their_brightness() {
    assert_eq!(mask_from_picture(format!("P2 18 1 1 {}", "0 1 ".repeat(9))), mask_from_weights(|_| 128));
    assert_eq!(
        mask_from_picture(picture_bytes("primaries")),
        mask_from_weights(|plot| [76, 150, 29][plot.column() as usize / 3])
    );
}

#[test]
fn a_picture_is_stretched_over_a_map_of_any_size() {
    let rules = "planet.rows = 7\nplanet.columns = 11\nplanet.peak_mask = 'hills'";
    let folder =
        LabFolder::new().with_file("house.toml", rules).with_file("hills", "P2 1 7 255 10 20 30 40 50 60 70");
    let rows = PerPlot::new(Grid::new(7, 11).unwrap(), |plot| 10 * (plot.row() as u8 + 1));
    assert_eq!(folder.rules("house.toml").planet.peak_mask, Mask::new(rows));
}

#[test]
fn a_bad_picture_is_refused_with_its_cause() {
    for (picture, words) in [
        (picture_bytes("huge"), "100000 by 100000 pixels"),
        (b"P5 4000000000 4000000000 255\n".into(), "from 1 to 2048"),
        (b"P2 0 0 255".into(), "from 1 to 2048"),
        (picture_bytes("grey")[..60].into(), "damaged PNG"),
        (b"P5 9 5 255\nshort".into(), "ends before its last pixel"),
        (b"P2 2 1 255\n7\nwhite".into(), "damaged PGM"),
        (b"P2 2 1 15\n7 16".into(), "a pixel is 16, but white is 15"),
        (b"P2 1 1 15\n7 7".into(), "there are more than 1 by 1 pixels"),
        (b"P2 1 1 0 0".into(), "damaged PGM"),
        (b"GIF89a".into(), "no PNG"),
        (Vec::new(), "no PNG"),
    ] {
        folder_with_mask(picture).assert_refused("rules house.toml", &["line 1: \"hills\"", words]);
    }
}
