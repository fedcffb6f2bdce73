//! The rule book's examples about scores, turns, mules and markets.

use bevy::prelude::*;
use faracre_rules::economy::{expected_yield, idle_mules, market_scale, score, turn_length};
use faracre_rules::{Good, Money, Scale, Seat, SeatCount, Setup, Snapshot, Species, Ticks};
use faracre_scene::figures::{self, FigurePose};
use faracre_scene::palette::*;
use faracre_session::words;
use faracre_ui::layout::{rect, rect_centred_on};

use super::example::{Example, RULES, land_with_mules, paint_working_plot, place_in_row};

const MINES: i32 = 3;

fn farms_score(farms: i32) -> Money {
    let mut player = Snapshot::opening(&RULES, &Setup::bots_for(&RULES)).players[Seat::FIRST];
    (player.cash, player.stock) = default();
    score(&RULES, &player, &land_with_mules(Good::Food, farms, 0).0.estate(Seat::FIRST), &RULES.store.prices)
        .total()
}

pub const SCORE: Example = Example {
    settings: &[1, 2, 4],
    label: |farms| farms.to_string(),
    paint: |c, farms| {
        (0..farms).for_each(|farm| {
            paint_working_plot(c, place_in_row(farm, farms, 68.0) - vec2(0.0, 22.0), 64.0, Good::Food, false)
        });
        let counted = c.tween_number("example score", farms_score(farms).0 as f32, 0.5).round() as i64;
        c.paint_text_pill(words::format_money(Money(counted)), vec2(0.0, 40.0), 22.0, GOLD, INK);
    },
    caption: |farms| t!("example-goal", farms = farms, sum = words::format_money(farms_score(farms))),
};

fn turn_with(food: i32) -> Ticks {
    turn_length(&RULES, Seat::FIRST, Species::Tinker, 1, food)
}

pub const TURN: Example = Example {
    settings: &[3, 2, 1, 0],
    label: |food| food.to_string(),
    paint: |c, food| {
        let share = c.tween_number("example turn", turn_with(food).0 as f32 / turn_with(3).0 as f32, 0.4);
        let walked = (c.animation_seconds() * 0.2).fract().min(share);
        c.paint_progress_bar(rect(-125.0, 40.0, 250.0, 14.0), share, INK, LIME);
        for unit in 0..3 {
            c.picture("good/food", place_in_row(unit, 3, 30.0) - vec2(0.0, 50.0))
                .raster_scale(0.6)
                .alpha(if unit < food { 1.0 } else { 0.2 });
        }
        let pose = FigurePose {
            is_walking: walked < share,
            ..FigurePose::new(Seat::FIRST, vec2(250.0 * walked - 125.0, 38.0), 0.6)
        };
        figures::paint_settler(c, pose, Species::Tinker);
    },
    caption: |food| t!("example-turn", food = food, seconds = words::seconds_rounded_up(turn_with(food))),
};

fn output_of_each(mules: i32) -> i32 {
    let (land, plot) = land_with_mules(Good::Energy, mules, 0);
    expected_yield(&RULES, &land, plot, Seat::FIRST, Good::Energy)
        .map_or(0, |expected| expected.output(&RULES, 0))
}

pub const BONUSES: Example = Example {
    settings: &[1, 2, 3],
    label: |mules| mules.to_string(),
    paint: |c, mules| {
        for at in (0..mules).map(|mule| place_in_row(mule, mules, 88.0)) {
            paint_working_plot(c, at - vec2(0.0, 14.0), 84.0, Good::Energy, false);
            c.paint_text_pill(format!("+{}", output_of_each(mules)), at + vec2(0.0, 40.0), 20.0, AMBER, INK);
        }
    },
    caption: |mules| t!("example-mules", mules = mules, each = output_of_each(mules)),
};

fn idle_mines(energy: i32) -> i32 {
    idle_mules(&land_with_mules(Good::Smithore, MINES, 0).0.estate(Seat::FIRST), energy)
}

pub const ENERGY: Example = Example {
    settings: &[3, 2, 1, 0],
    label: |energy| energy.to_string(),
    paint: |c, energy| {
        for mine in 0..MINES {
            let (at, is_idle) = (place_in_row(mine, MINES, 90.0), mine >= MINES - idle_mines(energy));
            paint_working_plot(c, at + vec2(0.0, 18.0), 84.0, Good::Smithore, is_idle);
            c.picture(if is_idle { "icon/cross" } else { "good/energy" }, at - vec2(0.0, 46.0))
                .raster_scale(0.8)
                .tint(ROSE);
        }
    },
    caption: |energy| t!("example-goods", energy = energy, idle = idle_mines(energy)),
};

const ASKING_PRICE: i32 = 35;

fn food_scale() -> Scale {
    market_scale(&RULES, Good::Food, RULES.store.prices.food)
}

pub const MARKET: Example = Example {
    settings: &[15, 25, ASKING_PRICE],
    label: |bid| words::format_money(Money(bid.into())),
    paint: |c, bid| {
        let (scale, seller) = (food_scale(), SeatCount::STANDARD.as_slice()[1]);
        let height =
            |price: f32| 60.0 - 90.0 * (price - scale.low.0 as f32) / (scale.top() - scale.low).0 as f32;
        let walked = c.tween_number("example bid", bid as f32, 1.2);
        for (seat, species, price, side) in
            [(seller, Species::Sloam, ASKING_PRICE as f32, 1.0), (Seat::FIRST, Species::Tinker, walked, -1.0)]
        {
            let at = vec2(side * 62.0, height(price));
            c.panel(rect_centred_on(vec2(side * 45.0, at.y), 90.0, 4.0), seat_colour(seat)).fully_rounded();
            let is_walking = seat == Seat::FIRST && (walked - bid as f32).abs() > 0.3;
            figures::paint_settler(
                c,
                FigurePose { faces_west: side > 0.0, is_walking, ..FigurePose::new(seat, at, 0.5) },
                species,
            );
            c.paint_text_pill(
                words::format_money(Money(price.round() as i64)),
                vec2(side * 114.0, at.y),
                14.0,
                seat_colour(seat),
                INK,
            );
        }
        if ASKING_PRICE as f32 - walked < 0.5 {
            let (flown, y) = (c.animation_seconds().fract(), height(ASKING_PRICE as f32));
            c.picture("good/food", vec2(40.0 - 80.0 * flown, y - 38.0)).raster_scale(0.5);
            c.picture("icon/coin", vec2(80.0 * flown - 40.0, y - 14.0)).raster_scale(0.7);
        }
    },
    caption: |bid| {
        t!(
            "example-markets",
            gap = ASKING_PRICE - bid,
            price = words::format_money(Money(ASKING_PRICE.into()))
        )
    },
};
