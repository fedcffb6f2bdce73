//! Runs a program and exchanges lines with it, with a time limit on every wait.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, ExitStatus, Stdio};

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::command::BotCommand;
use super::fault::ProtocolFault;
use super::process_group;

const MAX_LINE_BYTES: usize = 4096;
/// A program has this long to exit once its input is closed.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);

/// Holds a running program. Either of its pipes can block for ever, so each has its own thread.
pub struct BotProcess {
    child: Child,
    /// Dropping this sender closes the program's input.
    questions: Option<SyncSender<String>>,
    has_asked: bool,
    /// The mutex is only here because a pilot must be `Sync`.
    answers: Mutex<Receiver<Result<String, ProtocolFault>>>,
}

impl BotProcess {
    pub fn start(program: &BotCommand) -> io::Result<Self> {
        let mut child =
            process_group::spawn(program.to_command().stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((questions, to_write), (to_read, answers)) = (sync_channel::<String>(1), sync_channel(1));
        let process =
            Self { child, questions: Some(questions), has_asked: false, answers: Mutex::new(answers) };
        let (mut input, output) = pipes.ok_or_else(|| io::Error::other("it has no pipes"))?;
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || forward_answer_lines(output, &to_read))?;
        Ok(process)
    }

    pub fn send_and_await_answer(
        &mut self,
        question: String,
        timeout: Duration,
    ) -> Result<String, ProtocolFault> {
        let deadline = Instant::now() + timeout;
        // A line that is already waiting would be taken for this question's answer, and every later answer would be out
        // of step.
        let answers = self.answers.get_mut().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(&mut self.has_asked, true)
            && let Ok(early) = answers.try_recv()
        {
            return early.and(Err(ProtocolFault::UnaskedLine));
        }
        // The queue is full only if the program answers without reading. A closed queue means that it exited, which is
        // reported below.
        while let Some(Err(TrySendError::Full(_))) =
            self.questions.as_ref().map(|queue| queue.try_send(question.clone() + "\n"))
        {
            if Instant::now() > deadline {
                return Err(ProtocolFault::UnaskedLine);
            }
            thread::sleep(Duration::from_millis(1));
        }
        match answers.recv_timeout(timeout) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => Err(ProtocolFault::NoAnswer { seconds: timeout.as_secs_f64() }),
            Err(RecvTimeoutError::Disconnected) => {
                Err(self.wait_briefly_for_exit().map_or(ProtocolFault::ClosedOutput, ProtocolFault::Exited))
            }
        }
    }

    fn wait_briefly_for_exit(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + EXIT_TIMEOUT;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

fn forward_answer_lines(output: ChildStdout, answers: &SyncSender<Result<String, ProtocolFault>>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let answer = match output.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return,
            Ok(length) if length > MAX_LINE_BYTES => {
                Err(ProtocolFault::LineTooLong { max_bytes: MAX_LINE_BYTES })
            }
            Ok(_) => Ok(String::from_utf8_lossy(&line).into_owned()),
        };
        if answers.send(answer).is_err() {
            return;
        }
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.questions = None;
        if self.wait_briefly_for_exit().is_none() {
            process_group::kill(&self.child);
            drop(self.child.kill());
            drop(self.child.wait());
        }
        process_group::forget(&self.child);
    }
}
