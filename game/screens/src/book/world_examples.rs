//! The rule book's examples about the land, luck and company.

use std::sync::LazyLock;

use bevy::prelude::*;
use faracre_rules::economy::{base_yield, output_by_round, side_score};
use faracre_rules::planet::PlanetLayout;
use faracre_rules::{Good, Money, PerSeat, Rules, Seat, Secret, Species};
use faracre_scene::palette::*;
use faracre_scene::{MapGeometry, PaintBadges, paint_still_map};
use faracre_session::{preset_rules, words};
use faracre_ui::layout::{rect, rect_centred_on};
use faracre_ui::motion::sine_wave;

use super::example::{
    Example, RULES, STAGE_SIZE, land_with_mules, paint_ground, paint_working_plot, place_in_row,
};

/// The other settings of [`GROUND`] count peaks.
const RIVER: i32 = -1;
const MADE_GOODS: [Good; 3] = [Good::Food, Good::Energy, Good::Smithore];

fn yield_on(ground: i32, good: Good) -> i32 {
    let (land, plot) = land_with_mules(good, 1, ground.max(0) as u8);
    let river = RULES.grid().plots().find(|plot| plot.is_river()).filter(|_| ground == RIVER);
    base_yield(&RULES, &land, river.unwrap_or(plot), good).unwrap_or(0)
}

pub const GROUND: Example = Example {
    settings: &[RIVER, 0, 1, 3],
    label: |ground| t!("example-ground", peaks = ground + 1, count = ground),
    paint: |c, ground| {
        let at = vec2(-80.0, 0.0);
        paint_ground(c, at, 104.0);
        match ground {
            RIVER => c.with_clip(rect_centred_on(at, 104.0, 104.0), |c| _ = c.picture("map/river", at)),
            0 => _ = c.picture("map/props-1", at),
            peaks => (0..peaks).for_each(|peak| {
                _ = c
                    .picture(
                        "map/peak",
                        at + place_in_row(peak, peaks, 26.0) + vec2(0.0, 14.0 * (peak % 2) as f32),
                    )
                    .raster_scale(0.85)
            }),
        }
        for (row, good) in MADE_GOODS.into_iter().enumerate() {
            let units = c.tween_number(("example yield", row), yield_on(ground, good) as f32, 0.4);
            for unit in 0..4 {
                let at = vec2(8.0 + 34.0 * unit as f32, 38.0 * (row as f32 - 1.0));
                c.picture(good_icon(good), at).raster_scale(0.7).alpha((units - unit as f32).max(0.1));
            }
        }
    },
    caption: |ground| {
        let [food, energy, smithore] = MADE_GOODS.map(|good| yield_on(ground, good));
        t!("example-land", food = food, energy = energy, smithore = smithore)
    },
};

/// Says whether a player of this rank can have good luck, and whether bad.
fn fortunes_at(rank: i32) -> [bool; 2] {
    [rank >= RULES.personal.no_good_above_rank.into(), rank < RULES.personal.no_bad_from_rank.into()]
}

pub const FORTUNES: Example = Example {
    settings: &[1, 2, 3, 4],
    label: |rank| t!("rank", rank = rank),
    paint: |c, rank| {
        for (index, (name, can_come)) in
            (0..).zip(["fortune/good", "fortune/bad"].into_iter().zip(fortunes_at(rank)))
        {
            let (shown, bobbing) =
                (c.tween_number(name, f32::from(can_come), 0.3), 4.0 * sine_wave(c.animation_seconds(), 0.5));
            c.picture(name, place_in_row(index, 2, 130.0) + vec2(0.0, shown * bobbing))
                .alpha(0.12 + 0.88 * shown);
        }
    },
    caption: |rank| match fortunes_at(rank) {
        [true, true] => t!("example-luck-both"),
        [true, false] => t!("example-luck-good"),
        _ => t!("example-luck-bad"),
    },
};

fn grade_at(steps: i32) -> i32 {
    (i32::from(RULES.planet.deposit_grade) - steps).max(0)
}

pub const ASSAY: Example = Example {
    settings: &[3, 2, 1, 0],
    label: |steps| steps.to_string(),
    paint: |c, steps| {
        let place = |steps: i32| place_in_row(3 - steps, 4, 68.0);
        for plot in 0..4 {
            paint_ground(c, place(plot) - vec2(0.0, 28.0), 64.0);
            c.panel(rect_centred_on(place(plot) + vec2(0.0, 34.0), 64.0, 54.0), SOIL).corner_radius(8.0);
            for gem in (0..grade_at(plot)).filter(|_| plot >= steps) {
                c.picture(
                    "good/crystite",
                    place(plot) + place_in_row(gem, grade_at(plot), 18.0) + vec2(0.0, 34.0),
                )
                .raster_scale(0.5);
            }
        }
        let at = c.tween("example assay", place(steps), 0.4);
        c.picture("icon/magnifier", at - vec2(0.0, 28.0)).raster_scale(1.4).tint(INK);
    },
    caption: |steps| t!("example-levels", steps = steps, grade = grade_at(steps)),
};

