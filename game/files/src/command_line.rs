//! What every program does with its arguments and its failure: one clear line, and a non-zero exit.

use std::error::Error;
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

pub type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

pub fn run<Arguments: Parser>(program: impl FnOnce(Arguments) -> Outcome) -> ExitCode {
    let name = Arguments::command().get_name().to_owned();
    let (message, code) = match Arguments::try_parse().map(program) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (error.to_string(), 1),
        Err(error) if matches!(error.kind(), ErrorKind::ValueValidation | ErrorKind::UnknownArgument) => {
            (first_line(&error), 2)
        }
        Err(usage) => usage.exit(),
    };
    eprintln!("{name}: {message}");
    ExitCode::from(code)
}

pub fn first_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let message = text.split("\n\n").next().unwrap_or_default();
    message.trim_start_matches("error: ").trim_end().replace(char::is_control, " ")
}
