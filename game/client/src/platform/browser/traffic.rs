//! Each frame the game tells the page what it shows, and hears what the player has done there.

use bevy::prelude::*;
use serde::Deserialize;
use serde_json::json;

use super::page;
use crate::Step;
use crate::canvas::Canvas;
use crate::controls::{self, Command, Device, Field, Fields, Key, Menu};
use crate::platform::{OfferedFile, OfferedRules};
use crate::settings::Settings;
use crate::table::Table;
use crate::table::saves::Autosave;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Canvas>().device =
        if page::has_finger() { Device::Finger } else { Device::Mouse };
    if page::is_forgetful() {
        app.world_mut().resource_mut::<crate::bulletin::Bulletin>().tell(t!("storage-blocked"));
    }
    // Before the devices are read, the canvas still holds the last frame.
    app.add_systems(Update, exchange.before(Step::ReadDevices));
}

#[derive(Deserialize)]
enum News {
    Edit(Field, String),
    Focus(Field),
    /// Pressed in a field.
    Press(Key),
    File {
        name: String,
        is_too_long: bool,
    },
    LookedAway,
}

fn exchange(
    mut canvas: ResMut<Canvas>,
    mut fields: ResMut<Fields>,
    mut commands: MessageWriter<Command>,
    mut files: MessageWriter<OfferedFile>,
    mut rules: MessageWriter<OfferedRules>,
    window: Single<&Window>,
    settings: Res<Settings>,
    table: Table,
) {
    let (c, size) = (&mut *canvas, window.size());
    let describe = |spot: &crate::canvas::FieldSpot| {
        let area = c.layout.fit(size).area(spot.area);
        json!({
            "field": spot.field,
            "name": t!(format!("field-{}", format!("{:?}", spot.field).to_lowercase().trim_end_matches(|letter: char| !letter.is_alphabetic()))),
            "box": [area.min.x / size.x, area.min.y / size.y, area.width() / size.x, area.height() / size.y],
            "text": fields.text(spot.field).clone(),
            "hint": spot.hint,
            "longest": spot.field.longest(),
            "hasFocus": c.focus == Some(Menu::Field(spot.field).into()),
        })
    };
    // Where a reload should lead.
    let fragment = match (&table.online, &table.local) {
        (Some(online), _) if online.link.origin.to_string() == page::folder() => {
            format!("join={}", online.link.code)
        }
        (Some(online), _) => format!("join={}", online.link),
        (_, Some(game)) if game.is_at_stake() => {
            format!("continue={}", game.autosave.as_ref().map_or("", Autosave::tag))
        }
        _ => String::new(),
    };
    let shown = json!({
        "fields": c.fields.iter().map(describe).collect::<Vec<_>>(),
        "announcements": c.announcements,
        "fragment": fragment,
        "language": settings.language.tag(),
        "isPlaying": table.seated.is_some(),
        "hasKeys": !c.device.points(),
    });
    for news in serde_json::from_str::<Vec<News>>(&page::exchange(&shown.to_string())).unwrap_or_default() {
        match news {
            News::Edit(field, text) => fields.set(field, &text),
            News::Focus(field) => c.focus = Some(Menu::Field(field).into()),
            News::Press(key) => drop(commands.write_batch(controls::press(c, key))),
            News::File { name, is_too_long: false } if OfferedRules::suits(&name) => {
                rules.write(OfferedRules(super::rules_in(&name, page::take_file())));
            }
            News::File { name, is_too_long } => {
                let too_long = || faracre_lockstep::FileError::TooLong.to_string();
                files.write(OfferedFile(
                    name,
                    if is_too_long { Err(too_long()) } else { Ok(page::take_file()) },
                ));
            }
            News::LookedAway => drop(commands.write(Command::LookedAway)),
        }
    }
}
