//! Builds the table that compares a player's luck with their rivals'.

use faracre_review::Luck;
use faracre_rules::{Money, PerSeat, Seat};
use faracre_scene::palette::*;
use faracre_session::words;
use faracre_ui::layout::{Element, column, line, paragraph, row};

const FIGURE_WIDTH: f32 = 78.0;

pub fn luck_table<'a>(luck: &PerSeat<Luck>, own: Seat) -> Element<'a> {
    let sources: [(&str, fn(Luck) -> Money); 5] = [
        ("fortunes", |luck| luck.fortunes),
        ("harvests", |luck| luck.harvests),
        ("events", |luck| luck.events),
        ("crystite", |luck| luck.crystite),
        ("total", Luck::total),
    ];
    let entry = |(key, read): (&str, fn(Luck) -> Money)| {
        let rivals = luck.seats().filter(|&seat| seat != own).map(|seat| read(luck[seat])).sum::<Money>()
            / (luck.len() as i32 - 1);
        let figure = |sum: Money| {
            line(words::format_money_change(sum), 16.0, if sum < Money::ZERO { ROSE } else { LIME })
                .centred()
                .width(FIGURE_WIDTH)
        };
        let label =
            paragraph(t!(format!("review-luck-{key}")), 15.0, if key == "total" { GOLD } else { CREAM });
        row()
            .gap(4.0)
            .min_height(28.0)
            .child(label.grow())
            .child(figure(read(luck[own])))
            .child(figure(rivals))
    };
    let heading = |key: &str| paragraph(t!(key), 12.0, DUNE).centred().width(FIGURE_WIDTH);
    let head = row()
        .gap(4.0)
        .child(column().grow())
        .child(heading("review-luck-yours"))
        .child(heading("review-luck-rivals"));
    let happened = sources
        .into_iter()
        .filter(|&(key, read)| key == "total" || luck.iter().any(|&luck| read(luck) != Money::ZERO));
    let table = column().gap(4.0).panel(PLUM).announced().child(head).children(happened.map(entry));
    column().child(table).child(paragraph(t!("review-luck-about"), 13.0, DUNE)).centred_up_to(560.0)
}
