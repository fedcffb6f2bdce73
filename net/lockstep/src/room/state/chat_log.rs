//! A table's recent chat. Messages are numbered from the table's first, so each connection need only store a number.

use std::collections::VecDeque;
use std::ops::Range;

use super::member::Member;
use crate::protocol::{ChatMessage, MemberId};

/// The log keeps more than a guest is sent, because a player may report a message long after it was written.
const MAX_MESSAGES_KEPT: usize = 200;
const MAX_DEPARTURES_REMEMBERED: usize = 64;

#[derive(Default)]
pub struct ChatLog {
    /// Lists the accounts that have left, each with the numbers of the messages that it could read.
    past_visits: VecDeque<(i64, Range<u64>)>,
    entries: VecDeque<ChatEntry>,
    next_number: u64,
}

struct ChatEntry {
    message: ChatMessage,
    author_account: Option<i64>,
    /// Only these two members, the author and the recipient, receive a whisper.
    whisper_between: Option<[MemberId; 2]>,
    recipient_account: Option<i64>,
    is_erased: bool,
}

impl ChatEntry {
    fn is_visible_to(&self, member: &Member) -> bool {
        !self.is_erased
            && self.whisper_between.is_none_or(|pair| pair.contains(&member.id))
            && self.author_account.is_none_or(|account| !member.ignored_accounts.contains(&account))
    }
}

impl ChatLog {
    /// Returns the number of the oldest message that a guest is still sent.
    pub fn first_history_message_number(&self) -> u64 {
        self.next_number.saturating_sub(ChatMessage::HISTORY_LENGTH as u64)
    }

    fn oldest_message_number(&self) -> u64 {
        self.next_number - self.entries.len() as u64
    }

    /// An announcement has no author, and only a whisper has a recipient.
    pub fn push(&mut self, message: ChatMessage, author: Option<&Member>, recipient: Option<&Member>) {
        if self.entries.len() == MAX_MESSAGES_KEPT {
            self.entries.pop_front();
        }
        self.entries.push_back(ChatEntry {
            message,
            author_account: author.and_then(Member::account),
            whisper_between: author.zip(recipient).map(|(author, recipient)| [author.id, recipient.id]),
            recipient_account: recipient.and_then(Member::account),
            is_erased: false,
        });
        self.next_number += 1;
    }

    /// Returns the first message numbered `cursor` or later that the member may read, and moves `cursor` past it.
    pub fn next_message_visible_to(&self, member: &Member, cursor: &mut u64) -> Option<ChatMessage> {
        *cursor = self.first_history_message_number().max(*cursor);
        let mut unsent =
            self.entries.range((*cursor - self.oldest_message_number()) as usize..).inspect(|_| *cursor += 1);
        unsent.find(|entry| entry.is_visible_to(member)).map(|entry| entry.message.clone())
    }

    /// Blanks an account's messages and the whispers to it. They keep their places, so that no number changes.
    pub fn erase_account(&mut self, account: i64) {
        for entry in &mut self.entries {
            if [entry.author_account, entry.recipient_account].contains(&Some(account)) {
                entry.message =
                    ChatMessage { name: String::new(), seat: None, text: String::new(), to: None };
                entry.is_erased = true;
            }
        }
    }

    pub fn record_departure(&mut self, member: &Member) {
        if let Some(account) = member.account() {
            self.past_visits.push_front((account, member.first_chat_number..self.next_number));
            self.past_visits.truncate(MAX_DEPARTURES_REMEMBERED);
        }
    }

    pub fn has_past_visit_by(&self, account: i64) -> bool {
        self.past_visits.iter().any(|(visitor, _)| *visitor == account)
    }

    /// Returns the texts by `author` that `reader` could read. `member` is the reader, if still at the table.
    pub fn texts_seen_by(&self, author: i64, reader: i64, member: Option<&Member>) -> Vec<String> {
        let past = self
            .past_visits
            .iter()
            .filter(|(account, _)| *account == reader)
            .map(|(_, numbers)| numbers.clone());
        let visits: Vec<_> =
            past.chain(member.map(|member| member.first_chat_number..self.next_number)).collect();
        let was_seen = |(number, entry): &(u64, &ChatEntry)| {
            entry.author_account == Some(author)
                && !entry.is_erased
                && (entry.whisper_between.is_none() || entry.recipient_account == Some(reader))
                && visits.iter().any(|visit| visit.contains(number))
        };
        let numbered = (self.oldest_message_number()..).zip(&self.entries);
        numbered.filter(was_seen).map(|(_, entry)| entry.message.text.clone()).collect()
    }
}
