//! Lists the ways in which a program can break the bot protocol.

use std::process::ExitStatus;

/// Each message follows the program's name in the line that the lab prints.
#[derive(Debug, thiserror::Error)]
pub enum ProtocolFault {
    #[error("answered the hello with {}, not {{\"protocol\":{protocol}}}", printable_excerpt(.answer))]
    WrongHello { answer: String, protocol: u32 },
    #[error("said {}, which is no order ({})", printable_excerpt(.answer), printable_excerpt(&.cause.to_string()))]
    NotAnOrder { answer: String, cause: OrderError },
    #[error("wrote a line without reading a question")]
    UnaskedLine,
    #[error("wrote a line of over {max_bytes} bytes")]
    LineTooLong { max_bytes: usize },
    #[error("gave no answer within {seconds} s")]
    NoAnswer { seconds: f64 },
    #[error("used up its {seconds} s for the game")]
    OutOfTime { seconds: f64 },
    #[error("wasn't ready after {seconds} s of the game's time")]
    NeverReady { seconds: i32 },
    #[error("ended ({0})")]
    Exited(ExitStatus),
    #[error("closed its output")]
    ClosedOutput,
}

#[derive(Debug, thiserror::Error)]
pub enum OrderError {
    #[error(transparent)]
    Malformed(#[from] serde_json::Error),
    #[error("there is no plot {0}")]
    NoSuchPlot(usize),
    #[error("there is no seat {0}")]
    NoSuchSeat(usize),
}

/// Shortens a program's text and escapes it, so that it is safe to print.
fn printable_excerpt(text: &str) -> String {
    format!("{:?}", text.trim().chars().take(80).collect::<String>())
}
