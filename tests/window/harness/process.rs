//! Child processes that cannot outlive their test, and waiting for them to do something.

use std::io::{self, BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(40);
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// Time beyond this was lost to a stalled or suspended machine, and does not count.
const LONGEST_LOOK: Duration = Duration::from_secs(5);

/// Looks until there is an answer, or patience runs out.
pub fn poll<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let mut waited = Duration::ZERO;
    loop {
        let began = Instant::now();
        match look() {
            None if waited < PATIENCE => thread::sleep(BETWEEN_LOOKS + waited / 20),
            answer => return answer,
        }
        waited += began.elapsed().min(LONGEST_LOOK);
    }
}

pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        // SAFETY: `prctl` is a bare system call, which may be made between fork and exec.
        unsafe {
            command.pre_exec(|| match libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM) {
                0 => Ok(()),
                _ => Err(io::Error::last_os_error()),
            });
        }
        let child = command.spawn();
        Self(child.unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }

    /// Starts a server that prints its address once it is ready.
    pub fn serve(command: &mut Command) -> (Self, String) {
        let mut server = Self::spawn(command.stdout(Stdio::piped()));
        let mut address = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        assert!(!address.is_empty(), "{:?} did not start", command.get_program());
        (server, address.trim().to_owned())
    }
}

impl Drop for Process {
    /// Asks rather than kills, so that a server removes its sockets.
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // SAFETY: the child has not been reaped, so the id is still its own.
            unsafe { libc::kill(self.0.id().cast_signed(), libc::SIGTERM) };
            self.0.wait().ok();
        }
    }
}
