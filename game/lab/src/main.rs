//! Starts `faracre-lab`.

fn main() -> std::process::ExitCode {
    faracre_files::command_line::run(faracre_lab::run)
}
