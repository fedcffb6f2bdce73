//! Lists saved games and replays, one page at a time.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{Backend, IS_BROWSER, Platform, Storage};
use faracre_record::{GameFile, ReplayIndex, SaveInfo};
use faracre_rules::Setup;
use faracre_scene::palette::*;
use faracre_scene::portrait;
use faracre_session::saves::{Autosave, REPLAYS_FOLDER, SAVES_FOLDER, archive};
use faracre_session::words::describe_cause;
use faracre_session::{Navigation, open_stored_game, saves, words};
use faracre_ui::layout::{Element, column, equal_columns, line, paragraph, row};
use faracre_ui::widgets::{Button, Page, choice_card, title_and_detail};
use faracre_ui::{Action, Actions, Canvas, SystemAction, Toast};

/// Each listed replay is played through to count its rounds, so a page is kept short.
const ENTRIES_PER_PAGE: usize = 12;

pub fn plugin(app: &mut App) {
    app.init_resource::<LibraryPage>();
    app.add_systems(OnEnter(Screen::Library), |mut library: ResMut<LibraryPage>, storage: Res<Storage>| {
        library.load_page(0, &storage)
    });
    app.add_systems(
        Update,
        (
            handle_actions.in_set(FrameSet::HandleActions),
            paint_saves_and_replays.in_set(FrameSet::Paint).run_if(in_state(Screen::Library)),
        ),
    );
}

/// These are the library's actions. An entry is identified by its index on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LibraryAction {
    ShowReplays(bool),
    Page(usize),
    Load(usize),
    Export(usize),
    Delete(usize),
    ExportAll,
}

impl Action for LibraryAction {}

#[derive(Resource, Default)]
struct LibraryPage {
    shows_replays: bool,
    page: usize,
    pages: usize,
    /// Only this page's files are read.
    entries: Vec<LibraryEntry>,
}

struct LibraryEntry {
    name: String,
    title: String,
    detail: String,
    setup: Option<Setup>,
}

impl LibraryPage {
    fn load_page(&mut self, page: usize, storage: &Storage) {
        let files =
            saves::list_game_files(storage, if self.shows_replays { REPLAYS_FOLDER } else { SAVES_FOLDER });
        self.pages = files.len().div_ceil(ENTRIES_PER_PAGE).max(1);
        self.page = page.min(self.pages - 1);
        self.entries = files
            .into_iter()
            .skip(self.page * ENTRIES_PER_PAGE)
            .take(ENTRIES_PER_PAGE)
            .map(|(name, age)| LibraryEntry::read(storage, name, age))
            .collect();
    }
}

impl LibraryEntry {
    fn read(storage: &Storage, name: String, age: f64) -> Self {
        let bytes = storage.read(&name, GameFile::MAX_BYTES).map(Option::unwrap_or_default);
        let (file, save_info, _) =
            match bytes.and_then(|bytes| SaveInfo::read(&bytes).map_err(std::io::Error::other)) {
                Ok(read) => read,
                Err(cause) => {
                    return Self {
                        name,
                        title: t!("file-unreadable"),
                        detail: words::as_sentence(&describe_cause(&cause)),
                        setup: None,
                    };
                }
            };
        let (rules, setup) = (&file.game.rules, file.game.setup.clone());
        let people: Vec<_> = setup
            .settlers
            .iter()
            .filter(|settler| !settler.is_bot)
            .map(|settler| settler.name.as_str())
            .collect();
        let (level, time_ago) =
            (t!(format!("level-{}", rules.differences().preset)), words::time_ago(age as u64));
        let (title, detail) = match file.ending {
            Some(_) => (
                if people.is_empty() { t!("bots-only") } else { people.join(", ") },
                t!("replay-detail", level = level, rounds = rounds_played(&file), ago = time_ago),
            ),
            None => (
                if Autosave::is_other_attempt(&name) {
                    t!("other-attempt", names = people.join(", "))
                } else if save_info.title.is_empty() {
                    t!("autosave", names = people.join(", "))
                } else {
                    save_info.title
                },
                t!(
                    "save-detail",
                    level = level,
                    round = save_info.round.max(1),
                    rounds = rules.rounds,
                    ago = time_ago
                ),
            ),
        };
        Self { name, title, detail, setup: Some(setup) }
    }
}

/// Replays a game to count its rounds, since a colony that fails ends its game early.
fn rounds_played(file: &GameFile) -> usize {
    ReplayIndex::new(file.clone()).map_or(0, |index| index.round_starts().len())
}

