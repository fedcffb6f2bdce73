//! The table screen: who sits where, the rules, the invitation and the chat. A phone shows them a tab at a time.

mod chat;
mod invitation;
mod options;
mod seats;

use std::time::Duration;

use bevy::prelude::*;
use faracre_lockstep::protocol::{Chair, MemberId, Presence, Roster};
use faracre_rules::Seat;
use faracre_transport::Standing;

use super::Screen;
use super::page::landscape;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around, rect};
use crate::controls::{Ask, Command, Field, Fields, Key, Menu};
use crate::house::Review;
use crate::online::{Online, has_say};
use crate::scene::figures::{self, Figure};
use crate::{Step, words};

const REMARK_LASTS: Duration = Duration::from_secs(5);
const TABS: [&str; 4] = ["seats", "rules", "invite", "chat"];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::Lobby)));
    app.add_systems(Update, invite_mid_game.in_set(Step::PaintMenus).run_if(in_state(Screen::Inviting)));
}

/// For a spectator, and for friends who need a new way in to a table that has been reopened.
fn invite_mid_game(online: If<Res<Online>>, time: Res<Time<Real>>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    c.veil(0.92);
    let mut room = c.pick(around(c.board().center(), 440.0, 540.0), c.board().inflate(-10.0));
    c.item(
        room.cut_bottom(c.row(), 4.0),
        Button::new(t!("back"), Menu::Resume).look(Look::Main).key(Key::Back),
    );
    let remark = fresh_remark(&online, &time).unwrap_or_default();
    c.blurb(&remark, room.cut_bottom(c.pick(48.0, 24.0), 4.0), 16.0, CREAM, true);
    invitation::paint(c, room, &online);
    c.focus_first_on(Menu::Resume);
}

fn fresh_remark(online: &Online, time: &Time<Real>) -> Option<String> {
    online
        .remark
        .as_ref()
        .filter(|(made, _)| time.elapsed() < *made + REMARK_LASTS)
        .map(|(_, text)| text.clone())
}

fn paint(
    mut commands: MessageReader<Command>,
    mut tab: Local<usize>,
    mut was_at_table: Local<bool>,
    mut canvas: ResMut<Canvas>,
    online: If<Res<Online>>,
    fields: Res<Fields>,
    review: Res<Review>,
    time: Res<Time<Real>>,
) {
    for command in commands.read() {
        *tab = if let Command::Menu(Menu::Tab(chosen)) = command { *chosen } else { *tab };
    }
    let c = &mut *canvas;
    // The focus was on giving up, which at the table would mean leaving it.
    let is_at_table =
        *online.client.standing() == Standing::Connected && online.client.guest.roster().is_some();
    if std::mem::replace(&mut *was_at_table, is_at_table) != is_at_table {
        c.focus = None;
    }
    let roster = match (online.client.standing(), online.client.guest.roster()) {
        (Standing::Ended(why), _) => {
            return away_from_table(c, t!("not-at-table"), &words::dial_error(why), false);
        }
        (Standing::Connected, Some(roster)) => roster,
        (Standing::Redialling, _) => {
            return away_from_table(c, t!("reconnecting"), &t!("reconnecting-blurb"), true);
        }
        _ => return away_from_table(c, t!("connecting"), "", true),
    };
    c.keymap.seat(roster.your_seats().len().max(1));
    let trouble =
        online.hosting.as_ref().and_then(|hosting| hosting.trouble()).map(|cause| words::sentence(&cause));
    let question = question(c, roster);
    let status = question.or(fresh_remark(&online, &time)).or(trouble).unwrap_or_else(|| what_now(roster));
    c.announce(&status);
    let line = c.pick(rect(24.0, 22.0, 820.0, 40.0), rect(8.0, 58.0, 828.0, 24.0));
    c.panel(line, CREAM).round();
    c.text(status, line.left() + vec2(20.0, 0.0), c.pick(18.0, 14.0), INK).fit(line.width() - 40.0);

    let [leave, fill, ready] = if c.is_compact() {
        let (mut head, body) = (rect(8.0, 6.0, 828.0, 44.0), rect(8.0, 90.0, 828.0, 292.0));
        let buttons = [head.cut_left(110.0, 12.0), Rect::EMPTY, head.cut_right(150.0, 12.0)];
        for (index, area) in head.columns(TABS.len(), 5.0).into_iter().enumerate() {
            c.item(
                area,
                Button::new(t!(format!("tab-{}", TABS[index])), Menu::Tab(index)).chosen(index == *tab),
            );
        }
        match TABS[*tab % TABS.len()] {
            "seats" => seats::paint(c, body, roster, &fields),
            "rules" => options::paint(c, body, roster, &review),
            "invite" => invitation::paint(c, body, &online),
            _ => chat::paint(c, body, &online, &fields.chat),
        }
        buttons
    } else {
        seats::paint(c, rect(24.0, 76.0, 820.0, 330.0), roster, &fields);
        options::paint(c, rect(24.0, 416.0, 820.0, 212.0), roster, &review);
        invitation::paint(c, rect(860.0, 22.0, 396.0, 414.0), &online);
        chat::paint(c, rect(860.0, 448.0, 396.0, 246.0), &online, &fields.chat);
        [rect(24.0, 638.0, 240.0, 54.0), rect(314.0, 638.0, 236.0, 54.0), rect(564.0, 638.0, 280.0, 54.0)]
    };

    let label = if online.hosting.is_some() { t!("close-table") } else { t!("leave-table") };
    // Esc and a browser's Back are pressed by habit, so they always ask first.
    c.shortcut(Key::Back, Menu::Arm(roster.you.0));
    match c.is_armed(roster.you.0) {
        true => c.guarded(leave, Button::new(label, Menu::Title).key(Key::Back), roster.you.0),
        false if online.hosting.is_some() && roster.members.len() > 1 => {
            c.guarded(leave, Button::new(label, Menu::Title), roster.you.0)
        }
        false => c.item(leave, Button::new(label, Menu::Title)),
    }
    if has_say(roster) && roster.chairs.0.contains(&Chair::Open) && !fill.is_empty() {
        c.item(fill, Button::new(t!("fill-with-bots"), Ask::FillWithBots));
    }
    if !roster.your_seats().is_empty() {
        let (label, look) =
            if roster.you_are_ready() { (t!("unready"), Look::Plain) } else { (t!("ready"), Look::Main) };
        c.item(ready, Button::new(label, Ask::ToggleReady).look(look));
        c.focus_first_on(Ask::ToggleReady);
    }
    c.focus_first_on(Menu::Field(Field::Chat));
    c.focus_first_on(Menu::Tab(*tab));
}

