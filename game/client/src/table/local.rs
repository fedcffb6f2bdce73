//! A game against bots: the same host as online, with no sockets.

use bevy::prelude::*;
use faracre_lockstep::{Host, Pace};
use faracre_rules::{Claim, Phase, Ticks, View};

use super::{Plan, Seated};
use crate::controls::{Command, Menu};
use crate::screens::Screen;
use crate::{Step, words};

/// How much faster the clock runs while only bots are acting.
const FAST_FORWARD: f64 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Play));
}

#[derive(Resource)]
pub struct LocalGame {
    pub plan: Plan,
    pub fast_forwards: bool,
    host: Host,
    pace: Pace,
}

pub fn start_local(world: &mut World, plan: Plan) {
    let (mut host, mut autopilot) = plan.host();
    let mut seated = Seated::new(&[Plan::SEAT], host.file().game.setup.clone(), || autopilot.take());
    // Before the first tick there is no planet to show.
    host.play_until(Ticks::ONE, &mut seated);
    world.insert_resource(LocalGame {
        pace: Pace::new(plan.speed, FAST_FORWARD),
        plan,
        fast_forwards: true,
        host,
    });
    world.insert_resource(seated);
    world.resource_mut::<NextState<Screen>>().set(Screen::Game);
}

impl LocalGame {
    pub fn view(&self) -> View<'_> {
        self.host.view()
    }

    /// Whether a person has a game here to lose.
    pub fn is_at_stake(&self) -> bool {
        !self.plan.autoplay && !self.host.is_over()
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

fn play(
    mut game: If<ResMut<LocalGame>>,
    mut seated: If<ResMut<Seated>>,
    mut commands: MessageReader<Command>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let hurry = if game.fast_forwards && game.awaits_cursor() { FAST_FORWARD / 2.0 } else { 1.0 };
    let LocalGame { host, pace, plan, fast_forwards } = &mut **game;
    commands
        .read()
        .filter(|&&command| command == Menu::ToggleFastForward.into())
        .for_each(|_| *fast_forwards ^= true);
    if *screen != Screen::Game {
        return pace.hold(time.elapsed());
    }
    (pace.speed, pace.fast_forward) = (plan.speed * hurry, if *fast_forwards { FAST_FORWARD } else { 1.0 });

    let was_over = host.is_over();
    host.advance(time.elapsed(), pace, &mut **seated);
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
