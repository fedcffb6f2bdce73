//! Rule files: those in the game's own folder, one by its path, and one that is dropped or picked.

use bevy::prelude::*;
use faracre_rules::Rules;

use super::{Draft, Flaw, Sheet};
use crate::Step;
use crate::bulletin::Bulletin;
use crate::controls::{Command, Fields, Menu};
use crate::platform::{self, Drawer, OfferedRules};
use crate::screens::{Choices, Screen};

pub const FOLDER: &str = "rules";

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_message::<OfferedRules>();
    app.add_systems(Update, (browse, take_offered).chain().in_set(Step::Obey));
}

/// The latest files in the folder.
#[derive(Resource, Default)]
pub struct Shelf(pub Vec<String>);

impl Shelf {
    pub const ROOM: usize = 6;

    fn of(drawer: &Drawer) -> Self {
        let mut files = drawer.list(FOLDER);
        files.sort_by(|a, b| a.1.total_cmp(&b.1));
        let names = files.iter().filter_map(|(path, _)| path.rsplit('/').next());
        Self(names.filter(|name| OfferedRules::suits(name)).take(Self::ROOM).map(String::from).collect())
    }
}

/// Under a name that no file with other rules has.
fn save(drawer: &Drawer, rules: &Rules) -> Result<String, String> {
    let (taken, text) = (drawer.list(FOLDER), rules.reference());
    let is_free = |name: &String| {
        let is_same =
            || drawer.read(name, text.len()).is_ok_and(|kept| kept.as_deref() == Some(text.as_bytes()));
        taken.iter().all(|(other, _)| other != name) || is_same()
    };
    let name = (1..).map(|number| format!("{FOLDER}/house-{number}.toml")).find(is_free).unwrap_or_default();
    drawer.write(&name, text.as_bytes())?;
    drawer.export(&name, text.as_bytes())
}

fn browse(
    mut commands: MessageReader<Command>,
    mut offers: MessageWriter<OfferedRules>,
    mut shelf: ResMut<Shelf>,
    mut bulletin: ResMut<Bulletin>,
    draft: Res<Draft>,
    fields: Res<Fields>,
    drawer: Res<Drawer>,
) {
    for &command in commands.read() {
        let Command::Menu(menu) = command else { continue };
        match menu {
            Menu::Open(Screen::HouseRules) | Menu::Sheet(Sheet::Files) => {}
            Menu::SaveRules => match save(&drawer, &draft.rules) {
                Ok(said) => bulletin.tell(said),
                Err(cause) => bulletin.warn(t!("rules-not-saved", cause = cause)),
            },
            Menu::LoadRules(index) => {
                let read = |name: &String| OfferedRules(drawer.rules(&format!("{FOLDER}/{name}")));
                offers.write_batch(shelf.0.get(index).map(read));
            }
            // A file manager copies a path in quotes.
            Menu::OpenRules => {
                offers.write_batch(platform::rules_at(fields.path.trim_matches([' ', '"'])));
            }
            _ => continue,
        }
        *shelf = Shelf::of(&drawer);
    }
}

fn take_offered(
    mut offers: MessageReader<OfferedRules>,
    mut draft: ResMut<Draft>,
    mut choices: ResMut<Choices>,
    mut fields: ResMut<Fields>,
    mut bulletin: ResMut<Bulletin>,
    mut next: ResMut<NextState<Screen>>,
    screen: Res<State<Screen>>,
) {
    let Some(OfferedRules(offer)) = offers.read().last() else { return };
    let rules = match offer.as_ref().map(|rules| (rules.clone(), Flaw::of(rules))) {
        Err(cause) => return bulletin.warn(crate::words::sentence(cause)),
        Ok((_, Some(flaw))) => return bulletin.warn(flaw.words()),
        Ok((rules, None)) => rules,
    };
    match **screen {
        Screen::HouseRules if draft.is_own => draft.adopt(rules, &mut fields),
        Screen::Title | Screen::Setup | Screen::Library => {
            (choices.plan.rules, choices.plan.planet) = (rules, None);
            next.set(Screen::Setup);
        }
        _ => return bulletin.warn(t!("rules-not-here")),
    }
    bulletin.tell(t!("rules-loaded"));
}
