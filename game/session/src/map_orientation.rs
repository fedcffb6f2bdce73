//! Decides which way up the map is shown, so that the keys steer the way that they point.

use faracre_core::Key;
use faracre_rules::{Grid, Phase, Seat, Stage, View};
use faracre_ui::layout::Viewport;

use crate::intent::PlayerIntent;

/// An upright screen shows a wide map on its side, with the west at the top and the north at the left.
pub fn is_map_on_side(viewport: Viewport, grid: Grid) -> bool {
    viewport.is_upright() && grid.columns() > grid.rows()
}

/// Returns whether this seat's keys now move something on a map that is on its side.
pub(crate) fn steers_sideways(viewport: Viewport, view: View, seat: Seat) -> bool {
    let turn = view.turn(seat);
    let is_on_map = match view.phase() {
        Phase::Development => turn.stage != Stage::Walking || !turn.place.is_in_town(),
        phase => phase != Phase::Bidding && phase.market().is_none(),
    };
    is_on_map && is_map_on_side(viewport, view.grid())
}

/// Converts a press on a map that is on its side to the press that means the same on the planet.
pub(crate) fn turn_intent(intent: PlayerIntent) -> PlayerIntent {
    PlayerIntent::Press(match intent {
        PlayerIntent::Press(Key::Up) => Key::Left,
        PlayerIntent::Press(Key::Down) => Key::Right,
        PlayerIntent::Press(Key::Left) => Key::Up,
        PlayerIntent::Press(Key::Right) => Key::Down,
        other => return other,
    })
}
