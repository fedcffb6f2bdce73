//! Holds the rules that are being edited. They go to the set-up or to the online table when the editor is left.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_lockstep::protocol::Chair;
use faracre_platform::{Backend, Clipboard, Platform};
use faracre_rules::planet::PlanetCode;
use faracre_rules::{PerSeat, Rules, Seat, Species};
use faracre_session::online::OnlineTable;
use faracre_session::{NextGameChoices, preset_rules, words};
use faracre_ui::{Actions, Fields, Toast};

use super::action::{EditorTab, PLANET_FIELD, RuleEditorAction};
use super::options::RuleOption;
use super::wording::RulesProblem;

pub fn plugin(app: &mut App) {
    app.init_resource::<RulesDraft>().add_systems(OnEnter(Screen::HouseRules), start_editing);
    app.add_systems(
        Update,
        (apply_editor_actions, copy_planet_code, apply_draft_and_leave)
            .chain()
            .in_set(FrameSet::HandleActions)
            .run_if(in_state(Screen::HouseRules)),
    );
}

#[derive(Resource)]
pub struct RulesDraft {
    pub rules: Rules,
    pub tab: EditorTab,
    /// Is true if this player may edit the rules. At an online table, only the leader may.
    pub is_own: bool,
    /// Says why the text in the planet field can't be used, if it can't.
    pub planet_code_error: Option<String>,
    /// Holds the code of today's planet.
    pub daily: PlanetCode,
    /// Holds each seat's species and whether a bot plays it, since its starting cash depends on both.
    occupants: PerSeat<(Species, bool)>,
    /// Holds the planet field's text as of the last frame, so that typing is noticed.
    planet_text: String,
}

impl Default for RulesDraft {
    fn default() -> Self {
        let (rules, daily) = (preset_rules("standard"), PlanetCode::daily(Platform::days_since_epoch()));
        let occupants = rules.per_seat(|_| (Species::Tinker, false));
        Self {
            rules,
            daily,
            occupants,
            tab: EditorTab::Game,
            is_own: true,
            planet_code_error: None,
            planet_text: String::new(),
        }
    }
}

impl RulesDraft {
    /// Replaces the rules that are being edited, and puts their planet's code in its field.
    pub fn replace_rules(&mut self, rules: Rules, fields: &mut Fields) {
        self.planet_text = PlanetCode::from_rules(&rules).map(|code| code.to_string()).unwrap_or_default();
        (self.rules, self.planet_code_error) = (rules, None);
        fields.set_text(PLANET_FIELD, &self.planet_text);
    }

    /// Returns an option's value as text. A seat's cash includes the bonus of its species or its bot.
    pub fn option_value_text(&self, option: RuleOption) -> String {
        let RuleOption::Cash(seat) = option else { return option.value_text(&self.rules) };
        let (species, is_bot) = self.occupants[seat];
        words::format_money(self.rules.starting_cash(seat, species, is_bot))
    }

    fn apply_planet_field(&mut self, text: &str) {
        if self.planet_text == text {
            return;
        }
        (self.planet_text, self.planet_code_error) = (text.into(), None);
        match text.parse::<PlanetCode>() {
            Ok(code) => {
                // A code carries its map's size, which the screens may be unable to draw.
                code.apply(&mut self.rules);
            }
            Err(_) if text.trim().is_empty() => self.rules.planet.seed = 0,
            Err(_) => self.planet_code_error = Some(t!("bad-planet-code")),
        }
    }
}

/// Returns the rules of the next game, without the table's options such as its clocks.
pub fn next_game_rules(next_game: &NextGameChoices, online: Option<&OnlineTable>) -> Rules {
    let Some((online, roster)) = online.and_then(|online| Some((online, online.client.guest.roster()?)))
    else {
        return next_game.plan.rules.clone();
    };
    // A table's rules arrive after its roster. Until then Standard stands in, so that every seat on the screen has rules.
    let seats = roster.chairs.seat_count();
    let rules = online.next_game_rules().filter(|rules| rules.seats == seats);
    rules.or(Rules::preset_for_seats("standard", seats)).expect("Standard plays at every size").clone()
}

