//! The rules that are being changed. They go to the set-up or the table when their screen is left.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_lockstep::protocol::Chair;
use faracre_platform::{Backend, Clipboard, Platform};
use faracre_rules::planet::PlanetCode;
use faracre_rules::{PerSeat, Rules, Seat, Species};
use faracre_session::online::OnlineTable;
use faracre_session::{NextGame, preset, words};
use faracre_ui::{Actions, Fields, Toast};

use super::action::{EditorTab, PLANET_FIELD, RuleEditorAction};
use super::options::RuleOption;
use super::wording::RulesProblem;

pub fn plugin(app: &mut App) {
    app.init_resource::<RulesDraft>().add_systems(OnEnter(Screen::HouseRules), begin);
    app.add_systems(
        Update,
        (edit, copy, leave).chain().in_set(FrameSet::HandleActions).run_if(in_state(Screen::HouseRules)),
    );
}

#[derive(Resource)]
pub struct RulesDraft {
    pub rules: Rules,
    pub tab: EditorTab,
    /// Online, only the leader may change anything.
    pub is_own: bool,
    /// Whether the text in the planet's field is no code.
    pub is_mistyped: bool,
    pub daily: PlanetCode,
    /// Each seat's species and whether a bot has it, on which its cash depends.
    sitters: PerSeat<(Species, bool)>,
    /// That text, as of the last frame.
    code: String,
}

impl Default for RulesDraft {
    fn default() -> Self {
        let (rules, daily) = (preset("standard"), PlanetCode::daily(Platform::today()));
        let sitters = rules.per_seat(|_| (Species::Tinker, false));
        Self {
            rules,
            daily,
            sitters,
            tab: EditorTab::Game,
            is_own: true,
            is_mistyped: false,
            code: String::new(),
        }
    }
}

impl RulesDraft {
    pub fn adopt(&mut self, rules: Rules, fields: &mut Fields) {
        self.code = PlanetCode::of(&rules).map(|code| code.to_string()).unwrap_or_default();
        (self.rules, self.is_mistyped) = (rules, false);
        fields.set(PLANET_FIELD, &self.code);
    }

    /// A seat's cash is what it will really start with, after the bonus of its species or its bot.
    pub fn reading(&self, option: RuleOption) -> String {
        let RuleOption::Cash(seat) = option else { return option.reading(&self.rules) };
        let (species, is_bot) = self.sitters[seat];
        words::money(self.rules.starting_cash(seat, species, is_bot))
    }

    fn follow_field(&mut self, text: &str) {
        if self.code == text {
            return;
        }
        (self.code, self.is_mistyped) = (text.into(), false);
        match text.parse::<PlanetCode>() {
            Ok(code) => code.apply(&mut self.rules),
            Err(_) if text.trim().is_empty() => self.rules.planet.seed = 0,
            Err(_) => self.is_mistyped = true,
        }
    }
}

/// The rules that the next game would have, but for the table's options.
pub fn next_game_rules(next_game: &NextGame, online: Option<&OnlineTable>) -> Rules {
    online.and_then(OnlineTable::rules).cloned().unwrap_or_else(|| next_game.plan.house_rules())
}

/// Bots are of the species that have no handicap.
fn sitter(next_game: &NextGame, online: Option<&OnlineTable>, seat: Seat) -> (Species, bool) {
    let plan = &next_game.plan;
    match online.and_then(|online| online.client.guest.roster()).and_then(|roster| roster.chairs.get(seat)) {
        Some(Chair::Person { species, .. }) => (*species, false),
        Some(chair) => (Species::Tinker, *chair == Chair::Bot),
        None if plan.bot_at(seat).is_some() => (Species::Tinker, true),
        None => (plan.people[seat.index() - plan.first_seat().index()].species, false),
    }
}

