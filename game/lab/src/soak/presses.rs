//! Makes and audits marked presses: inputs that carry a serial number, so that the game file shows what became of each.

use faracre_record::GameFile;
use faracre_rules::planet::Heading;
use faracre_rules::{Input, Seat};

use super::failure::SoakFailure;

/// The serial number is encoded in a heading's two axes. Headings are ignored outside a turn, and a bot's are never
/// this short.
const SERIALS_PER_HEADING_AXIS: u32 = 120;

#[derive(Default)]
pub struct MarkedPresses {
    sent: u32,
    /// Each restart of the guest began at one of these serials. The presses just before them may have been lost unsent.
    restart_serials: Vec<u32>,
}

impl MarkedPresses {
    pub fn next_press(&mut self) -> Option<Input> {
        let serial =
            Some(self.sent).filter(|&serial| serial < SERIALS_PER_HEADING_AXIS * SERIALS_PER_HEADING_AXIS)?;
        self.sent += 1;
        Some(Input::Walk(Heading {
            x: (serial / SERIALS_PER_HEADING_AXIS + 1) as i8,
            y: (serial % SERIALS_PER_HEADING_AXIS) as i8,
        }))
    }

    pub fn note_guest_restart(&mut self) {
        self.restart_serials.push(self.sent);
    }

    /// Notes that the host started a new game, as it does when a crash undid the first start. The latest press may
    /// belong to either game.
    pub fn note_new_game(&mut self) {
        self.restart_serials.extend([self.sent.saturating_sub(1), self.sent]);
    }

    /// Returns how many presses were applied. Fails if one was applied twice or out of order, or was lost while a later
    /// one got through with no restart between them.
    pub fn check_applied_once_in_order(&self, file: &GameFile, seat: Seat) -> Result<u64, SoakFailure> {
        let serials =
            file.frames.iter().flat_map(|frame| &frame.inputs).filter_map(|&(of, input)| match input {
                Input::Walk(Heading { x: x @ 1..=120, y: y @ 0..120 }) if of == seat => {
                    Some((x as u32 - 1) * SERIALS_PER_HEADING_AXIS + y as u32)
                }
                _ => None,
            });
        let (mut expected, mut applied) = (0, 0);
        for serial in serials {
            if serial != expected && !(serial > expected && self.restart_serials.contains(&serial)) {
                return Err(SoakFailure::PressOutOfOrder { seat, serial, expected });
            }
            (expected, applied) = (serial + 1, applied + 1);
        }
        Ok(applied)
    }
}
