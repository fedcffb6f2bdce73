//! A hand-drawn map: a block of rows with the peaks and landmarks, and optionally a second with Crystite grades.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::estate_lines::{cell_name, estate_line, is_estate_line, read_estate_line};
use super::landmarks::{Landmarks, can_be_tunnel_mouths, nearer_to_town_first};
use super::text_rows::{TextRow, content_rows, grid_of_written_text, is_cell_separator};
use crate::grid::{Grid, PerPlot, PlotId};
use crate::seat::SeatCount;

pub(crate) const MAX_PEAKS_PER_PLOT: u8 = 3;
pub const MAX_GRADE: u8 = 8;

pub const MAX_PLOTS_PER_ESTATE: usize = 3;
const LAKE_LETTER: char = 'L';
const STORM_LETTER: char = 'S';
const TUNNEL_LETTERS: [char; Landmarks::MAX_TUNNELS] = ['A', 'B'];

/// The default map is blank, and leaves everything to the generator.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Map {
    peaks: Option<PerPlot<u8>>,
    grades: Option<PerPlot<u8>>,
    landmarks: Landmarks,
    /// Holds each seat's starting plots, or nothing if the generator places them.
    estates: Vec<Vec<PlotId>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct MapError {
    line: usize,
    problem: MapProblem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum MapProblem {
    #[error("a map ends after {0} rows of peaks and {0} of grades")]
    TooManyRows(usize),
    #[error("the rows end after {found}, but there must be {wanted}")]
    TooFewRows { found: usize, wanted: usize },
    #[error("a row has {wanted} plots, not {found}")]
    RowLength { found: usize, wanted: usize },
    #[error("plot {position} of the row is {cell:?}, but {rule}")]
    Cell { position: i32, cell: char, rule: CellProblem },
    #[error("a map has {letter} {max} times at most")]
    TooManyLandmarks { letter: char, max: usize },
    #[error("tunnel {0} needs a second mouth")]
    LoneMouth(char),
    #[error("tunnel {0} must be 4 steps long or more, with neither mouth beside the town")]
    UnsuitableTunnel(char),
    #[error("{0:?} is no plot of this map; name one by its column's letter and its row's number, as in B2")]
    NoSuchPlot(String),
    #[error("{0} can't be in an estate: it is the town or a lake, or it is named twice")]
    PlotNotFree(String),
    #[error("a map has at most 8 estates of at most {MAX_PLOTS_PER_ESTATE} plots, after its rows")]
    TooManyEstatePlots,
}

/// The rule that a cell of a map breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum CellProblem {
    #[error("the middle column is the river, ~, with the town, T, at its centre")]
    River,
    #[error(
        "this game's map has {rows} rows, with the town in row {row}; `seats` and `planet.rows` set its size"
    )]
    TownRow { rows: i32, row: i32 },
    #[error("land is . or 1 to {} peaks, L a lake, A or B a tunnel, S a storm", MAX_PEAKS_PER_PLOT)]
    Land,
    #[error("a grade is . or 1 to {}", MAX_GRADE)]
    Grade,
}

impl MapProblem {
    fn in_row(self, row: &TextRow) -> MapError {
        MapError { line: row.line, problem: self }
    }
}

impl Map {
    pub(crate) fn new(peaks: PerPlot<u8>, grades: PerPlot<u8>, landmarks: Landmarks) -> Self {
        Self { peaks: Some(peaks), grades: Some(grades), landmarks, estates: Vec::new() }
    }

    /// Reads a map that must have the size of `grid`. Blank text gives the blank map.
    pub fn parse(text: &str, grid: Grid) -> Result<Self, MapError> {
        let (estate_rows, rows): (Vec<_>, Vec<_>) = content_rows(text).into_iter().partition(is_estate_line);
        let height = grid.rows() as usize;
        let mut blocks = rows.chunks(height);
        let peaks = blocks.next().map(|rows| read_cell_rows(grid, rows, read_peaks)).transpose()?;
        let landmarks = read_landmarks(grid, &rows[..rows.len().min(height)])?;
        let grades = blocks.next().map(|rows| read_cell_rows(grid, rows, read_grade)).transpose()?;
        if let (None, Some(row)) = (&peaks, estate_rows.first()) {
            return Err(MapProblem::TooManyEstatePlots.in_row(row));
        }
        let estates = read_estates(grid, &estate_rows, &landmarks.lakes)?;
        match blocks.next() {
            Some([row, ..]) => Err(MapProblem::TooManyRows(height).in_row(row)),
            _ => Ok(Self { peaks, grades, landmarks, estates }),
        }
    }

    /// Returns `None` for the blank map, which suits any size.
    pub fn grid(&self) -> Option<Grid> {
        self.peaks.as_ref().map(PerPlot::grid)
    }

    pub fn peaks(&self) -> Option<PerPlot<u8>> {
        self.peaks.clone()
    }

    pub fn grades(&self) -> Option<PerPlot<u8>> {
        self.grades.clone()
    }

    pub fn landmarks(&self) -> &Landmarks {
        &self.landmarks
    }

    pub fn estates(&self) -> &[Vec<PlotId>] {
        &self.estates
    }

    fn letter_at(&self, plot: PlotId) -> Option<char> {
        let Landmarks { lakes, mouths, storms } = &self.landmarks;
        let mouth = mouths.iter().position(|&mouth| mouth == plot).map(|nth| TUNNEL_LETTERS[nth / 2]);
        mouth
            .or(lakes.contains(&plot).then_some(LAKE_LETTER))
            .or(storms.contains(&plot).then_some(STORM_LETTER))
    }
}

fn cells_of(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&character| !is_cell_separator(character))
}

