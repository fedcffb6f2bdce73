//! In a browser the server's own pages are the community, and the game only leads to them.

use bevy::prelude::*;

use crate::Step;
use crate::controls::{Command, Menu};
use crate::platform::page;
use crate::table::Table;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, visit.in_set(Step::Obey));
}

fn visit(mut commands: MessageReader<Command>, table: Table) {
    for &command in commands.read() {
        match (command, table.file().and_then(|file| file.seal)) {
            (Command::Menu(Menu::Community), _) => page::visit("lobby"),
            (Command::Menu(Menu::Ratings), Some(seal)) => page::visit(&format!("results/{}", seal.hash)),
            _ => {}
        }
    }
}
