//! For the window tests: when `FARACRE_PROBE` names a file, each frame writes there what the screen shows,
//! so that a test can wait on state and find what to click. It holds nothing hidden, and takes no input.

use std::path::PathBuf;

use bevy::prelude::*;
use faracre_lockstep::Hash;
use serde_json::json;

use crate::Step;
use crate::canvas::Canvas;
use crate::screens::Screen;
use crate::table::Table;

pub fn plugin(app: &mut App) {
    if let Some(path) = std::env::var_os("FARACRE_PROBE") {
        app.insert_resource(Probe(path.into())).add_systems(Update, write.in_set(Step::Present));
    }
}

#[derive(Resource)]
struct Probe(PathBuf);

fn write(
    probe: Res<Probe>,
    canvas: Res<Canvas>,
    screen: Res<State<Screen>>,
    table: Table,
    mut frames: Local<u64>,
) -> Result {
    *frames += 1;
    let centres = canvas
        .hotspots
        .iter()
        .map(|spot| (format!("{:?}", spot.command), json!(spot.area.center().to_array())));
    let state = json!({
        "frame": *frames,
        "screen": format!("{:?}", screen.get()),
        "focus": canvas.focus.map(|focus| format!("{focus:?}")),
        "hotspots": centres.collect::<serde_json::Map<_, _>>(),
        "setup": table.seated.as_ref().map(|seated| &seated.show.setup),
        "game": table.view().map(|view| view.snapshot()),
        "online": table.online.as_ref().map(|online| json!({
            "links": online.links().iter().map(|(reach, link)| (format!("{reach:?}"), link.to_string())).collect::<Vec<_>>(),
            "standing": format!("{:?}", online.client.standing()),
            "wire": online.client.wire_name(),
            "roster": online.client.guest.roster(),
            "chat": online.client.guest.chat(),
            "hash": online.verdict.as_ref().map(|verdict| verdict.as_ref().map(Hash::to_string).map_err(ToString::to_string)),
        })),
    });
    let draft = probe.0.with_extension("draft");
    std::fs::write(&draft, state.to_string())?;
    Ok(std::fs::rename(draft, &probe.0)?)
}
