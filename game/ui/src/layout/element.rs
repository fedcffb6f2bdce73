//! Defines the tree that a screen is described with, and the functions that build it.

use std::borrow::Cow;

use bevy::color::Srgba;
use bevy::prelude::*;

use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::hotspot::{Hotspot, MIN_TARGET_SIZE};
use crate::palette::*;
use crate::text_measure::TextMeasure;

/// Paints an element once its area is known.
pub(super) type Painter<'a> = Box<dyn FnOnce(&mut Canvas, Rect) + 'a>;

/// Describes one box of a layout, and what is painted in it.
#[must_use]
pub struct Element<'a> {
    pub(super) node: Box<Node>,
    pub(super) text: Option<TextMeasure>,
    pub(super) text_colour: Srgba,
    pub(super) centres_text: bool,
    /// Holds what a screen reader calls this element, in place of the text inside it.
    pub(super) label: Option<String>,
    /// A screen reader reads the element out when it appears or changes.
    pub(super) is_announced: bool,
    pub(super) fill: Srgba,
    pub(super) border: (f32, Srgba),
    pub(super) corner_radius: f32,
    pub(super) painter: Option<Painter<'a>>,
    pub(super) hotspot: Option<Box<Hotspot>>,
    pub(super) scroll_key: Option<&'static str>,
    pub(super) reveal_id: Option<&'static str>,
    pub(super) opacity: f32,
    pub(super) children: Vec<Element<'a>>,
}

/// Places its children side by side, centred vertically.
pub fn row<'a>() -> Element<'a> {
    Element::new(Node { align_items: AlignItems::Center, ..default() }).gap(Element::USUAL_GAP)
}

/// Stacks its children, each as wide as itself.
pub fn column<'a>() -> Element<'a> {
    Element::new(Node { flex_direction: FlexDirection::Column, ..default() }).gap(Element::USUAL_GAP)
}

/// Places its children in as many equal columns as fit, each at least `min_width` wide.
pub fn grid<'a>(min_width: f32) -> Element<'a> {
    grid_of(GridTrackRepetition::AutoFit, min_width)
}

/// Places its children in this many equal columns, and starts a new row when those are full.
pub fn equal_columns<'a>(count: usize) -> Element<'a> {
    grid_of(GridTrackRepetition::Count(count.max(1) as u16), 0.0)
}

fn grid_of<'a>(repetition: GridTrackRepetition, min_width: f32) -> Element<'a> {
    let (min, max) = (MinTrackSizingFunction::Px(min_width), MaxTrackSizingFunction::Fraction(1.0));
    let grid_template_columns = RepeatedGridTrack::minmax(repetition, min, max);
    // A row is never shorter than its content, even where an item allows that.
    let grid_auto_rows = GridTrack::minmax(MinTrackSizingFunction::MinContent, MaxTrackSizingFunction::Auto);
    Element::new(Node { display: Display::Grid, grid_template_columns, grid_auto_rows, ..default() })
        .gap(Element::USUAL_GAP)
}

/// Takes up the room that its neighbours leave.
pub fn spacer<'a>() -> Element<'a> {
    column().grow()
}

/// Shows text that wraps. It shrinks a little if its box has a fixed height.
pub fn paragraph<'a>(text: impl Into<String>, size: f32, colour: Srgba) -> Element<'a> {
    let text = TextMeasure { text: text.into(), size, wrap_size: Some(size) };
    Element { text: Some(text), text_colour: colour, ..Element::new(default()) }
}

/// Shows text that stays on one line, and shrinks to fit its width.
pub fn line<'a>(text: impl Into<String>, size: f32, colour: Srgba) -> Element<'a> {
    let text = TextMeasure { text: text.into(), size, wrap_size: None };
    Element { text: Some(text), text_colour: colour, ..Element::new(default()) }
}

/// Runs `paint` with the element's area. It has no size until it is given one.
pub fn drawing<'a>(paint: impl FnOnce(&mut Canvas, Rect) + 'a) -> Element<'a> {
    column().painted_by(paint)
}

/// Shows a picture that is anchored at its centre, in a square with this side.
pub fn picture<'a>(name: impl Into<Cow<'static, str>>, side: f32, scale: f32, tint: Srgba) -> Element<'a> {
    let name = name.into();
    drawing(move |c, area| _ = c.picture(name, area.center()).raster_scale(scale).tint(tint)).size(side, side)
}

/// Scrolls `content` when it has too little room. No two that are on screen together may share a key.
pub fn scrolling<'a>(key: &'static str, mut content: Element<'a>) -> Element<'a> {
    (content.node.flex_grow, content.node.flex_shrink) = (1.0, 0.0);
    let mut frame = Element { scroll_key: Some(key), ..column() }.child(content);
    (frame.node.overflow, frame.node.min_width, frame.node.min_height) = (Overflow::scroll(), px(0), px(0));
    frame
}

impl<'a> Element<'a> {
    const USUAL_GAP: f32 = 8.0;

    fn new(node: Node) -> Self {
        Self {
            node: Box::new(node),
            text: None,
            text_colour: CREAM,
            centres_text: false,
            label: None,
            is_announced: false,
            fill: Srgba::NONE,
            border: (0.0, Srgba::NONE),
            corner_radius: 14.0,
            painter: None,
            hotspot: None,
            scroll_key: None,
            reveal_id: None,
            opacity: 1.0,
            children: Vec::new(),
        }
    }

