//! The game in progress, local, online or replayed: the people's hands, and the show that its events put on.

pub mod advice;
pub mod annals;
pub mod hands;
mod hints;
mod local;
mod plan;
pub mod saves;
mod screening;
pub mod show;
pub mod tutorial;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_record::{GameFile, InputSource, StepObserver};
use faracre_rules::{Claim, Deal, Event, Input, PerSeat, Phase, Pilot, Seat, Setup, View};

#[cfg(not(target_family = "wasm"))]
pub use local::sit_down;
pub use local::{LocalGame, start_local};
pub use plan::{Plan, aim_of, next_aim, next_rival};
pub use screening::{Screening, watch};

use crate::Step;
use crate::canvas::Canvas;
use crate::controls::{Command, Sticks, Wish};
use crate::online::Online;
use crate::screens::Screen;
use crate::settings::Settings;
use crate::sound::Cue;
use hands::Hands;
use show::{Notice, Show, Tone};

pub fn plugin(app: &mut App) {
    app.add_plugins((local::plugin, screening::plugin, saves::plugin, hints::plugin, tutorial::plugin));
    app.add_systems(Update, (take_wishes.in_set(Step::Steer), listen.in_set(Step::Listen)));
}

/// The game in progress, whichever kind it is.
#[derive(SystemParam)]
pub struct Games<'w> {
    pub local: Option<Res<'w, LocalGame>>,
    pub online: Option<Res<'w, Online>>,
    pub screening: Option<Res<'w, Screening>>,
}

/// The game on screen, and who is at it.
#[derive(SystemParam, Deref)]
pub struct Table<'w> {
    #[deref]
    games: Games<'w>,
    pub seated: Option<Res<'w, Seated>>,
}

/// This machine's side of the table.
#[derive(Resource)]
pub struct Seated {
    /// One for each person here, in the order of their keyboard zones.
    pub people: Vec<Hands>,
    pub show: Show,
    /// The person who has asked for the pointer.
    lead: Option<Seat>,
    /// What a spectator sees the game through.
    onlooker: Hands,
}

/// Gives up whatever game there is, keeping all that can be gone back to.
pub fn clear(world: &mut World) {
    crate::online::leave(world);
    if let Some(game) = world.remove_resource::<LocalGame>() {
        saves::put_aside(world, &game);
    }
    world.remove_resource::<Screening>();
    world.remove_resource::<tutorial::Tutorial>();
    world.remove_resource::<Seated>();
}

impl Games<'_> {
    fn view(&self) -> Option<View<'_>> {
        let watched = self.screening.as_ref().map(|screening| screening.reel.view());
        self.local
            .as_deref()
            .map(LocalGame::view)
            .or(watched)
            .or_else(|| self.online.as_ref()?.client.guest.view())
    }

    /// The whole game, once this machine may know it.
    pub fn file(&self) -> Option<&GameFile> {
        let watched = self.screening.as_ref().map(|screening| screening.reel.file());
        let checked = || self.online.as_ref()?.verdict.as_ref()?.as_deref().ok();
        self.local.as_ref().map(|game| game.host.file()).or(watched).or_else(checked)
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.local.as_ref().is_some_and(|local| local.is_fast_forwarding())
            || self.online.as_ref().is_some_and(|online| online.client.guest.is_fast_forwarding())
    }
}

impl Table<'_> {
    pub fn view(&self) -> Option<View<'_>> {
        self.games.view().filter(|_| self.seated.is_some())
    }
}

impl Seated {
    /// `autopilot` gives the bot that plays a seat in its person's place, if one does.
    pub fn new(
        seats: &[Seat],
        setup: Setup,
        bots: PerSeat<Option<Bot>>,
        mut autopilot: impl FnMut() -> Option<Box<dyn Pilot>>,
    ) -> Self {
        let people = seats.iter().map(|&seat| Hands::new(seat, autopilot())).collect();
        Self {
            people,
            show: Show::new(seats.into(), setup, bots),
            lead: None,
            onlooker: Hands::new(Seat::ALL[0], None),
        }
    }

