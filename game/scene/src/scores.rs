//! Paints the report at the end of a round, in which scores count up and the players' rows change places.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_rules::economy::{Score, colony_target, rating_band};
use faracre_rules::{Money, Seat};
use faracre_session::words;
use faracre_session::words::format_money;
use faracre_ui::Canvas;
use faracre_ui::layout::{
    Element, SplitRect, column, drawing, line, paragraph, picture, rect, row, scrolling,
};
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::widgets::{error_box, progress_bar};

use crate::badges::portrait;
use crate::context::Scene;
use crate::goals;
use crate::palette::*;
use crate::top_bar::{BarControls, GAME_GAP, TopBar, paint_game_backdrop};
use crate::{figures, teams};

const ROW_GAP: f32 = 5.0;

pub fn paint_round_scores(c: &mut Canvas, scene: Scene, controls: BarControls) {
    let viewport = c.viewport();
    let bar = TopBar::new(c, scene, controls, false).whole(viewport);
    let button = scene
        .ready_button(t!("next-round"))
        .map(|button| button.min_height(if viewport.is_short() { 44.0 } else { 52.0 }).rigid());
    let body = if viewport.is_upright() {
        let parts = column()
            .gap(GAME_GAP)
            .children(gift_panel(scene))
            .children(goals::goals_panel(scene))
            .child(score_table(scene).expand())
            .child(colony_panel(scene));
        column().child(scrolling("scores", parts).grow()).children(button)
    } else {
        let side = column().gap(6.0).width((0.28 * viewport.size.x).clamp(200.0, 320.0).floor());
        let side = side
            .child(
                scrolling(
                    "colony",
                    column()
                        .gap(6.0)
                        .children(gift_panel(scene))
                        .children(goals::goals_panel(scene))
                        .child(colony_panel(scene).expand()),
                )
                .grow(),
            )
            .children(button);
        row().stretch_children().child(scrolling("scores", score_table(scene)).grow()).child(side)
    };
    let margin: f32 = if viewport.is_roomy() { 14.0 } else { 0.0 };
    paint_game_backdrop(c, scene);
    c.show(
        c.full_area(),
        column()
            .gap(GAME_GAP)
            .padding(GAME_GAP, GAME_GAP)
            .child(bar)
            .child(body.gap(margin.max(6.0)).padding(margin, margin).centred_up_to(1200.0).grow()),
    );
}

fn score_parts(score: Score) -> [(String, Money, Srgba); 3] {
    [
        (t!("score-money"), score.money, GOLD),
        (t!("score-land"), score.land, SAND),
        (t!("score-goods"), score.goods, LAGOON),
    ]
}

