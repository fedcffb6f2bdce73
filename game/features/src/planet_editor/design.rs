//! Holds a painted planet, and turns it into rules and into a code for a link.

use std::fmt::Write;

use faracre_record::digest;
use faracre_rules::planet::{Landmarks, MAX_PLOTS_PER_ESTATE, PerPlot, PlanetLayout, cell_name};
use faracre_rules::{Climate, Grid, PlotId, Rules, RulesError, Seat, SeatCount, Secret};
use faracre_transport::base32;

/// A code holds its level's position in this list, so new ones go at the end.
pub const EDITOR_LEVELS: [&str; 4] = ["quick", "standard", "tournament", "living"];
const CODE_VERSION: u8 = 1;
const CHECKSUM_BYTES: usize = 2;
const DEPOSIT_GRADE: u8 = 3;
/// A cell's ground is its number of peaks, or this.
const LAKE: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// With no peaks, the brush also wipes away a deposit and an owner.
    Peaks(u8),
    Lake,
    Deposit,
    Estate(Seat),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    ground: u8,
    pub has_deposit: bool,
    pub owner: Option<Seat>,
}

impl Cell {
    pub fn is_lake(self) -> bool {
        self.ground == LAKE
    }

    pub fn peaks(self) -> u8 {
        self.ground % LAKE
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanetDesign {
    pub level: &'static str,
    pub seats: SeatCount,
    pub climate: Climate,
    pub cells: PerPlot<Cell>,
}

impl PlanetDesign {
    pub fn flat(level: &'static str, seats: SeatCount, climate: Climate) -> Self {
        Self { level, seats, climate, cells: PerPlot::filled(Grid::for_seats(seats), Cell::default()) }
    }

    /// Replaces the painting with mountains as the generator would place them.
    pub fn with_random_peaks(self, seed: u64) -> Self {
        let rules = Rules::preset_for_seats("standard", self.seats).expect("Standard plays at every size");
        let peaks = PlanetLayout::roll(&Secret::from_seed(seed), rules).peaks;
        Self {
            cells: PerPlot::new(peaks.grid(), |plot| Cell { ground: peaks[plot], ..Cell::default() }),
            ..self
        }
    }

    /// Keeps what lies round the town, as far as the new map reaches.
    pub fn with_seats(&self, seats: SeatCount) -> Self {
        let (old, new) = (self.cells.grid(), Grid::for_seats(seats));
        let cell = |plot: PlotId| {
            let same = old.town().shifted(plot.row() - new.town().row(), plot.column() - new.town().column());
            let cell = same.map(|same| self.cells[same]).unwrap_or_default();
            Cell { owner: cell.owner.filter(|&owner| seats.contains(owner)), ..cell }
        };
        Self { seats, cells: PerPlot::new(new, cell), ..*self }
    }

    /// The error is the key of the text that says why the brush can't go there.
    pub fn paint(&mut self, plot: PlotId, brush: Brush) -> Result<(), &'static str> {
        let (cell, count) = (self.cells[plot], |is_alike: &dyn Fn(&Cell) -> bool| {
            self.cells.values().iter().filter(|cell| is_alike(cell)).count()
        });
        self.cells[plot] = match brush {
            Brush::Peaks(0) => Cell::default(),
            _ if plot.is_town() => return Err("editor-on-town"),
            Brush::Peaks(_) | Brush::Lake | Brush::Deposit if plot.is_river() => {
                return Err("editor-on-river");
            }
            Brush::Lake if !cell.is_lake() && count(&|cell| cell.is_lake()) == Landmarks::MAX_LAKES => {
                return Err("editor-too-many-lakes");
            }
            Brush::Estate(seat)
                if cell.owner != Some(seat)
                    && count(&|cell| cell.owner == Some(seat)) == MAX_PLOTS_PER_ESTATE =>
            {
                return Err("editor-estate-full");
            }
            Brush::Peaks(peaks) => Cell { ground: peaks, ..cell },
            Brush::Lake => Cell { ground: LAKE, ..Cell::default() },
            Brush::Deposit => Cell { ground: cell.peaks(), has_deposit: true, ..cell },
            Brush::Estate(seat) => Cell { ground: cell.peaks(), owner: Some(seat), ..cell },
        };
        Ok(())
    }

    pub fn has_deposits(&self) -> bool {
        self.cells.values().iter().any(|cell| cell.has_deposit)
    }

    pub fn grade(&self, plot: PlotId) -> u8 {
        let deposits = self.cells.grid().plots().filter(|&centre| self.cells[centre].has_deposit);
        let grade = deposits
            .map(|centre| DEPOSIT_GRADE.saturating_sub(centre.steps_to(plot) as u8))
            .max()
            .unwrap_or(0);
        if plot.is_river() || self.cells[plot].is_lake() { 0 } else { grade }
    }

    /// With no deposit painted, the level decides whether there is Crystite, and hides it anew in each game.
    pub fn to_rules(&self) -> Result<Rules, RulesError> {
        let (grid, mut map) = (self.cells.grid(), String::new());
        let mut write_rows = |letter: &dyn Fn(PlotId) -> char| {
            for plot in grid.plots() {
                map.push(if plot.is_river() { '~' } else { letter(plot) });
                map.extend((plot.column() + 1 == grid.columns()).then_some('\n'));
            }
        };
        write_rows(&|plot| {
            if self.cells[plot].is_lake() { 'L' } else { (b'0' + self.cells[plot].peaks()).into() }
        });
        if self.has_deposits() {
            write_rows(&|plot| (b'0' + self.grade(plot)).into());
        }
        for seat in self.seats.iter().filter(|_| self.cells.values().iter().any(|cell| cell.owner.is_some()))
        {
            let plots = grid.plots().filter(|&plot| self.cells[plot].owner == Some(seat));
            _ = writeln!(map, "estate {}", plots.map(cell_name).collect::<Vec<_>>().join(" "));
        }
        let (level, seats, climate) = (self.level, self.seats, self.climate.key());
        let crystite = if self.has_deposits() { "crystite = true\nknown = true" } else { "" };
        Rules::from_toml(&format!(
            "extends = '{level}'\nseats = {seats}\nclimate = '{climate}'\n[planet]\n{crystite}\nmap = '''\n{map}'''"
        ))
    }

    /// The code has only letters and digits, so that no chat program cuts it short or changes it.
    pub fn to_code(&self) -> String {
        let level = EDITOR_LEVELS.iter().position(|&level| level == self.level).unwrap_or(0) as u8;
        let mut bytes = vec![CODE_VERSION, level, self.seats.into(), self.climate as u8];
        let pack = |cell: &Cell| {
            cell.ground
                | u8::from(cell.has_deposit) << 3
                | cell.owner.map_or(0, |seat| u8::from(seat) + 1) << 4
        };
        bytes.extend(self.cells.values().iter().map(pack));
        // The filling goes before the checksum, so that the checksum ends the last group.
        bytes
            .resize((bytes.len() + CHECKSUM_BYTES).next_multiple_of(base32::GROUP_BYTES) - CHECKSUM_BYTES, 0);
        bytes.extend(digest::<CHECKSUM_BYTES>(&bytes));
        base32::encode_bytes(&bytes)
    }

    /// Returns `None` for a damaged code. The cells are painted one by one, so a code can hold only what the editor
    /// allows.
    pub fn from_code(code: &str) -> Option<Self> {
        let bytes = base32::decode_bytes(code.trim());
        let (content, _) = bytes
            .split_last_chunk::<CHECKSUM_BYTES>()
            .filter(|(content, checksum)| digest(content) == **checksum)?;
        let &[CODE_VERSION, level, seats, climate, ref cells @ ..] = content else { return None };
        let mut design = Self::flat(
            EDITOR_LEVELS.get(usize::from(level))?,
            SeatCount::new(seats.into())?,
            *Climate::ALL.get(usize::from(climate))?,
        );
        for (plot, &cell) in design.cells.grid().plots().zip(cells) {
            let ground = if cell & 7 >= LAKE { Brush::Lake } else { Brush::Peaks(cell & 7) };
            let owner = usize::from(cell >> 4).checked_sub(1).and_then(|index| design.seats.seat(index));
            for brush in [Some(ground), (cell & 8 != 0).then_some(Brush::Deposit), owner.map(Brush::Estate)]
                .into_iter()
                .flatten()
            {
                design.paint(plot, brush).ok()?;
            }
        }
        (cells.len() >= design.cells.grid().plot_count()).then_some(design)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted() -> PlanetDesign {
        let mut design = PlanetDesign::flat("standard", SeatCount::STANDARD, Climate::Ice);
        let at = |row, column| Grid::STANDARD.at(row, column).unwrap();
        let strokes = [
            (at(0, 0), Brush::Peaks(3)),
            (at(0, 1), Brush::Lake),
            (at(4, 8), Brush::Deposit),
            (at(0, 4), Brush::Estate(Seat::FIRST)),
        ];
        strokes.into_iter().for_each(|(plot, brush)| design.paint(plot, brush).unwrap());
        design
    }

    #[test]
    fn the_rules_have_what_was_painted() {
        let rules = painted().to_rules().unwrap();
        let planet = PlanetLayout::roll(&Secret::from_seed(1), &rules);
        assert_eq!(
            (planet.peaks.values()[0], planet.landmarks.lakes.len(), rules.climate),
            (3, 1, Climate::Ice)
        );
        assert_eq!(planet.grades.values()[41..], [0, 1, 2, 3]);
        assert_eq!(planet.estates.iter().map(Vec::len).collect::<Vec<_>>(), [1, 0, 0, 0]);
        assert!(rules.planet.crystite && rules.check_playable().is_ok());
    }

    #[test]
    fn a_code_gives_back_its_planet_at_every_size_and_a_cut_one_is_refused() {
        for design in (2..=8).map(|seats| painted().with_seats(SeatCount::new(seats).unwrap())) {
            let code = design.to_code();
            assert_eq!(PlanetDesign::from_code(&code.to_lowercase()).as_ref(), Some(&design));
            assert!((0..code.len()).all(|length| PlanetDesign::from_code(&code[..length]).is_none()));
            assert!(design.to_rules().is_ok());
        }
    }
}
