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
    /// Only these members receive a whisper or a team's message. The author is one of them.
    readers: Option<Vec<MemberId>>,
    recipient_accounts: Vec<i64>,
    is_erased: bool,
}

impl ChatEntry {
    fn is_visible_to(&self, member: &Member) -> bool {
        !self.is_erased
            && self.readers.as_ref().is_none_or(|readers| readers.contains(&member.id))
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

    /// An announcement has no author, and a message to the whole table has no list of recipients.
    pub fn push(&mut self, message: ChatMessage, author: Option<&Member>, recipients: Option<&[&Member]>) {
        if self.entries.len() == MAX_MESSAGES_KEPT {
            self.entries.pop_front();
        }
        self.entries.push_back(ChatEntry {
            message,
            author_account: author.and_then(Member::account),
            readers: recipients
                .map(|recipients| recipients.iter().chain(&author).map(|member| member.id).collect()),
            recipient_accounts: recipients
                .into_iter()
                .flatten()
                .filter_map(|member| member.account())
                .collect(),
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
            let is_whisper_to_it = entry.message.to.is_some() && entry.recipient_accounts.contains(&account);
            if entry.author_account == Some(account) || is_whisper_to_it {
                entry.message = ChatMessage::default();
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
                && (entry.readers.is_none() || entry.recipient_accounts.contains(&reader))
                && visits.iter().any(|visit| visit.contains(number))
        };
        let numbered = (self.oldest_message_number()..).zip(&self.entries);
        numbered.filter(was_seen).map(|(_, entry)| entry.message.text.clone()).collect()
    }
}