fn handle_actions(
    mut actions: Actions<LibraryAction>,
    mut commands: Commands,
    mut library: ResMut<LibraryPage>,
    mut toast: ResMut<Toast>,
    storage: Res<Storage>,
) {
    for action in actions.read() {
        let name =
            |index: usize| library.entries.get(index).map(|entry| entry.name.clone()).unwrap_or_default();
        match action {
            LibraryAction::ShowReplays(shows) => {
                library.shows_replays = shows;
                library.load_page(0, &storage);
            }
            LibraryAction::Page(page) => library.load_page(page, &storage),
            LibraryAction::ExportAll => match archive::export(&storage) {
                Ok(message) => toast.show_info(message),
                Err(cause) => toast.show_warning(t!("archive-not-made", cause = describe_cause(&cause))),
            },
            LibraryAction::Export(index) => {
                let bytes = storage.read_existing(&name(index), GameFile::MAX_BYTES);
                match bytes.and_then(|bytes| storage.export_to_player(&name(index), &bytes)) {
                    Ok(message) => toast.show_info(message),
                    Err(cause) => toast.show_warning(t!(
                        "file-not-opened",
                        file = name(index),
                        cause = describe_cause(&cause)
                    )),
                }
            }
            LibraryAction::Load(index) => {
                let name = name(index);
                commands.queue(move |world: &mut World| open_stored_game(world, &name));
            }
            LibraryAction::Delete(index) => {
                storage.remove(&name(index)).unwrap_or_else(|cause| {
                    toast.show_warning(t!("not-deleted", cause = describe_cause(&cause)))
                });
                let page = library.page;
                library.load_page(page, &storage);
            }
        }
    }
}

fn paint_saves_and_replays(library: Res<LibraryPage>, mut canvas: Canvas) {
    let c = &mut canvas;
    let tab = |(shows_replays, label)| {
        Button::new(label, LibraryAction::ShowReplays(shows_replays))
            .highlight_if(library.shows_replays == shows_replays)
    };
    let turn = |page: usize, quarter_turns| {
        Button::new(t!("page", page = page + 1), LibraryAction::Page(page))
            .with_icon("icon/play", quarter_turns)
    };
    let pages = (library.pages > 1).then(|| {
        let (before, after) =
            (library.page.checked_sub(1), Some(library.page + 1).filter(|&page| page < library.pages));
        let place = line(format!("{} / {}", library.page + 1, library.pages), 17.0, CREAM);
        row()
            .centred()
            .children(before.map(|page| turn(page, 2)))
            .child(place)
            .children(after.map(|page| turn(page, 0)))
    });
    let empty = library.entries.is_empty().then(|| {
        paragraph(if library.shows_replays { t!("no-replays") } else { t!("no-saves") }, 17.0, DUNE)
            .centred()
            .panel(PLUM)
            .announced()
            .expand()
    });
    let body = column()
        .children(
            (!Platform::storage_is_persistent())
                .then(|| paragraph(t!("storage-not-promised"), 13.0, AMBER).announced()),
        )
        .children(
            library
                .entries
                .iter()
                .enumerate()
                .map(|(index, entry)| entry_row(index, entry, c.viewport().is_narrow())),
        )
        .children(empty)
        .children(pages);
    let all =
        Button::new(if IS_BROWSER { t!("download-all") } else { t!("export-all") }, LibraryAction::ExportAll);
    let key = [["saves", "more saves"], ["replays", "more replays"]][usize::from(library.shows_replays)]
        [library.page % 2];
    Page::new(t!("library"), Navigation::Title)
        .tabs([(false, t!("saves")), (true, t!("replays"))].map(tab))
        .buttons([all, Button::new(t!("pick-file"), SystemAction::PickFile)])
        .show_scrolling(c, key, body);
    c.set_default_focus(if library.entries.is_empty() {
        LibraryAction::ShowReplays(library.shows_replays)
    } else {
        LibraryAction::Load(0)
    });
}

fn entry_row<'a>(index: usize, entry: &LibraryEntry, is_narrow: bool) -> Element<'a> {
    let (card, ink, soft) = choice_card(LibraryAction::Load(index), false);
    let faces = entry
        .setup
        .iter()
        .flat_map(|setup| setup.settlers.entries())
        .map(|(seat, settler)| portrait(seat, settler.species, if is_narrow { 26.0 } else { 34.0 }));
    let faces = row().wrap().gap(3.0).width(if is_narrow { 56.0 } else { 146.0 }).children(faces);
    let export =
        Button::new(if IS_BROWSER { t!("download") } else { t!("show-file") }, LibraryAction::Export(index));
    let delete = Button::new(t!("delete"), LibraryAction::Delete(index)).with_confirmation(index as u32);
    let card = card.child(faces).child(title_and_detail(&entry.title, &entry.detail, ink, soft));
    let buttons = equal_columns(2).gap(6.0).child(export).child(delete);
    match is_narrow {
        true => column().gap(6.0).padding(0.0, 4.0).child(card).child(buttons),
        false => row().gap(6.0).stretch_children().child(card.grow()).child(buttons.width(230.0)),
    }
}
