//! Being at an online table, as its guest and perhaps as its host too. A hosting player is a guest like any
//! other, of a server that runs on its own threads in this process.

mod asking;
mod hosting;
mod journey;
mod notebook;
mod router;
mod tunnel;

use std::time::Duration;

use bevy::prelude::*;
use bevy_renet::{RenetClient, RenetClientPlugin};
use faracre_bots::Bot;
use faracre_lockstep::protocol::{Refusal, Request};
use faracre_lockstep::{Cheat, Hash, People, Tiding, Witness};
use faracre_rules::{Event, Input, Phase, Seat, View};
use faracre_sound::Effect;
use faracre_transport::{Client, DialError, Link, Standing};

pub use hosting::{Hosting, Opener, Reach};
pub use journey::{Destination, Journey, set_out};
pub use notebook::Notebook;

use crate::Step;
use crate::canvas::{Button, Look};
use crate::controls::{Command, Menu};
use crate::screens::Screen;
use crate::sound::Cue;
use crate::table::Seated;
use crate::table::show::{Notice, Tone};
use notebook::Slot;

pub fn plugin(app: &mut App) {
    app.add_plugins((RenetClientPlugin, notebook::plugin, journey::plugin, asking::plugin));
    app.insert_resource(RenetClient(Client::renet()));
    app.add_systems(
        Update,
        (play, follow_table).chain().in_set(Step::Play).run_if(resource_exists::<Online>),
    );
}

#[derive(Resource)]
pub struct Online {
    pub client: Client,
    pub hosting: Option<Hosting>,
    /// The final state's hash, once the host's game file has borne the game out.
    pub verdict: Option<Result<Hash, Cheat>>,
    /// Which of its links the table screen shows.
    pub shown_link: usize,
    /// Whether the chat field is open over the game.
    pub is_chatting: bool,
    /// The last thing that went wrong or was done, and when, for the table screen.
    pub remark: Option<(Duration, String)>,
    link: Link,
    slot: Option<Slot>,
    /// Whether this machine had a seat here before it set out.
    is_return: bool,
    armed: Option<(u32, Duration)>,
    autoplay: bool,
    now: Duration,
}

/// Before there is a game.
struct Nobody;

impl Witness for Nobody {
    fn witness(&mut self, _: View, _: &[Event]) {}
}

impl People for Nobody {
    fn inputs(&mut self, _: View) -> Vec<(Seat, Input)> {
        Vec::new()
    }
}

impl Online {
    /// The links that bring a friend here, and from where.
    pub fn links(&self) -> Vec<(Reach, Link)> {
        match &self.hosting {
            Some(hosting) => hosting.links(self.link.code),
            None => vec![(Reach::of(&self.link.origin), self.link.clone())],
        }
    }

    /// Whether a press would count now.
    pub fn is_live(&self) -> bool {
        let guest = &self.client.guest;
        *self.client.standing() == Standing::Connected
            && guest.is_following()
            && guest.roster().is_some_and(|roster| roster.pause.is_none())
    }

    pub fn is_mid_game(&self) -> bool {
        self.client.guest.roster().is_some_and(|roster| roster.is_playing)
    }

    /// Whether Continue could bring this machine back to a game. A seat is given up only on the table's word.
    fn is_kept(&self) -> bool {
        match (self.client.standing(), self.client.guest.roster()) {
            (
                Standing::Ended(DialError::Refused(
                    Refusal::NoTable | Refusal::Closed | Refusal::Kicked | Refusal::Full,
                )),
                _,
            ) => false,
            (_, None) => self.is_return,
            (_, Some(roster)) => {
                roster.is_playing && (self.hosting.is_some() || !roster.your_seats().is_empty())
            }
        }
    }

    /// A button for something that can't be undone: the first press only turns it into the real one.
    pub fn guarded(&self, label: String, command: Command, guard: u32) -> Button {
        match self.armed {
            Some((armed, since)) if armed == guard && self.now < since + Duration::from_secs(6) => {
                Button::new(t!("sure"), command).look(Look::Main)
            }
            _ => Button::new(label, Menu::Arm(guard).into()),
        }
    }

