//! Loads and saves rule files. A file comes from the game's own folder, from a typed path, or by being dropped or
//! picked.

use std::io;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{FileSource, OfferedFile, Storage};
use faracre_rules::Rules;
use faracre_session::saves::RULES_FOLDER;
use faracre_session::words::describe_cause;
use faracre_session::{NextGameChoices, is_rule_file, words};
use faracre_ui::{Actions, Fields, Toast};

use super::action::{EditorTab, PATH_FIELD, RuleEditorAction};
use super::draft::RulesDraft;
use super::wording::RulesProblem;
use crate::campaign::OfferedMission;

pub fn plugin(app: &mut App) {
    let list = |mut library: ResMut<SavedRuleFileNames>, storage: Res<Storage>| {
        *library = SavedRuleFileNames::from_storage(&storage)
    };
    app.init_resource::<SavedRuleFileNames>()
        .add_message::<LoadedRules>()
        .add_systems(OnEnter(Screen::HouseRules), list);
    app.add_systems(
        Update,
        (handle_file_actions, load_offered_files, use_loaded_rules).chain().in_set(FrameSet::HandleActions),
    );
}

#[derive(Message)]
struct LoadedRules(Result<Rules, faracre_files::Error>);

/// Reads a rule file. Only a file with a path can refer to others, such as a map or the rules that it extends.
fn read_rule_file(file: &OfferedFile) -> LoadedRules {
    if let FileSource::Path(path) = &file.source {
        return LoadedRules(faracre_files::load_rules(&path.to_string_lossy()));
    }
    let text = file
        .read(Rules::MAX_FILE_BYTES)
        .and_then(|bytes| faracre_files::decode_text(bytes, Rules::MAX_FILE_BYTES));
    let rules = text.and_then(|text| Rules::from_toml(&text).map_err(io::Error::other));
    LoadedRules(
        rules.map_err(|cause| faracre_files::Error::for_path(file.name.as_ref(), "use the rule file", cause)),
    )
}

fn load_offered_files(mut files: MessageReader<OfferedFile>, mut loaded: MessageWriter<LoadedRules>) {
    loaded.write_batch(files.read().filter(|file| is_rule_file(&file.name)).map(read_rule_file));
}

/// Lists the names of the newest files in the rules folder.
#[derive(Resource, Default)]
pub struct SavedRuleFileNames(pub Vec<String>);

impl SavedRuleFileNames {
    pub const MAX_LISTED_FILES: usize = 6;

    fn from_storage(storage: &Storage) -> Self {
        let files = storage.list_newest_first(RULES_FOLDER);
        let names = files.iter().filter_map(|(path, _)| path.rsplit('/').next());
        Self(names.filter(|name| is_rule_file(name)).take(Self::MAX_LISTED_FILES).map(String::from).collect())
    }
}

/// Saves and exports the rules without overwriting a file that holds other rules. Returns a message for the player.
fn save_and_export_rules(storage: &Storage, rules: &Rules) -> io::Result<String> {
    let (existing, text) = (storage.list_newest_first(RULES_FOLDER), rules.to_commented_toml());
    let is_free = |name: &String| {
        let is_same =
            || storage.read(name, text.len()).is_ok_and(|stored| stored.as_deref() == Some(text.as_bytes()));
        existing.iter().all(|(other, _)| other != name) || is_same()
    };
    let name =
        (1..).map(|number| format!("{RULES_FOLDER}/house-{number}.toml")).find(is_free).unwrap_or_default();
    storage.write(&name, text.as_bytes())?;
    storage.export_to_player(&name, text.as_bytes())
}

fn handle_file_actions(
    mut actions: Actions<RuleEditorAction>,
    mut loaded: MessageWriter<LoadedRules>,
    mut library: ResMut<SavedRuleFileNames>,
    mut toast: ResMut<Toast>,
    draft: Res<RulesDraft>,
    fields: Res<Fields>,
    storage: Res<Storage>,
) {
    for action in actions.read() {
        match action {
            RuleEditorAction::OpenTab(EditorTab::Files) => {}
            RuleEditorAction::SaveRules => match save_and_export_rules(&storage, &draft.rules) {
                Ok(message) => toast.show_info(message),
                Err(cause) => toast.show_warning(t!("rules-not-saved", cause = describe_cause(&cause))),
            },
            RuleEditorAction::LoadRules(index) => {
                let file = library
                    .0
                    .get(index)
                    .map(|name| storage.as_offered_file(&format!("{RULES_FOLDER}/{name}")));
                loaded.write_batch(file.as_ref().map(read_rule_file));
            }
            RuleEditorAction::OpenRules => {
                // A file manager copies a path in quotes.
                let path = fields.text(PATH_FIELD).trim_matches([' ', '"']);
                loaded.write_batch(
                    (!path.is_empty()).then(|| read_rule_file(&OfferedFile::from_path(path.into()))),
                );
            }
            _ => continue,
        }
        *library = SavedRuleFileNames::from_storage(&storage);
    }
}

fn use_loaded_rules(
    mut loaded: MessageReader<LoadedRules>,
    mut commands: Commands,
    mut draft: ResMut<RulesDraft>,
    mut next_game: ResMut<NextGameChoices>,
    mut fields: ResMut<Fields>,
    mut toast: ResMut<Toast>,
    mut next: ResMut<NextState<Screen>>,
    screen: Res<State<Screen>>,
) {
    let Some(LoadedRules(result)) = loaded.read().last() else { return };
    let mut rules = match result.as_ref().map(|rules| (rules.clone(), RulesProblem::find_in(rules))) {
        Err(cause) => return toast.show_warning(words::as_sentence(&cause.to_string())),

        Ok((_, Some(problem))) => return toast.show_warning(problem.explanation()),
        Ok((rules, None)) => rules,
    };
    match **screen {
        Screen::Title | Screen::Setup | Screen::Library | Screen::Campaign | Screen::Briefing
            if rules.mission.is_some() =>
        {
            return commands.queue(|world: &mut World| OfferedMission::new(rules).show_briefing(world));
        }
        // The set-up screen and a table choose their own players, so they take a mission's rules without its cast and
        // goals.
        Screen::HouseRules if draft.is_own => {
            rules.mission = None;
            draft.replace_rules(rules, &mut fields);
        }
        Screen::Title | Screen::Setup | Screen::Library | Screen::Campaign => {
            next_game.plan.rules = rules;
            next.set(Screen::Setup);
        }
        _ => return toast.show_warning(t!("rules-not-here")),
    }
    toast.show_info(t!("rules-loaded"));
}
