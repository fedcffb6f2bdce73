//! Turns the table screen's commands into requests to the table.

use std::time::Duration;

use bevy::prelude::*;
use faracre_lockstep::protocol::{Chair, Complaint, Request, Roster};
use faracre_rules::{Seat, Settler, Species};
use faracre_transport::Standing;

use super::Online;
use crate::Step;
use crate::canvas::Canvas;
use crate::controls::{Ask, Command, Field, Fields, Menu};
use crate::platform::Clipboard;
use crate::table::{next_aim, next_rival};

/// In seconds.
const STAND_IN_WAITS: [u16; 5] = [0, 10, 30, 60, 180];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_seats, tell_names, ask).chain().in_set(Step::Obey));
}

fn ask(
    mut commands: MessageReader<Command>,
    mut online: Option<ResMut<Online>>,
    mut fields: ResMut<Fields>,
    mut canvas: ResMut<Canvas>,
    mut clipboard: NonSendMut<Clipboard>,
) {
    for &command in commands.read() {
        let Some(online) = online.as_deref_mut() else { continue };
        match command {
            // Choosing the level again would wipe the house rules.
            Command::Ask(Ask::Preset(name))
                if online.rules().is_some_and(|rules| rules.differences().preset == name) => {}
            // The line stays in its field until there is a table to hear it.
            Command::Ask(Ask::Say) if *online.client.standing() != Standing::Connected => {}
            Command::Ask(ask) => {
                if ask == Ask::Say {
                    online.unheard_line = Some(fields.chat.clone());
                }
                let requests = online.client.guest.roster().map(|roster| requests(ask, roster, &mut fields));
                requests.into_iter().flatten().for_each(|request| online.client.guest.request(request));
                online.is_chatting &= !matches!(ask, Ask::Say | Ask::Phrase(_));
                online.has_chosen_pace |= ask == Ask::ToggleSimultaneous;
            }
            Command::Menu(Menu::Chat) => {
                (online.is_chatting, canvas.focus) = (true, Some(Menu::Field(Field::Chat).into()))
            }
            // A forgotten draft would turn the next whisper into a line for the whole table.
            Command::Menu(Menu::CloseChat) => (online.is_chatting, fields.chat) = (false, String::new()),
            Command::Menu(Menu::ShowLink(index)) => online.shown_link = index,
            Command::Menu(Menu::CopyLink) => {
                let is_copied = online.link_on_show().is_some_and(|link| clipboard.copy(link));
                online.remark(if is_copied { t!("link-copied") } else { t!("link-not-copied") });
            }
            Command::Menu(Menu::OpenPort) => {
                online.hosting.iter_mut().for_each(|hosting| hosting.open_port())
            }
            Command::Menu(Menu::StartTunnel) => {
                online.hosting.iter_mut().for_each(|hosting| hosting.start_tunnel())
            }
            _ => {}
        }
    }
}

/// The name fields are in seat order, which changes as this machine's people come, go and change colour.
fn follow_seats(online: If<Res<Online>>, mut fields: ResMut<Fields>, mut seats: Local<Vec<Seat>>) {
    let Some(roster) = online.client.guest.roster() else { return };
    let before = std::mem::replace(&mut *seats, roster.your_seats());
    if before != *seats && before.len().max(seats.len()) > 1 {
        fields.names = default();
        for (field, &seat) in fields.names.iter_mut().zip(&*seats) {
            if let Chair::Person { name, .. } = &roster.chairs[seat] {
                field.clone_from(name);
            }
        }
    }
}

/// Once the typing pauses, since the table limits how often it is asked for things; or ahead of any other
/// request, which may start the game.
fn tell_names(
    mut commands: MessageReader<Command>,
    mut online: If<ResMut<Online>>,
    fields: Res<Fields>,
    mut typed: Local<([String; 4], Option<Duration>)>,
) {
    const PAUSE: Duration = Duration::from_millis(500);
    // The table has heard the name that one comes with, and may have put an account's in its place.
    if online.is_added() {
        *typed = (fields.names.clone(), None);
    } else if typed.0 != fields.names {
        *typed = (fields.names.clone(), Some(online.now));
    }
    let now = online.now;
    let is_asking = commands.read().filter(|command| matches!(command, Command::Ask(_))).count() > 0;
    if typed.1.take_if(|since| is_asking || now >= *since + PAUSE).is_none() || online.is_mid_game() {
        return;
    }
    let Some(roster) = online.client.guest.roster().cloned() else { return };
    for (seat, wanted) in roster.your_seats().into_iter().zip(&fields.names) {
        if !wanted.trim().is_empty()
            && !matches!(&roster.chairs[seat], Chair::Person { name, .. } if name == wanted.trim())
        {
            online.client.guest.request(Request::Name(seat, wanted.clone()));
        }
    }
}