fn read_cell_rows(
    grid: Grid,
    rows: &[TextRow],
    read_cell: fn(PlotId, char) -> Result<u8, CellProblem>,
) -> Result<PerPlot<u8>, MapError> {
    let (mut values, mut plots) = (PerPlot::filled(grid, 0), grid.plots());
    for row in rows {
        let (found, wanted) = (cells_of(row.text).count(), grid.columns() as usize);
        if found != wanted {
            return Err(MapProblem::RowLength { found, wanted }.in_row(row));
        }
        for (cell, plot) in cells_of(row.text).zip(&mut plots) {
            values[plot] = read_cell(plot, cell.to_ascii_uppercase())
                .map_err(|rule| MapProblem::Cell { position: plot.column() + 1, cell, rule }.in_row(row))?;
        }
    }
    let (found, wanted) = (rows.len(), grid.rows() as usize);
    match rows.last() {
        Some(last) if found < wanted => Err(MapProblem::TooFewRows { found, wanted }.in_row(last)),
        _ => Ok(values),
    }
}

/// The rows must already have passed [`read_cell_rows`].
fn read_landmarks(grid: Grid, rows: &[TextRow]) -> Result<Landmarks, MapError> {
    let row_of = |plot: PlotId| &rows[plot.row() as usize];
    let marked = |letter: char, max: usize| {
        let cells = grid.plots().zip(rows.iter().flat_map(|row| cells_of(row.text)));
        let plots: Vec<_> =
            cells.filter(|(_, cell)| cell.eq_ignore_ascii_case(&letter)).map(|(plot, _)| plot).collect();
        match plots.get(max) {
            Some(&extra) => Err(MapProblem::TooManyLandmarks { letter, max }.in_row(row_of(extra))),
            None => Ok(plots),
        }
    };
    let mut mouths = Vec::new();
    for letter in TUNNEL_LETTERS {
        match marked(letter, 2)?[..] {
            [one] => return Err(MapProblem::LoneMouth(letter).in_row(row_of(one))),
            [one, other] if !can_be_tunnel_mouths(false, one, other) => {
                return Err(MapProblem::UnsuitableTunnel(letter).in_row(row_of(other)));
            }
            [one, other] => mouths.extend(nearer_to_town_first([one, other])),
            _ => {}
        }
    }
    Ok(Landmarks {
        lakes: marked(LAKE_LETTER, Landmarks::MAX_LAKES)?,
        mouths,
        storms: marked(STORM_LETTER, Landmarks::MAX_STORMS)?,
    })
}

fn read_estates(grid: Grid, rows: &[TextRow], lakes: &[PlotId]) -> Result<Vec<Vec<PlotId>>, MapError> {
    let (mut estates, mut taken) = (Vec::new(), [lakes, &[grid.town()]].concat());
    for row in rows {
        let plots = read_estate_line(row, grid)
            .map_err(|name| MapProblem::NoSuchPlot(name.chars().take(16).collect()).in_row(row))?;
        if plots.len() > MAX_PLOTS_PER_ESTATE || estates.len() == SeatCount::MAX.get() {
            return Err(MapProblem::TooManyEstatePlots.in_row(row));
        }
        for &plot in &plots {
            if taken.contains(&plot) {
                return Err(MapProblem::PlotNotFree(cell_name(plot)).in_row(row));
            }
            taken.push(plot);
        }
        estates.push(plots);
    }
    Ok(estates)
}

fn read_peaks(plot: PlotId, cell: char) -> Result<u8, CellProblem> {
    match (plot.is_river(), cell) {
        (true, '~') => Ok(0),
        (true, 'T') if plot.is_town() => Ok(0),
        (true, 'T') => {
            Err(CellProblem::TownRow { rows: plot.grid().rows(), row: plot.grid().town().row() + 1 })
        }
        (true, _) => Err(CellProblem::River),
        _ if [LAKE_LETTER, STORM_LETTER].contains(&cell) || TUNNEL_LETTERS.contains(&cell) => Ok(0),
        _ => read_digit(cell, MAX_PEAKS_PER_PLOT).ok_or(CellProblem::Land),
    }
}

fn read_grade(plot: PlotId, cell: char) -> Result<u8, CellProblem> {
    let is_water = if plot.is_river() { matches!(cell, '~' | 'T') } else { cell == LAKE_LETTER };
    read_digit(if is_water { '.' } else { cell }, MAX_GRADE).ok_or(CellProblem::Grade)
}

fn read_digit(cell: char, max: u8) -> Option<u8> {
    if cell == '.' { Some(0) } else { cell.to_digit(u32::from(max) + 1).map(|digit| digit as u8) }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (values, is_grades) in [&self.peaks, &self.grades].into_iter().flatten().zip([false, true]) {
            f.write_str(if is_grades { "\n" } else { "" })?;
            for plot in values.grid().plots() {
                let cell = match values[plot] {
                    0 if plot.is_town() => 'T',
                    0 if plot.is_river() => '~',
                    0 => self.letter_at(plot).filter(|_| !is_grades).unwrap_or('.'),
                    number => char::from(b'0' + number),
                };
                write!(f, "{cell}{}", if plot.shifted(0, 1).is_none() { '\n' } else { ' ' })?;
            }
        }
        f.write_str(if self.estates.is_empty() { "" } else { "\n" })?;
        self.estates.iter().try_for_each(|plots| writeln!(f, "{}", estate_line(plots)))
    }
}

/// Reads what `Display` writes, and takes the size from the text.
impl TryFrom<String> for Map {
    type Error = MapError;
    fn try_from(text: String) -> Result<Self, MapError> {
        Self::parse(&text, grid_of_written_text(&text))
    }
}

impl From<Map> for String {
    fn from(map: Map) -> String {
        map.to_string()
    }
}
