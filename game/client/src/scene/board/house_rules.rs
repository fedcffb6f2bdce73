//! At the landing: the planet's code, and how the game's rules differ from their preset.

use bevy::prelude::*;
use faracre_rules::planet::PlanetCode;
use faracre_rules::{Clocks, Difference, Rules};

use super::{MAP, map_zoom};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, Split};
use crate::scene::Scene;

/// In the menus' words if it is one of their options, and otherwise in a rule file's.
fn describe(rules: &Rules, change: &Difference) -> String {
    let is_set_to = |clocks: &Clocks| rules.clone().with_clocks(*clocks) == *rules;
    let clocks = [Clocks::Leisurely, Clocks::Relaxed].into_iter().find(is_set_to);
    match (change.key.as_str(), clocks) {
        ("simultaneous", _) if rules.simultaneous => t!("develop-at-once"),
        ("simultaneous", _) => t!("develop-in-turn"),
        ("auction_pace" | "turn_pace" | "time.still_divisor", Some(clocks)) => {
            t!(format!("clocks-{}", clocks.key()))
        }
        _ => format!("{}: {} ({})", change.key, change.value, change.preset),
    }
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Some(differences) = &scene.show.differences else { return };
    let (code, (pitch, size, most)) =
        (PlanetCode::of(scene.rules), c.pick((26.0, 16.0, 12), (18.0, 12.0, 9)));
    // The code stands for all the planet's keys.
    let changes =
        differences.changes.iter().filter(|change| code.is_none() || !change.key.starts_with("planet."));
    let mut lines = Vec::from_iter(code.map(|code| t!("planet-code", code = code.to_string())));
    lines.extend(scene.rules.planet.is_known().then(|| t!("planet-known")));
    for change in changes {
        let line = describe(scene.rules, change);
        lines.extend((!lines.contains(&line)).then_some(line));
    }
    if lines.is_empty() {
        return;
    }
    if lines.len() > most {
        let more = t!("rules-more", count = lines.len() - most + 1);
        lines.splice(most - 1.., [more]);
    }
    lines.insert(0, t!("rules-differ", level = t!(format!("level-{}", differences.preset))));
    let mut corner = map_zoom(c).area(MAP).inflate(-8.0).cut_left(c.pick(380.0, 220.0), 0.0);
    let card = corner.cut_bottom(pitch * lines.len() as f32 + 16.0, 0.0);
    c.panel(card, INK);
    for (index, (line, row)) in lines.iter().zip(card.inflate(-8.0).rows(lines.len(), 0.0)).enumerate() {
        c.announce(line);
        c.text(line, row.left() + vec2(4.0, 0.0), size, if index == 0 { GOLD } else { CREAM })
            .fit(row.width() - 8.0);
    }
}