fn away_from_table(c: &mut Canvas, headline: String, text: &str, is_trying: bool) {
    landscape(c);
    let card = around(c.board().center(), 640.0, 370.0);
    c.panel(card, INK);
    let mut room = card.inflate(-22.0);
    let feet = room.cut_top(116.0, 4.0).center() + vec2(-8.0, 56.0);
    figures::mule(c, Figure { is_walking: is_trying, ..Figure::new(Seat::ALL[0], feet, 1.0) }, None);
    c.announce(format!("{headline} {text}"));
    c.text(headline, room.cut_top(44.0, 0.0).center(), 28.0, CREAM).centre().fit(room.width());
    let back = Button::new(if is_trying { t!("give-up") } else { t!("back") }, Menu::Title).key(Key::Back);
    c.item(around(room.cut_bottom(54.0, 8.0).center(), 260.0, 54.0), back);
    c.blurb(text, room, 18.0, DUNE, true);
    c.focus_first_on(Menu::Title);
}

fn absent_leader(roster: &Roster) -> Option<&Presence> {
    roster.members.first().filter(|leader| leader.is_away && !roster.starts_by_itself)
}

/// For a button that gives this member the lead, or takes it from them. Their own number guards the kick.
fn lead_guard(member: MemberId) -> u32 {
    member.0 ^ (1 << 30)
}

/// What the second press of a guarded button would do.
fn question(c: &Canvas, roster: &Roster) -> Option<String> {
    let about_lead = roster.members.iter().find(|member| c.is_armed(lead_guard(member.id))).map(|member| {
        let key = if roster.you_lead() { "lobby-give-lead-question" } else { "lobby-unseat-question" };
        t!(key, name = member.name.as_str())
    });
    about_lead.or_else(|| c.is_armed(roster.you.0).then(|| t!("lobby-leave-question")))
}

/// Paints the button to go on without this member, if they lead and are away. Gives whether it did.
fn vote_on_leader(c: &mut Canvas, area: Rect, roster: &Roster, member: MemberId) -> bool {
    let is_open = absent_leader(roster).is_some_and(|leader| leader.id == member);
    let button = Button::new(t!("go-on-without"), Ask::ToggleNewLeader);
    match roster.member(roster.you).is_some_and(|you| you.wants_new_leader) {
        _ if !is_open => {}
        true => c.item(area, button.chosen(true)),
        false => c.guarded(area, button, lead_guard(member)),
    }
    is_open
}

fn what_now(roster: &Roster) -> String {
    if let Some(leader) = absent_leader(roster) {
        return t!("lobby-leader-away", name = leader.name.as_str());
    }
    let unready = roster.chairs.0.iter().filter_map(|chair| match chair {
        Chair::Person { name, is_ready: false, .. } => Some(name.as_str()),
        Chair::Person { name, member, .. } if roster.member(*member).is_some_and(|member| member.is_away) => {
            Some(name.as_str())
        }
        _ => None,
    });
    let (has_open, names) = (roster.chairs.0.contains(&Chair::Open), unready.collect::<Vec<_>>().join(", "));
    match () {
        _ if roster.cannot_save => t!("table-cannot-save"),
        _ if roster.your_seats().is_empty() => t!("lobby-watching"),
        _ if roster.starts_by_itself => t!("lobby-quick"),
        _ if has_open && has_say(roster) => t!("lobby-invite"),
        _ if !roster.you_are_ready() => t!("lobby-get-ready"),
        _ if has_open => t!("lobby-open-seats"),
        _ if names.is_empty() => t!("lobby-starting"),
        _ => t!("prompt-waiting", names = names),
    }
}
