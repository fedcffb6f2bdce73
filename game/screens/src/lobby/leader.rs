//! Helps to change a table's leader, by handing the lead on or by voting out a leader who is away.

use faracre_lockstep::protocol::{MemberId, MemberInfo, Roster};
use faracre_session::online::TableAction;
use faracre_ui::widgets::Button;

pub fn absent_leader(roster: &Roster) -> Option<&MemberInfo> {
    roster.members.first().filter(|leader| leader.is_away && !roster.starts_by_itself)
}

/// Returns the confirmation id of a button that gives this member the lead or takes it away. It differs from the
/// member's own id, which the button for kicking them uses.
pub fn leader_change_confirmation_id(member: MemberId) -> u32 {
    member.0 ^ (1 << 30)
}

/// Returns a button for going on without this member, if they lead and are away.
pub fn vote_out_leader_button(roster: &Roster, member: MemberId) -> Option<Button> {
    absent_leader(roster).filter(|leader| leader.id == member)?;
    let button = Button::new(t!("go-on-without"), TableAction::ToggleNewLeader);
    Some(match roster.member(roster.you).is_some_and(|you| you.wants_new_leader) {
        true => button.highlight_if(true),
        false => button.with_confirmation(leader_change_confirmation_id(member)),
    })
}
