//! Paints the status screen before a market: each lane lists what the round did to that player's stock.

use bevy::prelude::*;
use faracre_core::text::format_with_sign;
use faracre_ui::{Canvas, rect_centred_on};

use super::geometry::lane_centre_x;
use crate::context::Scene;
use crate::figures::{self, FigurePose};
use crate::palette::*;

pub fn paint_stock_changes(c: &mut Canvas, scene: Scene) {
    for seat in scene.view.seats() {
        let (status, player, x) =
            (scene.view.market().statuses[seat], scene.view.player(seat), lane_centre_x(seat));
        let cheers = status.after > status.need && !scene.hides_stock(seat);
        figures::paint_settler(
            c,
            FigurePose { cheers, faces_west: seat.index() > 1, ..FigurePose::new(seat, vec2(x, 554.0), 0.9) },
            player.species,
        );
        if scene.hides_stock(seat) {
            c.picture("icon/eye-shut", vec2(x, 300.0)).raster_scale(1.6).tint(SOIL);
            continue;
        }
        // On a phone the text is wider than the lane.
        let (half_width, size) = c.wide_or_compact((54.0, 22.0), (86.0, 30.0));
        c.panel(rect_centred_on(vec2(x, 296.0), 2.0 * half_width + 12.0, 262.0), CREAM);
        let change = |units: i32| if units == 0 { "0".into() } else { format_with_sign(units) };
        let rows = [
            (t!("status-had"), status.before.to_string(), INK),
            (t!("status-used"), change(-status.used), SOIL),
            (t!("status-spoiled"), change(-status.spoiled), SOIL),
            (t!("status-made"), change(status.made), INK),
            (t!("status-has"), status.after.to_string(), INK),
            (
                t!("status-needs"),
                status.need.to_string(),
                if status.after < status.need { BERRY } else { SOIL },
            ),
        ];
        for (index, (label, figure, colour)) in rows.into_iter().enumerate() {
            let y = 190.0 + 40.0 * index as f32 + if index > 3 { 12.0 } else { 0.0 };
            scene.paint_sliding_in(c, 0.1 * index as f32, |c| {
                if index == 4 {
                    c.panel(rect_centred_on(vec2(x, y), 2.0 * half_width + 8.0, 38.0), DUNE)
                        .corner_radius(10.0);
                }
                let width = c
                    .text(figure, vec2(x + half_width, y), size, colour)
                    .align_right()
                    .fit_width(0.7 * half_width)
                    .width();
                c.text(label, vec2(x - half_width, y), 15.0, colour)
                    .fit_width(2.0 * half_width - width - 3.0);
            });
        }
    }
}
