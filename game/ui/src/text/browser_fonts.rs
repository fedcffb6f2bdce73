//! Measures text that the built-in font lacks, in the browser's own fonts.

pub fn width_in_ems(text: &str) -> f32 {
    faracre_platform::browser::page::text_width_in_ems(text)
}
