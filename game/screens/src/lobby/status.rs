//! Chooses the line that says what the table is waiting for, or what has just gone wrong.

use faracre_session::online::describe_relay_trouble;
use std::time::Duration;

use bevy::prelude::*;
use faracre_lockstep::protocol::{Chair, Roster};
use faracre_session::online::{OnlineTable, may_change_settings};
use faracre_session::words;
use faracre_ui::Canvas;

use super::leader::{absent_leader, leader_change_confirmation_id};

const STATUS_MESSAGE_DURATION: Duration = Duration::from_secs(5);

pub fn status_line(c: &Canvas, online: &OnlineTable, roster: &Roster, time: &Time<Real>) -> String {
    let error =
        online.hosting.as_ref().and_then(|hosting| hosting.problem()).map(|cause| words::as_sentence(&cause));
    confirmation_question(c, roster)
        .or(recent_status_message(online, time))
        .or(error)
        .or_else(|| describe_relay_trouble(online))
        .unwrap_or_else(|| next_step_text(roster))
}

pub fn recent_status_message(online: &OnlineTable, time: &Time<Real>) -> Option<String> {
    online
        .remark
        .as_ref()
        .filter(|(made, _)| time.elapsed() < *made + STATUS_MESSAGE_DURATION)
        .map(|(_, text)| text.clone())
}

/// Returns the question to ask while a button is waiting for its confirming second press.
fn confirmation_question(c: &Canvas, roster: &Roster) -> Option<String> {
    let about_lead = roster
        .members
        .iter()
        .find(|member| c.awaits_confirmation(leader_change_confirmation_id(member.id)))
        .map(|member| {
            let key = if roster.you_lead() { "lobby-give-lead-question" } else { "lobby-unseat-question" };
            t!(key, name = member.name.as_str())
        });
    about_lead.or_else(|| c.awaits_confirmation(roster.you.0).then(|| t!("lobby-leave-question")))
}

/// Returns the status line that says what the table is waiting for.
pub fn next_step_text(roster: &Roster) -> String {
    if let Some(leader) = absent_leader(roster) {
        return t!("lobby-leader-away", name = leader.name.as_str());
    }
    let unready = roster.chairs.iter().filter_map(|chair| match chair {
        Chair::Person { name, is_ready: false, .. } => Some(name.as_str()),
        Chair::Person { name, member, .. } if roster.member(*member).is_some_and(|member| member.is_away) => {
            Some(name.as_str())
        }
        _ => None,
    });
    let (has_open, names) = (roster.chairs.contains(&Chair::Open), unready.collect::<Vec<_>>().join(", "));
    match () {
        _ if roster.cannot_save => t!("table-cannot-save"),
        _ if roster.your_seats().is_empty() && roster.host != Some(roster.you) => t!("lobby-watching"),
        _ if roster.starts_by_itself => t!("lobby-quick"),
        _ if has_open && may_change_settings(roster) => t!("lobby-invite"),
        _ if !roster.you_are_ready() => t!("lobby-get-ready"),
        _ if has_open => t!("lobby-open-seats"),
        _ if names.is_empty() => t!("lobby-starting"),
        _ => t!("prompt-waiting", names = names),
    }
}
