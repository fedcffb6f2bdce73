//! Shows captions for sounds. A sound with no caption, such as a footstep, comes with something that can be seen.

use bevy::prelude::*;
use faracre_core::{FrameSet, Settings};
use faracre_session::{SoundCue, words};
use faracre_ui::Canvas;
use faracre_ui::palette::*;

const CAPTION_SECONDS: f32 = 2.0;

const STRIP_HEIGHT: f32 = 20.0;

pub fn plugin(app: &mut App) {
    let are_on = |settings: Res<Settings>| settings.captions;
    app.init_resource::<CaptionStrip>();
    app.add_systems(
        Update,
        (make_room.in_set(FrameSet::ReserveRoom), paint_sound_captions.in_set(FrameSet::PaintToasts))
            .run_if(are_on),
    );
}

/// Captions have a strip of their own at the foot of the screen, so that they cover nothing.
#[derive(Resource, Default)]
struct CaptionStrip(Rect);

fn make_room(mut strip: ResMut<CaptionStrip>, mut canvas: Canvas) {
    strip.0 = canvas.reserve_bottom(STRIP_HEIGHT);
}

fn paint_sound_captions(
    mut cues: MessageReader<SoundCue>,
    mut canvas: Canvas,
    mut latest: Local<Option<(f32, String)>>,
    strip: Res<CaptionStrip>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed_secs();
    for cue in cues.read() {
        *latest = words::translate_if_present(&format!("sound-{:?}", cue.effect))
            .map(|text| (now, text))
            .or(latest.take());
    }
    if let Some((_, text)) = latest.as_ref().filter(|(since, _)| now < since + CAPTION_SECONDS) {
        canvas.paint_text_pill(format!("[{text}]"), strip.0.center(), 13.0, INK, CREAM);
    }
}
