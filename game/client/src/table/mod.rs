//! The game in progress, local or online: the people's hands, and the show that its events put on.

pub mod hands;
mod local;
mod plan;
pub mod show;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use faracre_lockstep::{People, Witness};
use faracre_rules::{Event, Input, Pilot, Seat, Setup, View};

pub use local::{LocalGame, start_local};
pub use plan::Plan;

use crate::Step;
use crate::controls::{Command, Controls, Wish};
use crate::online::Online;
use crate::screens::Screen;
use crate::sound::Cue;
use hands::Hands;
use show::Show;

pub fn plugin(app: &mut App) {
    app.add_plugins(local::plugin);
    app.add_systems(
        Update,
        (take_wishes.after(Step::Obey).before(Step::Play), listen.after(Step::Play).before(Step::Paint)),
    );
}

/// The game on screen, whichever kind it is.
#[derive(SystemParam)]
pub struct Table<'w> {
    pub local: Option<Res<'w, LocalGame>>,
    pub online: Option<Res<'w, Online>>,
    pub seated: Option<Res<'w, Seated>>,
}

/// This machine's side of the table.
#[derive(Resource)]
pub struct Seated {
    /// One for each person here, in the order of their keyboard zones.
    pub people: Vec<Hands>,
    pub show: Show,
    /// What a spectator sees the game through.
    onlooker: Hands,
}

fn view_of<'a>(local: Option<&'a LocalGame>, online: Option<&'a Online>) -> Option<View<'a>> {
    local.map(LocalGame::view).or_else(|| online?.client.guest.view())
}

impl Table<'_> {
    pub fn view(&self) -> Option<View<'_>> {
        view_of(self.local.as_deref(), self.online.as_deref()).filter(|_| self.seated.is_some())
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.local.as_ref().is_some_and(|local| local.is_fast_forwarding())
            || self.online.as_ref().is_some_and(|online| online.client.guest.is_fast_forwarding())
    }
}

impl Seated {
    /// `autopilot` gives the bot that plays a seat in its person's place, if one does.
    pub fn new(seats: &[Seat], setup: Setup, mut autopilot: impl FnMut() -> Option<Box<dyn Pilot>>) -> Self {
        let people = seats.iter().map(|&seat| Hands::new(seat, autopilot())).collect();
        Self { people, show: Show::new(seats.into(), setup), onlooker: Hands::new(Seat::ALL[0], None) }
    }

    /// After a jump in the game, makes up for the events that were never seen.
    pub fn catch_up(&mut self, view: View) {
        if self.show.phase_tick != Some(view.calendar().phase_began) {
            self.show.catch_up(view);
            self.people.iter_mut().for_each(|hands| hands.walking = default());
            self.witness(view, &[Event::Began(view.phase())]);
        }
    }

    /// The person whom the screen addresses and the pointer serves: the first with something to do.
    fn leading(&self, view: View) -> usize {
        self.people.iter().position(|hands| view.awaits(hands.seat)).unwrap_or(0)
    }

    pub fn leading_hands(&self, view: View) -> &Hands {
        self.people.get(self.leading(view)).unwrap_or(&self.onlooker)
    }
}

impl Witness for Seated {
    fn witness(&mut self, view: View, events: &[Event]) {
        self.people.iter_mut().for_each(|hands| hands.witness(view, events));
        self.show.witness(view, events);
    }
}

impl People for Seated {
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
    mut controls: ResMut<Controls>,
    mut seated: Option<ResMut<Seated>>,
    local: Option<Res<LocalGame>>,
    online: Option<Res<Online>>,
    screen: Res<State<Screen>>,
) {
    controls.people = seated.as_ref().map_or(0, |seated| seated.people.len());
    let roster = online.as_ref().and_then(|online| online.client.guest.roster());
    for (hands, stick) in seated.iter_mut().flat_map(|seated| &mut seated.people).zip(controls.sticks) {
        hands.stick = stick;
        hands.is_covered = roster.is_some_and(|roster| roster.stand_ins[hands.seat]);
    }
    let is_live = *screen == Screen::Game && online.as_ref().is_none_or(|online| online.is_live());
    let (Some(mut seated), Some(view), true) =
        (seated, view_of(local.as_deref(), online.as_deref()), is_live)
    else {
        return commands.clear();
    };
    for &command in commands.read() {
        let (person, wish) = match command {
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
    local: Option<Res<LocalGame>>,
    online: Option<Res<Online>>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    if let Some(view) =
        view_of(local.as_deref(), online.as_deref()).filter(|_| local.is_none() || *screen == Screen::Game)
    {
        let me = seated.leading_hands(view).seat;
        seated.show.begin_frame(time.delta_secs());
        cues.write_batch(seated.show.cues(view, me));
    }
}
