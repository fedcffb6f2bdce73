//! Paints the report at the end of a round, in which scores count up and the players' rows change places.

use bevy::prelude::*;
use faracre_rules::economy::{Score, rating_band};
use faracre_rules::{End, Good, Money, Seat};
use faracre_session::words::{self, format_money};
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::{Canvas, SplitRect, rect, rect_centred_on};

use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::figures::{self, FigurePose};
use crate::notices;
use crate::palette::*;

pub fn paint_round_scores(c: &mut Canvas, scene: Scene) {
    c.backdrop("market/backdrop");
    let (table, mut side) = c.wide_or_compact(
        (rect(16.0, 66.0, 908.0, 640.0), rect(940.0, 66.0, 324.0, 636.0)),
        (rect(4.0, 48.0, 570.0, 338.0), rect(580.0, 48.0, 260.0, 336.0)),
    );
    c.panel(table, INK);
    let mut space = table.inflate(c.wide_or_compact(-16.0, -6.0));
    let mut head = space.cut_top(c.wide_or_compact(42.0, 24.0), c.wide_or_compact(10.0, 2.0));
    for (label, _, colour) in score_parts(Score::default()).into_iter().rev() {
        let mut key = head.cut_right(c.wide_or_compact(112.0, 90.0), 0.0);
        c.panel(rect_centred_on(key.cut_left(20.0, 0.0).center(), 14.0, 14.0), colour).corner_radius(4.0);
        c.text(label, key.left_middle(), c.wide_or_compact(15.0, 12.0), DUNE).fit_width(key.width() - 4.0);
    }
    c.text(
        t!("report-title", round = scene.view.round()),
        head.left_middle() + vec2(8.0, 0.0),
        c.wide_or_compact(28.0, 17.0),
        CREAM,
    )
    .fit_width(head.width() - 16.0);
    let best = scene.view.seats().map(|seat| scene.view.player(seat).score.total()).max().unwrap_or_default();
    let rows = space.split_into_rows(scene.rules.seats.get(), c.wide_or_compact(12.0, 5.0));
    for seat in scene.view.seats() {
        let (old_rank, new_rank) = (scene.presentation.standings[seat].1, scene.view.player(seat).rank);
        let rank = f32::from(old_rank).lerp(new_rank.into(), ease(animation_progress(scene.age, 1.0, 0.6)));
        let corner = rows[0].min.lerp(rows[1].min, rank - 1.0);
        paint_score_row(c, scene, seat, Rect { min: corner, max: corner + rows[0].size() }, best);
    }
    let label = if scene.view.history().outcome.is_some() { t!("to-ending") } else { t!("next-round") };
    scene.paint_ready_button(
        c,
        side.cut_bottom(c.wide_or_compact(60.0, 46.0), c.wide_or_compact(16.0, 6.0)),
        label,
    );
    paint_colony_panel(c, scene, side);
    notices::paint(c, scene, vec2(table.center().x, table.min.y + 4.0));
}

fn score_parts(score: Score) -> [(String, Money, Srgba); 3] {
    [
        (t!("score-money"), score.money, GOLD),
        (t!("score-land"), score.land, SAND),
        (t!("score-goods"), score.goods, LAGOON),
    ]
}

