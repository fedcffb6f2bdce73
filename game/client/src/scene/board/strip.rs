//! The strip under the map, when it isn't the street.

use bevy::prelude::*;
use faracre_rules::Post;

use super::STRIP;
use crate::canvas::motion::{ease, progress};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, rect};
use crate::scene::Scene;
use crate::words;

const GO_ON: Rect = rect(736.0, 624.0, 200.0, 52.0);

pub fn ground(c: &mut Canvas) {
    c.panel(STRIP, PLUM);
}

/// A picture, a headline, a story, and what it means for the game.
pub fn story(c: &mut Canvas, scene: Scene, picture: String, title: String, story: &str, effect: &str) {
    ground(c);
    scene.arriving(c, 0.1, |c| {
        c.art(picture, STRIP.min + vec2(80.0, 62.0)).scale(0.7);
        c.text(title, STRIP.min + vec2(166.0, 22.0), 21.0, GOLD).fit(540.0);
        c.paragraph(story, rect(182.0, STRIP.min.y + 37.0, 540.0, 38.0), 15.0, DUNE, false);
        c.paragraph(effect, rect(182.0, STRIP.min.y + 78.0, 540.0, 42.0), 16.0, CREAM, false);
    });
    scene.go_on(c, GO_ON, t!("continue"));
}

pub fn production(c: &mut Canvas, scene: Scene) {
    let (land, goods) = (scene.view.land(), scene.rules.goods_in_play());
    let estate = land.estate(scene.me);
    let was_idle = |&plot: &_| {
        scene
            .view
            .mule(Post::Working(plot))
            .and_then(|mule| mule.harvest)
            .is_some_and(|harvest| harvest.was_idle)
    };
    let (note, colour) = match land.owned_by(scene.me).filter(was_idle).count() {
        _ if scene.is_watching() => (t!("production-advice"), DUNE),
        0 if estate.mules.total() == 0 => (t!("production-no-mules"), ROSE),
        0 => (t!("production-advice"), DUNE),
        idle => (t!("production-idle", mules = idle), ROSE),
    };
    ground(c);
    let title = if scene.people.len() == 1 {
        t!("production-title")
    } else {
        t!("production-title-named", name = scene.name(scene.me))
    };
    c.text(title, STRIP.min + vec2(22.0, 28.0), 21.0, CREAM).fit(250.0);
    c.paragraph(&note, rect(38.0, STRIP.min.y + 46.0, 250.0, 70.0), 15.0, colour, false);
    let pitch = 420.0 / goods.len() as f32;
    for (index, &good) in goods.iter().enumerate() {
        let tile = rect(304.0 + pitch * index as f32, STRIP.min.y + 12.0, pitch - 8.0, 100.0);
        let made = (estate.output[good] as f32 * ease(progress(scene.age, 0.2, 1.3))).round();
        c.panel(tile, INK).corners(12.0);
        c.art(good_icon(good), tile.center() - vec2(0.0, 26.0)).scale(0.8);
        c.text(format!("+{made}"), tile.center() + vec2(0.0, 9.0), 24.0, CREAM).centre();
        c.text(words::good(good), tile.center() + vec2(0.0, 34.0), 14.0, good_colour(good)).centre();
    }
    scene.go_on(c, GO_ON, t!("continue"));
}