    fn remark(&mut self, text: String) {
        self.remark = Some((self.now, text));
    }
}

/// Gives up the table. A game in progress keeps the seat, or the whole table if it is hosted here, for Continue.
pub fn leave(world: &mut World) {
    let Some(mut online) = world.remove_resource::<Online>() else { return };
    let is_kept = online.is_kept();
    if online.hosting.is_none() {
        online.client.leave(&mut world.resource_mut::<RenetClient>(), online.now);
    }
    if !is_kept {
        online.slot.take().into_iter().for_each(Slot::retire);
        online.hosting.iter().for_each(|hosting| hosting.server.close(online.link.code));
    }
}

fn play(
    mut commands: Commands,
    mut online: ResMut<Online>,
    mut renet: ResMut<RenetClient>,
    mut seated: Option<ResMut<Seated>>,
    mut cues: MessageWriter<Cue>,
    notebook: Res<Notebook>,
    time: Res<Time<Real>>,
) {
    let online = &mut *online;
    online.now = time.elapsed();
    match &mut seated {
        Some(seated) => online.client.advance(&mut renet, online.now, &mut **seated),
        None => online.client.advance(&mut renet, online.now, &mut Nobody),
    }
    for tiding in online.client.guest.take_tidings() {
        let mut tell = |seat, text, tone| {
            seated
                .iter_mut()
                .for_each(|seated| seated.show.post(Notice { seat, text: String::clone(&text), tone }))
        };
        match tiding {
            Tiding::Synced { is_new_game: false } => {
                seated
                    .iter_mut()
                    .zip(online.client.guest.view())
                    .for_each(|(seated, view)| seated.catch_up(view));
            }
            Tiding::Synced { is_new_game: true } => {
                (online.verdict, online.is_chatting) = (None, false);
                commands.queue(take_seats);
            }
            Tiding::Chat(line) => {
                cues.write(Effect::Sample.into());
                tell(line.seat, t!("chat-line", name = line.name, text = line.text), Tone::Chat);
            }
            Tiding::Complaint(complaint) => {
                tell(None, asking::explain(complaint), Tone::Warning);
                online.remark(asking::explain(complaint));
            }
            Tiding::Desync(report) => notebook.keep("desync.txt", report.as_bytes()),
            Tiding::Verdict(verdict) => {
                let sealed = verdict.map(|file| file.seal.map(|seal| (seal.hash, file.to_bytes())));
                if let Ok(Some((hash, bytes))) = &sealed {
                    notebook.keep(&format!("replays/{hash}.faracre"), bytes);
                }
                online.verdict = sealed.map(|sealed| sealed.map(|(hash, _)| hash)).transpose();
            }
        }
    }
}

fn take_seats(world: &mut World) {
    let Some(online) = world.get_resource::<Online>() else { return };
    let guest = &online.client.guest;
    let Some((view, setup)) = guest.view().zip(guest.setup()) else { return };
    let mut seated =
        Seated::new(guest.seats(), setup.clone(), || online.autoplay.then(|| Bot::Classic.pilot(0)));
    seated.catch_up(view);
    world.insert_resource(seated);
    world.resource_mut::<NextState<Screen>>().set(Screen::Game);
}

/// Goes back to the table screen when there is no game to show any more.
fn follow_table(
    mut online: ResMut<Online>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut asks_at: Local<Duration>,
) {
    let guest = &online.client.guest;
    let has_ended = guest.view().is_some_and(|view| view.phase() == Phase::Ended);
    let is_between_games = guest.roster().is_some_and(|roster| !roster.is_playing && !roster.owes_you_a_game);
    let is_out = matches!(online.client.standing(), Standing::Ended(_));
    if screen.shows_game() && !has_ended && (is_out || is_between_games) {
        next.set(Screen::Lobby);
    }
    let is_unready = guest.roster().is_some_and(|roster| !roster.you_are_ready());
    if online.autoplay && is_between_games && is_unready && !has_ended && online.now >= *asks_at {
        *asks_at = online.now + Duration::from_secs(1);
        online.client.guest.request(Request::Ready(true));
    }
}
