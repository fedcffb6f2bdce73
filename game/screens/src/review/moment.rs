//! Builds the card for one decision: both choices and the reason, beside the map or the market as it stood.

use bevy::prelude::*;
use faracre_features::game_review::{GameReview, phrase_text};
use faracre_review::{Moment, Phrase, Topic};
use faracre_rules::economy::market_scale;
use faracre_rules::{Good, Seat};
use faracre_scene::palette::*;
use faracre_scene::{MapGeometry, paint_still_map, portrait};
use faracre_session::words;
use faracre_ui::layout::{Element, column, drawing, grid, line, paragraph, picture, rect_centred_on, row};
use faracre_ui::motion::sine_wave;

/// The worse choice's mark comes first, and then the better one's.
const CHOICE_MARKS: [(&str, Srgba); 2] = [("icon/cross", ROSE), ("icon/tick", LIME)];

pub fn moment_card<'a>(review: &'a GameReview, moment: &'a Moment, is_best: bool) -> Element<'a> {
    let (explanation, sum) = (&moment.explanation, words::format_money(moment.difference));
    let good = if let Topic::Market(good) = moment.topic { Some(good) } else { None };
    let topic = t!(
        format!("review-topic-{}", moment.topic.key()),
        good = good.map(words::good_name).unwrap_or_default()
    );
    let choice = |label: String, phrase: &Phrase, (icon, colour): (&'static str, Srgba)| {
        let words = column().grow().gap(0.0).child(paragraph(label, 12.0, colour)).child(paragraph(
            phrase_text(phrase),
            16.0,
            CREAM,
        ));
        row().fill(PLUM).padding(8.0, 6.0).child(picture(icon, 24.0, 0.8, colour)).child(words)
    };
    let [worse, better] = CHOICE_MARKS;
    let choices = match is_best {
        false => [
            choice(t!("review-played"), &explanation.worse, worse),
            choice(t!("review-better"), &explanation.better, better),
        ],
        true => [
            choice(t!("review-played"), &explanation.better, better),
            choice(t!("review-ordinary"), &explanation.worse, worse),
        ],
    };
    let head = column()
        .gap(0.0)
        .child(paragraph(
            t!("review-moment", round = moment.position.calendar.round, topic = topic),
            14.0,
            DUNE,
        ))
        .child(paragraph(t!(if is_best { "review-gain" } else { "review-cost" }, sum = sum), 20.0, GOLD));
    let words = column().gap(6.0).announced().child(head).children(choices).child(paragraph(
        phrase_text(&explanation.why),
        15.0,
        CREAM,
    ));
    let stood =
        good.map_or_else(|| map_as_it_stood(review, moment), |good| market_as_it_stood(review, moment, good));
    grid(270.0).gap(12.0).child(words).child(stood)
}

fn map_as_it_stood<'a>(review: &'a GameReview, moment: &'a Moment) -> Element<'a> {
    let (map, plots) = (MapGeometry::new(&review.file.game.rules, false), moment.explanation.plots);
    let marks = move |c: &mut faracre_ui::Canvas| {
        let pulse = 2.0 * sine_wave(c.animation_seconds(), 0.8);
        for (plot, (icon, colour)) in
            plots.into_iter().zip(CHOICE_MARKS).filter_map(|(plot, mark)| Some((plot?, mark)))
        {
            let (area, is_shared) = (map.area_of(plot), plots[0] == plots[1]);
            c.panel(area.inflate(8.0 + pulse), Srgba::NONE).corner_radius(22.0).border(18.0, INK);
            c.panel(area.inflate(4.0 + pulse), Srgba::NONE)
                .corner_radius(18.0)
                .border(10.0, if is_shared { CREAM } else { colour });
            if !is_shared {
                c.panel(rect_centred_on(area.center(), 60.0, 60.0), INK).fully_rounded();
                c.picture(icon, area.center()).raster_scale(1.7).tint(colour);
            }
        }
    };
    drawing(move |c, area| paint_still_map(c, area.inflate(-4.0), map, &moment.land, marks)).min_height(180.0)
}

fn market_as_it_stood<'a>(review: &'a GameReview, moment: &Moment, good: Good) -> Element<'a> {
    let (game, position) = (&review.file.game, &moment.position);
    let scale = market_scale(&game.rules, good, position.store.prices[good]);
    let [low, high] = [scale.low, scale.top()].map(words::format_money);
    let store = t!("review-store", units = position.store.stock[good], low = low, high = high);
    let trader = |seat: Seat| {
        let (player, need) = (position.players[seat], position.market.statuses[seat].need);
        let (fill, ink) = if seat == review.seat { (CREAM, INK) } else { (DUSK, CREAM) };
        let holds = Some(t!("review-holds", units = player.stock[good]));
        let spare =
            (!good.is_mineral()).then(|| words::describe_surplus_or_shortage(player.stock[good] - need));
        let details: Vec<_> =
            [holds, spare, Some(words::format_money(player.cash))].into_iter().flatten().collect();
        let words = column()
            .grow()
            .gap(0.0)
            .child(line(&game.setup.settlers[seat].name, 14.0, ink))
            .child(paragraph(details.join(" · "), 13.0, ink));
        row().fill(fill).padding(6.0, 3.0).child(portrait(seat, player.species, 30.0)).child(words)
    };
    let store =
        row().child(picture(good_icon(good), 34.0, 0.8, CREAM)).child(paragraph(store, 14.0, CREAM).grow());
    column().gap(5.0).panel(PLUM).child(store).children(game.rules.seats().map(trader))
}