/// Returns a seat's species and whether a bot plays it. Bots count as a species that has no handicap.
pub(super) fn seat_species_and_is_bot(
    next_game: &NextGameChoices,
    online: Option<&OnlineTable>,
    seat: Seat,
) -> (Species, bool) {
    let plan = &next_game.plan;
    match online.and_then(|online| online.client.guest.roster()).and_then(|roster| roster.chairs.get(seat)) {
        Some(Chair::Person { species, .. }) => (*species, false),
        Some(chair) => (Species::Tinker, *chair == Chair::Bot),
        None if plan.bot_at(seat).is_some() => (Species::Tinker, true),
        None => (plan.people[seat.index() - plan.first_person_seat().index()].species, false),
    }
}

fn start_editing(
    mut draft: ResMut<RulesDraft>,
    mut fields: ResMut<Fields>,
    next_game: Res<NextGameChoices>,
    online: Option<Res<OnlineTable>>,
) {
    draft.replace_rules(next_game_rules(&next_game, online.as_deref()), &mut fields);
    draft.daily = PlanetCode::daily(Platform::days_since_epoch());
    draft.is_own = online.is_none_or(|online| online.may_change_rules());
}

fn roll_new_planet(rules: &mut Rules) {
    if let Ok(code) = PlanetCode::new(rules, u64::from_le_bytes(faracre_transport::random_bytes())) {
        code.apply(rules);
    }
}

fn apply_editor_actions(
    mut actions: Actions<RuleEditorAction>,
    mut draft: ResMut<RulesDraft>,
    mut fields: ResMut<Fields>,
    next_game: Res<NextGameChoices>,
    online: Option<Res<OnlineTable>>,
) {
    if let Some(online) = &online {
        draft.is_own = online.may_change_rules();
        if let Some(rules) = online.next_game_rules().filter(|rules| !draft.is_own && **rules != draft.rules)
        {
            draft.replace_rules(rules.clone(), &mut fields);
        }
    }
    draft.occupants =
        draft.rules.per_seat(|seat| seat_species_and_is_bot(&next_game, online.as_deref(), seat));
    draft.apply_planet_field(fields.text(PLANET_FIELD));
    for action in actions.read() {
        let mut rules = draft.rules.clone();
        match action {
            RuleEditorAction::OpenTab(tab) => {
                draft.tab = tab;
                continue;
            }
            RuleEditorAction::Turn(option, direction) => {
                option.step_value(&mut rules, direction);
                // A planet can be known in advance only if a code pins it.
                if option == RuleOption::Known && rules.planet.known && !rules.planet.has_known_crystite() {
                    roll_new_planet(&mut rules);
                }
            }
            RuleEditorAction::DailyPlanet => draft.daily.apply(&mut rules),
            RuleEditorAction::NewPlanet => roll_new_planet(&mut rules),
            RuleEditorAction::AnyPlanet => (rules.planet.seed, rules.planet.known) = (0, false),
            RuleEditorAction::ResetRules => rules = preset_rules(rules.differences().preset),
            _ => continue,
        }
        draft.replace_rules(rules, &mut fields);
    }
}

fn copy_planet_code(
    mut actions: Actions<RuleEditorAction>,
    mut clipboard: NonSendMut<Clipboard>,
    mut toast: ResMut<Toast>,
    draft: Res<RulesDraft>,
) {
    if actions.contains(RuleEditorAction::CopyPlanet) {
        let is_copied =
            PlanetCode::from_rules(&draft.rules).is_some_and(|code| clipboard.copy(code.to_string()));
        toast.show_info(if is_copied { t!("planet-copied") } else { t!("planet-not-copied") });
    }
}

fn apply_draft_and_leave(
    mut actions: Actions<RuleEditorAction>,
    mut next_game: ResMut<NextGameChoices>,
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
        let error = draft.planet_code_error.clone();
        match (
            error.or_else(|| {
                is_changed
                    .then(|| RulesProblem::find_in(&draft.rules))
                    .flatten()
                    .map(|problem| problem.explanation())
            }),
            &mut online,
        ) {
            (Some(error), _) if action == RuleEditorAction::KeepRules => return toast.show_warning(error),
            (Some(error), _) => toast.show_warning(t!("rules-not-kept", cause = error)),
            _ if !is_changed => {}
            (None, Some(online)) => online.propose_rules(&draft.rules),
            (None, None) => next_game.plan.rules = draft.rules.clone(),
        }
        next.set(if online.is_some() { Screen::Lobby } else { Screen::Setup });
    }
}
