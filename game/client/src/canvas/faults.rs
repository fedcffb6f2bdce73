//! Finds what a player would see as broken in a painted frame, so that every screen can be checked in every language.

use bevy::prelude::*;

use super::marks::{Mark, Shape};
use super::{Canvas, around};

/// The least that a finger can hit.
const FINGER: f32 = 43.5;

impl Canvas {
    #[cfg(test)]
    pub fn shows(&self, text: &str) -> bool {
        self.marks.iter().any(|mark| matches!(&mark.shape, Shape::Label(label) if label.text.contains(text)))
    }

    /// Text that is cut, runs off the board or runs into other text; and buttons too small for a phone.
    pub fn faults(&self) -> Vec<String> {
        let (mut faults, mut seen) = (Vec::new(), Vec::<(Rect, &str, bool)>::new());
        for Mark { at, scale, alpha, shape } in self.marks.iter().filter(|mark| mark.alpha > 0.5) {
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
            faults
                .extend((self.board().union(area) != self.board()).then(|| format!("off the board: {text}")));
            let touching = seen[..index].iter().filter(|(other, ..)| !other.intersect(area).is_empty());
            faults.extend(touching.map(|(_, other, _)| format!("overlap: {other} / {text}")));
        }
        let is_small = |size: Vec2| self.is_compact() && (0.1..FINGER).contains(&size.min_element());
        let small = self.hotspots.iter().filter(|spot| !spot.is_draggable && is_small(spot.area.size()));
        faults.extend(small.map(|spot| format!("too small: {:?}", spot.command)));
        faults
    }
}
