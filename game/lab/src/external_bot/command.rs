//! Parses the command that starts a program.

use std::fmt;
use std::process::Command;
use std::str::FromStr;

/// Holds a command line, split at spaces outside double quotes. It is run without a shell.
#[derive(Clone, PartialEq, Eq)]
pub struct BotCommand {
    text: String,
    words: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum CommandParseError {
    #[error("the command has an unclosed quote")]
    UnclosedQuote,
    #[error("run: needs a command, as in \"run:python3 bot.py\"")]
    Empty,
}

impl BotCommand {
    pub fn executable_path(&self) -> &str {
        &self.words[0]
    }

    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(self.executable_path());
        command.args(&self.words[1..]);
        command
    }
}

impl FromStr for BotCommand {
    type Err = CommandParseError;
    fn from_str(text: &str) -> Result<Self, CommandParseError> {
        let mut is_quoted = false;
        let is_a_gap = |letter: char| {
            is_quoted ^= letter == '"';
            letter.is_whitespace() && !is_quoted
        };
        let words: Vec<_> =
            text.split(is_a_gap).filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect();
        match () {
            _ if is_quoted => Err(CommandParseError::UnclosedQuote),
            _ if words.is_empty() => Err(CommandParseError::Empty),
            _ => Ok(Self { text: text.trim().into(), words }),
        }
    }
}

impl fmt::Display for BotCommand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
