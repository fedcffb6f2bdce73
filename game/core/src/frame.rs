//! Sets the order in which each frame's systems run.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use FrameSet::*;
    let painting = (BeginPainting, ReserveRoom, Paint, PaintMenus, PaintDialogs, PaintKeypad, PaintToasts);
    app.init_resource::<IsMenuIdle>();
    app.configure_sets(Update, (ReadDevices, HandleActions, ApplyIntents, Play, ReactToEvents).chain());
    app.configure_sets(Update, (ReactToEvents, painting.chain(), Present).chain());
}

/// These parts of a frame run in this order in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Keys, pads, the mouse and fingers become actions.
    ReadDevices,
    /// Each screen and feature carries out its own actions.
    HandleActions,
    /// What the players asked for goes to their seats' controllers.
    ApplyIntents,
    /// The game plays the ticks that are due.
    Play,
    /// The game's events become notices and sounds.
    ReactToEvents,
    /// The last frame's painting is cleared away.
    BeginPainting,
    /// Toasts and captions take their strips from the foot of the screen.
    ReserveRoom,
    /// The screen or the game's scene is painted. Each later painting set covers the one before.
    Paint,
    PaintMenus,
    PaintDialogs,
    PaintKeypad,
    PaintToasts,
    /// What was painted goes to Bevy's UI, and sounds go to the speaker.
    Present,
}

/// Is true once a menu has been left alone for so long that it stops animating and is drawn only twice a second.
#[derive(Resource, Default)]
pub struct IsMenuIdle(pub bool);

/// Is true while this screen shows a game to people on a sofa, who play on their phones.
#[derive(Resource, Default, PartialEq)]
pub struct IsBigScreen(pub bool);
