//! Saved games and replays, a page at a time.

use bevy::prelude::*;
use faracre_record::{GameFile, ReplayIndex, SaveInfo};
use faracre_rules::{Seat, Setup};

use super::Screen;
use super::page::{option, page};
use crate::bulletin::Bulletin;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split};
use crate::controls::{Command, Menu};
use crate::platform::{self, Drawer, IS_BROWSER};
use crate::table::saves::{self, Autosave, REPLAYS, SAVES, archive};
use crate::{Step, words};

const A_PAGE: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>();
    app.add_systems(OnEnter(Screen::Library), |mut library: ResMut<Library>, drawer: Res<Drawer>| {
        library.turn_to(0, &drawer)
    });
    app.add_systems(
        Update,
        (browse.in_set(Step::Obey), paint.in_set(Step::Paint).run_if(in_state(Screen::Library))),
    );
}

#[derive(Resource, Default)]
struct Library {
    shows_replays: bool,
    page: usize,
    pages: usize,
    /// Only this page's files are read.
    entries: Vec<Entry>,
}

struct Entry {
    name: String,
    title: String,
    detail: String,
    setup: Option<Setup>,
}

impl Library {
    fn turn_to(&mut self, page: usize, drawer: &Drawer) {
        let files = saves::list(drawer, if self.shows_replays { REPLAYS } else { SAVES });
        self.pages = files.len().div_ceil(A_PAGE).max(1);
        self.page = page.min(self.pages - 1);
        self.entries = files
            .into_iter()
            .skip(self.page * A_PAGE)
            .take(A_PAGE)
            .map(|(name, age)| Entry::read(drawer, name, age))
            .collect();
    }
}

impl Entry {
    fn read(drawer: &Drawer, name: String, age: f64) -> Self {
        let bytes = drawer.read(&name, GameFile::LONGEST).map(Option::unwrap_or_default);
        let (file, bookmark, _) =
            match bytes.and_then(|bytes| SaveInfo::read(&bytes).map_err(|cause| cause.to_string())) {
                Ok(read) => read,
                Err(cause) => {
                    return Self {
                        name,
                        title: t!("file-unreadable"),
                        detail: words::sentence(&cause),
                        setup: None,
                    };
                }
            };
        let (rules, setup) = (&file.game.rules, file.game.setup.clone());
        let people: Vec<_> = setup
            .settlers
            .0
            .iter()
            .filter(|settler| !settler.is_bot)
            .map(|settler| settler.name.as_str())
            .collect();
        let (level, ago) = (t!(format!("level-{}", rules.differences().preset)), words::ago(age as u64));
        let (title, detail) = match file.seal {
            Some(_) => (
                if people.is_empty() { t!("bots-only") } else { people.join(", ") },
                t!("replay-detail", level = level, rounds = rounds_played(&file), ago = ago),
            ),
            None => (
                if Autosave::is_other_attempt(&name) {
                    t!("other-attempt", names = people.join(", "))
                } else if bookmark.title.is_empty() {
                    t!("autosave", names = people.join(", "))
                } else {
                    bookmark.title
                },
                t!(
                    "save-detail",
                    level = level,
                    round = bookmark.round.max(1),
                    rounds = rules.rounds,
                    ago = ago
                ),
            ),
        };
        Self { name, title, detail, setup: Some(setup) }
    }
}

/// A colony that fails ends its game early, and only playing it through tells when.
fn rounds_played(file: &GameFile) -> usize {
    ReplayIndex::new(file.clone()).map_or(0, |reel| reel.round_starts().len())
}

fn browse(
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut library: ResMut<Library>,
    mut bulletin: ResMut<Bulletin>,
    drawer: Res<Drawer>,
) {
    for &message in messages.read() {
        let Command::Menu(menu) = message else { continue };
        let name =
            |index: usize| library.entries.get(index).map(|entry| entry.name.clone()).unwrap_or_default();
        match menu {
            Menu::ShowReplays(shows) => {
                library.shows_replays = shows;
                library.turn_to(0, &drawer);
            }
            Menu::Page(page) => library.turn_to(page, &drawer),
            Menu::PickFile => platform::pick_file(),
            Menu::ExportAll => match archive::export(&drawer) {
                Ok(said) => bulletin.tell(said),
                Err(cause) => bulletin.warn(t!("archive-not-made", cause = cause.to_string())),
            },
            Menu::Export(index) => {
                let bytes = drawer
                    .read(&name(index), GameFile::LONGEST)
                    .and_then(|bytes| bytes.ok_or_else(|| t!("file-gone")));
                match bytes.and_then(|bytes| drawer.export(&name(index), &bytes)) {
                    Ok(said) => bulletin.tell(said),
                    Err(cause) => bulletin.warn(t!("file-not-opened", file = name(index), cause = cause)),
                }
            }
            Menu::Load(index) => {
                let name = name(index);
                commands.queue(move |world: &mut World| saves::open_kept(world, &name));
            }
            Menu::Delete(index) => {
                drawer
                    .remove(&name(index))
                    .unwrap_or_else(|cause| bulletin.warn(t!("not-deleted", cause = cause)));
                let page = library.page;
                library.turn_to(page, &drawer);
            }
            _ => {}
        }
    }
}