    /// After a jump in the game, makes up for the events that were never seen.
    pub fn catch_up(&mut self, view: View) {
        if self.show.phase_tick != Some(view.calendar().phase_began) {
            self.show.catch_up(view);
            self.people.iter_mut().for_each(|hands| hands.walking = default());
            self.on_step(view, &[Event::Began(view.phase())]);
        }
    }

    /// The person whom the screen addresses and the pointer serves: the one who asked for it, or else the first
    /// with something to do.
    fn leading(&self, view: View) -> usize {
        let remoteness = |hands: &Hands| {
            let has_claimed = view.phase() == Phase::LandGrant && view.claim(hands.seat) != Claim::None;
            let is_asked = view.market().deals.0.contains(&Deal::Proposed(hands.seat))
                && matches!(view.phase(), Phase::Trading(_));
            (!is_asked, !view.awaits(hands.seat), has_claimed, self.lead != Some(hands.seat))
        };
        (0..self.people.len()).min_by_key(|&person| remoteness(&self.people[person])).unwrap_or(0)
    }

    pub fn leading_hands(&self, view: View) -> &Hands {
        self.people.get(self.leading(view)).unwrap_or(&self.onlooker)
    }
}

impl StepObserver for Seated {
    fn on_step(&mut self, view: View, events: &[Event]) {
        self.people.iter_mut().for_each(|hands| hands.on_step(view, events));
        self.show.on_step(view, events);
    }
}

impl InputSource for Seated {
    fn inputs(&mut self, view: View) -> Vec<(Seat, Input)> {
        let mut inputs = Vec::new();
        for hands in &mut self.people {
            inputs.extend(hands.inputs(view).into_iter().map(|input| (hands.seat, input)));
        }
        inputs
    }
}

fn take_wishes(
    mut commands: MessageReader<Command>,
    mut cues: MessageWriter<Cue>,
    mut canvas: ResMut<Canvas>,
    seated: Option<ResMut<Seated>>,
    sticks: Res<Sticks>,
    settings: Res<Settings>,
    games: Games,
    screen: Res<State<Screen>>,
    tutorial: Option<Res<tutorial::Tutorial>>,
) {
    let (Some(mut seated), Some(view)) = (seated, games.view()) else { return commands.clear() };
    if screen.shows_game() {
        canvas.keymap.seat(seated.people.len().max(1));
    }
    let roster = games.online.as_ref().and_then(|online| online.client.guest.roster());
    for (hands, stick) in seated.people.iter_mut().zip(sticks.0) {
        hands.stick = stick;
        hands.is_covered = roster.is_some_and(|roster| roster.stand_ins[hands.seat]);
        (hands.latches, hands.coach.is_on) = (settings.tap_to_walk, settings.coach);
    }
    let is_held = *screen != Screen::Game || tutorial.is_some_and(|tutorial| tutorial.is_lesson_due);
    if is_held || games.online.as_ref().is_some_and(|online| !online.is_live()) {
        return commands.clear();
    }
    for &command in commands.read() {
        let (person, wish) = match command {
            Command::Table(Wish::Lead(seat)) => {
                seated.lead = Some(seat);
                continue;
            }
            Command::Table(wish) => (seated.leading(view), wish),
            Command::Zone(person, key) => (person, Wish::Press(key)),
            _ => continue,
        };
        cues.write_batch(
            seated.people.get_mut(person).and_then(|hands| hands.take(view, wish)).map(Cue::from),
        );
    }
}

fn listen(
    mut seated: If<ResMut<Seated>>,
    mut cues: MessageWriter<Cue>,
    games: Games,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let Some(view) = games.view().filter(|_| games.online.is_some() || *screen == Screen::Game) else {
        return;
    };
    let me = seated.leading_hands(view).seat;
    let Seated { people, show, .. } = &mut **seated;
    for hands in people {
        if let Some(text) = hands.coach.speech.take() {
            show.post(Notice { seat: Some(hands.seat), text, tone: Tone::Coach });
            cues.write(faracre_sound::Effect::Refuse.into());
        }
    }
    show.begin_frame(time.delta_secs());
    cues.write_batch(show.cues(view, me));
}
