//! Shows the clock of a turn or an auction, or else the colony's total.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_rules::{Phase, Seat, Stage};
use faracre_session::words;
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, SplitRect, drawing};
use faracre_ui::widgets::{pill, progress_bar};

use crate::context::Scene;
use crate::palette::*;

/// A turn's clock turns red with this many seconds left.
const LOW_SECONDS: i32 = 8;

struct Countdown {
    share: f32,
    seconds: i32,
    icon: &'static str,
    colour: Srgba,
}

fn turn_countdown(scene: Scene) -> Option<Countdown> {
    let mut turns = [scene.me].into_iter().chain(scene.view.seats()).map(|seat| scene.view.turn(seat));
    let turn = turns.find(|turn| turn.is_open()).filter(|turn| turn.stage == Stage::Walking)?;
    let seconds = words::seconds_rounded_up(turn.time_left());
    let (icon, colour) = match () {
        _ if scene.is_fast_forwarding => ("icon/fast-forward", HEATHER),
        _ if turn.is_clock_stopped() => ("icon/pause", LAGOON),
        _ => ("icon/stopwatch", if seconds <= LOW_SECONDS { ROSE } else { AMBER }),
    };
    Some(Countdown { share: turn.time_left().0 as f32 / turn.length.0 as f32, seconds, icon, colour })
}

fn auction_countdown(scene: Scene) -> Countdown {
    let (view, clock) = (scene.view, scene.view.floor().clock);
    // The status and the declaration are one screen, so their two clocks show as one.
    let whole = scene.rules.status_length() + clock.unit * clock.units;
    let (left, length) = match view.phase() {
        Phase::Status(_) => (view.calendar().phase_began + whole - view.tick(), whole),
        Phase::Declaration(_) => (clock.time_left(), whole),
        _ => (clock.time_left(), clock.unit * clock.units),
    };
    let (icon, colour) = match () {
        _ if view.market().run.is_some() => ("icon/pause", LAGOON),
        _ if clock.is_hurrying(scene.rules) || scene.is_fast_forwarding => ("icon/fast-forward", ROSE),
        _ => ("icon/stopwatch", AMBER),
    };
    Countdown {
        share: left.0 as f32 / length.0 as f32,
        seconds: words::seconds_rounded_up(left),
        icon,
        colour,
    }
}

/// Shows the running clock. A wide one also has room for the colony's total while no clock runs.
pub fn clock(scene: Scene<'_>) -> Element<'_> {
    drawing(move |c, area| {
        let countdown = match scene.view.phase() {
            Phase::Development => turn_countdown(scene),
            Phase::Bidding | Phase::Status(_) | Phase::Declaration(_) | Phase::Trading(_) => {
                Some(auction_countdown(scene))
            }
            _ => None,
        };
        c.panel(area, PLUM).corner_radius(14.0);
        match countdown {
            Some(countdown) => paint_countdown(c, area, countdown),
            None if scene.is_fast_forwarding => _ = c.picture("icon/fast-forward", area.center()),
            None if scene.view.phase() == Phase::Development || area.width() < 80.0 => {
                _ = c.picture("icon/pause", area.center()).raster_scale(0.8).alpha(0.5)
            }
            None => {
                let text = t!("colony-worth", total = words::format_money(scene.colony_total()));
                let shown = if area.height() >= 38.0 {
                    text.clone()
                } else {
                    words::format_money(scene.colony_total())
                };
                c.vertically_centred_paragraph(&shown, area.inflate(-3.0), 14.0, DUNE, true);
                c.describe(area, text);
            }
        }
    })
}

fn paint_countdown(c: &mut Canvas, area: Rect, Countdown { share, seconds, icon, colour }: Countdown) {
    let (text, mut space) = (t!("seconds", seconds = seconds), area.inflate(-5.0));
    c.describe(area, text.clone());
    if area.width() >= 84.0 {
        c.picture(icon, space.cut_left(24.0, 3.0).center()).raster_scale(0.75);
    }
    c.paint_progress_bar(space.cut_bottom(7.0, 1.0), share, INK, colour);
    c.text(text, space.center(), 18.0, CREAM).align_centre().fit_width(space.width());
}

/// Returns the seconds that are left of a person's turn and a bar that shows them, for their card on a shared screen.
pub fn personal_clock<'a>(scene: Scene, seat: Seat) -> Option<(Element<'a>, Element<'a>)> {
    let turn = scene.view.turn(seat);
    let seconds = words::seconds_rounded_up(turn.time_left());
    let (share, colour) =
        (turn.time_left().0 as f32 / turn.length.0 as f32, if seconds <= LOW_SECONDS { BERRY } else { SOIL });
    (scene.view.phase() == Phase::Development && turn.stage == Stage::Walking).then(|| {
        (
            pill(t!("seconds", seconds = seconds), 13.0, colour, CREAM).padding(0.0, 0.0).size(44.0, 18.0),
            progress_bar(share, 5.0, DUNE, colour),
        )
    })
}
