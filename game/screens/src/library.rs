//! Lists saved games and replays, one page at a time.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{Backend, IS_BROWSER, Platform, Storage};
use faracre_record::{GameFile, ReplayIndex, SaveInfo};
use faracre_rules::Setup;
use faracre_scene::PaintBadges;
use faracre_scene::palette::*;
use faracre_session::saves::{self, Autosave, REPLAYS_FOLDER, SAVES_FOLDER, archive};
use faracre_session::{Navigation, open_stored_game, words};
use faracre_ui::widgets::{Button, paint_choice_button, paint_page_frame};
use faracre_ui::{Action, Actions, Canvas, SplitRect, SystemAction, Toast};

const ENTRIES_PER_PAGE: usize = 4;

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
                        detail: words::as_sentence(&cause.to_string()),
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
                Err(cause) => toast.show_warning(t!("archive-not-made", cause = cause.to_string())),
            },
            LibraryAction::Export(index) => {
                let bytes = storage.read_existing(&name(index), GameFile::MAX_BYTES);
                match bytes.and_then(|bytes| storage.export_to_player(&name(index), &bytes)) {
                    Ok(message) => toast.show_info(message),
                    Err(cause) => toast.show_warning(t!(
                        "file-not-opened",
                        file = name(index),
                        cause = cause.to_string()
                    )),
                }
            }
            LibraryAction::Load(index) => {
                let name = name(index);
                commands.queue(move |world: &mut World| open_stored_game(world, &name));
            }
            LibraryAction::Delete(index) => {
                storage
                    .remove(&name(index))
                    .unwrap_or_else(|cause| toast.show_warning(t!("not-deleted", cause = cause.to_string())));
                let page = library.page;
                library.load_page(page, &storage);
            }
        }
    }
}

fn paint_saves_and_replays(library: Res<LibraryPage>, mut canvas: Canvas) {
    let c = &mut canvas;
    let (mut head, mut body) = paint_page_frame(c, t!("library"), Navigation::Title);
    let (gap, width) = (c.menu_gap(), c.wide_or_compact(240.0, 170.0));
    for (shows_replays, label) in [(true, t!("replays")), (false, t!("saves"))] {
        c.paint_menu_item(
            head.cut_right(width, gap),
            Button::new(label, LibraryAction::ShowReplays(shows_replays))
                .highlight_if(library.shows_replays == shows_replays),
        );
    }
    let mut foot = body.cut_bottom(c.row_height(), gap + 2.0);
    if library.pages > 1 {
        let turn = |page: usize, quarter_turns| {
            Button::new(t!("page", page = page + 1), LibraryAction::Page(page))
                .with_icon("icon/play", quarter_turns)
        };
        c.paint_menu_item(foot.cut_right(70.0, gap), turn((library.page + 1) % library.pages, 0));
        c.text(
            format!("{} / {}", library.page + 1, library.pages),
            foot.cut_right(90.0, gap).center(),
            18.0,
            CREAM,
        )
        .align_centre();
        c.paint_menu_item(
            foot.cut_right(70.0, gap),
            turn((library.page + library.pages - 1) % library.pages, 2),
        );
    }
    let all = if IS_BROWSER { t!("download-all") } else { t!("export-all") };
    c.paint_menu_item(foot.cut_left(width + 30.0, gap), Button::new(all, LibraryAction::ExportAll));
    if !Platform::storage_is_persistent() {
        let (note, text) =
            (body.cut_bottom(c.wide_or_compact(24.0, 16.0), gap + 2.0), t!("storage-not-promised"));
        c.text(&text, note.left_middle(), c.wide_or_compact(17.0, 13.0), AMBER).fit_width(note.width());
        c.announce_to_screen_reader(text);
    }
    match IS_BROWSER {
        true => c.paint_menu_item(
            foot.cut_left(width + 30.0, gap),
            Button::new(t!("pick-file"), SystemAction::PickFile),
        ),
        false => drop(c.vertically_centred_paragraph(
            &t!("drop-a-file"),
            foot,
            c.wide_or_compact(17.0, 13.0),
            DUNE,
            false,
        )),
    }
    if library.entries.is_empty() {
        let text = if library.shows_replays { t!("no-replays") } else { t!("no-saves") };
        c.vertically_centred_paragraph(&text, body.inflate(-60.0), c.wide_or_compact(24.0, 18.0), DUNE, true);
        c.announce_to_screen_reader(text);
    }
    for (index, (entry, row)) in
        library.entries.iter().zip(body.split_into_rows(ENTRIES_PER_PAGE, gap + 2.0)).enumerate()
    {
        paint_entry(c, index, entry, row);
    }
    c.set_default_focus(if library.entries.is_empty() {
        LibraryAction::ShowReplays(library.shows_replays)
    } else {
        LibraryAction::Load(0)
    });
}

fn paint_entry(c: &mut Canvas, index: usize, entry: &LibraryEntry, mut row: Rect) {
    let (gap, width) = (c.menu_gap(), c.wide_or_compact(150.0, 100.0));
    c.paint_item_with_confirmation(
        row.cut_right(width, gap),
        Button::new(t!("delete"), LibraryAction::Delete(index)),
        index as u32,
    );
    let export = if IS_BROWSER { t!("download") } else { t!("show-file") };
    c.paint_menu_item(row.cut_right(width + 20.0, gap), Button::new(export, LibraryAction::Export(index)));
    let (face, ink, soft) = paint_choice_button(
        c,
        row,
        &format!("{}. {}", entry.title, entry.detail),
        LibraryAction::Load(index),
        false,
    );
    let (mut space, radius) = (face.inflate(c.wide_or_compact(-14.0, -5.0)), c.wide_or_compact(30.0, 18.0));
    for (seat, settler) in entry.setup.iter().flat_map(|setup| setup.settlers.entries()) {
        c.paint_portrait(seat, settler.species, space.cut_left(2.2 * radius, 2.0).center(), radius);
    }
    space.cut_left(gap, 0.0);
    let lines = space.split_into_rows(2, 0.0);
    c.text(&entry.title, lines[0].left_middle(), c.wide_or_compact(24.0, 16.0), ink).fit_width(space.width());
    c.text(&entry.detail, lines[1].left_middle(), c.wide_or_compact(17.0, 12.0), soft)
        .fit_width(space.width());
}
