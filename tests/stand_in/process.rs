//! A running program and its log.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};

use super::state::LONGEST_WAIT;

/// A running program, which is killed with SIGKILL when this is dropped.
pub struct Process {
    child: Child,
    lines: Receiver<String>,
    log: String,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let stderr = BufReader::new(child.stderr.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || stderr.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines, log: String::new() }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits for the next line of the log. Gives `None` once the program has ended.
    fn next_line(&mut self) -> Option<String> {
        let line = match self.lines.recv_timeout(LONGEST_WAIT) {
            Ok(line) => line,
            Err(RecvTimeoutError::Disconnected) => return None,
            Err(RecvTimeoutError::Timeout) => {
                panic!("the program has gone quiet. Its log:\n{}", self.log)
            }
        };
        self.log += &format!("{line}\n");
        Some(line)
    }

    /// The next line of the log that holds `text`.
    pub fn wait_for_log(&mut self, text: &str) -> String {
        let found = std::iter::from_fn(|| self.next_line()).find(|line| line.contains(text));
        found.unwrap_or_else(|| panic!("{text:?} was never logged:\n{}", self.log))
    }

    pub fn signal(&self, name: &str) {
        assert!(Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.id())).status().unwrap().success());
    }

    /// Waits for the program to end, and gives its exit code and its whole log.
    pub fn finish(mut self) -> (Option<i32>, String) {
        while self.next_line().is_some() {}
        (self.child.wait().unwrap().code(), std::mem::take(&mut self.log))
    }

    /// Stops the program cleanly, and gives its whole log.
    pub fn stop(self) -> String {
        self.signal("TERM");
        let (code, log) = self.finish();
        assert_eq!(code, Some(0), "{log}");
        log
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
