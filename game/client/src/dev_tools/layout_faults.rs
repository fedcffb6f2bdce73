//! Finds what a player would see as broken in a painted frame, so that every screen can be checked in every language.

use bevy::prelude::*;
use faracre_ui::{DrawList, Focus, Layout, PlacedShape, Shape, around};

/// The least that a finger can hit.
const FINGER: f32 = 43.5;

/// Text that is cut, runs off the board or runs into other text; and buttons too small for a phone.
pub fn layout_faults(world: &World) -> Vec<String> {
    let layout = *world.resource::<Layout>();
    let board = Rect { min: Vec2::ZERO, max: layout.size() };
    let (mut faults, mut seen) = (Vec::new(), Vec::<(Rect, &str, bool)>::new());
    for PlacedShape { at, scale, alpha, shape } in
        world.resource::<DrawList>().shapes.iter().filter(|placed| placed.alpha > 0.5)
    {
        match shape {
            Shape::Panel(panel) if panel.colour.alpha * alpha > 0.3 && panel.angle == 0.0 => {
                let cover = Rect::from_center_size(*at, panel.size * *scale);
                seen.retain(|(area, ..)| cover.intersect(*area).is_empty());
            }
            Shape::Label(label) if !label.text.is_empty() => {
                let size = vec2(label.width(), label.size * 0.8) * *scale;
                let area = around(*at + vec2(size.x * (0.5 - label.pivot), 0.0), size.x - 1.0, size.y);
                seen.push((area, &label.text, label.is_cut));
            }
            _ => {}
        }
    }
    for (index, &(area, text, is_cut)) in seen.iter().enumerate() {
        faults.extend(is_cut.then(|| format!("cut: {text}")));
        faults.extend((board.union(area) != board).then(|| format!("off the board: {text}")));
        let touching = seen[..index].iter().filter(|(other, ..)| !other.intersect(area).is_empty());
        faults.extend(touching.map(|(_, other, _)| format!("overlap: {other} / {text}")));
    }
    let is_small = |size: Vec2| layout == Layout::Compact && (0.1..FINGER).contains(&size.min_element());
    let small = world
        .resource::<Focus>()
        .hotspots
        .iter()
        .filter(|spot| !spot.is_draggable && is_small(spot.area.size()));
    faults.extend(small.map(|spot| format!("too small: {:?}", spot.action)));
    faults
}