fn paint_score_row(c: &mut Canvas, scene: Scene, seat: Seat, area: Rect, best: Money) {
    let (player, is_mine) = (scene.view.player(seat), scene.is_local_seat(seat));
    let (fill, ink, soft) = if is_mine { (CREAM, INK, SOIL) } else { (PLUM, CREAM, DUNE) };
    let (mut space, scale, small) = (
        area.inflate(c.wide_or_compact(-16.0, -6.0)),
        c.wide_or_compact(0.95, 0.52),
        c.wide_or_compact(15.0, 12.0),
    );
    let place = scene.view.place(seat);
    let (before, total, rank) =
        (scene.presentation.standings[seat].0, player.score.total(), t!("rank", rank = place));
    c.announce_to_screen_reader(format!("{rank}: {}, {}", scene.player_name(seat), format_money(total)));
    c.panel(area, fill);
    let disc = space.cut_left(c.wide_or_compact(60.0, 38.0), 0.0);
    c.panel(rect_centred_on(disc.center(), disc.width(), disc.width()), if place == 1 { GOLD } else { DUSK })
        .fully_rounded();
    c.text(rank, disc.center(), c.wide_or_compact(21.0, 15.0), if place == 1 { INK } else { CREAM })
        .align_centre();
    let feet = vec2(space.cut_left(128.0 * scale, 2.0).center().x, area.max.y - 10.0 * scale);
    figures::paint_settler(
        c,
        FigurePose { cheers: place == 1, ..FigurePose::new(seat, feet, scale) },
        player.species,
    );

    let counted = before
        + Money(((total - before).0 as f32 * ease(animation_progress(scene.age, 0.0, 1.2))).round() as i64);
    let mut sum = space.cut_right(c.wide_or_compact(176.0, 104.0), 8.0);
    c.text(
        words::format_money_change(total - before),
        sum.cut_bottom(c.wide_or_compact(36.0, 22.0), 0.0).right_middle(),
        small + 2.0,
        soft,
    )
    .align_right()
    .fit_width(sum.width());
    c.text(format_money(counted), sum.right_middle(), c.wide_or_compact(34.0, 22.0), ink)
        .align_right()
        .fit_width(sum.width());

    let rows = space.split_into_rows(3, 2.0);
    let mut name = rows[0];
    c.paint_seat_badge(
        seat,
        name.cut_left(c.wide_or_compact(26.0, 18.0), 6.0).center(),
        c.wide_or_compact(13.0, 9.0),
    );
    c.text(scene.player_name(seat), name.left_middle(), c.wide_or_compact(24.0, 16.0), ink)
        .fit_width(name.width());
    let width_per_dollar =
        space.width() * counted.0 as f32 / (total.0.max(1) as f32 * best.max(counted).0.max(1) as f32);
    let mut bar = rect_centred_on(rows[1].center(), space.width(), c.wide_or_compact(24.0, 14.0));
    for ((label, amount, colour), cell) in
        score_parts(player.score).into_iter().zip(rows[2].split_into_columns(3, 4.0))
    {
        c.panel(bar.cut_left((amount.0 as f32 * width_per_dollar - 2.0).max(0.0), 2.0), colour)
            .corner_radius(5.0);
        c.text(format!("{label} {}", format_money(amount)), cell.left_middle(), small, soft)
            .fit_width(cell.width());
    }
}

