use std::{
    collections::BTreeMap,
    io::Write,
    path::{Path, PathBuf},
};

use clap::Subcommand;
use serde_json::{Value, json, value::RawValue};

use super::common::{Outcome, read_file};
use crate::{
    engine::Problem,
    record::text::{self, printable},
    referee::{self, catalogue, guarded, judging::Ruleset},
};

/// A value that fits in this many characters is shown on one line.
const LINE_WIDTH: usize = 200;

#[derive(Subcommand)]
pub enum Scenario {
    /// Print a built-in scenario, to edit
    Show {
        /// The ruleset's id
        ruleset: String,
        /// The scenario's id. The first is the default
        scenario: Option<String>,
        /// The revision of the rules. The newest is the default
        #[arg(long, value_name = "N")]
        revision: Option<u32>,
    },
    /// List every problem in a scenario document. Exits with 1 if there is one
    Check {
        /// The ruleset's id
        ruleset: String,
        /// The document, or - for standard input
        file: PathBuf,
        /// The revision of the rules. The newest is the default
        #[arg(long, value_name = "N")]
        revision: Option<u32>,
        /// Print the problems as JSON
        #[arg(long)]
        json: bool,
    },
}

impl Scenario {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        match self {
            Self::Show { ruleset, scenario, revision } => {
                let built_in = catalogue::scenario(catalogue::ruleset(&ruleset, revision)?, scenario.as_deref())?;
                writeln!(out, "{}", lay_out(&built_in.components.document(), 0))?;
                Ok(true)
            }
            Self::Check { ruleset, file, revision, json } => {
                check(catalogue::ruleset(&ruleset, revision)?, &file, json, out)
            }
        }
    }
}

fn check(ruleset: Ruleset, file: &Path, as_json: bool, out: &mut dyn Write) -> Outcome {
    let (document, source) = read_file(file, |bytes| {
        text::decode(bytes).and_then(|source| Ok((text::parse(&source)?, source.into_owned())))
    })?;
    let mut problems: Vec<_> = problems_with(ruleset, document)?
        .into_iter()
        .map(|problem| (line_of(&source, &problem.pointer), problem))
        .collect();
    problems.sort_by_key(|&(line, _)| line);
    if as_json {
        let listed = problems
            .iter()
            .map(|(line, problem)| json!({"line": line, "pointer": problem.pointer, "detail": problem.detail}));
        writeln!(out, "{:#}", json!({"ok": problems.is_empty(), "problems": listed.collect::<Value>()}))?;
    } else {
        for (line, problem) in &problems {
            writeln!(
                out,
                "{}:{line}: {}",
                file.display(),
                printable(&format!("{}: {}", problem.pointer, problem.detail))
            )?;
        }
        match problems.len() {
            0 => writeln!(out, "The scenario is sound.")?,
            1 => writeln!(out, "1 problem.")?,
            count => writeln!(out, "{count} problems.")?,
        }
    }
    Ok(problems.is_empty())
}

/// Every problem with a scenario document, for a game between the two sides.
fn problems_with(ruleset: Ruleset, document: Value) -> referee::Result<Vec<Problem>> {
    let options = catalogue::default_options(ruleset);
    guarded(|| match ruleset.load(document, &options, ruleset.info().sides()) {
        Ok(_) => Ok(Vec::new()),
        Err(problems) => Ok(problems),
    })
}

/// The line of the value at `pointer`, or of the nearest one around it that exists.
fn line_of(source: &str, pointer: &str) -> usize {
    let mut value = source.trim_start();
    for step in pointer.split('/').skip(1).map(|step| step.replace("~1", "/").replace("~0", "~")) {
        let field = || serde_json::from_str::<BTreeMap<String, &RawValue>>(value).ok()?.remove(&step);
        let item = || serde_json::from_str::<Vec<&RawValue>>(value).ok()?.get(step.parse::<usize>().ok()?).copied();
        let Some(inner) = field().or_else(item) else { break };
        value = inner.get();
    }
    // Each raw value is a slice of the source.
    let offset = value.as_ptr().addr() - source.as_ptr().addr();
    1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// JSON with one place, unit or card to a line, and its id and name first.
fn lay_out(value: &Value, depth: usize) -> String {
    let (open, close, parts): (_, _, Vec<String>) = match value {
        Value::Array(items) => ('[', ']', items.iter().map(|item| lay_out(item, depth + 1)).collect()),
        Value::Object(fields) => {
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_by_key(|(field, _)| {
                ["id", "name", "type", "from", "to"].iter().position(|first| first == field).unwrap_or(usize::MAX)
            });
            (
                '{',
                '}',
                fields
                    .into_iter()
                    .map(|(field, value)| format!("{}: {}", json!(field), lay_out(value, depth + 1)))
                    .collect(),
            )
        }
        plain => return plain.to_string(),
    };
    let line = parts.join(", ");
    if line.len() <= LINE_WIDTH && !line.contains('\n') {
        return format!("{open}{line}{close}");
    }
    let indent = "  ".repeat(depth);
    format!("{open}\n{indent}  {}\n{indent}{close}", parts.join(&format!(",\n{indent}  ")))
}
