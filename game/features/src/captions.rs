//! Shows captions for sounds. A sound with no caption, such as a footstep, comes with something that can be seen.

use bevy::prelude::*;
use faracre_core::{FrameSet, Settings};
use faracre_session::{SoundCue, words};
use faracre_ui::palette::*;
use faracre_ui::{Canvas, text_width};

const CAPTION_SECONDS: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_sound_captions.in_set(FrameSet::PaintToasts));
}

fn paint_sound_captions(
    mut cues: MessageReader<SoundCue>,
    mut canvas: Canvas,
    mut latest: Local<Option<(f32, String)>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let (c, now) = (&mut canvas, time.elapsed_secs());
    for cue in cues.read().filter(|_| settings.captions) {
        *latest = words::translate_if_present(&format!("sound-{:?}", cue.effect))
            .map(|text| (now, text))
            .or(latest.take());
    }
    if let Some((_, text)) = latest.as_ref().filter(|(since, _)| now < since + CAPTION_SECONDS) {
        let (size, corner) = c.wide_or_compact((16.0, vec2(240.0, 550.0)), (13.0, vec2(180.0, 292.0)));
        c.paint_text_pill(
            format!("[{text}]"),
            corner + vec2(text_width(text, size) / 2.0, 0.0),
            size,
            INK,
            CREAM,
        );
    }
}
