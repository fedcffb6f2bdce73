//! Parses a program's arguments, and reports any failure as one line and a non-zero exit code.

use std::error::Error;
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

pub type ProgramResult = Result<(), Box<dyn Error + Send + Sync>>;

pub fn parse_and_run<Arguments: Parser>(program: impl FnOnce(Arguments) -> ProgramResult) -> ExitCode {
    let name = Arguments::command().get_name().to_owned();
    let (message, code) = match Arguments::try_parse().map(program) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (error.to_string(), 1),
        Err(error) if matches!(error.kind(), ErrorKind::ValueValidation | ErrorKind::UnknownArgument) => {
            (one_line_message(&error), 2)
        }
        Err(usage) => usage.exit(),
    };
    eprintln!("{name}: {message}");
    ExitCode::from(code)
}

/// Returns clap's message without the usage text that follows it.
pub fn one_line_message(error: &clap::Error) -> String {
    let text = error.to_string();
    let message = text.split("\n\n").next().unwrap_or_default();
    message.trim_start_matches("error: ").trim_end().replace(char::is_control, " ")
}
