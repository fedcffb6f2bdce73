//! A mask, which weights each plot's chance of getting a peak or a deposit, from 0 (never) to 255.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::text_rows::{content_rows, grid_of_written_text, is_cell_separator};
use crate::grid::{Grid, PerPlot};

/// The default mask is blank, and weights all plots alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Mask(Option<PerPlot<u8>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MaskError {
    #[error("line {line}: a row is {columns} weights from 0 to 255")]
    TextRow { line: usize, columns: i32 },
    #[error("there are {found} rows, but there must be {wanted}")]
    RowCount { found: usize, wanted: usize },
}

impl Mask {
    pub fn new(weights: PerPlot<u8>) -> Self {
        Self(Some(weights))
    }

    /// Reads rows of weights that must have the size of `grid`. Blank text gives the blank mask.
    pub fn parse(text: &str, grid: Grid) -> Result<Self, MaskError> {
        let (rows, columns, mut weights) = (content_rows(text), grid.columns(), Vec::new());
        for row in &rows {
            let cells: Result<Vec<u8>, _> =
                row.text.split(is_cell_separator).filter(|cell| !cell.is_empty()).map(str::parse).collect();
            let cells = cells.ok().filter(|cells| cells.len() == columns as usize);
            weights.extend(cells.ok_or(MaskError::TextRow { line: row.line, columns })?);
        }
        match (rows.len(), grid.rows() as usize) {
            (0, _) => Ok(Self(None)),
            (found, wanted) if found != wanted => Err(MaskError::RowCount { found, wanted }),
            _ => Ok(Self::new(PerPlot::new(grid, |plot| weights[plot.index()]))),
        }
    }

    /// Returns `None` for the blank mask, which suits any size.
    pub fn grid(&self) -> Option<Grid> {
        self.0.as_ref().map(PerPlot::grid)
    }

    pub(crate) fn weights(&self, grid: Grid) -> PerPlot<i32> {
        PerPlot::new(grid, |plot| self.0.as_ref().map_or(1, |weights| weights[plot].into()))
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(weights) = &self.0 else { return Ok(()) };
        weights.grid().plots().try_for_each(|plot| {
            write!(f, "{:3}{}", weights[plot], if plot.shifted(0, 1).is_none() { '\n' } else { ' ' })
        })
    }
}

/// Reads what `Display` writes, and takes the size from the text.
impl TryFrom<String> for Mask {
    type Error = MaskError;
    fn try_from(text: String) -> Result<Self, MaskError> {
        Self::parse(&text, grid_of_written_text(&text))
    }
}

impl From<Mask> for String {
    fn from(mask: Mask) -> String {
        mask.to_string()
    }
}
