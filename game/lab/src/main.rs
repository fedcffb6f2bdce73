//! Starts `faracre-lab`.

fn main() -> std::process::ExitCode {
    faracre_files::command_line::parse_and_run(faracre_lab::run)
}
