//! A table's chat, and who hears each line.

use std::collections::VecDeque;
use std::ops::Range;

use super::Room;
use super::member::Member;
use crate::protocol::{ChatMessage, MemberId, RequestError};

/// More are kept than a guest is sent, since a report may come well after the words.
const LINES_KEPT: usize = 200;
const DEPARTURES_KEPT: usize = 64;

#[derive(Default)]
pub struct Talk {
    /// The accounts that have left, each with the numbers of the lines that it could see.
    departures: VecDeque<(i64, Range<u64>)>,
    lines: VecDeque<Said>,
    /// How many lines there have ever been.
    count: u64,
}

struct Said {
    line: ChatMessage,
    account: Option<i64>,
    /// A whisper's two ends.
    between: Option<[MemberId; 2]>,
    /// The account that a whisper was for.
    addressee: Option<i64>,
    is_erased: bool,
}

impl Said {
    fn reaches(&self, member: &Member) -> bool {
        !self.is_erased
            && self.between.is_none_or(|ends| ends.contains(&member.id))
            && self.account.is_none_or(|account| !member.ignores.contains(&account))
    }
}

impl Talk {
    /// The number of the oldest line that a guest is sent.
    pub fn first(&self) -> u64 {
        self.count.saturating_sub(ChatMessage::HISTORY_LENGTH as u64)
    }

    fn oldest_kept(&self) -> u64 {
        self.count - self.lines.len() as u64
    }

    pub fn note_departure(&mut self, member: &Member) {
        if let Some(account) = member.account() {
            self.departures.push_front((account, member.first_line..self.count));
            self.departures.truncate(DEPARTURES_KEPT);
        }
    }

    /// The lines keep their places, since each connection knows how far it has got by number.
    pub fn erase(&mut self, account: i64) {
        for said in
            self.lines.iter_mut().filter(|said| [said.account, said.addressee].contains(&Some(account)))
        {
            said.line = ChatMessage { name: String::new(), seat: None, text: String::new(), to: None };
            said.is_erased = true;
        }
    }

    /// The next line for a member who has had those before `sent`.
    pub fn next_for(&self, member: &Member, sent: &mut u64) -> Option<ChatMessage> {
        *sent = self.first().max(*sent);
        let mut unsent = self.lines.range((*sent - self.oldest_kept()) as usize..).inspect(|_| *sent += 1);
        unsent.find(|said| said.reaches(member)).map(|said| said.line.clone())
    }

    fn add(&mut self, said: Said) {
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(said);
        self.count += 1;
    }
}

impl Room {
    /// `/w NAME TEXT` is a whisper.
    pub(super) fn say(&mut self, index: usize, text: String) -> Result<(), RequestError> {
        let member = &self.members[index];
        let (hearer, text) = match text.trim_start().split_once(' ') {
            _ if member.is_muted => return Err(RequestError::Muted),
            Some(("/w" | "/W", _)) if self.terms.bars_whispers => return Err(RequestError::NoWhispers),
            Some(("/w" | "/W", rest)) => {
                self.addressee(rest.trim_start()).map(|(to, text)| (Some(to), text.into()))?
            }
            _ => (None, text),
        };
        let to = hearer.map(|hearer| hearer.name.clone());
        let said = Said {
            line: ChatMessage { name: member.name.clone(), seat: self.first_seat(member.id), text, to },
            account: member.account(),
            between: hearer.map(|hearer| [member.id, hearer.id]),
            addressee: hearer.and_then(Member::account),
            is_erased: false,
        };
        if !said.line.is_sound() {
            return Err(RequestError::BadText);
        }
        if !self.members[index].lines.try_take(self.now) {
            return Err(RequestError::TooTalkative);
        }
        self.talk.add(said);
        Ok(())
    }

    /// Names may hold spaces, so it is the longest that the text starts with.
    fn addressee<'a>(&self, text: &'a str) -> Result<(&Member, &'a str), RequestError> {
        let splits = text.rmatch_indices(' ').map(|(at, _)| (text[..at].to_lowercase(), text[at..].trim()));
        let mut named = splits.filter_map(|(name, rest)| {
            Some((self.members.iter().find(|member| member.name.to_lowercase() == name)?, rest))
        });
        named.next().ok_or(RequestError::NoSuchName)
    }

    /// From the server itself. A text that chat doesn't allow isn't said.
    pub fn announce(&mut self, text: &str) {
        let line =
            ChatMessage { name: ChatMessage::SERVER_NAME.into(), seat: None, text: text.into(), to: None };
        if line.is_sound() {
            self.talk.add(Said { line, account: None, between: None, addressee: None, is_erased: false });
        }
    }

    /// The kept lines of one account that another was there to hear, for a report. The hearer may have left.
    pub fn chat_heard_by(&self, speaker: i64, hearer: i64) -> Vec<String> {
        let present = self.index_for(hearer).map(|index| self.members[index].first_line..self.talk.count);
        let past = self.talk.departures.iter().filter(|(account, _)| *account == hearer);
        let stays: Vec<Range<u64>> = past.map(|(_, lines)| lines.clone()).chain(present).collect();
        let is_heard = |(number, said): &(u64, &Said)| {
            said.account == Some(speaker)
                && !said.is_erased
                && (said.between.is_none() || said.addressee == Some(hearer))
                && stays.iter().any(|stay| stay.contains(number))
        };
        let numbered = (self.talk.oldest_kept()..).zip(&self.talk.lines);
        numbered.filter(is_heard).map(|(_, said)| said.line.text.clone()).collect()
    }

    /// Whether an account is at the table, or has been lately.
    pub fn was_visited_by(&self, account: i64) -> bool {
        self.index_for(account).is_some() || self.talk.departures.iter().any(|(past, _)| *past == account)
    }
}
