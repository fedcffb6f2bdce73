//! Paints a tree of elements where the layout has placed them.

use std::slice::Iter;
use std::sync::Arc;

use bevy::color::Srgba;
use bevy::prelude::*;

use super::element::Element;
use crate::draw::Canvas;
use crate::geometry::SplitRect;
use crate::hotspot::Hotspot;
use crate::layout_solver::LayoutItem;
use crate::palette::*;
use crate::text_measure::TextMeasure;

/// Scrolled content may show this far beyond its frame, so that focus rings and shadows aren't clipped.
const CLIP_MARGIN: f32 = 5.0;

impl Canvas<'_> {
    /// Lays `root` out to fill `area`, and paints it.
    pub fn show(&mut self, area: Rect, root: Element) {
        let root = root.size(area.width(), area.height());
        let areas = self.solve(&root);
        self.paint_element(root, &mut areas.iter(), area.min, false);
    }

    /// Lays `root` out at this width, and paints it where `place` puts a box of its size. Returns that box.
    pub fn show_floating(&mut self, width: f32, root: Element, place: impl FnOnce(Vec2) -> Vec2) -> Rect {
        let root = root.width(width);
        let areas = self.solve(&root);
        let corner = place(areas[0].size());
        self.paint_element(root, &mut areas.iter(), corner, false);
        areas[0].translate(corner)
    }

    fn solve(&mut self, root: &Element) -> Arc<[Rect]> {
        let mut items = Vec::new();
        flatten(root, &mut items);
        self.solver.solve(&items, &mut self.fonts)
    }

    /// `is_spoken` is true if a parent has already given this element's text to a screen reader.
    fn paint_element(&mut self, element: Element, areas: &mut Iter<Rect>, origin: Vec2, is_spoken: bool) {
        let (opacity, outer_background) = (element.opacity, self.list.background);
        if element.fill.alpha > 0.0 {
            self.list.background = Some(element.fill);
        }
        match opacity {
            1.0.. => self.paint_opaque_element(element, areas, origin, is_spoken),
            _ => self.with_shift_and_fade(vec2(0.0, 14.0 * (1.0 - opacity)), opacity, |c| {
                c.paint_opaque_element(element, areas, origin, is_spoken)
            }),
        }
        self.list.background = outer_background;
    }

    fn paint_opaque_element(
        &mut self,
        mut element: Element,
        areas: &mut Iter<Rect>,
        origin: Vec2,
        is_spoken: bool,
    ) {
        let area = areas.next().expect("each element has an area").translate(origin);
        if let Some(id) = element.reveal_id {
            self.scroll_to_if_new(id, area);
        }
        let is_plain_text = element.text.is_some() && element.painter.is_none();
        let speaks =
            element.hotspot.is_some() || element.is_announced || element.label.is_some() || is_plain_text;
        let is_wanted = element.is_announced
            || (speaks && (!is_spoken || element.hotspot.is_some()) && self.list.is_described);
        let words = if is_wanted { element.spoken_text() } else { String::new() };
        if element.is_announced {
            self.announce_to_screen_reader(words.clone());
        }
        let mut face = area;
        match element.hotspot.take() {
            Some(hotspot) if hotspot.takes_focus => {
                face = self.paint_button_background(area, &hotspot.action, element.fill);
                self.push_hotspot(Hotspot { area, label: words, ..*hotspot });
            }
            hotspot => {
                if element.fill.alpha > 0.0 {
                    self.panel(area, element.fill).corner_radius(element.corner_radius);
                }
                match hotspot {
                    Some(hotspot) => _ = self.push_hotspot(Hotspot { area, label: words, ..*hotspot }),
                    None if is_spoken => {}
                    None => self.describe(area, words),
                }
            }
        }
        if let (width @ 0.1.., colour) = element.border {
            self.panel(face, Srgba::NONE).corner_radius(element.corner_radius).border(width, colour);
        }
        match (element.painter, element.text) {
            (Some(paint), _) => paint(self, face),
            (None, Some(text)) => {
                let length = |side: Val| if let Val::Px(length) = side { length } else { 0.0 };
                let padding = vec2(length(element.node.padding.left), length(element.node.padding.top));
                let room = Rect { min: face.min + padding, max: face.max - padding };
                self.paint_measured_text(text, room, element.text_colour, element.centres_text);
            }
            (None, None) => {}
        }

        let (origin, is_spoken) = (origin + face.min - area.min, is_spoken || speaks);
        let Some(key) = element.scroll_key else {
            for child in element.children {
                let room = face.inflate(1.5);
                if room.union(areas.as_slice()[0].translate(origin)) != room {
                    self.list.overflows.push(child.spoken_text());
                }
                self.paint_element(child, areas, origin, is_spoken);
            }
            return;
        };
        let (overflow, clip) =
            ((areas.as_slice()[0].size() - area.size()).max(Vec2::ZERO).floor(), area.inflate(CLIP_MARGIN));
        let mut scrolled = Vec2::ZERO;
        self.with_scrolling(key, clip, overflow, |c, offset| {
            scrolled = offset;
            element
                .children
                .into_iter()
                .for_each(|child| c.paint_element(child, areas, origin - offset, is_spoken));
        });
        self.fade_edges(clip, [scrolled.y > 0.0, scrolled.y < overflow.y]);
    }

    /// Fades a list into its background at the top and the bottom, where it has more to show.
    fn fade_edges(&mut self, area: Rect, has_more: [bool; 2]) {
        const BAND_HEIGHT: f32 = 3.0;
        const BAND_OPACITIES: [f32; 6] = [1.0, 0.9, 0.75, 0.55, 0.35, 0.15];
        let edges = [(area.min.y, 1.0), (area.max.y, -1.0)].into_iter().zip(has_more);
        let background = self.list.background.unwrap_or(INK);
        for ((y, inwards), _) in edges.filter(|&(_, has_more)| has_more) {
            for (index, opacity) in BAND_OPACITIES.into_iter().enumerate() {
                let [near, far] = [index, index + 1].map(|band| y + inwards * BAND_HEIGHT * band as f32);
                let band = Rect::new(area.min.x + CLIP_MARGIN, near, area.max.x - CLIP_MARGIN, far);
                self.panel(band, background.with_alpha(0.99 * opacity)).corner_radius(0.0);
            }
        }
    }

    fn paint_measured_text(&mut self, text: TextMeasure, room: Rect, colour: Srgba, is_centred: bool) {
        if text.wrap_size.is_some() {
            self.vertically_centred_paragraph(&text.text, room, text.size, colour, is_centred);
        } else if is_centred {
            self.text(text.text, room.center(), text.size, colour).align_centre().fit_width(room.width());
        } else {
            self.text(text.text, room.left_middle(), text.size, colour).fit_width(room.width());
        }
    }
}

fn flatten<'t>(element: &'t Element, items: &mut Vec<LayoutItem<'t>>) {
    let node = &*element.node;
    // Text in a box of a fixed height and a set width changes no layout, so a counting figure costs nothing there.
    let has_set_width = node.width != Val::Auto || node.flex_basis != Val::Auto;
    let text = element.text.as_ref().filter(|_| node.height == Val::Auto || !has_set_width);
    items.push(LayoutItem { node, text, child_count: element.children.len() });
    element.children.iter().for_each(|child| flatten(child, items));
}
