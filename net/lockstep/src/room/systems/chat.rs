//! Accepts chat messages, whispers and announcements, and looks up past ones for moderators.

use crate::protocol::{ChatMessage, RequestError};
use crate::room::state::Room;

impl Room {
    /// Treats a text of the form `/w NAME TEXT` as a whisper, and `/t TEXT` as a message to the author's team.
    pub(super) fn post_chat_or_whisper(&mut self, index: usize, text: String) -> Result<(), RequestError> {
        let author = &self.members[index];
        let seat = self.first_seat_of(author.id);
        let public =
            ChatMessage { name: author.name.clone(), seat, text: text.clone(), ..ChatMessage::default() };
        let (message, recipients) = match text.trim_start().split_once(' ') {
            _ if author.is_muted => return Err(RequestError::Muted),
            Some(("/w" | "/W", _)) if self.terms.bars_whispers => return Err(RequestError::NoWhispers),
            Some(("/w" | "/W", rest)) => {
                let (recipient, text) = self.split_whisper_recipient(rest.trim_start())?;
                let to = Some(self.members[recipient].name.clone());
                (ChatMessage { text: text.into(), to, ..public }, Some(vec![recipient]))
            }
            Some(("/t" | "/T", rest)) => {
                let seat = seat.filter(|_| self.rules.has_teams()).ok_or(RequestError::NoTeam)?;
                let team = self
                    .rules
                    .seats_on_side_of(seat)
                    .filter_map(|mate| self.index_of_member(self.chairs[mate].member()?));
                (ChatMessage { text: rest.trim().into(), is_for_team: true, ..public }, Some(team.collect()))
            }
            _ => (public, None),
        };
        if !message.is_valid() {
            return Err(RequestError::BadText);
        }
        if !self.members[index].chat_limit.try_take(self.now) {
            return Err(RequestError::TooTalkative);
        }
        let recipients: Option<Vec<_>> =
            recipients.map(|indices| indices.into_iter().map(|index| &self.members[index]).collect());
        self.chat.push(message, Some(&self.members[index]), recipients.as_deref());
        Ok(())
    }

    /// Returns the recipient's index and the rest of the text. Names may contain spaces, so the longest match wins.
    fn split_whisper_recipient<'a>(&self, text: &'a str) -> Result<(usize, &'a str), RequestError> {
        let mut splits =
            text.rmatch_indices(' ').map(|(at, _)| (text[..at].to_lowercase(), text[at..].trim()));
        let index_of_name =
            |name: &str| self.members.iter().position(|member| member.name.to_lowercase() == name);
        splits.find_map(|(name, rest)| Some((index_of_name(&name)?, rest))).ok_or(RequestError::NoSuchName)
    }

    /// Sends a message in the server's name. A text that breaks the limits on chat is dropped.
    pub fn announce(&mut self, text: &str) {
        let message = ChatMessage {
            name: ChatMessage::SERVER_NAME.into(),
            text: text.into(),
            ..ChatMessage::default()
        };
        if message.is_valid() {
            self.chat.push(message, None, None);
        }
    }

    /// Returns one account's messages that another account could read, as evidence for a report. The reader may have left.
    pub fn chat_texts_seen_by(&self, author: i64, reader: i64) -> Vec<String> {
        self.chat.texts_seen_by(
            author,
            reader,
            self.index_of_account(reader).map(|index| &self.members[index]),
        )
    }

    /// Returns true if the account is at the table, or has been recently.
    pub fn was_visited_by(&self, account: i64) -> bool {
        self.index_of_account(account).is_some() || self.chat.has_past_visit_by(account)
    }
}
