//! Prints to standard output without panicking on a closed pipe.

use std::io::{self, Write};

/// Prints a line. Returns false if the reader has gone, as when the output is piped to `head`.
pub fn print_line(line: &str) -> io::Result<bool> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true),
    }
}
