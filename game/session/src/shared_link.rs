//! The links with which players pass on a daily challenge or a planet.

use std::fmt;
use std::str::FromStr;

use bevy::prelude::*;
use faracre_rules::{DailyChallenge, Money};
use faracre_transport::PageAddress;

/// Send one as a message to open it.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum SharedLink {
    /// Holds the challenge, and the sender's score if they have one.
    Daily(DailyChallenge, Option<Money>),
    /// Holds the code of a painted planet.
    Planet(String),
}

#[derive(Debug, thiserror::Error)]
#[error("it is no link to a daily challenge or a planet")]
pub struct NotASharedLink;

impl SharedLink {
    /// With no page to open it, the link is only its end, which can be pasted into the game.
    pub fn on_page(&self, page: Option<&PageAddress>) -> String {
        format!("{}{self}", page.map_or("", PageAddress::as_str))
    }
}

impl fmt::Display for SharedLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Daily(challenge, None) => write!(f, "#daily={}", challenge.number),
            Self::Daily(challenge, Some(score)) => write!(f, "#daily={}-{}", challenge.number, score.0),
            Self::Planet(code) => write!(f, "#planet={code}"),
        }
    }
}

/// Finds the link in whatever message it was pasted with.
impl FromStr for SharedLink {
    type Err = NotASharedLink;

    fn from_str(text: &str) -> Result<Self, NotASharedLink> {
        let value_of = |key: &str| {
            let rest = text.split_once(key)?.1;
            rest.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()
        };
        let daily = value_of("daily=").and_then(|value| {
            let (number, score) = value.split_once('-').unwrap_or((value, ""));
            let number = number.parse().ok().filter(|&number| number > 0)?;
            Some(Self::Daily(
                DailyChallenge { number },
                score.parse::<u32>().ok().map(|score| Money(score.into())),
            ))
        });
        daily.or(value_of("planet=").map(|code| Self::Planet(code.into()))).ok_or(NotASharedLink)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_in_a_pasted_message() {
        let daily = SharedLink::Daily(DailyChallenge { number: 4 }, Some(Money(12_340)));
        let link = daily.on_page("https://example.org/acre/".parse().ok().as_ref());
        assert_eq!(link, "https://example.org/acre/#daily=4-12340");
        for text in
            [link.clone(), format!("Daily planet 4: $12,340. Beat me: <{link}>."), format!("({link})\r\n")]
        {
            assert_eq!(text.parse::<SharedLink>().unwrap(), daily);
        }
        assert!(
            ["#daily=", "#daily=0", "#daily=99999999999", "hello"]
                .iter()
                .all(|text| text.parse::<SharedLink>().is_err())
        );
    }
}
