//! Paints the card that opens a player's turn: their fortune, their time, and the button that starts the clock.

use bevy::prelude::*;
use faracre_bots::estimate::{mules_idle, turn_time_lost};
use faracre_rules::economy::{food_need, turn_units};
use faracre_rules::{Fortune, Phase, Stage, Ticks};
use faracre_session::advice;
use faracre_session::presentation::describe_fortune;
use faracre_session::words::seconds;
use faracre_ui::motion::ease;
use faracre_ui::{Canvas, Split, around};

use super::geometry::{MAP, map_zoom, on_the_map, strip_area};
use super::land_grant;
use crate::context::Scene;
use crate::figures::{self, Figure};
use crate::palette::*;

pub fn paint(c: &mut Canvas, scene: Scene) {
    let turn = scene.view.turn(scene.me);
    let is_due =
        scene.view.phase() == Phase::Development && turn.stage == Stage::Briefing && !scene.is_watching();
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
    c.group(vec2(0.0, 16.0 * (1.0 - opacity)), opacity, |c| {
        if let Some(fortune) = turn.fortune {
            paint_fortune_card(c, scene, fortune);
        }
        paint_turn_summary(c, scene);
    });
}

fn paint_turn_summary(c: &mut Canvas, scene: Scene) {
    let Scene { view, rules, me, .. } = scene;
    let (player, round) = (view.player(me), view.round());
    let length = rules.turn_unit(me, player.species) * turn_units(rules, round, player.stock.food);
    let (lost, idle) =
        (turn_time_lost(view, me, round, player.stock.food), mules_idle(view, me, player.stock.energy));

    let (strip, scale) = (strip_area(c), c.by_layout(0.95, 0.58));
    c.panel(strip, CREAM).border(4.0, seat_colour(me));
    let mut space = strip.inflate(c.by_layout(-12.0, -6.0));
    figures::paint_settler(
        c,
        Figure::new(me, vec2(space.cut_left(120.0 * scale, 10.0).center().x, space.max.y), scale),
        player.species,
    );
    let button = space.cut_right(c.by_layout(216.0, 150.0), 12.0);
    let title = match scene.people.len() {
        1 => t!("turn-title", seconds = seconds(length)),
        _ => t!("turn-title-named", name = scene.name(me), seconds = seconds(length)),
    };
    let hunger =
        t!("turn-hungry", units = food_need(rules, round) - player.stock.food, seconds = seconds(lost));
    let plots = advice::why_no_mule(view, me)
        .unwrap_or_else(|| t!("turn-empty-plots", plots = advice::empty_plots(view, me)));
    let tired = advice::tired_farms(view, me);
    let lines = [
        (true, plots, SOIL),
        (lost > Ticks::ZERO, hunger, BERRY),
        (idle > 0, t!("turn-idle", mules = idle), BERRY),
        (tired > 0, t!("turn-tired", farms = tired), INK),
    ];
    c.text(title, space.cut_top(c.by_layout(34.0, 21.0), 0.0).left(), c.by_layout(24.0, 17.0), INK)
        .fit(space.width());
    for ((_, text, colour), row) in lines.into_iter().filter(|line| line.0).zip(space.rows(3, 0.0)) {
        c.announce(&text);
        c.text(text, row.left(), c.by_layout(16.0, 13.0), colour).fit(row.width());
    }
    scene.paint_ready_button(c, around(button.center(), button.width(), 54.0), t!("start-turn"));
}

fn paint_fortune_card(c: &mut Canvas, scene: Scene, fortune: Fortune) {
    let layout = c.layout();
    if let Some(plot) = fortune.plot {
        on_the_map(c, |c| land_grant::paint_selection(c, plot));
    }
    let (map, size) = (map_zoom(c).area(MAP), c.by_layout(vec2(720.0, 150.0), vec2(456.0, 100.0)));
    let is_low = fortune.plot.is_some_and(|plot| plot.row() > 2);
    // The card keeps clear of the plot that it tells of, and of the notices at the top of the map.
    let foot = if is_low { map.min.y + 0.6 * map.height() } else { map.max.y };
    let y = foot - size.y / 2.0 - 6.0;
    let (card, story) = (
        Rect::from_center_size(vec2(map.center().x, y), size),
        t!(format!("fortune-{}", fortune.number), name = scene.name(scene.me)),
    );
    c.announce(format!("{story} {}", describe_fortune(fortune)));
    // The card shrinks to one line while the player looks at the plots beneath it.
    if scene.controller.inspected.is_some() || c.is_hovered(card) {
        return c.pill(
            describe_fortune(fortune),
            vec2(map.center().x, map.max.y - 20.0),
            c.by_layout(18.0, 14.0),
            INK,
            CREAM,
        );
    }
    let (picture, fill, ink) =
        if fortune.is_good { ("fortune/good", LIME, INK) } else { ("fortune/bad", BERRY, CREAM) };
    c.panel(card, INK).border(3.0, fill);
    let mut space = card.inflate(c.by_layout(-16.0, -8.0));
    c.picture(picture, space.cut_left(c.by_layout(136.0, 70.0), 8.0).center())
        .scale(layout.by_layout(1.0, 0.56));
    c.pill(
        describe_fortune(fortune),
        space.cut_bottom(c.by_layout(34.0, 22.0), 2.0).center(),
        c.by_layout(20.0, 14.0),
        fill,
        ink,
    );
    c.centred_paragraph(&story, space, c.by_layout(19.0, 14.0), CREAM, true);
}