fn score_table(scene: Scene<'_>) -> Element<'_> {
    let key = |(label, _, colour): (String, Money, Srgba)| {
        row()
            .gap(4.0)
            .child(column().size(12.0, 12.0).fill(colour).corner_radius(4.0))
            .child(line(label, 12.0, DUNE))
    };
    let title = line(t!("report-title", round = scene.view.round()), 19.0, CREAM).expand();
    let head = row()
        .wrap()
        .style(|node| node.row_gap = px(0))
        .child(title)
        .children(score_parts(Score::default()).map(key));
    let seats = scene.rules.seats.get() as f32;
    let rows = drawing(move |c, area| {
        let pitch = ((area.height() + ROW_GAP) / seats).min(130.0);
        let mut in_order: Vec<_> = scene.view.seats().collect();
        in_order.sort_by_key(|&seat| scene.view.player(seat).rank);
        for seat in in_order {
            let (old_rank, new_rank) = (scene.presentation.standings[seat].1, scene.view.player(seat).rank);
            let rank = f32::from(old_rank.max(1))
                .lerp(new_rank.into(), ease(animation_progress(scene.age, 1.0, 0.6)));
            let place =
                rect(area.min.x, area.min.y + pitch * (rank - 1.0), area.width(), (pitch - ROW_GAP).floor());
            c.show(place, score_row(scene, seat, place.size()));
        }
    });
    column()
        .fill(INK)
        .padding(8.0, 8.0)
        .gap(6.0)
        .child(head)
        .child(rows.min_height(seats * (52.0 + ROW_GAP) - ROW_GAP).expand())
}

fn score_row(scene: Scene<'_>, seat: Seat, size: Vec2) -> Element<'_> {
    let (player, (fill, ink, soft), place) = (
        scene.view.player(seat),
        scene.card_colours(seat),
        if scene.rules.cooperative { scene.view.player(seat).rank } else { scene.view.place(seat) },
    );
    let (before, total, rank) =
        (scene.presentation.standings[seat].0, player.score.total(), t!("rank", rank = place));
    let counted = before
        + Money(((total - before).0 as f32 * ease(animation_progress(scene.age, 0.0, 1.2))).round() as i64);
    let best = scene.view.seats().map(|seat| scene.view.player(seat).score.total()).max().unwrap_or_default();
    let (is_large, is_wide) = (size.y >= 76.0 && size.x >= 520.0, size.x >= 340.0);
    let spoken = format!("{rank}: {}, {}", scene.player_name(seat), format_money(total));

    let bar = drawing(move |c, mut area| {
        let per_dollar =
            area.width() * counted.0 as f32 / (total.0.max(1) as f32 * best.max(counted).0.max(1) as f32);
        for (_, amount, colour) in score_parts(player.score) {
            c.panel(area.cut_left((amount.0 as f32 * per_dollar - 2.0).max(0.0), 2.0), colour)
                .corner_radius(4.0);
        }
    });
    let parts =
        score_parts(player.score).map(|(label, amount, _)| format!("{label} {}", format_money(amount)));
    let parts = (size.y >= 76.0)
        .then(|| paragraph(parts.join(" · "), 13.0, soft).height(if is_large { 17.0 } else { 30.0 }));
    let name = line(scene.player_name(seat), if is_large { 20.0 } else { 16.0 }, ink);
    let middle = column()
        .grow()
        .gap(3.0)
        .child(name)
        .child(bar.height(if is_large { 18.0 } else { 10.0 }))
        .children(parts);
    let sums = drawing(move |c, area| {
        let (large, rise) = if is_large { (28.0, 11.0) } else { (19.0, 9.0) };
        c.text(format_money(counted), area.right_middle() - vec2(0.0, rise), large, ink)
            .align_right()
            .fit_width(area.width());
        let change = words::format_money_change(total - before);
        c.text(change, area.right_middle() + vec2(0.0, rise + 3.0), 14.0, soft)
            .align_right()
            .fit_width(area.width());
    });
    let (disc, disc_ink) = if place == 1 { (GOLD, INK) } else { (DUSK, CREAM) };
    let rank = line(words::team_letter(scene.rules, seat).map_or(rank, String::from), 14.0, disc_ink)
        .centred()
        .size(34.0, 34.0)
        .fill(disc)
        .corner_radius(17.0);
    let face = match is_large {
        true => figures::standing_settler(seat, player.species, (size.y - 10.0).min(104.0), place == 1),
        false => portrait(seat, player.species, if is_wide { 38.0 } else { 28.0 }),
    };
    let line =
        row().fill(fill).padding(6.0, 0.0).gap(if is_wide { 8.0 } else { 4.0 }).labelled(spoken).announced();
    line.child(rank).child(face).child(middle).child(sums.size(if is_large { 130.0 } else { 72.0 }, 44.0))
}

fn gift_panel<'a>(scene: Scene) -> Option<Element<'a>> {
    teams::gift_buttons(scene).map(|buttons| buttons.fill(INK).padding(8.0, 8.0))
}

fn colony_panel<'a>(scene: Scene) -> Element<'a> {
    let (history, total, goal) = (
        scene.view.history(),
        scene.colony_total(),
        if scene.rules.cooperative { colony_target(scene.rules) } else { rating_band(scene.rules) * 3 },
    );
    let short = history.shortages;
    let shortages = [
        (short.food, t!("shortage-food")),
        (short.energy, t!("shortage-energy")),
        (short.mules, t!("shortage-mules")),
    ];
    let warnings: Vec<_> =
        shortages.into_iter().filter_map(|(is_short, text)| is_short.then_some(text)).collect();
    column()
        .fill(INK)
        .padding(8.0, 8.0)
        .gap(5.0)
        .children(teams::team_standings(scene))
        .child(paragraph(t!("report-colony"), 14.0, DUNE).centred())
        .child(line(format_money(total), 26.0, CREAM).centred())
        .child(progress_bar(total.0 as f32 / goal.0 as f32, 10.0, PLUM, LIME))
        .child(paragraph(t!("report-goal", goal = format_money(goal)), 13.0, DUNE).centred())
        .children(warnings.is_empty().then(|| paragraph(t!("shortage-none"), 14.0, LIME).centred()))
        .children(warnings.into_iter().map(error_box))
        .child(store_stock(scene))
}

fn store_stock<'a>(scene: Scene) -> Element<'a> {
    let store = scene.view.store();
    let entry = |icon: Element<'a>, units: i32, name: String, price: Money| {
        row()
            .child(icon)
            .child(line(format!("{units} {name}"), 15.0, CREAM).grow())
            .child(line(format_money(price), 16.0, CREAM).rigid())
    };
    let goods = scene.rules.goods_in_play().iter().map(|&good| {
        entry(
            picture(good_icon(good), 22.0, 0.48, CREAM),
            store.stock[good],
            words::good_name(good),
            store.prices[good],
        )
    });
    let mule = drawing(|c, area| {
        _ = c.picture("mule/bare", area.center() + vec2(-2.0, 11.0)).raster_scale(0.21).tint(HEATHER)
    });
    let head =
        row().child(line(t!("report-store"), 13.0, DUNE).grow()).child(line(t!("report-price"), 13.0, DUNE));
    let mules = entry(mule.size(22.0, 22.0), store.mules, t!("report-mules"), store.mule_price);
    column().gap(3.0).panel(PLUM).child(head).children(goods).child(mules)
}