fn begin(
    mut draft: ResMut<RulesDraft>,
    mut fields: ResMut<Fields>,
    next_game: Res<NextGame>,
    online: Option<Res<OnlineTable>>,
) {
    draft.adopt(next_game_rules(&next_game, online.as_deref()), &mut fields);
    draft.daily = PlanetCode::daily(Platform::today());
    draft.is_own = online.is_none_or(|online| online.sets_rules());
}

fn fix_planet(rules: &mut Rules) {
    if let Ok(code) = PlanetCode::new(rules, u64::from_le_bytes(faracre_transport::random_bytes())) {
        code.apply(rules);
    }
}

fn edit(
    mut actions: Actions<RuleEditorAction>,
    mut draft: ResMut<RulesDraft>,
    mut fields: ResMut<Fields>,
    next_game: Res<NextGame>,
    online: Option<Res<OnlineTable>>,
) {
    if let Some(online) = &online {
        draft.is_own = online.sets_rules();
        if let Some(rules) = online.rules().filter(|rules| !draft.is_own && **rules != draft.rules) {
            draft.adopt(rules.clone(), &mut fields);
        }
    }
    draft.sitters = draft.rules.per_seat(|seat| sitter(&next_game, online.as_deref(), seat));
    draft.follow_field(fields.get(PLANET_FIELD));
    for action in actions.read() {
        let mut rules = draft.rules.clone();
        match action {
            RuleEditorAction::OpenTab(tab) => {
                draft.tab = tab;
                continue;
            }
            RuleEditorAction::Turn(option, way) => {
                option.turn(&mut rules, way);
                // There is nothing to know of a planet that no code fixes.
                if option == RuleOption::Known && rules.planet.known && !rules.planet.is_known() {
                    fix_planet(&mut rules);
                }
            }
            RuleEditorAction::DailyPlanet => draft.daily.apply(&mut rules),
            RuleEditorAction::NewPlanet => fix_planet(&mut rules),
            RuleEditorAction::AnyPlanet => (rules.planet.seed, rules.planet.known) = (0, false),
            RuleEditorAction::ResetRules => rules = preset(rules.differences().preset),
            _ => continue,
        }
        draft.adopt(rules, &mut fields);
    }
}

fn copy(
    mut actions: Actions<RuleEditorAction>,
    mut clipboard: NonSendMut<Clipboard>,
    mut toast: ResMut<Toast>,
    draft: Res<RulesDraft>,
) {
    if actions.contains(RuleEditorAction::CopyPlanet) {
        let is_copied = PlanetCode::of(&draft.rules).is_some_and(|code| clipboard.copy(code.to_string()));
        toast.inform(if is_copied { t!("planet-copied") } else { t!("planet-not-copied") });
    }
}

fn leave(
    mut actions: Actions<RuleEditorAction>,
    mut next_game: ResMut<NextGame>,
    mut online: Option<ResMut<OnlineTable>>,
    mut toast: ResMut<Toast>,
    mut next: ResMut<NextState<Screen>>,
    draft: Res<RulesDraft>,
) {
    for action in actions.read() {
        if !matches!(action, RuleEditorAction::KeepRules | RuleEditorAction::LeaveRules) {
            continue;
        }
        let is_changed = draft.is_own && draft.rules != next_game_rules(&next_game, online.as_deref());
        let error = draft.is_mistyped.then(|| t!("bad-planet-code"));
        match (
            error.or_else(|| {
                is_changed.then(|| RulesProblem::of(&draft.rules)).flatten().map(|problem| problem.words())
            }),
            &mut online,
        ) {
            (Some(error), _) if action == RuleEditorAction::KeepRules => return toast.warn(error),
            (Some(error), _) => toast.warn(t!("rules-not-kept", cause = error)),
            _ if !is_changed => {}
            (None, Some(online)) => online.propose(&draft.rules),
            (None, None) => (next_game.plan.rules, next_game.plan.planet) = (draft.rules.clone(), None),
        }
        next.set(if online.is_some() { Screen::Lobby } else { Screen::Setup });
    }
}
