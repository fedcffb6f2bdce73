//! Being at an online table, as its guest and perhaps as its host too. A hosting player is a guest like any
//! other, of a server that runs on its own threads in this process.

mod absence;
mod asking;
mod between;
#[cfg_attr(target_family = "wasm", path = "no_hosting.rs")]
mod hosting;
mod journey;
pub mod notebook;
mod reach;
#[cfg(not(target_family = "wasm"))]
mod router;
#[cfg(not(target_family = "wasm"))]
mod tunnel;

use std::time::Duration;

use bevy::prelude::*;
use bevy_renet::{RenetClient, RenetClientPlugin};
use faracre_bots::Bot;
use faracre_lockstep::protocol::{Refusal, Request, Roster};
use faracre_lockstep::{Cheat, GuestEvent};
use faracre_record::{GameFile, InputSource, StepObserver};
use faracre_rules::{Event, Input, PerSeat, Rules, Seat, View};
use faracre_sound::Effect;
use faracre_transport::{Client, DialError, Link, Standing};

pub use hosting::Hosting;
#[cfg(not(target_family = "wasm"))]
pub use journey::{CommunityFound, go};
pub use journey::{Destination, Journey, set_out};
pub use reach::{Opener, Reach};

use crate::Step;
use crate::bulletin::Bulletin;
use crate::canvas::Canvas;
use crate::controls::{Field, Fields};
use crate::platform::Drawer;
use crate::screens::Screen;
use crate::sound::Cue;
use crate::table::show::{Notice, Tone};
use crate::table::{Seated, saves};
use absence::LastSight;
use notebook::Stub;

pub fn plugin(app: &mut App) {
    app.add_plugins((RenetClientPlugin, journey::plugin, asking::plugin));
    app.insert_resource(RenetClient(Client::renet()));
    app.add_systems(
        Update,
        (play, between::show_the_table, between::suggest_a_pace, between::autoplay)
            .chain()
            .in_set(Step::Play)
            .run_if(resource_exists::<Online>),
    );
}

#[derive(Resource)]
pub struct Online {
    pub client: Client,
    pub hosting: Option<Hosting>,
    /// The host's game file, once it has borne the game out.
    pub verdict: Option<Result<Box<GameFile>, Cheat>>,
    /// Which of its links the table screen shows.
    pub shown_link: usize,
    /// Whether the chat field is open over the game.
    pub is_chatting: bool,
    /// What was last said here, until the table repeats it. If the table refuses it, it goes back in its field.
    unheard_line: Option<String>,
    /// The last thing that went wrong or was done, and when, for the table screen.
    pub remark: Option<(Duration, String)>,
    pub link: Link,
    /// Whether it has been settled, by suggestion or by choice, if all develop at once.
    has_chosen_pace: bool,
    stub: Option<Stub>,
    /// Whether this machine had a seat here before it set out.
    is_return: bool,
    autoplay: bool,
    last_sight: LastSight,
    now: Duration,
}

/// Before there is a game.
struct Nobody;

impl StepObserver for Nobody {
    fn on_step(&mut self, _: View, _: &[Event]) {}
}

impl InputSource for Nobody {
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

    pub fn link_on_show(&self) -> Option<String> {
        let links = self.links();
        links.get(self.shown_link).or(links.first()).map(|(_, link)| link.to_string())
    }

    /// For the next game, once the table has told them.
    pub fn rules(&self) -> Option<&Rules> {
        self.client.guest.rules()
    }

    pub fn sets_rules(&self) -> bool {
        self.client.guest.roster().is_some_and(|roster| has_say(roster) && !roster.is_public)
    }

    pub fn propose(&mut self, rules: &Rules) {
        self.client.guest.request(Request::Rules(rules.to_toml()));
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
                    Refusal::NoTable | Refusal::Closed | Refusal::Kicked | Refusal::Banished | Refusal::Full,
                )),
                _,
            ) => false,
            (_, None) => self.is_return,
            (_, Some(roster)) => {
                roster.is_playing && (self.hosting.is_some() || !roster.your_seats().is_empty())
            }
        }
    }

    fn remark(&mut self, text: String) {
        self.remark = Some((self.now, text));
    }
}

/// Whether this machine decides on bots and options. At a quick match nobody does.
pub fn has_say(roster: &Roster) -> bool {
    roster.you_lead() && !roster.starts_by_itself
}

