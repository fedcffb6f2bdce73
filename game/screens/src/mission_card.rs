//! Builds what a campaign planet's briefing and the daily challenge both show: the story, the rivals and the planet.

use bevy::prelude::*;
use faracre_bots::estimate::solo_game_minutes;
use faracre_features::campaign::OfferedMission;
use faracre_rules::{Climate, Mission, Rival, Seat};
use faracre_scene::palette::*;
use faracre_scene::{planet_preview, portrait};
use faracre_session::{available_climate, climate_picture, words};
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, column, drawing, grid, line, paragraph, picture, row};
use faracre_ui::widgets::section;

use crate::game_choices::strength_stars;

/// Shows a strip of the climate's landscape, round its horizon.
fn landscape<'a>(climate: Climate) -> Element<'a> {
    const ROUND_HORIZON: Rect = Rect { min: Vec2::new(0.0, 220.0), max: Vec2::new(1280.0, 720.0) };
    drawing(move |c, area| {
        let scene = climate_picture(available_climate(climate), "title/scene");
        c.with_clip(area, |c| c.cover(area, scene, ROUND_HORIZON));
        // A clip has square corners, so a frame in the page's colour rounds them.
        c.panel(area.inflate(5.0), Srgba::NONE).corner_radius(19.0).border(6.0, INK);
    })
}

/// `record` is the screen's own panel, with goals or with past results.
pub fn mission_card<'a>(
    c: &Canvas,
    offered: &'a OfferedMission,
    mission: &'a Mission,
    record: Element<'a>,
) -> Element<'a> {
    let rules = &offered.rules;
    let length = [
        t!("level-rounds", rounds = rules.rounds),
        t!("level-minutes", minutes = solo_game_minutes(rules, mission.species)),
    ];
    let tip = (!mission.tip.is_empty()).then(|| {
        row()
            .child(picture("icon/bulb", 24.0, 0.8, GOLD))
            .child(paragraph(words::in_current_language(&mission.tip), 14.0, DUNE).grow().announced())
    });
    let story = column()
        .child(paragraph(words::in_current_language(&mission.story), 16.0, CREAM).announced())
        .children(tip)
        .child(record);
    let rival = |(seat, rival): (Seat, &Rival)| {
        let is_partner = rules.are_teammates(seat, Seat::FIRST);
        let strength = match is_partner {
            true => Some(line(t!("ally"), 12.0, LIME)),
            false => rival.bot.parse().ok().map(|bot| strength_stars(bot, DUSK)),
        };
        let words = column().grow().gap(1.0).child(paragraph(&rival.name, 14.0, CREAM)).children(strength);
        row().gap(6.0).fill(PLUM).padding(6.0, 4.0).child(portrait(seat, rival.species, 34.0)).child(words)
    };
    let company = column()
        .child(section(
            length.join(" · "),
            grid(135.0).gap(5.0).children(rules.seats().skip(1).zip(&mission.rivals).map(rival)),
        ))
        .children(
            offered.planet.as_ref().map(|planet| planet_preview(planet, rules).min_height(150.0).expand()),
        );
    let scenery = (!c.viewport().is_short()).then(|| landscape(rules.climate).min_height(90.0).expand());
    column().gap(10.0).children(scenery).child(grid(290.0).gap(12.0).expand().child(story).child(company))
}
