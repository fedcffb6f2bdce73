//! A table's chat, and who hears each line.

use std::collections::VecDeque;

use super::Room;
use super::member::Member;
use crate::protocol::{Chat, Complaint, MemberId};

#[derive(Default)]
pub struct Talk {
    lines: VecDeque<Said>,
    /// How many lines there have ever been.
    count: u64,
}

struct Said {
    line: Chat,
    account: Option<i64>,
    /// A whisper's two ends.
    between: Option<[MemberId; 2]>,
}

impl Said {
    fn reaches(&self, member: &Member) -> bool {
        self.between.is_none_or(|ends| ends.contains(&member.id))
            && self.account.is_none_or(|account| !member.ignores.contains(&account))
    }
}

impl Talk {
    /// The number of the oldest line that is kept.
    pub fn first(&self) -> u64 {
        self.count - self.lines.len() as u64
    }

    /// The next line for a member who has had those before `sent`.
    pub fn next_for(&self, member: &Member, sent: &mut u64) -> Option<Chat> {
        *sent = self.first().max(*sent);
        let mut unsent = self.lines.range((*sent - self.first()) as usize..).inspect(|_| *sent += 1);
        unsent.find(|said| said.reaches(member)).map(|said| said.line.clone())
    }

    fn add(&mut self, said: Said) {
        if self.lines.len() == Chat::KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(said);
        self.count += 1;
    }
}

impl Room {
    /// `/w NAME TEXT` is a whisper.
    pub(super) fn say(&mut self, index: usize, text: String) -> Result<(), Complaint> {
        let member = &self.members[index];
        let (hearer, text) = match text.trim_start().split_once(' ') {
            _ if member.is_muted => return Err(Complaint::Muted),
            Some(("/w" | "/W", _)) if self.terms.bars_whispers => return Err(Complaint::NoWhispers),
            Some(("/w" | "/W", rest)) => {
                self.addressee(rest.trim_start()).map(|(to, text)| (Some(to), text.into()))?
            }
            _ => (None, text),
        };
        let to = hearer.map(|hearer| hearer.name.clone());
        let said = Said {
            line: Chat { name: member.name.clone(), seat: self.first_seat(member.id), text, to },
            account: member.account(),
            between: hearer.map(|hearer| [member.id, hearer.id]),
        };
        if !said.line.is_sound() {
            return Err(Complaint::BadText);
        }
        if !self.members[index].lines.spend(self.now) {
            return Err(Complaint::TooTalkative);
        }
        self.talk.add(said);
        Ok(())
    }

    /// Names may hold spaces, so it is the longest that the text starts with.
    fn addressee<'a>(&self, text: &'a str) -> Result<(&Member, &'a str), Complaint> {
        let splits = text.rmatch_indices(' ').map(|(at, _)| (text[..at].to_lowercase(), text[at..].trim()));
        let mut named = splits.filter_map(|(name, rest)| {
            Some((self.members.iter().find(|member| member.name.to_lowercase() == name)?, rest))
        });
        named.next().ok_or(Complaint::NoSuchName)
    }

    /// From the server itself. A text that chat doesn't allow isn't said.
    pub fn announce(&mut self, text: &str) {
        let line = Chat { name: Chat::SERVER.into(), seat: None, text: text.into(), to: None };
        if line.is_sound() {
            self.talk.add(Said { line, account: None, between: None });
        }
    }

    /// The kept lines of one account that another was there to hear, for a report.
    pub fn overheard(&self, speaker: i64, hearer: i64) -> Vec<String> {
        let Some(hearer) = self.index_for(hearer).map(|index| self.members[index].id) else {
            return Vec::new();
        };
        let is_heard = |said: &&Said| said.between.is_none_or(|ends| ends.contains(&hearer));
        let theirs = self.talk.lines.iter().filter(|said| said.account == Some(speaker));
        theirs.filter(is_heard).map(|said| said.line.text.clone()).collect()
    }
}