static TEAM_RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::from_toml("teams = [0, 0, 1, 1]").expect("these are valid rules"));

fn team_scores(partner: i32) -> PerSeat<Money> {
    TEAM_RULES.per_seat(|seat| Money([9000, partner, 8000, 6000][seat.index()].into()))
}

pub const TEAMS: Example = Example {
    settings: &[3000, 6000, 9000],
    label: |partner| words::format_money(Money(partner.into())),
    paint: |c, partner| {
        let (scores, height) = (team_scores(partner), |score: Money| score.0 as f32 / 100.0);
        for seat in TEAM_RULES.seats() {
            let (x, tall) = (
                [-100.0, -50.0, 50.0, 100.0][seat.index()],
                c.tween_number(("example team", seat.index()), height(scores[seat]), 0.4),
            );
            c.panel(rect(x - 17.0, 30.0 - tall, 34.0, tall), seat_colour(seat)).corner_radius(6.0);
            c.paint_portrait(seat, Species::WITHOUT_HANDICAP[seat.index()], vec2(x, 48.0), 16.0);
        }
        for (seat, x) in TEAM_RULES.first_seats_of_sides().zip([-75.0, 75.0]) {
            let mean = c.tween_number(
                ("example mean", seat.index()),
                height(side_score(&TEAM_RULES, &scores, seat)),
                0.4,
            );
            c.panel(rect_centred_on(vec2(x, 30.0 - mean), 110.0, 4.0), CREAM).fully_rounded();
        }
    },
    caption: |partner| {
        let means: Vec<_> = TEAM_RULES
            .first_seats_of_sides()
            .map(|seat| side_score(&TEAM_RULES, &team_scores(partner), seat))
            .collect();
        t!("example-company", ours = words::format_money(means[0]), theirs = words::format_money(means[1]))
    },
};

const MINE_ROUNDS: usize = 10;

fn mine_outputs(peaks: i32) -> Vec<i32> {
    static LIVING: LazyLock<Rules> = LazyLock::new(|| preset_rules("living"));
    // A lone mine takes too little to slow within a game, so this one has its neighbours' bonuses.
    let (land, plot) = land_with_mules(Good::Smithore, 3, peaks as u8);
    output_by_round(&LIVING, &land, plot, Seat::FIRST, Good::Smithore).take(MINE_ROUNDS).collect()
}

pub const MINE: Example = Example {
    settings: &[3, 2, 1],
    label: |peaks| peaks.to_string(),
    paint: |c, peaks| {
        let at = vec2(-100.0, 0.0);
        paint_working_plot(c, at, 78.0, Good::Smithore, false);
        c.picture(format!("map/ridge-{peaks}"), at).raster_scale(0.75);
        let now = (c.animation_seconds() * 1.5) as usize % MINE_ROUNDS;
        for (round, units) in mine_outputs(peaks).into_iter().enumerate() {
            let (x, tall) = (
                19.0 * round as f32 - 50.0,
                c.tween_number(("example mine", round), 15.0 * units as f32 + 2.0, 0.4),
            );
            c.panel(rect(x, 42.0 - tall, 15.0, tall), if round == now { CREAM } else { STEEL })
                .corner_radius(4.0);
            c.text((round + 1).to_string(), vec2(x + 7.5, 54.0), 12.0, DUNE).align_centre();
        }
    },
    caption: |peaks| {
        let outputs = mine_outputs(peaks);
        t!("example-living", first = outputs[0], last = outputs[MINE_ROUNDS - 1], rounds = MINE_ROUNDS)
    },
};

static SAMPLE_PLANETS: LazyLock<[(Rules, PlanetLayout); 3]> = LazyLock::new(|| {
    ["", "mirrored = true", "lakes = 6"].map(|keys| {
        let rules = Rules::from_toml(&format!("[planet]\n{keys}")).expect("these are valid rules");
        let planet = PlanetLayout::roll(&Secret::from_seed(3), &rules);
        (rules, planet)
    })
});

pub const PLANETS: Example = Example {
    settings: &[0, 1, 2],
    label: |kind| t!("example-planet-kind", kind = kind),
    paint: |c, kind| {
        let (rules, planet) = &SAMPLE_PLANETS[kind as usize];
        paint_still_map(
            c,
            Rect::from_center_size(Vec2::ZERO, STAGE_SIZE),
            MapGeometry::new(rules, false),
            &planet.visible_land(),
            |_| {},
        );
    },
    caption: |kind| t!("example-planets", kind = kind),
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mine_in_the_example_slows() {
        for outputs in MINE.settings.iter().map(|&peaks| mine_outputs(peaks)) {
            assert!(outputs[MINE_ROUNDS - 1] < outputs[0], "{outputs:?}");
        }
    }
}
