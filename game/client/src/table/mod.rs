//! The game in progress: a host with no sockets, the person's hands, and the show that its events put on.

pub mod hands;
mod plan;
pub mod show;

use bevy::prelude::*;
use faracre_lockstep::{Host, Pace, People, Witness};
use faracre_rules::{Claim, Event, Input, Phase, Seat, Setup, Snapshot, Ticks, View};

pub use plan::Plan;

use crate::controls::{Command, Controls, Menu};
use crate::screens::Screen;
use crate::sound::Cue;
use crate::{Step, words};
use hands::Hands;
use show::Show;

/// How much faster the clock runs while only bots are acting.
const FAST_FORWARD: f64 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Play).run_if(resource_exists::<Table>));
}

#[derive(Resource)]
pub struct Table {
    pub plan: Plan,
    pub seat: Seated,
    pub fast_forwards: bool,
    host: Host,
    pace: Pace,
}

/// The person's side of the table.
pub struct Seated {
    pub hands: Hands,
    pub show: Show,
}

impl Table {
    pub fn new(plan: Plan) -> Self {
        let (host, stand_in) = plan.host();
        let show = Show::new(Plan::SEAT, host.file().game.setup.clone());
        let seat = Seated { hands: Hands::new(Plan::SEAT, stand_in), show };
        let mut table =
            Self { pace: Pace::new(plan.speed, FAST_FORWARD), plan, seat, fast_forwards: true, host };
        // Before the first tick there is no planet to show.
        table.host.play_until(Ticks::ONE, &mut table.seat);
        table
    }

    pub fn view(&self) -> View<'_> {
        self.host.view()
    }

    pub fn setup(&self) -> &Setup {
        &self.host.file().game.setup
    }

    pub fn snapshot(&self) -> Snapshot {
        self.host.snapshot()
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.fast_forwards && self.host.only_bots_act()
    }

    /// Whether the person only waits for the land grant's cursor, and it is still some way off.
    fn awaits_cursor(&self) -> bool {
        let (view, grant) = (self.view(), self.view().grant());
        let Claim::Made(plot) = view.claim(Plan::SEAT) else { return false };
        view.phase() == Phase::LandGrant
            && grant.cursor().is_some_and(|cursor| cursor.index() + 3 < plot.index())
    }
}

impl Witness for Seated {
    fn witness(&mut self, view: View, events: &[Event]) {
        self.hands.witness(view, events);
        self.show.witness(view, events);
    }
}

impl People for Seated {
    fn inputs(&mut self, view: View) -> Vec<(Seat, Input)> {
        self.hands.inputs(view).into_iter().map(|input| (Plan::SEAT, input)).collect()
    }
}

fn play(
    mut table: ResMut<Table>,
    mut commands: MessageReader<Command>,
    mut cues: MessageWriter<Cue>,
    controls: Res<Controls>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let hurry = if table.fast_forwards && table.awaits_cursor() { FAST_FORWARD / 2.0 } else { 1.0 };
    let Table { host, pace, seat, plan, fast_forwards } = &mut *table;
    for &command in commands.read() {
        match command {
            Command::Table(wish) if *screen == Screen::Game => {
                if let Some(effect) = seat.hands.take(host.view(), wish) {
                    cues.write(effect.into());
                }
            }
            Command::Menu(Menu::ToggleFastForward) => *fast_forwards ^= true,
            _ => {}
        }
    }
    if *screen != Screen::Game {
        return pace.hold(time.elapsed());
    }
    seat.hands.stick = controls.stick;
    seat.show.begin_frame(time.delta_secs());
    (pace.speed, pace.fast_forward) = (plan.speed * hurry, if *fast_forwards { FAST_FORWARD } else { 1.0 });

    let was_over = host.is_over();
    host.advance(time.elapsed(), pace, seat);
    cues.write_batch(seat.show.cues(host.view()));
    if let Some(outcome) =
        host.view().chronicle().outcome.filter(|_| plan.autoplay && host.is_over() && !was_over)
    {
        let round = host.view().round();
        println!(
            "The game ended in round {round}: colony {}, rating {}.",
            words::money(outcome.total),
            outcome.rating
        );
    }
}
