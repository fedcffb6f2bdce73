//! For the window and browser tests: if they ask, each frame reports what the screen shows, so that a test can
//! wait on state and find what to click. It holds nothing hidden, and takes no input.

use bevy::prelude::*;
use faracre_record::Hash;
use serde_json::json;

use crate::bulletin::Bulletin;
use crate::canvas::Canvas;
use crate::screens::Screen;
use crate::settings::Settings;
use crate::table::Table;
use crate::{Step, platform};

pub fn plugin(app: &mut App) {
    if let Some(report) = platform::probe() {
        app.add_systems(Update, describe.pipe(move |state: In<String>| report(&state)).in_set(Step::Present));
    }
}

fn describe(
    canvas: Res<Canvas>,
    screen: Res<State<Screen>>,
    window: Single<&Window>,
    bulletin: Res<Bulletin>,
    settings: Res<Settings>,
    table: Table,
    mut frames: Local<u64>,
) -> String {
    *frames += 1;
    let fit = canvas.layout.fit(platform::apparent_size(&window));
    let centres = canvas
        .hotspots
        .iter()
        .map(|spot| (format!("{:?}", spot.command), json!(fit.point(spot.area.center()).to_array())));
    let state = json!({
        "frame": *frames,
        "screen": format!("{:?}", screen.get()),
        "layout": format!("{:?}", canvas.layout),
        "focus": canvas.focus.map(|focus| format!("{focus:?}")),
        "hotspots": centres.collect::<serde_json::Map<_, _>>(),
        "bulletin": bulletin.text,
        "settings": *settings,
        "setup": table.seated.as_ref().map(|seated| &seated.show.setup),
        "game": table.view().map(|view| view.snapshot()),
        "online": table.online.as_ref().map(|online| json!({
            "links": online.links().iter().map(|(reach, link)| (format!("{reach:?}"), link.to_string())).collect::<Vec<_>>(),
            "standing": format!("{:?}", online.client.standing()),
            "live": online.is_live(),
            "wire": online.client.wire_name(),
            "roster": online.client.guest.roster(),
            "chat": online.client.guest.chat(),
            "hash": online.verdict.as_ref().map(|verdict| verdict.as_ref().map(|file| file.seal.map(|seal| Hash::to_string(&seal.hash))).map_err(ToString::to_string)),
        })),
    });
    state.to_string()
}