fn paint_colony_panel(c: &mut Canvas, scene: Scene, area: Rect) {
    let layout = c.layout();
    let (view, chronicle) = (scene.view, scene.view.history());
    let total: Money = view.seats().map(|seat| view.player(seat).score.total()).sum();
    let goal = rating_band(scene.rules) * 3;
    c.panel(area, INK);
    let mut space = area.inflate(c.wide_or_compact(-16.0, -8.0));
    c.text(
        t!("report-colony"),
        space.cut_top(c.wide_or_compact(28.0, 16.0), 0.0).center(),
        c.wide_or_compact(17.0, 12.0),
        DUNE,
    )
    .align_centre()
    .fit_width(space.width());
    c.text(
        format_money(total),
        space.cut_top(c.wide_or_compact(52.0, 26.0), 2.0).center(),
        c.wide_or_compact(40.0, 22.0),
        CREAM,
    )
    .align_centre()
    .fit_width(space.width());
    c.paint_progress_bar(
        space.cut_top(c.wide_or_compact(14.0, 8.0), c.wide_or_compact(8.0, 2.0)),
        total.0 as f32 / goal.0 as f32,
        PLUM,
        LIME,
    );
    c.vertically_centred_paragraph(
        &t!("report-goal", goal = format_money(goal)),
        space.cut_top(c.wide_or_compact(40.0, 32.0), c.wide_or_compact(10.0, 4.0)),
        c.wide_or_compact(14.0, 12.0),
        DUNE,
        true,
    );
    paint_store_stock(c, scene, space.cut_top(c.wide_or_compact(208.0, 108.0), c.wide_or_compact(12.0, 4.0)));

    let short = chronicle.shortages;
    let warnings: Vec<_> = match chronicle.outcome.map(|outcome| outcome.end) {
        Some(End::NoFood) => vec![t!("report-no-food")],
        Some(End::NoEnergy) => vec![t!("report-no-energy")],
        Some(End::Ship) => vec![],
        None => [
            (short.food, t!("shortage-food")),
            (short.energy, t!("shortage-energy")),
            (short.mules, t!("shortage-mules")),
        ]
        .into_iter()
        .filter_map(|(is_short, text)| is_short.then_some(text))
        .collect(),
    };
    if warnings.is_empty() {
        let text = if chronicle.outcome.is_some() { t!("report-final") } else { t!("shortage-none") };
        c.text(
            text,
            space.cut_bottom(c.wide_or_compact(24.0, 18.0), 0.0).center(),
            c.wide_or_compact(16.0, 13.0),
            LIME,
        )
        .align_centre()
        .fit_width(space.width());
        figures::paint_mule(
            c,
            FigurePose::new(
                scene.me,
                vec2(space.center().x - 6.0, space.max.y - 4.0),
                c.wide_or_compact(0.95, 0.38),
            ),
            None,
        );
    }
    for (warning, mut row) in warnings.into_iter().zip(space.split_into_rows(3, c.wide_or_compact(7.0, 2.0)))
    {
        c.announce_to_screen_reader(&warning);
        c.panel(row, BERRY).corner_radius(10.0);
        c.picture("icon/warning", row.cut_left(c.wide_or_compact(46.0, 26.0), 0.0).center())
            .raster_scale(layout.wide_or_compact(1.0, 0.6));
        row.cut_right(6.0, 0.0);
        c.vertically_centred_paragraph(&warning, row, c.wide_or_compact(16.0, 12.0), CREAM, false);
    }
}

fn paint_store_stock(c: &mut Canvas, scene: Scene, area: Rect) {
    let (store, size) = (scene.view.store(), c.wide_or_compact(17.0, 13.0));
    c.panel(area, PLUM).corner_radius(12.0);
    let rows = Rect::from_center_size(
        area.center(),
        area.size() - c.wide_or_compact(vec2(32.0, 14.0), vec2(20.0, 6.0)),
    )
    .split_into_rows(6, 0.0);
    c.text(t!("report-store"), rows[0].left_middle(), size - 2.0, DUNE);
    c.text(t!("report-price"), rows[0].right_middle(), size - 2.0, DUNE).align_right();
    let row_for_good = |good: Good| {
        (good_icon(good), 0.55, 0.0, words::good_name(good), store.stock[good], store.prices[good])
    };
    let mules = ("mule/bare", 0.27, 13.0, t!("report-mules"), store.mules, store.mule_price);
    for ((icon, scale, y_offset, name, units, price), mut row) in scene
        .rules
        .goods_in_play()
        .iter()
        .copied()
        .map(row_for_good)
        .chain([mules])
        .zip(rows[1..].iter().copied())
    {
        let shrink = c.wide_or_compact(1.0, 0.6);
        c.picture(icon, row.cut_left(30.0 * shrink, 10.0).center() + vec2(0.0, y_offset * shrink))
            .raster_scale(scale * shrink)
            .tint(HEATHER);
        c.text(format_money(price), row.cut_right(64.0, 4.0).right_middle(), size + 1.0, CREAM).align_right();
        c.text(format!("{units} {name}"), row.left_middle(), size, CREAM).fit_width(row.width());
    }
}
