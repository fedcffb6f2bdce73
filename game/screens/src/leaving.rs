//! Asks before the player leaves an online game.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_session::Navigation;
use faracre_session::online::OnlineTable;
use faracre_ui::Canvas;
use faracre_ui::widgets::{Button, paint_dialog};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        paint_leave_confirmation.in_set(FrameSet::PaintMenus).run_if(in_state(Screen::Leaving)),
    );
}

fn paint_leave_confirmation(online: If<Res<OnlineTable>>, mut canvas: Canvas) {
    let warning = if online.hosting.is_some() { t!("leave-warning-host") } else { t!("leave-warning-guest") };
    let buttons =
        [Button::new(t!("leave-no"), Navigation::Resume), Button::new(t!("leave-yes"), Navigation::Title)];
    paint_dialog(&mut canvas, 0.9, t!("leave-question"), &warning, buttons);
}
