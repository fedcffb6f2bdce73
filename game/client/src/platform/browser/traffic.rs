//! Each frame the game tells the page what it shows, and hears what the player has done there.

use bevy::prelude::*;
use faracre_rules::planet::PlanetCode;
use serde::Deserialize;
use serde_json::json;

use super::page;
use crate::Step;
use crate::bulletin::Bulletin;
use crate::canvas::Canvas;
use crate::controls::{self, Command, Device, Field, Fields, Key, Menu};
use crate::house::Draft;
use crate::platform::{Drawer, OfferedFile, OfferedRules};
use crate::screens::Screen;
use crate::settings::Settings;
use crate::table::Table;
use crate::table::saves;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Canvas>().device =
        if page::has_finger() { Device::Finger } else { Device::Mouse };
    if page::is_forgetful() {
        app.world_mut().resource_mut::<Bulletin>().tell(t!("storage-blocked"));
    }
    // Before the devices are read, the canvas still holds the last frame.
    app.add_systems(Update, exchange.before(Step::ReadDevices));
    app.add_systems(OnEnter(Screen::Title), warn_of_clearing);
}

/// Once, when there is first something to lose. The library goes on saying it.
fn warn_of_clearing(drawer: Res<Drawer>, mut bulletin: ResMut<Bulletin>) {
    const HAS_WARNED: &str = "warned-of-clearing";
    let has_games = [saves::SAVES, saves::REPLAYS].iter().any(|folder| !drawer.list(folder).is_empty());
    if has_games && !page::storage_is_lasting() && !page::is_forgetful() && page::read(HAS_WARNED).is_none() {
        bulletin.tell(t!("storage-not-promised-first"));
        drop(drawer.write(HAS_WARNED, &[]));
    }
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
    /// Whether a tap on a copying button worked.
    Copied(bool),
    /// Why the browser hasn't kept what was last written.
    NotStored(String),
}

fn exchange(
    mut canvas: ResMut<Canvas>,
    mut fields: ResMut<Fields>,
    mut commands: MessageWriter<Command>,
    mut files: MessageWriter<OfferedFile>,
    mut rules: MessageWriter<OfferedRules>,
    mut bulletin: ResMut<Bulletin>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    draft: Res<Draft>,
    settings: Res<Settings>,
    table: Table,
) {
    let (c, size) = (&mut *canvas, window.size());
    let shares = |area: Rect| {
        let area = c.layout.fit(size).area(area);
        [area.min.x / size.x, area.min.y / size.y, area.width() / size.x, area.height() / size.y]
    };
    // Safari allows these only within a tap's own event, so the page lays a real button over each.
    let real_button = |spot: &controls::Hotspot| {
        let (action, name, text) = match spot.command {
            Command::Menu(Menu::CopyLink) => ("copy", t!("copy-link"), table.online.as_ref()?.link_on_show()),
            Command::Menu(Menu::CopyPlanet) => {
                ("copy", t!("planet-copy"), Some(PlanetCode::of(&draft.rules)?.to_string()))
            }
            Command::Menu(Menu::PickFile) => ("pickFile", t!("pick-file"), None),
            Command::ToggleFullScreen => ("fullScreen", t!("full-screen"), None),
            _ => return None,
        };
        let has_focus = c.focus == Some(spot.command);
        Some(
            json!({ "action": action, "name": name, "text": text, "box": shares(spot.area), "hasFocus": has_focus }),
        )
    };
    let describe = |spot: &crate::canvas::FieldSpot| {
        json!({
            "field": spot.field,
            "name": t!(format!("field-{}", format!("{:?}", spot.field).to_lowercase().trim_end_matches(|letter: char| !letter.is_alphabetic()))),
            "box": shares(spot.area),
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
        (_, Some(game)) => {
            game.autosave.as_ref().map(|autosave| format!("continue={}", autosave.tag())).unwrap_or_default()
        }
        _ => String::new(),
    };
    let shown = json!({
        "fields": c.fields.iter().map(describe).collect::<Vec<_>>(),
        "buttons": c.hotspots.iter().filter_map(real_button).collect::<Vec<_>>(),
        "takesBack": !matches!(**screen, Screen::Title | Screen::Welcome),
        "announcements": c.announcements,
        "fragment": fragment,
        "language": settings.language.tag(),
        "isPlaying": table.seated.is_some(),
        "hasKeys": !c.device.points(),
    });
    for news in serde_json::from_str::<Vec<News>>(&page::exchange(&shown.to_string())).unwrap_or_default() {
        match news {
            News::Edit(field, text) => {
                fields.set(field, &text);
                c.typing = Some((field, 0.0));
            }
            News::Focus(field) => (c.focus, c.typing) = (Some(Menu::Field(field).into()), None),
            News::Copied(true) => bulletin.tell(t!("copied")),
            News::Copied(false) => bulletin.warn(t!("not-copied")),
            News::NotStored(cause) => bulletin.warn(t!("not-saved", cause = cause)),
            News::Press(key) => drop(commands.write_batch(controls::press(c, key))),
            News::File { name, is_too_long: false } if OfferedRules::suits(&name) => {
                rules.write(OfferedRules(super::rules_in(&name, page::take_file())));
            }
            News::File { name, is_too_long } => {
                let too_long = || faracre_record::FileError::TooLong.to_string();
                files.write(OfferedFile(
                    name,
                    if is_too_long { Err(too_long()) } else { Ok(page::take_file()) },
                ));
            }
            News::LookedAway => drop(commands.write(Command::LookedAway)),
        }
    }
}
