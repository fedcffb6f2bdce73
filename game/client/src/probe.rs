//! Reports what each frame shows, if a window or browser test has asked, so that the test can wait on state and
//! find what to click. The report holds nothing hidden, and the probe takes no input.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen, Settings};
use faracre_platform::{Backend, Platform};
use faracre_record::Hash;
use faracre_session::Session;
use faracre_ui::layout::Viewport;
use faracre_ui::{Focus, Hotspot, Toast};
use serde_json::json;

pub fn plugin(app: &mut App) {
    if let Some(report) = Platform::test_report_sink() {
        app.add_systems(
            Update,
            frame_report_json.pipe(move |state: In<String>| report(&state)).in_set(FrameSet::Present),
        );
    }
}

fn frame_report_json(
    focus: Res<Focus>,
    viewport: Res<Viewport>,
    screen: Res<State<Screen>>,
    window: Single<&Window>,
    toast: Res<Toast>,
    settings: Res<Settings>,
    session: Session,
    mut frames: Local<u64>,
) -> String {
    *frames += 1;
    let scale = viewport.scale_in(Platform::apparent_window_size(&window));
    let name = |spot: &Hotspot| format!("{:?}", spot.action);
    // A shortcut has no area, and may share its action with a button.
    let centres = focus
        .hotspots
        .iter()
        .filter(|spot| !spot.area.is_empty())
        .map(|spot| (name(spot), json!((spot.area.center() * scale).to_array())));
    // A hotspot that has scrolled out of sight is listed with the middle of its list, where a test can drag.
    let hidden = focus.hotspots.iter().filter_map(|spot| {
        let list = spot.clip.filter(|clip| !clip.contains(spot.area.center()))?;
        Some((name(spot), json!((list.center() * scale).to_array())))
    });
    let state = json!({
        "frame": *frames,
        "screen": format!("{:?}", screen.get()),
        "viewport": viewport.size.to_array(),
        "hidden": hidden.collect::<serde_json::Map<_, _>>(),
        "focus": focus.action.as_ref().map(|focus| format!("{focus:?}")),
        "hotspots": centres.collect::<serde_json::Map<_, _>>(),
        "toast": toast.text,
        "settings": *settings,
        "setup": session.local_seats.as_ref().map(|local_seats| &local_seats.presentation.setup),
        "game": session.view().map(|view| view.snapshot()),
        "online": session.online.as_ref().map(|online| json!({
            "link": online.relay_link(),
            "relay": online.relay_status().map(|relay| relay.is_reachable),
            "links": online.direct_links().iter().map(|(reach, link)| (format!("{reach:?}"), link.to_string())).collect::<Vec<_>>(),
            "standing": format!("{:?}", online.client.state()),
            "live": online.accepts_inputs(),
            "wire": online.client.transport_name(),
            "roster": online.client.guest.roster(),
            "chat": online.client.guest.chat(),
            "hash": online.verdict.as_ref().map(|verdict| verdict.as_ref().map(|file| file.ending.map(|ending| Hash::to_string(&ending.hash))).map_err(ToString::to_string)),
        })),
    });
    state.to_string()
}
