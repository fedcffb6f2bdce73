//! Finds what a player would see as broken in a painted frame, so that every screen can be checked in every language.

use bevy::prelude::*;
use faracre_ui::{DrawList, Focus, Layout, PlacedShape, Shape, rect_centred_on};

/// A finger can't reliably hit a button that is smaller than this.
const MIN_TOUCH_SIZE: f32 = 43.5;

/// Lists text that is cut, runs off the screen or overlaps other text, and buttons that are too small on a phone.
pub fn layout_faults(world: &World) -> Vec<String> {
    let layout = *world.resource::<Layout>();
    let board = Rect { min: Vec2::ZERO, max: layout.board_size() };
    let (mut faults, mut visible_labels) = (Vec::new(), Vec::<(Rect, &str, bool)>::new());
    for PlacedShape { at, scale, alpha, shape } in
        world.resource::<DrawList>().shapes.iter().filter(|placed| placed.alpha > 0.5)
    {
        match shape {
            Shape::Panel(panel) if panel.colour.alpha * alpha > 0.3 && panel.angle == 0.0 => {
                let cover = Rect::from_center_size(*at, panel.size * *scale);
                visible_labels.retain(|(area, ..)| cover.intersect(*area).is_empty());
            }
            Shape::Label(label) if !label.text.is_empty() => {
                let size = vec2(label.width(), label.size * 0.8) * *scale;
                let area =
                    rect_centred_on(*at + vec2(size.x * (0.5 - label.pivot), 0.0), size.x - 1.0, size.y);
                visible_labels.push((area, &label.text, label.is_cut));
            }
            _ => {}
        }
    }
    for (index, &(area, text, is_cut)) in visible_labels.iter().enumerate() {
        faults.extend(is_cut.then(|| format!("cut: {text}")));
        faults.extend((board.union(area) != board).then(|| format!("off the board: {text}")));
        let touching = visible_labels[..index].iter().filter(|(other, ..)| !other.intersect(area).is_empty());
        faults.extend(touching.map(|(_, other, _)| format!("overlap: {other} / {text}")));
    }
    let is_small =
        |size: Vec2| layout == Layout::Compact && (0.1..MIN_TOUCH_SIZE).contains(&size.min_element());
    let small = world
        .resource::<Focus>()
        .hotspots
        .iter()
        .filter(|spot| !spot.is_draggable && is_small(spot.area.size()));
    faults.extend(small.map(|spot| format!("too small: {:?}", spot.action)));
    faults
}
