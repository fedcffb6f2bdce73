//! Each frame the game tells the page what it shows, and hears what the player has done there.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use faracre_core::text::Language;
use faracre_core::{FrameSet, Key, Screen, Settings};
use faracre_platform::browser::page;
use faracre_platform::{FileSource, OfferedFile, Storage};
use faracre_session::online::{PlayerAlert, TableConnector};
use faracre_session::{Session, saves};
use faracre_transport::{Code, TableAddress};
use faracre_ui::{AccessibleItem, AccessibleRole, accessible_items, focus_accessible_item};
use faracre_ui::{
    AnyAction, Canvas, CopyButton, DeviceEvent, DeviceKind, DeviceState, Field, Fields, Focus, Hotspot,
    LastTypedField, PaintedField, SystemAction, TextAction, Toast, action_for_key,
};
use serde::Deserialize;
use serde_json::json;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<DeviceState>().device =
        if page::has_touch_screen() { DeviceKind::Finger } else { DeviceKind::Mouse };
    if page::storage_is_temporary() {
        app.world_mut().resource_mut::<Toast>().show_info(t!("storage-blocked"));
    }
    // Before the devices are read, the canvas still holds the last frame.
    app.add_systems(
        Update,
        frame_json_for_page.pipe(send_frame_and_apply_page_events).before(FrameSet::ReadDevices),
    );
    app.add_systems(OnEnter(Screen::Title), warn_that_storage_may_be_cleared);
    app.add_systems(First, load_fetched_languages);
}

pub fn load_fetched_languages() {
    Language::ALL.into_iter().for_each(|language| language.load_if_fetched(page::translation));
}

/// Warns once that the browser may clear its storage, when there is first a game to lose.
fn warn_that_storage_may_be_cleared(storage: Res<Storage>, mut toast: ResMut<Toast>) {
    const WARNING_GIVEN_FILE: &str = "warned-of-clearing";
    let has_games = [saves::SAVES_FOLDER, saves::REPLAYS_FOLDER]
        .iter()
        .any(|folder| !storage.list_newest_first(folder).is_empty());
    if has_games
        && !page::storage_is_persistent()
        && !page::storage_is_temporary()
        && page::read_file(WARNING_GIVEN_FILE).is_none()
    {
        toast.show_info(t!("storage-not-promised-first"));
        drop(storage.write(WARNING_GIVEN_FILE, &[]));
    }
}

#[derive(Deserialize)]
enum PageEvent {
    /// A field is named by its key and index.
    Edit((String, usize), String),
    Focus((String, usize)),
    /// A key such as Enter was pressed in one of the page's text fields.
    Press(Key),
    File {
        name: String,
        is_too_long: bool,
    },
    /// Tab was pressed in a text field, with Shift if this is true.
    Tab(bool),
    /// A screen reader pressed the item with this id.
    Activate(String),
    /// The browser says which letter is on the key of this name.
    KeyLetter(String, char),
    LookedAway,
    /// A copy button was tapped, and this says whether the copy worked.
    Copied(bool),
    /// The browser failed to store what was last written, for this reason.
    NotStored(String),
}

/// Gives what the page needs to know of the last frame, as JSON.
fn frame_json_for_page(
    mut canvas: Canvas,
    mut described_at: Local<f32>,
    time: Res<Time<Real>>,
    fields: Res<Fields>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    session: Session,
    alert: Res<PlayerAlert>,
    connector: Res<TableConnector>,
) -> String {
    // No page can tell whether a screen reader is running. Labels cost time, so only some frames make them.
    const DESCRIPTION_SECONDS: f32 = 0.25;
    let is_due = time.elapsed_secs() >= *described_at + DESCRIPTION_SECONDS;
    let was_described = std::mem::replace(&mut canvas.list.is_described, is_due);
    if is_due {
        *described_at = time.elapsed_secs();
    }
    let (focus, size) = (&canvas.focus, canvas.viewport().size);
    let shares = |area: Rect| {
        [area.min.x / size.x, area.min.y / size.y, area.width() / size.x, area.height() / size.y]
    };
    // Safari allows these only within a tap's own event, so the page lays a real button over each.
    let real_button = |spot: &Hotspot| {
        let (action, name, text) = match (&spot.copies, spot.action.downcast()) {
            (Some(CopyButton { label, text, shares }), _) => {
                (if *shares { "share" } else { "copy" }, label.clone(), Some(text))
            }
            (_, Some(SystemAction::AllowNotifications)) => ("notify", t!("notify-me"), None),
            (_, Some(SystemAction::PickFile)) => ("pickFile", t!("pick-file"), None),
            (_, Some(SystemAction::ToggleFullScreen)) => ("fullScreen", t!("full-screen"), None),
            _ => return None,
        };
        let has_focus = focus.is_on(&spot.action);
        Some(
            json!({ "action": action, "name": name, "text": text, "box": shares(spot.visible_area()), "hasFocus": has_focus }),
        )
    };
    let real_field = |&PaintedField { field, area, visible, ref hint, .. }: &PaintedField| {
        json!({
            "field": (field.key, field.index),
            "kind": format!("{:?}", field.kind),
            "name": t!(format!("field-{}", field.key)),
            "box": shares(area),
            "visibleBox": shares(visible),
            "text": fields.text(field),
            "hint": hint,
            "maxChars": field.max_chars,
            "hasFocus": focus.focused_action() == Some(TextAction::Field(field)),
        })
    };
    let reader_item = |item: AccessibleItem| {
        let is_on = if let AccessibleRole::Toggle(is_on) = item.role { Some(is_on) } else { None };
        let (is_text, id) = (item.role == AccessibleRole::Text, item.id.to_string());
        json!({ "id": id, "isText": is_text, "label": item.label, "isOn": is_on, "box": shares(item.area), "hasFocus": item.has_focus })
    };
    // The page's own inputs stand for the fields.
    let items = was_described.then(|| {
        accessible_items(&canvas.list, focus).into_iter().filter(|item| item.role != AccessibleRole::Field)
    });
    let frame = json!({
        "items": items.map(|items| items.map(reader_item).collect::<Vec<_>>()),
        "fields": focus.fields.iter().map(real_field).collect::<Vec<_>>(),
        "fieldTextShare": faracre_ui::FIELD_TEXT_SIZE / size.y,
        "buttons": focus.hotspots.iter().filter_map(real_button).collect::<Vec<_>>(),
        "takesBack": !matches!(**screen, Screen::Title | Screen::Welcome),
        "announcements": canvas.list.announcements,
        "fragment": fragment_for_reload(&session),
        "language": settings.language.language_tag(),
        "isPlaying": session.local_seats.is_some() || session.online.as_ref().is_some_and(|online| online.hosting.is_some()),
        "isOnline": session.online.is_some() || connector.table_being_opened().is_some(),
        "alert": alert.text.as_ref().map(|text| json!({ "text": text, "count": alert.count, "isLoud": settings.effects > 0 })),
        "isWaitingForPictures": canvas.list.is_waiting_for_pictures,
        "hasKeys": !canvas.devices.device.is_pointer(),
    });
    frame.to_string()
}

