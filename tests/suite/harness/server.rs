use std::{
    fs::File,
    io::{BufRead, BufReader},
    ops::Deref,
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::{Client, eventually, orderly, run};

/// `orderly serve` on a free port and a database of its own. It is also a spectator's [`Client`].
pub struct Server {
    process: Child,
    client: Client,
    flags: Vec<String>,
    folder: TempDir,
}

impl Server {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    /// With more flags. There is no rate limit unless they set one.
    pub fn start_with(flags: &[&str]) -> Self {
        Self::start_in(TempDir::new().unwrap(), flags, orderly())
    }

    /// On the `orderly.db` in `folder`, through a command that runs the binary with the arguments added to it.
    pub fn start_in(folder: TempDir, flags: &[&str], command: Command) -> Self {
        let flags: Vec<String> = flags.iter().map(|&flag| flag.to_owned()).collect();
        let (process, address) = spawn(command, folder.path(), &flags);
        Self { process, client: Client::new(address), flags, folder }
    }

    /// Another server, on a copy of the database as it is now.
    pub fn copy(&self) -> Self {
        let folder = TempDir::new().unwrap();
        run(&["backup", "--db", &self.database_file(), folder.path().join("orderly.db").to_str().unwrap()]).exits(0);
        Self::start_in(folder, &[], orderly())
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    /// Asks it to shut down, and waits until it has.
    pub fn stop(&mut self) -> ExitStatus {
        kill_process(self.pid(), Signal::TERM).unwrap();
        eventually("the server stops", || self.process.try_wait().unwrap())
    }

    /// Ends it with no chance to tidy up.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Kills it if it is running, and starts it on the same database. Clients and games follow it to its new port.
    pub fn restart(&mut self) {
        self.restart_through(orderly());
    }

    pub fn restart_through(&mut self, command: Command) {
        self.kill();
        let (process, address) = spawn(command, self.folder.path(), &self.flags);
        self.process = process;
        self.client.move_to(address);
    }

    /// What it prints when it will not start again.
    pub fn refusal_to_restart(&mut self) -> String {
        self.kill();
        run(&["serve", "--bind", "127.0.0.1:0", "--db", &self.database_file()]).exits(2).err
    }

    /// One figure of `/metrics`.
    pub fn metric(&self, name: &str) -> u64 {
        let (text, start) = (self.get("/metrics").text(), format!("orderly_{name} "));
        text.lines().find_map(|line| line.strip_prefix(&start)).unwrap().parse().unwrap()
    }

    /// The path of a file beside the database, removed with it.
    pub fn file(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes such a file, and gives its path.
    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        std::fs::write(self.file(name), contents).unwrap();
        self.file(name)
    }

    pub fn database_file(&self) -> String {
        self.file("orderly.db")
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database_file()).unwrap()
    }

    /// All that it has logged. The last lines are sure to be there only after [`Self::stop`].
    pub fn logged(&self) -> String {
        std::fs::read_to_string(self.file("stderr")).unwrap()
    }
}

fn spawn(mut command: Command, folder: &Path, flags: &[String]) -> (Child, String) {
    let log = folder.join("stderr");
    command.args(["serve", "--bind", "127.0.0.1:0", "--db"]).arg(folder.join("orderly.db")).args(flags);
    // An unoptimised build thinks twenty times slower.
    command.env("ORDERLY_THOUGHT", "1");
    if !flags.iter().any(|flag| flag == "--rate-limit") {
        command.arg("--no-rate-limit");
    }
    command.stdout(Stdio::piped()).stderr(File::options().create(true).append(true).open(&log).unwrap());
    let mut process = command.spawn().unwrap();
    let mut greeting = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
    let Some((_, address)) = greeting.trim().split_once("http://") else {
        panic!("the server did not start ({:?}): {}", process.wait(), std::fs::read_to_string(log).unwrap());
    };
    (process, address.to_owned())
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            self.logged().lines().filter(|line| line.contains("\"ERROR\"")).for_each(|line| eprintln!("{line}"));
        }
    }
}
