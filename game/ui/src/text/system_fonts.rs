//! Measures text that the built-in font lacks, in the system's fonts that Bevy falls back to.

use std::cell::RefCell;

use parley::{FontContext, LayoutContext, StyleProperty};

use super::typeface::{FONT_FAMILY, register_built_in_font};

thread_local! {
    static CONTEXTS: RefCell<(FontContext, LayoutContext<()>)> = {
        let mut fonts = FontContext::new();
        register_built_in_font(&mut fonts);
        RefCell::new((fonts, LayoutContext::new()))
    };
}

pub fn width_in_ems(text: &str) -> f32 {
    const SIZE: f32 = 100.0;
    CONTEXTS.with_borrow_mut(|(fonts, layouts)| {
        let mut builder = layouts.ranged_builder(fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(parley::FontFamily::named(FONT_FAMILY)));
        builder.push_default(StyleProperty::FontWeight(parley::FontWeight::BOLD));
        builder.push_default(StyleProperty::FontSize(SIZE));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout.full_width() / SIZE
    })
}
