//! A mask: a weight for each plot, from 0 (never) to 255 (most), written as five rows of nine numbers.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::map::{is_gap, rows_of};
use super::{COLUMNS, PerPlot, PlotId, ROWS};

/// Blank text is no mask, which weighs all plots alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Mask(Option<PerPlot<u8>>);

impl Mask {
    pub fn new(weights: PerPlot<u8>) -> Self {
        Self(Some(weights))
    }

    pub(super) fn weights(&self) -> PerPlot<i32> {
        PerPlot::from_fn(|plot| self.0.as_ref().map_or(1, |weights| weights[plot].into()))
    }
}

impl FromStr for Mask {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let mut weights = Vec::new();
        let rows = rows_of(text);
        for &(line, row) in &rows {
            let cells: Result<Vec<u8>, _> =
                row.split(is_gap).filter(|cell| !cell.is_empty()).map(str::parse).collect();
            let cells = cells.ok().filter(|cells| cells.len() == COLUMNS as usize);
            weights.extend(
                cells.ok_or_else(|| format!("line {line}: a row is {COLUMNS} weights from 0 to 255"))?,
            );
        }
        match rows.len() as i32 {
            0 => Ok(Self(None)),
            ROWS => Ok(Self::new(PerPlot::from_fn(|plot| weights[plot.index()]))),
            found => Err(format!("there are {found} rows, but there must be {ROWS}")),
        }
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(weights) = &self.0 else { return Ok(()) };
        PlotId::all().try_for_each(|plot| {
            write!(f, "{:3}{}", weights[plot], if plot.column() == COLUMNS - 1 { '\n' } else { ' ' })
        })
    }
}

impl TryFrom<String> for Mask {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Mask> for String {
    fn from(mask: Mask) -> String {
        mask.to_string()
    }
}
