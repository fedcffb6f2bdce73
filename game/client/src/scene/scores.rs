//! The report at a round's end: scores count up, and the rows change places.

use bevy::prelude::*;
use faracre_rules::economy::{Score, rating_band};
use faracre_rules::{End, Good, Money, Seat};

use super::figures::{self, Figure};
use super::{Scene, notices};
use crate::canvas::motion::{ease, progress};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, around, rect};
use crate::words::{self, money};

pub fn paint(c: &mut Canvas, scene: Scene) {
    c.art("market/backdrop", Vec2::ZERO);
    c.panel(rect(16.0, 66.0, 908.0, 640.0), INK);
    c.text(t!("report-title", round = scene.view.round()), vec2(40.0, 102.0), 28.0, CREAM);
    for (index, (label, colour)) in
        parts(Score::default()).into_iter().map(|(label, _, colour)| (label, colour)).enumerate()
    {
        let at = vec2(580.0 + 112.0 * index as f32, 104.0);
        c.panel(around(at, 14.0, 14.0), colour).corners(4.0);
        c.text(label, at + vec2(14.0, 0.0), 15.0, DUNE).fit(84.0);
    }
    let best =
        Seat::ALL.map(|seat| scene.view.player(seat).score.total()).into_iter().max().unwrap_or_default();
    for seat in Seat::ALL {
        let (was, is) = (scene.show.standings[seat].1, scene.view.player(seat).rank);
        let rank = f32::from(was).lerp(is.into(), ease(progress(scene.age, 1.0, 0.6)));
        standing(c, scene, seat, rect(32.0, 142.0 * rank - 8.0, 876.0, 130.0), best);
    }
    colony(c, scene);
    notices::paint(c, scene, vec2(470.0, 70.0));
    scene.go_on(
        c,
        rect(940.0, 642.0, 324.0, 60.0),
        if scene.view.chronicle().outcome.is_some() { t!("to-ending") } else { t!("next-round") },
    );
}

fn parts(score: Score) -> [(String, Money, Srgba); 3] {
    [
        (t!("score-money"), score.money, GOLD),
        (t!("score-land"), score.land, SAND),
        (t!("score-goods"), score.goods, LAGOON),
    ]
}

fn standing(c: &mut Canvas, scene: Scene, seat: Seat, area: Rect, best: Money) {
    let (player, is_mine) = (scene.view.player(seat), scene.is_ours(seat));
    let (fill, ink, soft) = if is_mine { (CREAM, INK, SOIL) } else { (PLUM, CREAM, DUNE) };
    let at = |x: f32, y: f32| area.min + vec2(x, y);
    c.panel(area, fill);
    c.panel(around(at(46.0, 65.0), 60.0, 60.0), if player.rank == 1 { GOLD } else { DUSK }).round();
    c.text(t!("rank", rank = player.rank), at(46.0, 65.0), 21.0, if player.rank == 1 { INK } else { CREAM })
        .centre();
    figures::settler(
        c,
        Figure { cheers: player.rank == 1, ..Figure::new(seat, at(136.0, 120.0), 0.95) },
        player.species,
    );
    c.badge(seat, at(212.0, 31.0), 13.0);
    c.text(scene.name(seat), at(234.0, 31.0), 24.0, ink).fit(380.0);

    let (before, total) = (scene.show.standings[seat].0, player.score.total());
    let counted =
        before + Money(((total - before).0 as f32 * ease(progress(scene.age, 0.0, 1.2))).round() as i64);
    c.text(money(counted), at(856.0, 52.0), 34.0, ink).right().fit(170.0);
    c.text(t!("score-change", change = words::gain(total - before)), at(856.0, 88.0), 15.0, soft)
        .right()
        .fit(170.0);

    let dollar = 470.0 * counted.0 as f32 / (total.0.max(1) as f32 * best.max(counted).0.max(1) as f32);
    let mut x = 200.0;
    for (index, (label, amount, colour)) in parts(player.score).into_iter().enumerate() {
        let width = amount.0 as f32 * dollar;
        c.panel(rect(area.min.x + x, area.min.y + 56.0, (width - 2.0).max(0.0), 24.0), colour).corners(6.0);
        c.text(format!("{label} {}", money(amount)), at(200.0 + 160.0 * index as f32, 102.0), 15.0, soft)
            .fit(152.0);
        x += width;
    }
}

fn colony(c: &mut Canvas, scene: Scene) {
    let (view, chronicle, store) = (scene.view, scene.view.chronicle(), scene.view.store());
    let total: Money = Seat::ALL.iter().map(|&seat| view.player(seat).score.total()).sum();
    let goal = rating_band(scene.rules) * 3;
    c.panel(rect(940.0, 66.0, 324.0, 560.0), INK);
    c.text(t!("report-colony"), vec2(1102.0, 96.0), 17.0, DUNE).centre();
    c.text(money(total), vec2(1102.0, 134.0), 40.0, CREAM).centre().fit(290.0);
    c.gauge(rect(964.0, 168.0, 276.0, 14.0), total.0 as f32 / goal.0 as f32, PLUM, LIME);
    c.paragraph(&t!("report-goal", goal = money(goal)), rect(964.0, 190.0, 276.0, 40.0), 14.0, DUNE, true);

    c.panel(rect(956.0, 240.0, 292.0, 208.0), PLUM).corners(12.0);
    c.text(t!("report-store"), vec2(972.0, 262.0), 15.0, DUNE);
    c.text(t!("report-price"), vec2(1232.0, 262.0), 15.0, DUNE).right();
    let ware =
        |good: Good| (good_icon(good), 0.55, 0.0, words::good(good), store.stock[good], store.prices[good]);
    let mules = ("mule/bare", 0.27, 13.0, t!("report-mules"), store.mules, store.mule_price);
    for (index, (icon, scale, drop, name, units, price)) in
        scene.rules.goods_in_play().iter().copied().map(ware).chain([mules]).enumerate()
    {
        let y = 294.0 + 33.0 * index as f32;
        c.art(icon, vec2(986.0, y + drop)).scale(scale).tint(HEATHER);
        c.text(format!("{units} {name}"), vec2(1012.0, y), 17.0, CREAM).fit(150.0);
        c.text(money(price), vec2(1232.0, y), 18.0, CREAM).right();
    }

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
        .filter_map(|(holds, text)| holds.then_some(text))
        .collect(),
    };
    if warnings.is_empty() {
        figures::mule(c, Figure::new(scene.me, vec2(1094.0, 574.0), 0.95), None);
        c.text(
            if chronicle.outcome.is_some() { t!("report-final") } else { t!("shortage-none") },
            vec2(1102.0, 602.0),
            16.0,
            LIME,
        )
        .centre()
        .fit(290.0);
    }
    for (index, warning) in warnings.into_iter().enumerate() {
        let area = rect(956.0, 460.0 + 53.0 * index as f32, 292.0, 46.0);
        c.panel(area, BERRY).corners(12.0);
        c.art("icon/warning", area.min + vec2(24.0, 23.0));
        c.text(warning, area.min + vec2(46.0, 23.0), 16.0, CREAM).fit(236.0);
    }
}
