//! Checks for the one size of game that the screens are laid out for. The rules and the lab play other sizes too.

use faracre_rules::{Grid, Rules, SeatCount};

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("size-unsupported", seats = self.seats.get(), columns = self.grid.columns(), rows = self.grid.rows()))]
pub struct UnsupportedSize {
    seats: SeatCount,
    grid: Grid,
}

pub fn check_size(rules: &Rules) -> Result<(), UnsupportedSize> {
    let (seats, grid) = (rules.seats, rules.grid());
    if (seats, grid) == (SeatCount::STANDARD, Grid::STANDARD) {
        Ok(())
    } else {
        Err(UnsupportedSize { seats, grid })
    }
}
