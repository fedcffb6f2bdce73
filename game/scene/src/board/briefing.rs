//! Opens a player's turn with their fortune, their time, and the button that starts the clock.

use bevy::prelude::*;
use faracre_bots::estimate::{mules_idle, turn_time_lost};
use faracre_rules::economy::{food_need, turn_length};
use faracre_rules::{Fortune, Phase, Stage, Ticks};
use faracre_session::advice;
use faracre_session::explanations::describe_fortune;
use faracre_session::words::seconds_rounded_up;
use faracre_ui::Canvas;
use faracre_ui::layout::{column, paragraph, picture, row};
use faracre_ui::motion::ease;

use super::camera::MapView;
use super::strip::Strip;
use crate::context::Scene;
use crate::figures;
use crate::palette::*;

fn is_due(scene: Scene) -> bool {
    scene.view.phase() == Phase::Development
        && scene.view.turn(scene.me).stage == Stage::Briefing
        && !scene.is_spectating()
}

/// Another person at this screen may be using the street. The prompt on the player's card then has to be enough.
pub fn is_shown(scene: Scene) -> bool {
    is_due(scene)
        && scene.people.iter().all(|controller| scene.view.turn(controller.seat).stage != Stage::Walking)
}

pub fn open_fortune(scene: Scene) -> Option<Fortune> {
    scene.view.turn(scene.me).fortune.filter(|_| is_shown(scene))
}

pub fn strip(scene: Scene<'_>) -> Strip<'_> {
    let Scene { view, rules, me, .. } = scene;
    let (player, round) = (view.player(me), view.round());
    let seconds = seconds_rounded_up(turn_length(rules, me, player.species, round, player.stock.food));
    let (lost, idle) =
        (turn_time_lost(view, me, round, player.stock.food), mules_idle(view, me, player.stock.energy));
    let title = match scene.people.len() {
        1 => t!("turn-title", seconds = seconds),
        _ => t!("turn-title-named", name = scene.player_name(me), seconds = seconds),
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
        (lost > Ticks::ZERO, hunger, BERRY),
        (idle > 0, t!("turn-idle", mules = idle), BERRY),
        (scene.controller.walking.orders.is_empty(), plots, SOIL),
        (tired > 0, t!("turn-tired", farms = tired), INK),
    ];
    let lines =
        lines.into_iter().filter(|line| line.0).map(|(_, text, colour)| paragraph(text, 13.0, colour));
    let words = column().announced().child(paragraph(title, 18.0, INK)).children(lines);
    let picture = figures::standing_settler(me, player.species, 84.0, false);
    Strip { picture: Some(picture), fill: CREAM, ..Strip::new(words, scene.ready_button(t!("start-turn"))) }
}

pub fn paint_fortune_card(c: &mut Canvas, scene: Scene, map_view: MapView) {
    let opacity = ease(c.tween_number("fortune", if open_fortune(scene).is_some() { 1.0 } else { 0.0 }, 0.3));
    let (Some(fortune), map) = (open_fortune(scene), map_view.area.inflate(-4.0)) else { return };
    let (story, effect) = (
        t!(format!("fortune-{}", fortune.number), name = scene.player_name(scene.me)),
        describe_fortune(fortune),
    );
    c.announce_to_screen_reader(format!("{story} {effect}"));
    let (art, fill, ink) =
        if fortune.is_good { ("fortune/good", LIME, INK) } else { ("fortune/bad", BERRY, CREAM) };
    // The card keeps clear of the plot that it tells of, or else of most of the plots that need planning.
    let (land, is_low) = (scene.view.land(), |plot| {
        map_view.zoom.apply_to_point(scene.map.centre_of(plot)).y > map.center().y
    });
    let lowness = |plot| (if is_low(plot) { 1 } else { -1 }) * if land[plot].mule.is_none() { 10 } else { 1 };
    let is_on_top =
        fortune.plot.map_or_else(|| land.owned_by(scene.me).map(lowness).sum::<i32>() > 0, is_low);
    // It shrinks to one line while the player looks at the plots beneath it.
    let is_looking =
        |plot| (map_view.zoom.apply_to_point(scene.map.centre_of(plot)).y < map.center().y) == is_on_top;
    let is_small = scene.controller.inspected.is_some()
        || !scene.controller.walking.orders.is_empty()
        || scene.presentation.auction_result.is_some()
        || (map_view.hovered.is_some_and(is_looking) && c.devices.has_pointer_moved);
    let (width, effect) = (
        map.width().min(560.0),
        paragraph(effect, 15.0, ink).centred().fill(fill).padding(10.0, 3.0).in_middle(),
    );
    let card = match is_small {
        true => column().child(effect),
        false => {
            let words = column()
                .grow()
                .gap(5.0)
                .child(paragraph(story, if width > 400.0 { 16.0 } else { 14.0 }, CREAM).centred())
                .child(effect);
            row()
                .panel(INK)
                .border(3.0, fill)
                .children((width > 400.0).then(|| picture(art, 90.0, 0.7, CREAM)))
                .child(words)
        }
    };
    let is_on_top = is_on_top && (scene.presentation.recap.is_none() || fortune.plot.is_some());
    let place = |size: Vec2| {
        vec2(map.center().x - size.x / 2.0, if is_on_top { map.min.y } else { map.max.y - size.y })
    };
    c.show_floating(width, card.fading_in(opacity), place);
}
