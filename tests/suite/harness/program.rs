use std::process::Command;

/// The binary under test, deaf to any `ORDERLY_` variable of whoever runs the tests.
pub fn orderly() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_orderly"));
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("ORDERLY_")) {
        command.env_remove(name);
    }
    command
}

/// Runs a command line to its end.
pub fn run(arguments: &[&str]) -> Ran {
    let output = orderly().args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[derive(Debug)]
pub struct Ran {
    code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}
