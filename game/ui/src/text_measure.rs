//! Tells the layout how much room a text needs.

use bevy::prelude::*;
use bevy::ui::{AvailableSpace, Measure, MeasureArgs};

use crate::text::{MIN_TEXT_SIZE, line_height, paragraph_height, text_width};

#[derive(Clone, PartialEq)]
pub struct TextMeasure {
    pub text: String,
    pub size: f32,
    /// The text's height is measured at this size. It is `None` for text that doesn't wrap.
    pub wrap_size: Option<f32>,
}

impl Measure for TextMeasure {
    fn measure(&mut self, arguments: MeasureArgs) -> Vec2 {
        /// A longer word is broken, so that it can't push its panel off the screen.
        const MAX_UNBROKEN_WIDTH: f32 = 130.0;
        let widest = text_width(&self.text, self.size).ceil() + 1.0;
        let narrowest = || {
            let (size, is_break) = (self.wrap_size.unwrap_or(MIN_TEXT_SIZE), |letter| letter == ' ');
            let words = self.text.split(|letter| self.wrap_size.is_some() && is_break(letter));
            words.map(|word| text_width(word, size).ceil() + 1.0).fold(0.0, f32::max).min(MAX_UNBROKEN_WIDTH)
        };
        // The room on offer is the element's own width less its padding, once that width is settled.
        let width = match arguments.available_width {
            AvailableSpace::Definite(room) if arguments.known_width.is_some() => room,
            AvailableSpace::Definite(room) => widest.min(room.max(narrowest())),
            AvailableSpace::MinContent => narrowest(),
            AvailableSpace::MaxContent => widest,
        };
        let height = match self.wrap_size {
            Some(size) if width < widest => paragraph_height(&self.text, size, width),
            _ => line_height(self.size),
        };
        vec2(width, height)
    }
}
