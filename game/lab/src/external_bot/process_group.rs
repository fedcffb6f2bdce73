//! Starts each program so that it can be ended together with every process that it has started.

pub use system::{forget, kill, spawn};

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};

    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::Pid;

    /// A shell reports this status for a program that Ctrl+C has stopped.
    const INTERRUPTED_STATUS: i32 = 130;

    fn running_groups() -> MutexGuard<'static, Vec<Pid>> {
        static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
        GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn group_of(child: &Child) -> Pid {
        Pid::from_raw(child.id() as i32)
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        // A terminal sends Ctrl+C only to the lab's own group, so the lab must pass it on.
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| _ = ctrlc::set_handler(interrupt_all_and_exit));
        let mut groups = running_groups();
        command.process_group(0).spawn().inspect(|child| groups.push(group_of(child)))
    }

    fn interrupt_all_and_exit() {
        let groups = running_groups();
        groups.iter().for_each(|&group| _ = killpg(group, Signal::SIGINT));
        std::process::exit(INTERRUPTED_STATUS);
    }

    pub fn kill(child: &Child) {
        _ = killpg(group_of(child), Signal::SIGKILL);
    }

    pub fn forget(child: &Child) {
        running_groups().retain(|&group| group != group_of(child));
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::process::{Child, Command};

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill(child: &Child) {
        _ = Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
    }

    pub fn forget(_: &Child) {}
}