    pub fn child(mut self, child: impl Into<Element<'a>>) -> Self {
        self.children.push(child.into());
        self
    }

    /// Adds each of these children. An `Option` adds one or none.
    pub fn children(mut self, children: impl IntoIterator<Item: Into<Element<'a>>>) -> Self {
        self.children.extend(children.into_iter().map(Into::into));
        self
    }

    /// Changes any part of the style that has no method of its own.
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn padding(self, horizontal: f32, vertical: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(horizontal), px(vertical)))
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| (node.width, node.min_width, node.flex_shrink) = (px(width), px(width), 0.0))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| (node.height, node.min_height) = (px(height), px(height)))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    pub fn min_height(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }

    /// Takes an equal share of the room that its neighbours leave, whatever its content needs.
    pub fn grow(self) -> Self {
        self.style(|node| {
            (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0));
            node.min_height = if node.min_height == Val::Auto { px(0) } else { node.min_height };
        })
    }

    /// Starts from this length, and then shares the spare room. In a wrapping row, it wraps if it can't have it.
    pub fn grow_from(self, basis: f32) -> Self {
        self.style(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(basis), px(0)))
    }

    /// Starts from the size of its content, and then shares the spare room.
    pub fn expand(self) -> Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    /// Keeps the size of its content, however little room there is.
    pub fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    /// Becomes as tall as the row that it is in.
    pub fn stretch(self) -> Self {
        self.style(|node| node.align_self = AlignSelf::Stretch)
    }

    /// Makes every child of a row as tall as the row.
    pub fn stretch_children(self) -> Self {
        self.style(|node| node.align_items = AlignItems::Stretch)
    }

    /// Starts a new line when a row is full.
    pub fn wrap(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Fills its parent's width up to this limit, and stands in the middle beyond it.
    pub fn centred_up_to(self, max_width: f32) -> Self {
        // A maximum width would do the same, but Bevy's layout ignores one when it measures a text's height.
        let min_height = self.node.min_height;
        let content = self
            .style(|node| (node.flex_grow, node.flex_basis, node.min_width) = (0.0, px(max_width), px(0)));
        row().centred().stretch_children().style(|node| node.min_height = min_height).child(content)
    }

    /// Centres a text's lines, or gathers a row's or a column's children in its middle.
    pub fn centred(mut self) -> Self {
        self.centres_text = true;
        self.style(|node| node.justify_content = JustifyContent::Center)
    }

    /// Keeps to the width of its content, in the middle of a column.
    pub fn in_middle(self) -> Self {
        self.style(|node| (node.align_self, node.max_width) = (AlignSelf::Center, percent(100)))
    }

    pub fn fill(self, fill: Srgba) -> Self {
        Self { fill, ..self }
    }

    /// Gives the element a background, with the usual padding.
    pub fn panel(self, fill: Srgba) -> Self {
        self.fill(fill).padding(12.0, 8.0)
    }

    pub fn border(self, width: f32, colour: Srgba) -> Self {
        Self { border: (width, colour), ..self }
    }

    pub fn corner_radius(self, corner_radius: f32) -> Self {
        Self { corner_radius, ..self }
    }

    /// Paints over the element's background and beneath its children. It replaces the painting of a text.
    pub fn painted_by(self, paint: impl FnOnce(&mut Canvas, Rect) + 'a) -> Self {
        Self { painter: Some(Box::new(paint)), ..self }
    }

    /// Fades the element in as `opacity` rises to 1, and lifts it into place.
    pub fn fading_in(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Scrolls the element into view when it first appears. No two that are on screen together may share an id.
    pub fn revealed_when_new(self, id: &'static str) -> Self {
        Self { reveal_id: Some(id), ..self }
    }

    /// Has a screen reader say the element's text when it appears or changes.
    pub fn announced(self) -> Self {
        Self { is_announced: true, ..self }
    }

    /// Gives a screen reader these words in place of the text inside the element.
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    /// Makes the whole element pressable in a game, where the arrow keys don't move a focus.
    pub fn pressable(self, action: impl Into<AnyAction>) -> Self {
        Self { hotspot: Some(Box::new(Hotspot::new(Rect::EMPTY, action.into()))), ..self }
    }

    /// Makes the whole element a menu's button, with its fill as the button's colour.
    pub fn menu_item(self, action: impl Into<AnyAction>, is_chosen: Option<bool>) -> Self {
        let hotspot = Hotspot { takes_focus: true, is_chosen, ..Hotspot::new(Rect::EMPTY, action.into()) };
        Self { hotspot: Some(Box::new(hotspot)), ..self.min_height(MIN_TARGET_SIZE) }
    }

    /// Measures the text's height at a smaller size, for a button whose label shrinks before it grows taller.
    pub(crate) fn wrapping_at(mut self, size: f32) -> Self {
        self.text.iter_mut().for_each(|text| text.wrap_size = Some(size));
        self
    }

    /// Joins all the text inside the element, for a screen reader.
    pub(super) fn spoken_text(&self) -> String {
        let own = self.text.iter().map(|text| text.text.clone());
        let parts = own.chain(self.children.iter().map(Self::spoken_text)).filter(|part| !part.is_empty());
        let join = |text: String, part: String| match text.ends_with(['.', '!', '?', ':']) {
            true => format!("{text} {part}"),
            false => format!("{text}. {part}"),
        };
        self.label.clone().or_else(|| parts.reduce(join)).unwrap_or_default()
    }
}
