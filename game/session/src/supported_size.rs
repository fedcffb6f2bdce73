//! Checks for the one size of game that the screens are laid out for. The rules and the lab play other sizes too.

use faracre_rules::{Grid, Rules, SeatCount};

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("size-unsupported", seats = self.seats.get(), columns = self.grid.columns(), rows = self.grid.rows()))]
pub struct UnsupportedGameSize {
    seats: SeatCount,
    grid: Grid,
}

pub fn require_standard_game_size(rules: &Rules) -> Result<(), UnsupportedGameSize> {
    let (seats, grid) = (rules.seats, rules.grid());
    if (seats, grid) == (SeatCount::STANDARD, Grid::STANDARD) {
        Ok(())
    } else {
        Err(UnsupportedGameSize { seats, grid })
    }
}
