//! A hand-made map: five rows of peaks and landmarks, and perhaps five of Crystite grades.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::landmarks::{nearer_first, suits_a_tunnel};
use super::{COLUMNS, Landmarks, Layout, Peak, PerPlot, PlotId, ROWS};
use crate::ruleset::Planet;

const LAKE: char = 'L';
const STORM: char = 'S';
const TUNNELS: [char; Landmarks::MOST_TUNNELS] = ['A', 'B'];

/// Blank text is no map, which leaves everything to the generator.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Map {
    peaks: Option<PerPlot<u8>>,
    grades: Option<PerPlot<u8>>,
    landmarks: Landmarks,
}

impl Map {
    pub fn peaks(&self) -> Option<PerPlot<u8>> {
        self.peaks
    }

    pub fn grades(&self) -> Option<PerPlot<u8>> {
        self.grades
    }

    pub fn landmarks(&self) -> &Landmarks {
        &self.landmarks
    }

    fn letter_at(&self, plot: PlotId) -> Option<char> {
        let Landmarks { lakes, mouths, storms } = &self.landmarks;
        let mouth = mouths.iter().position(|&mouth| mouth == plot).map(|nth| TUNNELS[nth / 2]);
        mouth.or(lakes.contains(&plot).then_some(LAKE)).or(storms.contains(&plot).then_some(STORM))
    }
}

/// The lines that hold more than a comment, each with its number.
pub(super) fn rows_of(text: &str) -> Vec<(usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').split(if text.contains('\n') { '\n' } else { '\r' });
    let bare = lines.map(|line| line.split('#').next().unwrap_or_default().trim_matches(is_gap));
    (1..).zip(bare).filter(|(_, row)| !row.is_empty()).collect()
}

/// Spaces, or what a spreadsheet puts between cells and round them.
pub(super) fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

impl FromStr for Map {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let rows = rows_of(text);
        let mut blocks = rows.chunks(ROWS as usize);
        let peaks = blocks.next().map(|rows| block(rows, peaks_at)).transpose()?;
        let landmarks = landmarks_in(&rows[..rows.len().min(ROWS as usize)])?;
        let grades = blocks.next().map(|rows| block(rows, grade_at)).transpose()?;
        match blocks.next() {
            Some([(line, _), ..]) => {
                Err(format!("line {line}: a map ends after {ROWS} rows of peaks and {ROWS} of grades"))
            }
            _ => Ok(Self { peaks, grades, landmarks }),
        }
    }
}

fn block(
    rows: &[(usize, &str)],
    read: fn(PlotId, char) -> Result<u8, String>,
) -> Result<PerPlot<u8>, String> {
    let mut values = PerPlot::default();
    for (row, &(line, text)) in (0..).zip(rows) {
        let cells: Vec<_> = text.chars().filter(|&character| !is_gap(character)).collect();
        if cells.len() != COLUMNS as usize {
            return Err(format!("line {line}: a row has {COLUMNS} plots, not {}", cells.len()));
        }
        for (plot, cell) in PlotId::all().filter(|plot| plot.row() == row).zip(cells) {
            values[plot] = read(plot, cell.to_ascii_uppercase()).map_err(|wanted| {
                format!("line {line}: plot {} of the row is {cell:?}, but {wanted}", plot.column() + 1)
            })?;
        }
    }
    match rows {
        [.., (line, _)] if rows.len() < ROWS as usize => {
            Err(format!("line {line}: the rows end after {}, but there must be {ROWS}", rows.len()))
        }
        _ => Ok(values),
    }
}

/// The rows must have been read as a block.
fn landmarks_in(rows: &[(usize, &str)]) -> Result<Landmarks, String> {
    let cells = rows.iter().flat_map(|(_, text)| text.chars()).filter(|&character| !is_gap(character));
    let marked = |letter: char, most: usize| {
        let cells = PlotId::all().zip(cells.clone()).filter(|(_, cell)| cell.eq_ignore_ascii_case(&letter));
        let plots: Vec<_> = cells.map(|(plot, _)| plot).collect();
        match plots.get(most) {
            Some(&extra) => {
                Err(format!("line {}: a map has {letter} {most} times at most", line_of(rows, extra)))
            }
            None => Ok(plots),
        }
    };
    let mut mouths = Vec::new();
    for letter in TUNNELS {
        let (plot, problem) = match marked(letter, 2)?[..] {
            [one] => (one, "needs a second mouth"),
            [one, other] if !suits_a_tunnel(false, one, other) => {
                (other, "must be 4 steps long or more, with neither mouth beside the town")
            }
            [one, other] => {
                mouths.extend(nearer_first([one, other]));
                continue;
            }
            _ => continue,
        };
        return Err(format!("line {}: tunnel {letter} {problem}", line_of(rows, plot)));
    }
    Ok(Landmarks {
        lakes: marked(LAKE, Landmarks::MOST_LAKES)?,
        mouths,
        storms: marked(STORM, Landmarks::MOST_STORMS)?,
    })
}

fn line_of(rows: &[(usize, &str)], plot: PlotId) -> usize {
    rows[plot.row() as usize].0
}

fn peaks_at(plot: PlotId, cell: char) -> Result<u8, String> {
    match (plot.is_river(), cell) {
        (true, '~') => Ok(0),
        (true, 'T') if plot == PlotId::TOWN => Ok(0),
        (true, _) => Err("the middle column is the river, ~, with the town, T, at its centre".into()),
        _ if [LAKE, STORM].contains(&cell) || TUNNELS.contains(&cell) => Ok(0),
        _ => number(cell, Peak::MOST_A_PLOT).ok_or_else(|| {
            format!("land is . or 1 to {} peaks, L a lake, A or B a tunnel, S a storm", Peak::MOST_A_PLOT)
        }),
    }
}

fn grade_at(plot: PlotId, cell: char) -> Result<u8, String> {
    let is_water = if plot.is_river() { matches!(cell, '~' | 'T') } else { cell == LAKE };
    let cell = if is_water { '.' } else { cell };
    number(cell, Planet::BEST_GRADE).ok_or_else(|| format!("a grade is . or 1 to {}", Planet::BEST_GRADE))
}

fn number(cell: char, most: u8) -> Option<u8> {
    if cell == '.' { Some(0) } else { cell.to_digit(u32::from(most) + 1).map(|digit| digit as u8) }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (values, gap) in [self.peaks, self.grades].into_iter().flatten().zip(["", "\n"]) {
            f.write_str(gap)?;
            for plot in PlotId::all() {
                let cell = match values[plot] {
                    0 if plot == PlotId::TOWN => 'T',
                    0 if plot.is_river() => '~',
                    0 => self.letter_at(plot).filter(|_| gap.is_empty()).unwrap_or('.'),
                    number => char::from(b'0' + number),
                };
                write!(f, "{cell}{}", if plot.column() == COLUMNS - 1 { '\n' } else { ' ' })?;
            }
        }
        Ok(())
    }
}

impl TryFrom<String> for Map {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Map> for String {
    fn from(map: Map) -> String {
        map.to_string()
    }
}

/// With its grades, so it makes a known map.
impl From<&Layout> for Map {
    fn from(layout: &Layout) -> Self {
        Self { peaks: Some(layout.peaks), grades: Some(layout.grades), landmarks: layout.landmarks.clone() }
    }
}