/// The part of the page's address that brings a reload back to this game.
fn fragment_for_reload(session: &Session) -> String {
    let table = session.online.as_ref().map(|online| &online.address);
    match (table, session.local.as_ref().and_then(|game| game.autosave.as_ref())) {
        (Some(TableAddress::Key(key)), _) => key.fragment(),
        (Some(TableAddress::Server(link)), _) if link.origin.to_string() == page::folder_url() => {
            format!("join={}", link.code)
        }
        (Some(address), _) => format!("join={address}"),
        (_, Some(autosave)) => format!("continue={}", autosave.file_name_tag()),
        _ => String::new(),
    }
}

fn send_frame_and_apply_page_events(
    frame: In<String>,
    mut focus: ResMut<Focus>,
    mut fields: ResMut<Fields>,
    mut actions: MessageWriter<AnyAction>,
    mut files: MessageWriter<OfferedFile>,
    mut toast: ResMut<Toast>,
    mut settings: ResMut<Settings>,
    // The last letters typed in a field can arrive a frame after the field has gone.
    mut known_fields: Local<HashMap<(String, usize), Field>>,
) {
    known_fields.extend(
        focus.fields.iter().map(|&PaintedField { field, .. }| ((field.key.into(), field.index), field)),
    );
    for event in
        serde_json::from_str::<Vec<PageEvent>>(&page::exchange_frame_for_events(&frame)).unwrap_or_default()
    {
        match event {
            PageEvent::Edit(id, text) => {
                let Some(&field) = known_fields.get(&id) else { continue };
                fields.set_text(field, &text);
                focus.typing = Some(LastTypedField { field, seconds_ago: 0.0 });
            }
            PageEvent::Focus(id) => {
                let Some(&field) = known_fields.get(&id) else { continue };
                focus.set(TextAction::Field(field));
                focus.typing = None;
            }
            PageEvent::Copied(true) => toast.show_info(t!("copied")),
            PageEvent::Copied(false) => toast.show_warning(t!("not-copied")),
            PageEvent::NotStored(cause) => toast.show_warning(t!("not-saved", cause = cause)),
            PageEvent::Press(key) => drop(actions.write_batch(action_for_key(&mut focus, key))),
            PageEvent::File { name, is_too_long } => {
                let source =
                    if is_too_long { FileSource::TooLong } else { FileSource::Bytes(page::take_file()) };
                files.write(OfferedFile { name, source });
            }
            PageEvent::Tab(is_backwards) => focus.tab(is_backwards),
            PageEvent::Activate(id) => drop(
                actions.write_batch(id.parse().ok().and_then(|id| focus_accessible_item(&mut focus, id))),
            ),
            PageEvent::KeyLetter(name, letter) => settings.bindings.learn_letter(&name, letter),
            PageEvent::LookedAway => drop(actions.write(DeviceEvent::LookedAway.into())),
        }
    }
}

/// Turns the address's fragment, such as `#play&rules=quick` or `#join=CODE`, into a command line.
pub fn arguments_from_address() -> Vec<String> {
    let (fragment, mut arguments) = (page::url_fragment(), vec!["faracre".to_owned()]);
    for (index, part) in fragment.split('&').filter(|part| !part.is_empty()).enumerate() {
        match part.split_once('=') {
            _ if index > 0 => arguments.push(format!("--{part}")),
            Some(("join", table)) if table.parse::<Code>().is_ok() => {
                arguments.extend(["join".into(), format!("{}/t/{table}", page::folder_url())])
            }
            Some(("daily" | "planet", _)) => arguments.extend(["open".into(), part.into()]),
            Some(("table", _)) => arguments.extend(["join".into(), format!("#{part}")]),
            Some((command, value)) => arguments.extend([command.into(), value.into()]),
            None => arguments.push(part.into()),
        }
    }
    arguments
}
