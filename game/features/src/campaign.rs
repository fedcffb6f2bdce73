//! Loads the campaign's planets, offers and starts missions, and records the stars that they earn.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen, Settings};
use faracre_platform::{Backend, Platform};
use faracre_rules::planet::PlanetLayout;
use faracre_rules::{Phase, Rules, Seat, Secret};
use faracre_session::progress::{PlanetRecord, Progress, keep_progress};
use faracre_session::{GamePlan, Session, end_session, start_local_game, usual_plan, words};
use faracre_ui::{Action, Actions, Toast};

/// A planet opens once one of this many before it has a star, so that no single planet can stop a player.
const PLANETS_THAT_UNLOCK: usize = 2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Campaign>().add_systems(Update, handle_actions.in_set(FrameSet::HandleActions));
    app.add_systems(Update, (load_planets, record_stars).chain().in_set(FrameSet::ReactToEvents));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CampaignAction {
    OpenStarMap,
    /// Shows the briefing of the planet with this index.
    OpenPlanet(usize),
    /// Starts the mission whose briefing is shown.
    Land,
}

impl Action for CampaignAction {}

pub struct CampaignPlanet {
    /// The file's name is the planet's key in the player's progress.
    pub name: String,
    pub rules: Rules,
}

#[derive(Resource, Default)]
pub struct Campaign {
    /// The list is empty until it is first needed, and in a browser until its files have come.
    pub planets: Vec<CampaignPlanet>,
}

/// Holds a mission that is about to be played.
#[derive(Resource)]
pub struct OfferedMission {
    pub rules: Rules,
    /// Holds the planet, if the rules fix it.
    pub planet: Option<PlanetLayout>,
}

impl OfferedMission {
    pub fn new(rules: Rules) -> Self {
        let mut unchecked = rules.clone();
        unchecked.planet.fair = false;
        let is_fixed = rules.planet.seed != 0 || rules.planet.map.grid().is_some();
        Self { planet: is_fixed.then(|| PlanetLayout::roll(&Secret::from_seed(0), &unchecked)), rules }
    }

    /// Leaves any game in progress, and shows this mission's briefing.
    pub fn show_briefing(self, world: &mut World) {
        end_session(world);
        world.insert_resource(self);
        Screen::Briefing.switch_to(world);
    }
}

impl Campaign {
    pub fn index_of(&self, rules: &Rules) -> Option<usize> {
        self.planets
            .iter()
            .position(|planet| planet.rules.mission == rules.mission && planet.rules.is_played_by(rules))
    }

    pub fn is_open(&self, index: usize, progress: &Progress) -> bool {
        let nearby = self.planets.get(index.saturating_sub(PLANETS_THAT_UNLOCK)..=index).unwrap_or_default();
        index == 0 || nearby.iter().any(|planet| progress.planet(&planet.name).stars() > 0)
    }
}

/// The player keeps their usual name and clocks.
pub fn start_mission(world: &mut World, rules: Rules) {
    match (GamePlan { rules, ..usual_plan(world.resource::<Settings>()) }).with_mission_cast() {
        Ok(plan) => start_local_game(world, plan),
        Err(cause) => world.resource_mut::<Toast>().show_warning(words::as_sentence(&cause.to_string())),
    }
}

fn load_planets(mut campaign: ResMut<Campaign>, screen: Res<State<Screen>>, session: Session) {
    let is_needed =
        || *screen == Screen::Campaign || session.view().is_some_and(|view| view.rules().mission.is_some());
    if campaign.planets.is_empty() && is_needed() {
        let read = |path: String| {
            let rules = Rules::from_toml(&Platform::read_asset(&path)?).expect("the tests read every planet");
            Some(CampaignPlanet {
                name: path.strip_prefix("campaign/")?.strip_suffix(".toml")?.into(),
                rules,
            })
        };
        campaign.planets = Platform::list_assets("campaign").into_iter().filter_map(read).collect();
    }
}

fn handle_actions(
    mut actions: Actions<CampaignAction>,
    mut commands: Commands,
    campaign: Res<Campaign>,
    offered: Option<Res<OfferedMission>>,
) {
    for action in actions.read() {
        match action {
            CampaignAction::OpenStarMap => commands.queue(|world: &mut World| {
                end_session(world);
                Screen::Campaign.switch_to(world);
            }),
            CampaignAction::OpenPlanet(index) => {
                if let Some(mission) =
                    campaign.planets.get(index).map(|planet| OfferedMission::new(planet.rules.clone()))
                {
                    commands.queue(|world: &mut World| mission.show_briefing(world));
                }
            }
            CampaignAction::Land => {
                if let Some(rules) = offered.as_ref().map(|offered| offered.rules.clone()) {
                    commands.queue(|world: &mut World| start_mission(world, rules));
                }
            }
        }
    }
}

fn record_stars(
    mut commands: Commands,
    session: Session,
    campaign: Res<Campaign>,
    mut was_over: Local<bool>,
) {
    let view = session.view().filter(|view| view.phase() == Phase::Ended && !campaign.planets.is_empty());
    let has_just_ended = !std::mem::replace(&mut *was_over, view.is_some());
    let Some(view) = view.filter(|_| has_just_ended && session.local.is_some()) else { return };
    let (Some(Seat::FIRST), Some(index), Some(seats)) =
        (session.seat_for_records(), campaign.index_of(view.rules()), &session.local_seats)
    else {
        return;
    };
    let goals = seats.presentation.goals.progress(view);
    let record = PlanetRecord {
        goals: std::array::from_fn(|goal| goals.get(goal).is_some_and(|goal| goal.is_met)),
        score: view.player(Seat::FIRST).score.total(),
    };
    let added = Progress::of_planet(&campaign.planets[index].name, record);
    commands.queue(|world: &mut World| keep_progress(world, added));
}
