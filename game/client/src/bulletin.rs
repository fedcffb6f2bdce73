//! News from outside the game, such as a full disk, shown over any screen.

use bevy::prelude::*;

use crate::Step;
use crate::canvas::palette::*;
use crate::canvas::{Canvas, Split, rect};
use crate::controls::{Command, Menu};

pub fn plugin(app: &mut App) {
    app.init_resource::<Bulletin>().add_systems(Update, paint.in_set(Step::PaintNews));
}

#[derive(Resource, Default)]
pub struct Bulletin {
    pub text: Option<String>,
    is_warning: bool,
    seconds_left: f32,
}

impl Bulletin {
    pub fn tell(&mut self, text: String) {
        *self = Self { seconds_left: 2.5 + text.len() as f32 / 20.0, text: Some(text), is_warning: false };
    }

    pub fn warn(&mut self, text: String) {
        self.tell(text);
        (self.is_warning, self.seconds_left) = (true, self.seconds_left + 4.0);
    }
}

fn paint(
    mut commands: MessageReader<Command>,
    mut bulletin: ResMut<Bulletin>,
    mut canvas: ResMut<Canvas>,
    time: Res<Time<Real>>,
) {
    // A long first frame mustn't use up the time for reading.
    bulletin.seconds_left -= time.delta_secs().min(0.25);
    if commands.read().any(|&command| command == Menu::Dismiss.into()) || bulletin.seconds_left < 0.0 {
        bulletin.text = None;
    }
    let (c, Some(text)) = (&mut *canvas, &bulletin.text) else { return };
    // News stays clear of the players' cards, but a warning's cause may need the room.
    let (size, width) = c.pick((17.0, if bulletin.is_warning { 820.0 } else { 640.0 }), (14.0, 640.0));
    let height = Canvas::paragraph_height(text, size, width - 72.0).clamp(28.0, 110.0) + 16.0;
    let mut area = rect(c.board().center().x - width / 2.0, c.pick(84.0, 60.0), width, height);
    let (fill, icon) = if bulletin.is_warning { (BERRY, "icon/warning") } else { (DUSK, "icon/tick") };
    c.panel(area, fill).border(2.0, CREAM);
    c.hotspot(area, Menu::Dismiss.into());
    c.art(icon, area.cut_left(52.0, 0.0).center());
    area.cut_right(20.0, 0.0);
    c.blurb(text, area, size, CREAM, false);
    c.announce(text);
}
