//! Finds what a player would see as broken in a painted frame, so that every screen can be checked at every size.

use bevy::prelude::*;
use faracre_scene::MAP_SCROLL_KEY;
use faracre_ui::layout::{Viewport, rect_centred_on};
use faracre_ui::{DeviceKind, DeviceState, DrawList, Focus, Hotspot, MIN_TARGET_SIZE, PlacedShape, Shape};

/// Lengths may be wrong by this much, since layouts have fractions.
const TOLERANCE: f32 = 0.6;
/// Only these areas are meant to scroll sideways.
const SIDEWAYS_SCROLL_KEYS: [&str; 4] = [MAP_SCROLL_KEY, "rivals", "prices", "topics"];

/// Lists text that is cut, runs off the screen or overlaps other text, boxes that stick out of their parents, and
/// buttons that overlap or are too small for a finger.
pub fn layout_faults(world: &World) -> Vec<String> {
    let screen = Rect { min: Vec2::ZERO, max: world.resource::<Viewport>().size }.inflate(TOLERANCE);
    let (list, focus) = (world.resource::<DrawList>(), world.resource::<Focus>());
    let mut faults = text_faults(list, screen);
    faults.extend(list.overflows.iter().map(|text| format!("sticks out: {text}")));
    faults.extend(hotspot_faults(
        focus,
        screen,
        world.resource::<DeviceState>().device == DeviceKind::Finger,
    ));
    for scroll in focus.scroll_areas.uncovered_areas() {
        let is_too_wide = scroll.overflow.x > 0.0 && !SIDEWAYS_SCROLL_KEYS.contains(&scroll.key);
        faults.extend(is_too_wide.then(|| format!("too wide: {}", scroll.key)));
        faults.extend(
            (scroll.area.size().min_element() < MIN_TARGET_SIZE)
                .then(|| format!("no room: {} has {}", scroll.key, scroll.area.size())),
        );
    }
    faults
}

fn text_faults(list: &DrawList, screen: Rect) -> Vec<String> {
    let (mut faults, mut labels) = (Vec::new(), Vec::<(Rect, &str, Option<Rect>, bool)>::new());
    let clipped = |area: Rect, clip: Option<Rect>| clip.map_or(area, |clip| clip.intersect(area));
    for &PlacedShape { at, scale, alpha, clip, ref shape } in
        list.shapes.iter().filter(|placed| placed.alpha > 0.5)
    {
        match shape {
            // A dialog or a tooltip hides the text beneath it on purpose.
            Shape::Panel(panel) if panel.colour.alpha * alpha >= 0.2 && panel.angle == 0.0 => {
                let cover = clipped(Rect::from_center_size(at, panel.size * scale), clip);
                labels.retain(|&(area, _, clip, is_cut)| {
                    cover.intersect(clipped(area, clip)).is_empty() || (is_cut && cover.union(area) != cover)
                });
            }
            Shape::Label(label) if !label.text.is_empty() => {
                let size = vec2(label.width(), label.size * 0.8) * scale;
                let area =
                    rect_centred_on(at + vec2(size.x * (0.5 - label.pivot), 0.0), size.x - 1.0, size.y);
                labels.push((area, &label.text, clip, label.is_cut));
            }
            _ => {}
        }
    }
    for (index, &(area, text, clip, is_cut)) in labels.iter().enumerate() {
        faults.extend(is_cut.then(|| format!("cut: {text}")));
        faults.extend(
            (clip.is_none() && screen.union(area) != screen).then(|| format!("off the screen: {text}")),
        );
        // Two lines of one list are compared even while they are scrolled out of sight.
        let touches =
            |&&(other, _, other_clip, _): &&(Rect, &str, Option<Rect>, bool)| match clip == other_clip {
                true => !other.intersect(area).is_empty(),
                false => !clipped(other, other_clip).intersect(clipped(area, clip)).is_empty(),
            };
        faults.extend(
            labels[..index].iter().filter(touches).map(|(_, other, ..)| format!("overlap: {other} / {text}")),
        );
    }
    faults
}

fn hotspot_faults(focus: &Focus, screen: Rect, is_touch: bool) -> Vec<String> {
    let targets: Vec<&Hotspot> =
        focus.hotspots.iter().filter(|spot| !spot.is_draggable && !spot.area.is_empty()).collect();
    let mut faults = Vec::new();
    for (index, spot) in targets.iter().enumerate() {
        let is_small = is_touch && spot.area.size().min_element() < MIN_TARGET_SIZE - TOLERANCE;
        faults.extend(is_small.then(|| format!("too small: {:?}", spot.action)));
        faults.extend(
            (spot.clip.is_none() && screen.union(spot.area) != screen)
                .then(|| format!("off the screen: {:?}", spot.action)),
        );
        let touches = |other: &&&Hotspot| {
            spot.takes_focus
                && other.takes_focus
                && other.visible_area().intersect(spot.visible_area()).size().min_element() > TOLERANCE
        };
        faults.extend(
            targets[..index]
                .iter()
                .filter(touches)
                .map(|other| format!("overlap: {:?} / {:?}", other.action, spot.action)),
        );
    }
    faults
}
