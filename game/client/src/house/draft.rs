//! The rules that are being changed. They go to the set-up or the table when their screen is left.

use bevy::prelude::*;
use faracre_lockstep::protocol::Chair;
use faracre_rules::planet::PlanetCode;
use faracre_rules::{PerSeat, Rules, Seat, Species};

use super::{Dial, Flaw};
use crate::bulletin::Bulletin;
use crate::controls::{Command, Fields, Menu};
use crate::online::Online;
use crate::platform::Clipboard;
use crate::screens::{Choices, Screen, preset};
use crate::{Step, platform};

pub fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_systems(OnEnter(Screen::HouseRules), begin);
    app.add_systems(
        Update,
        (edit, copy, leave).chain().in_set(Step::Obey).run_if(in_state(Screen::HouseRules)),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Game,
    Seats,
    Planet,
    /// A picture of it, and its code.
    Map,
    Files,
    /// All the changes, and the meter.
    Summary,
}

#[derive(Resource)]
pub struct Draft {
    pub rules: Rules,
    pub sheet: Sheet,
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

impl Default for Draft {
    fn default() -> Self {
        let (rules, daily) = (preset("standard"), PlanetCode::daily(platform::today()));
        let sitters = PerSeat([(Species::Tinker, false); 4]);
        Self {
            rules,
            daily,
            sitters,
            sheet: Sheet::Game,
            is_own: true,
            is_mistyped: false,
            code: String::new(),
        }
    }
}

impl Draft {
    pub fn adopt(&mut self, rules: Rules, fields: &mut Fields) {
        self.code = PlanetCode::of(&rules).map(|code| code.to_string()).unwrap_or_default();
        (self.rules, self.is_mistyped, fields.planet) = (rules, false, self.code.clone());
    }

    /// A seat's cash is what it will really start with, after the bonus of its species or its bot.
    pub fn reading(&self, dial: Dial) -> String {
        let Dial::Cash(seat) = dial else { return dial.reading(&self.rules) };
        let (species, is_bot) = self.sitters[seat];
        crate::words::money(self.rules.starting_cash(seat, species, is_bot))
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
pub fn in_force(choices: &Choices, online: Option<&Online>) -> Rules {
    online.and_then(Online::rules).cloned().unwrap_or_else(|| choices.plan.house_rules())
}

/// Bots are of the species that have no handicap.
fn sitter(choices: &Choices, online: Option<&Online>, seat: Seat) -> (Species, bool) {
    let plan = &choices.plan;
    match online.and_then(|online| online.client.guest.roster()).map(|roster| &roster.chairs[seat]) {
        Some(Chair::Person { species, .. }) => (*species, false),
        Some(chair) => (Species::Tinker, *chair == Chair::Bot),
        None if plan.bot_at(seat).is_some() => (Species::Tinker, true),
        None => (plan.people[seat.index() - plan.first_seat().index()].species, false),
    }
}

fn begin(
    mut draft: ResMut<Draft>,
    mut fields: ResMut<Fields>,
    choices: Res<Choices>,
    online: Option<Res<Online>>,
) {
    draft.adopt(in_force(&choices, online.as_deref()), &mut fields);
    draft.daily = PlanetCode::daily(platform::today());
    draft.is_own = online.is_none_or(|online| online.sets_rules());
}

fn fix_planet(rules: &mut Rules) {
    if let Ok(code) = PlanetCode::new(rules, u64::from_le_bytes(faracre_transport::random())) {
        code.apply(rules);
    }
}

fn edit(
    mut commands: MessageReader<Command>,
    mut draft: ResMut<Draft>,
    mut fields: ResMut<Fields>,
    choices: Res<Choices>,
    online: Option<Res<Online>>,
) {
    draft.sitters = PerSeat::from_fn(|seat| sitter(&choices, online.as_deref(), seat));
    if let Some(online) = online {
        draft.is_own = online.sets_rules();
        if let Some(rules) = online.rules().filter(|rules| !draft.is_own && **rules != draft.rules) {
            draft.adopt(rules.clone(), &mut fields);
        }
    }
    draft.follow_field(&fields.planet);
    for &command in commands.read() {
        let (Command::Menu(menu), mut rules) = (command, draft.rules.clone()) else { continue };
        match menu {
            Menu::Sheet(sheet) => {
                draft.sheet = sheet;
                continue;
            }
            Menu::Turn(dial, way) => {
                dial.turn(&mut rules, way);
                // There is nothing to know of a planet that no code fixes.
                if dial == Dial::Known && rules.planet.known && !rules.planet.is_known() {
                    fix_planet(&mut rules);
                }
            }
            Menu::DailyPlanet => draft.daily.apply(&mut rules),
            Menu::NewPlanet => fix_planet(&mut rules),
            Menu::AnyPlanet => (rules.planet.seed, rules.planet.known) = (0, false),
            Menu::ResetRules => rules = preset(rules.differences().preset),
            _ => continue,
        }
        draft.adopt(rules, &mut fields);
    }
}

fn copy(
    mut commands: MessageReader<Command>,
    mut clipboard: NonSendMut<Clipboard>,
    mut bulletin: ResMut<Bulletin>,
    draft: Res<Draft>,
) {
    for _ in commands.read().filter(|&&command| command == Menu::CopyPlanet.into()) {
        let is_copied = PlanetCode::of(&draft.rules).is_some_and(|code| clipboard.copy(code.to_string()));
        bulletin.tell(if is_copied { t!("planet-copied") } else { t!("planet-not-copied") });
    }
}

fn leave(
    mut commands: MessageReader<Command>,
    mut choices: ResMut<Choices>,
    mut online: Option<ResMut<Online>>,
    mut bulletin: ResMut<Bulletin>,
    mut next: ResMut<NextState<Screen>>,
    draft: Res<Draft>,
) {
    for &command in commands.read() {
        let Command::Menu(menu @ (Menu::KeepRules | Menu::LeaveRules)) = command else { continue };
        let is_changed = draft.is_own && draft.rules != in_force(&choices, online.as_deref());
        let trouble = draft.is_mistyped.then(|| t!("bad-planet-code"));
        match (
            trouble.or_else(|| is_changed.then(|| Flaw::of(&draft.rules)).flatten().map(|flaw| flaw.words())),
            &mut online,
        ) {
            (Some(trouble), _) if menu == Menu::KeepRules => return bulletin.warn(trouble),
            (Some(trouble), _) => bulletin.warn(t!("rules-not-kept", cause = trouble)),
            _ if !is_changed => {}
            (None, Some(online)) => online.propose(&draft.rules),
            (None, None) => (choices.plan.rules, choices.plan.planet) = (draft.rules.clone(), None),
        }
        next.set(if online.is_some() { Screen::Lobby } else { Screen::Setup });
    }
}
