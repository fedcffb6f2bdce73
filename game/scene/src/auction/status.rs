//! Paints the status screen before a market: each lane lists what the round did to that player's stock.

use bevy::prelude::*;
use faracre_core::text::format_with_sign;
use faracre_ui::Canvas;
use faracre_ui::layout::rect_centred_on;

use super::geometry::FloorGeometry;
use crate::context::Scene;
use crate::figures;
use crate::figures::FigurePose;
use crate::palette::*;

pub fn paint_stock_changes(c: &mut Canvas, scene: Scene, floor: FloorGeometry) {
    const HAS_ROW: usize = 4;
    let labels = [
        t!("status-had"),
        t!("status-used"),
        t!("status-spoiled"),
        t!("status-made"),
        t!("status-has"),
        t!("status-needs"),
    ];
    let pitch = (floor.lanes.height() / labels.len() as f32).min(40.0);
    let y_of = |row: usize| floor.lanes.min.y + pitch * (row as f32 + 0.5);
    for (row, label) in labels.iter().enumerate() {
        let at = vec2(floor.gutter.max.x - 4.0, y_of(row));
        c.text(label, at, 14.0, if row == HAS_ROW { CREAM } else { DUNE })
            .align_right()
            .fit_width(floor.gutter.width() - 3.0);
    }
    for seat in scene.view.seats() {
        let (status, lane) = (scene.view.market().statuses[seat], floor.lane(seat));
        let room_below = lane.height() - pitch * labels.len() as f32;
        if room_below >= 40.0 {
            let scale = ((room_below / 125.0).min(lane.width() / 115.0).min(0.9) * 20.0).floor() / 20.0;
            let pose = FigurePose::new(seat, vec2(lane.center().x, lane.max.y - 6.0), scale);
            let cheers = status.after > status.need && !scene.hides_stock(seat);
            figures::paint_settler(c, FigurePose { cheers, ..pose }, scene.view.player(seat).species);
        }
        if scene.hides_stock(seat) {
            c.picture("icon/eye-shut", vec2(lane.center().x, y_of(2))).tint(SOIL);
            continue;
        }
        let change = |units: i32| if units == 0 { "0".into() } else { format_with_sign(units) };
        let figures = [
            (status.before.to_string(), INK),
            (change(-status.used), SOIL),
            (change(-status.spoiled), SOIL),
            (change(status.made), INK),
            (status.after.to_string(), INK),
            (status.need.to_string(), if status.after < status.need { BERRY } else { SOIL }),
        ];
        if c.list.is_described {
            let parts: Vec<_> =
                labels.iter().zip(&figures).map(|(label, (figure, _))| format!("{label} {figure}")).collect();
            c.describe(lane, format!("{}: {}", scene.player_name(seat), parts.join(", ")));
        }
        for (row, (figure, colour)) in figures.into_iter().enumerate() {
            let (at, arrived) = (vec2(lane.center().x, y_of(row)), scene.arrival(0.1 * row as f32));
            c.with_shift_and_fade(vec2(0.0, 6.0 * (1.0 - arrived)), arrived, |c| {
                if row == HAS_ROW {
                    c.panel(rect_centred_on(at, (0.7 * lane.width()).min(90.0), pitch - 2.0), DUNE)
                        .corner_radius(8.0);
                }
                c.text(figure, at, (0.7 * pitch).clamp(12.0, 20.0).floor(), colour)
                    .align_centre()
                    .fit_width(0.9 * lane.width());
            });
        }
    }
}