/// Gives up the table. A game in progress keeps the seat, or the whole table if it is hosted here, for Continue.
pub fn leave(world: &mut World) {
    let Some(mut online) = world.remove_resource::<Online>() else { return };
    let is_kept = online.is_kept();
    if online.hosting.is_none() {
        online.client.leave(&mut world.resource_mut::<RenetClient>(), online.now);
    }
    if !is_kept {
        online.stub.take().into_iter().for_each(Stub::retire);
        online.hosting.iter().for_each(|hosting| hosting.close(online.link.code));
    }
}

fn play(
    mut commands: Commands,
    mut online: ResMut<Online>,
    mut renet: ResMut<RenetClient>,
    mut seated: Option<ResMut<Seated>>,
    mut cues: MessageWriter<Cue>,
    mut bulletin: ResMut<Bulletin>,
    mut fields: ResMut<Fields>,
    drawer: Res<Drawer>,
    time: Res<Time<Real>>,
) {
    let online = &mut *online;
    online.now = time.elapsed();
    match &mut seated {
        Some(seated) => online.client.advance(&mut renet, online.now, &mut **seated),
        None => online.client.advance(&mut renet, online.now, &mut Nobody),
    }
    // The token is an account's, so whoever follows the link next must come with a new one.
    let is_signed_out = *online.client.standing() == Standing::Ended(DialError::Refused(Refusal::SignedOut));
    online.stub.take_if(|_| is_signed_out).into_iter().for_each(Stub::forget);
    for tiding in online.client.guest.take_events() {
        let has_same_seats =
            seated.as_ref().is_some_and(|seated| seated.show.seats == online.client.guest.seats());
        let mut tell = |seat, text, tone| {
            seated
                .iter_mut()
                .for_each(|seated| seated.show.post(Notice { seat, text: String::clone(&text), tone }))
        };
        match tiding {
            GuestEvent::Synced { is_new_game: false } if has_same_seats => {
                seated
                    .iter_mut()
                    .zip(online.client.guest.view())
                    .for_each(|(seated, view)| seated.catch_up(view));
                let guest = &online.client.guest;
                if let Some((view, setup)) = guest.view().zip(guest.setup())
                    && let Some(news) = std::mem::take(&mut online.last_sight).news(view, setup, online.now)
                {
                    bulletin.tell(news);
                }
            }
            GuestEvent::Synced { .. } => {
                online.verdict = None;
                commands.queue(take_seats);
            }
            GuestEvent::Chat(line) => {
                online.unheard_line.take_if(|said| said.trim().ends_with(&line.text));
                cues.write(Effect::Sample.into());
                tell(line.seat, crate::words::chat(&line), Tone::Chat);
            }
            GuestEvent::Complaint(complaint) => {
                if let Some(line) = online.unheard_line.take_if(|_| asking::may_be_about_chat(complaint)) {
                    let whole = format!("{line} {}", fields.chat);
                    fields.set(Field::Chat, whole.trim_end());
                    online.is_chatting = true;
                }
                tell(None, asking::explain(complaint), Tone::Warning);
                online.remark(asking::explain(complaint));
            }
            GuestEvent::Desync(report) => drop(drawer.write("desync.txt", report.as_bytes())),
            GuestEvent::Verdict(verdict) => {
                if let Ok(Err(cause)) = verdict.as_ref().map(|file| saves::keep_replay(&drawer, file)) {
                    bulletin.warn(t!("not-saved", cause = cause));
                }
                online.verdict = Some(verdict);
            }
        }
    }
    if let Some(view) = online.client.guest.view() {
        online.last_sight.renew(view, online.client.guest.seats(), online.now);
    }
}

fn take_seats(world: &mut World) {
    let is_mid_line = world.resource::<Canvas>().typing_in() == Some(Field::Chat)
        && !world.resource::<Fields>().chat.is_empty();
    let Some(mut online) = world.get_resource_mut::<Online>() else { return };
    online.is_chatting = is_mid_line;
    let guest = &online.client.guest;
    let Some((view, setup)) = guest.view().zip(guest.setup()) else { return };
    let bot = |seat: Seat| {
        // A latecomer may have taken its seat.
        let roster = guest.roster().filter(|roster| roster.chairs[seat].member().is_none())?;
        roster.settings.bots[seat].parse().ok().filter(|_| setup.settlers[seat].is_bot)
    };
    let mut seated = Seated::new(guest.seats(), setup.clone(), PerSeat::from_fn(bot), || {
        online.autoplay.then(|| Bot::Classic.pilot(0))
    });
    seated.catch_up(view);
    world.insert_resource(seated);
    Screen::Game.show(world);
}
