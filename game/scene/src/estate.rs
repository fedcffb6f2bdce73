//! Shows all that one player owns.

use faracre_rules::{Good, Seat};
use faracre_session::words;
use faracre_ui::layout::{Element, column, grid, paragraph, picture, row};

use crate::auction::small_map;
use crate::cards::{card_height, player_card};
use crate::context::Scene;
use crate::palette::*;

pub fn estate(scene: Scene<'_>, seat: Seat) -> Element<'_> {
    let (estate, score) = (scene.view.land().estate(seat), scene.view.player(seat).score);
    let mules = |good: Good| {
        let text = t!(
            "estate-mules",
            mules = estate.mules[good],
            good = words::good_name(good),
            units = estate.output[good]
        );
        row()
            .gap(6.0)
            .child(picture(good_icon(good), 20.0, 0.45, CREAM))
            .child(paragraph(text, 14.0, CREAM).grow())
    };

    let facts = column()
        .gap(4.0)
        .child(player_card(scene, seat).height(card_height(scene)))
        .child(paragraph(t!("estate-last-report", score = words::describe_score(score)), 14.0, DUNE))
        .children(Good::ALL.into_iter().filter(|&good| estate.mules[good] > 0).map(mules));
    let land = scene.view.land();
    grid(260.0)
        .child(facts)
        .child(small_map(scene, move |plot| land[plot].owner == Some(seat)).min_height(150.0))
}