fn requests(ask: Ask, roster: &Roster, fields: &mut Fields) -> Vec<Request> {
    let newcomer = |seat: Seat| {
        let Settler { name, species, .. } = Settler::bot(Species::PLAIN[seat.index()]);
        let typed = fields
            .names
            .get(roster.your_seats().len())
            .map(|typed| typed.trim())
            .filter(|typed| !typed.is_empty());
        let name = typed.map_or(name, String::from);
        Request::Sit { seat, name, species }
    };
    vec![match ask {
        Ask::SitAt(to) => {
            roster.your_seats().first().map_or_else(|| newcomer(to), |&from| Request::Move { from, to })
        }
        Ask::AddPlayer(seat) => newcomer(seat),
        Ask::Stand(seat) => Request::Stand(seat),
        Ask::Species(seat, step) => {
            let Chair::Person { species, .. } = roster.chairs[seat] else { return vec![] };
            Request::Species(
                seat,
                Species::ALL[(species as i8 + step).rem_euclid(Species::ALL.len() as i8) as usize],
            )
        }
        Ask::ToggleBot(seat) => Request::SetBot(seat, roster.chairs[seat] != Chair::Bot),
        Ask::FillWithBots => {
            let open = Seat::ALL.into_iter().filter(|&seat| roster.chairs[seat] == Chair::Open);
            return open.map(|seat| Request::SetBot(seat, true)).collect();
        }
        Ask::Kick(member) => Request::Kick(member),
        Ask::GiveLead(member) => Request::GiveLead(member),
        Ask::ToggleNewLeader => {
            Request::ReplaceLeader(!roster.member(roster.you).is_some_and(|you| you.wants_new_leader))
        }
        Ask::GiveSeat(seat, to) => Request::GiveSeat { seat, to },
        Ask::Preset(name) => Request::Preset(name.into()),
        Ask::ToggleFastForward => Request::FastForward(!roster.settings.fast_forwards),
        Ask::NextStandInWait => Request::StandInWait(
            STAND_IN_WAITS.into_iter().find(|&wait| wait > roster.settings.stand_in_wait).unwrap_or(0),
        ),
        Ask::NextClocks => Request::Clocks(roster.settings.clocks.next()),
        Ask::ToggleSimultaneous => Request::Simultaneous(!roster.settings.simultaneous),
        Ask::NextRival(seat) => Request::Rival(
            seat,
            next_rival(roster.settings.bots[seat].parse().unwrap_or_default()).to_string(),
        ),
        Ask::NextAim(seat) => {
            Request::Rival(seat, next_aim(roster.settings.bots[seat].parse().unwrap_or_default()).to_string())
        }
        Ask::ToggleReady => Request::Ready(!roster.you_are_ready()),
        Ask::Rematch => Request::Ready(true),
        Ask::Say if fields.chat.trim().is_empty() => return vec![],
        Ask::Say => Request::Say(std::mem::take(&mut fields.chat)),
        Ask::Phrase(phrase) => Request::Say(t!(format!("phrase-{phrase}"))),
        Ask::Pause => Request::Pause,
        Ask::Resume => Request::Resume,
    }]
}

pub fn may_be_about_chat(complaint: Complaint) -> bool {
    use Complaint::*;
    matches!(complaint, BadText | TooTalkative | Muted | NoWhispers | NoSuchName)
}

pub fn explain(complaint: Complaint) -> String {
    match complaint {
        Complaint::LeaderOnly => t!("complaint-leader-only"),
        Complaint::GameInProgress => t!("complaint-game-in-progress"),
        Complaint::SeatTaken => t!("complaint-seat-taken"),
        Complaint::NotYourSeat => t!("complaint-not-your-seat"),
        Complaint::BadText => t!("complaint-bad-text"),
        Complaint::TooTalkative => t!("complaint-too-talkative"),
        Complaint::OutOfRange => t!("complaint-out-of-range"),
        Complaint::PlayersOnly => t!("complaint-players-only"),
        Complaint::Fixed => t!("complaint-fixed"),
        Complaint::Muted => t!("complaint-muted"),
        Complaint::NoWhispers => t!("complaint-no-whispers"),
        Complaint::NoSuchName => t!("complaint-no-such-name"),
    }
}
