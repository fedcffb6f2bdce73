//! Fetches what an online game did to its players' ratings.

use std::time::Duration;

use bevy::prelude::*;
use faracre_transport::DialError;
use faracre_transport::community::Scorecard;
use faracre_transport::native::get;

use crate::Step;
use crate::platform::Chore;
use crate::screens::{Ratings, Screen};
use crate::table::Table;

/// A second apart: the server records a game a moment after it ends.
const TRIES: u32 = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Results), ask);
    app.add_systems(Update, hear.in_set(Step::Obey));
}

#[derive(Resource)]
struct Asking(Chore<Result<Scorecard, DialError>>);

fn ask(mut commands: Commands, table: Table) {
    commands.remove_resource::<Asking>();
    let online = table.online.as_ref().filter(|online| online.hosting.is_none());
    let (Some(online), Some(seal)) = (online, table.file().and_then(|file| file.seal)) else { return };
    let (origin, path) = (online.link.origin.clone(), format!("/api/results/{}", seal.hash));
    commands.insert_resource(Asking(Chore::start(move || {
        let again = |answer: Result<_, _>, _| {
            answer.or_else(|_| {
                std::thread::sleep(Duration::from_secs(1));
                get(&origin, &path)
            })
        };
        (1..TRIES).fold(get(&origin, &path), again)
    })));
}

/// A friend's own table keeps no results, and then there is nothing to show.
fn hear(If(mut asking): If<ResMut<Asking>>, mut ratings: ResMut<Ratings>) {
    if let Some(Ok(card)) = asking.0.outcome() {
        *ratings = Ratings::of(card);
    }
}
