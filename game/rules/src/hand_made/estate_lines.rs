//! Reads and writes the lines of a map that place each seat's starting estate, such as `estate B2 C2`.

use super::text_rows::{TextRow, is_cell_separator};
use crate::grid::{Grid, PlotId};

const KEYWORD: &str = "estate";

pub(super) fn is_estate_line(row: &TextRow) -> bool {
    row.text
        .split(is_cell_separator)
        .next()
        .is_some_and(|word| word.trim_end_matches(':').eq_ignore_ascii_case(KEYWORD))
}

/// Plots are named as a spreadsheet names its cells. The error is the first word that names no plot.
pub(super) fn read_estate_line<'a>(row: &TextRow<'a>, grid: Grid) -> Result<Vec<PlotId>, &'a str> {
    let plot_named = |name: &str| {
        let (letter, digits) = name.split_at_checked(1)?;
        let column = i32::from(letter.as_bytes()[0].to_ascii_uppercase()) - i32::from(b'A');
        grid.at(i32::from(digits.parse::<u8>().ok()?) - 1, column)
    };
    let names = row.text.split(is_cell_separator).filter(|name| !name.is_empty()).skip(1);
    names.map(|name| plot_named(name).ok_or(name)).collect()
}

pub(super) fn estate_line(plots: &[PlotId]) -> String {
    plots.iter().fold(KEYWORD.into(), |line, &plot| format!("{line} {}", cell_name(plot)))
}

/// Names a plot as a spreadsheet names a cell.
pub fn cell_name(plot: PlotId) -> String {
    format!("{}{}", char::from(b'A' + plot.column() as u8), plot.row() + 1)
}
