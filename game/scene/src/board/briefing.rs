//! Paints the card that opens a player's turn: their fortune, their time, and the button that starts the clock.

use bevy::prelude::*;
use faracre_bots::estimate::{mules_idle, turn_time_lost};
use faracre_rules::economy::{food_need, turn_length};
use faracre_rules::{Fortune, Phase, Stage, Ticks};
use faracre_session::advice;
use faracre_session::presentation::describe_fortune;
use faracre_session::words::seconds_rounded_up;
use faracre_ui::motion::ease;
use faracre_ui::{Canvas, SplitRect, rect_centred_on};

use super::geometry::{MAP_AREA, map_zoom, strip_area, with_map_zoom};
use super::land_grant;
use crate::context::Scene;
use crate::figures::{self, FigurePose};
use crate::palette::*;

pub fn paint_turn_briefing(c: &mut Canvas, scene: Scene) {
    let turn = scene.view.turn(scene.me);
    let is_due =
        scene.view.phase() == Phase::Development && turn.stage == Stage::Briefing && !scene.is_spectating();
    let opacity = ease(c.tween_number("briefing", if is_due { 1.0 } else { 0.0 }, 0.3));
    // Another person at this screen may be using the street. The prompt on the player's card then has to be enough.
    if !is_due
        || scene.people.iter().any(|controller| scene.view.turn(controller.seat).stage == Stage::Walking)
    {
        return;
    }
    // The briefing covers the street and not the map, which the player needs for planning.
    let strip = strip_area(c);
    c.focus.hotspots.retain(|hotspot| !strip.contains(hotspot.area.center()));
    c.with_shift_and_fade(vec2(0.0, 16.0 * (1.0 - opacity)), opacity, |c| {
        if let Some(fortune) = turn.fortune {
            paint_fortune_card(c, scene, fortune);
        }
        paint_turn_summary(c, scene);
    });
}

fn paint_turn_summary(c: &mut Canvas, scene: Scene) {
    let Scene { view, rules, me, .. } = scene;
    let (player, round) = (view.player(me), view.round());
    let length = turn_length(rules, me, player.species, round, player.stock.food);
    let (lost, idle) =
        (turn_time_lost(view, me, round, player.stock.food), mules_idle(view, me, player.stock.energy));

    let (strip, scale) = (strip_area(c), c.wide_or_compact(0.95, 0.58));
    c.panel(strip, CREAM).border(4.0, seat_colour(me));
    let mut space = strip.inflate(c.wide_or_compact(-12.0, -6.0));
    figures::paint_settler(
        c,
        FigurePose::new(me, vec2(space.cut_left(120.0 * scale, 10.0).center().x, space.max.y), scale),
        player.species,
    );
    let button = space.cut_right(c.wide_or_compact(216.0, 150.0), 12.0);
    let title = match scene.people.len() {
        1 => t!("turn-title", seconds = seconds_rounded_up(length)),
        _ => t!("turn-title-named", name = scene.player_name(me), seconds = seconds_rounded_up(length)),
    };
    let hunger = t!(
        "turn-hungry",
        units = food_need(rules, round) - player.stock.food,
        seconds = seconds_rounded_up(lost)
    );
    let plots = advice::explain_why_no_mule(view, me)
        .unwrap_or_else(|| t!("turn-empty-plots", plots = advice::empty_plot_count(view, me)));
    let tired = advice::depleted_farm_count(view, me);
    let lines = [
        (true, plots, SOIL),
        (lost > Ticks::ZERO, hunger, BERRY),
        (idle > 0, t!("turn-idle", mules = idle), BERRY),
        (tired > 0, t!("turn-tired", farms = tired), INK),
    ];
    c.text(
        title,
        space.cut_top(c.wide_or_compact(34.0, 21.0), 0.0).left_middle(),
        c.wide_or_compact(24.0, 17.0),
        INK,
    )
    .fit_width(space.width());
    for ((_, text, colour), row) in lines.into_iter().filter(|line| line.0).zip(space.split_into_rows(3, 0.0))
    {
        c.announce_to_screen_reader(&text);
        c.text(text, row.left_middle(), c.wide_or_compact(16.0, 13.0), colour).fit_width(row.width());
    }
    scene.paint_ready_button(c, rect_centred_on(button.center(), button.width(), 54.0), t!("start-turn"));
}

fn paint_fortune_card(c: &mut Canvas, scene: Scene, fortune: Fortune) {
    let layout = c.layout();
    if let Some(plot) = fortune.plot {
        with_map_zoom(c, |c| land_grant::paint_selection_brackets(c, plot));
    }
    let (map, size) =
        (map_zoom(c).apply_to_rect(MAP_AREA), c.wide_or_compact(vec2(720.0, 150.0), vec2(456.0, 100.0)));
    let is_low = fortune.plot.is_some_and(|plot| plot.row() > 2);
    // The card keeps clear of the plot that it tells of, and of the notices at the top of the map.
    let foot = if is_low { map.min.y + 0.6 * map.height() } else { map.max.y };
    let y = foot - size.y / 2.0 - 6.0;
    let (card, story) = (
        Rect::from_center_size(vec2(map.center().x, y), size),
        t!(format!("fortune-{}", fortune.number), name = scene.player_name(scene.me)),
    );
    c.announce_to_screen_reader(format!("{story} {}", describe_fortune(fortune)));
    // The card shrinks to one line while the player looks at the plots beneath it.
    if scene.controller.inspected.is_some() || c.is_hovered(card) {
        return c.paint_text_pill(
            describe_fortune(fortune),
            vec2(map.center().x, map.max.y - 20.0),
            c.wide_or_compact(18.0, 14.0),
            INK,
            CREAM,
        );
    }
    let (picture, fill, ink) =
        if fortune.is_good { ("fortune/good", LIME, INK) } else { ("fortune/bad", BERRY, CREAM) };
    c.panel(card, INK).border(3.0, fill);
    let mut space = card.inflate(c.wide_or_compact(-16.0, -8.0));
    c.picture(picture, space.cut_left(c.wide_or_compact(136.0, 70.0), 8.0).center())
        .raster_scale(layout.wide_or_compact(1.0, 0.56));
    c.paint_text_pill(
        describe_fortune(fortune),
        space.cut_bottom(c.wide_or_compact(34.0, 22.0), 2.0).center(),
        c.wide_or_compact(20.0, 14.0),
        fill,
        ink,
    );
    c.vertically_centred_paragraph(&story, space, c.wide_or_compact(19.0, 14.0), CREAM, true);
}