fn paint(library: Res<Library>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    let (mut head, mut body) = page(c, t!("library"), Menu::Title);
    let (gap, width) = (c.gap(), c.pick(240.0, 170.0));
    for (shows_replays, label) in [(true, t!("replays")), (false, t!("saves"))] {
        c.item(
            head.cut_right(width, gap),
            Button::new(label, Menu::ShowReplays(shows_replays))
                .chosen(library.shows_replays == shows_replays),
        );
    }
    let mut foot = body.cut_bottom(c.row(), gap + 2.0);
    if library.pages > 1 {
        let turn = |page: usize, quarters| {
            Button::new(t!("page", page = page + 1), Menu::Page(page)).icon("icon/play", quarters)
        };
        c.item(foot.cut_right(70.0, gap), turn((library.page + 1) % library.pages, 0));
        c.text(
            format!("{} / {}", library.page + 1, library.pages),
            foot.cut_right(90.0, gap).center(),
            18.0,
            CREAM,
        )
        .centre();
        c.item(foot.cut_right(70.0, gap), turn((library.page + library.pages - 1) % library.pages, 2));
    }
    let all = if IS_BROWSER { t!("download-all") } else { t!("export-all") };
    c.item(foot.cut_left(width + 30.0, gap), Button::new(all, Menu::ExportAll));
    if !platform::storage_is_lasting() {
        let (note, text) = (body.cut_bottom(c.pick(24.0, 16.0), gap + 2.0), t!("storage-not-promised"));
        c.text(&text, note.left(), c.pick(17.0, 13.0), AMBER).fit(note.width());
        c.announce(text);
    }
    match IS_BROWSER {
        true => c.item(foot.cut_left(width + 30.0, gap), Button::new(t!("pick-file"), Menu::PickFile)),
        false => drop(c.blurb(&t!("drop-a-file"), foot, c.pick(17.0, 13.0), DUNE, false)),
    }
    if library.entries.is_empty() {
        let text = if library.shows_replays { t!("no-replays") } else { t!("no-saves") };
        c.blurb(&text, body.inflate(-60.0), c.pick(24.0, 18.0), DUNE, true);
        c.announce(text);
    }
    for (index, (entry, row)) in library.entries.iter().zip(body.rows(A_PAGE, gap + 2.0)).enumerate() {
        shelve(c, index, entry, row);
    }
    c.focus_first_on(if library.entries.is_empty() {
        Menu::ShowReplays(library.shows_replays)
    } else {
        Menu::Load(0)
    });
}

fn shelve(c: &mut Canvas, index: usize, entry: &Entry, mut row: Rect) {
    let (gap, width) = (c.gap(), c.pick(150.0, 100.0));
    c.guarded(row.cut_right(width, gap), Button::new(t!("delete"), Menu::Delete(index)), index as u32);
    let export = if IS_BROWSER { t!("download") } else { t!("show-file") };
    c.item(row.cut_right(width + 20.0, gap), Button::new(export, Menu::Export(index)));
    let (face, ink, soft) =
        option(c, row, &format!("{}. {}", entry.title, entry.detail), Menu::Load(index), false);
    let (mut room, radius) = (face.inflate(c.pick(-14.0, -5.0)), c.pick(30.0, 18.0));
    for (seat, settler) in Seat::ALL.into_iter().zip(entry.setup.iter().flat_map(|setup| &setup.settlers.0)) {
        c.portrait(seat, settler.species, room.cut_left(2.2 * radius, 2.0).center(), radius);
    }
    room.cut_left(gap, 0.0);
    let lines = room.rows(2, 0.0);
    c.text(&entry.title, lines[0].left(), c.pick(24.0, 16.0), ink).fit(room.width());
    c.text(&entry.detail, lines[1].left(), c.pick(17.0, 12.0), soft).fit(room.width());
}
