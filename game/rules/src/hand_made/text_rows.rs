//! Splits the text of a map or a mask into rows.

use crate::grid::Grid;

pub(super) struct TextRow<'a> {
    /// The line's number in the text, from 1.
    pub line: usize,
    pub text: &'a str,
}

/// Returns the lines that hold more than a comment.
pub(super) fn content_rows(text: &str) -> Vec<TextRow<'_>> {
    let lines = text.trim_start_matches('\u{feff}').split(if text.contains('\n') { '\n' } else { '\r' });
    let bare = lines.map(|line| line.split('#').next().unwrap_or_default().trim_matches(is_cell_separator));
    (1..).zip(bare).filter(|(_, text)| !text.is_empty()).map(|(line, text)| TextRow { line, text }).collect()
}

/// Spaces separate cells, and so does what a spreadsheet puts between and around them.
pub(super) fn is_cell_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

/// Measures a map or a mask that the program wrote, in which spaces part the cells and a blank line ends a block.
/// Any other text is taken to have the standard size.
pub(super) fn grid_of_written_text(text: &str) -> Grid {
    let rows = text.lines().take_while(|row| !row.is_empty()).count();
    let columns = text.lines().next().map_or(0, |row| row.split_whitespace().count());
    Grid::new(rows as i32, columns as i32).unwrap_or(Grid::STANDARD)
}
