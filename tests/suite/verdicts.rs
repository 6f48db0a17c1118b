//! The records in `tests/verdicts`, on which every verifier must give one verdict.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Json, run};

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/verdicts").join(name)).unwrap()
}

fn record_of(case: &Value) -> String {
    let replace = |text: String, pair: &Value| text.replace(pair[0].text(), pair[1].text());
    case["replace"].items().iter().fold(read(case["base"].text()), replace)
}

fn cases() -> Vec<Value> {
    ["cases.json", "guarded-cases.json"].map(|file| serde_json::from_str::<Vec<Value>>(&read(file)).unwrap()).concat()
}

/// The arguments of `orderly verify` for a case, whose files are written in `folder`.
fn arguments_for(case: &Value, folder: &TempDir) -> Vec<String> {
    let save = |name: &str, text: String| {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let mut arguments = vec!["verify".to_owned(), save("export.json", record_of(case))];
    if let Some(key) = case["public_key"].as_str() {
        arguments.extend(["--public-key".to_owned(), key.to_owned()]);
    }
    for key in case["keys"].as_array().into_iter().flatten() {
        arguments.extend(["--key".to_owned(), key.text().to_owned()]);
    }
    for (number, kept) in case["receipts"].as_array().into_iter().flatten().enumerate() {
        arguments.extend(["--receipt".to_owned(), save(&format!("receipt-{number}.json"), kept.to_string())]);
    }
    arguments
}

#[test]
fn every_shared_record_gets_its_verdict() {
    let folder = TempDir::new().unwrap();
    for case in cases() {
        let (name, arguments) = (case["name"].text(), arguments_for(&case, &folder));
        println!("{name}");
        let ran = run(&arguments.iter().map(String::as_str).chain(["--json"]).collect::<Vec<_>>());
        let code = ["sound", "unsound", "unreadable"].iter().position(|verdict| case["verdict"] == *verdict).unwrap();
        let ran = ran.exits(code as i32);
        if case["verdict"] == "unreadable" {
            assert!(orderly::verify(record_of(&case).as_bytes()).is_err(), "{name}");
            continue;
        }
        let report = ran.json();
        assert_eq!(report["problems"][0]["seq"], case["first_bad"], "{name}: {report}");
        assert_eq!(report["key_is_expected"], case["key_is_expected"], "{name}");
        let held: Value = report["receipts"].items().iter().map(|receipt| receipt["ok"].clone()).collect();
        assert_eq!(&held, case.get("receipts_hold").unwrap_or(&json!([])), "{name}");
        if case["verdict"] == "sound" {
            assert_eq!(!report["unchecked"].items().is_empty(), case["has_gaps"] == true, "{name}: {report}");
        }
        if case["only_rules"] == true {
            assert!(report["problems"].items().iter().all(|problem| problem["check"] == "rules"), "{name}: {report}");
        }
    }
}

#[test]
fn the_report_for_people_speaks_of_the_key_the_receipts_and_a_newer_release() {
    let (folder, cases) = (TempDir::new().unwrap(), cases());
    for (name, words) in [
        (
            "the expected key and two kept receipts",
            "That is the expected key.\nReceipt    entry 2: checked, and it holds",
        ),
        ("a stranger's key, where the server's is expected", "That is NOT the expected key."),
        ("a history rewritten since a kept receipt", "checked, and it FAILS"),
        ("a revision that no release has", "A newer release is needed"),
    ] {
        let arguments = arguments_for(cases.iter().find(|case| case["name"] == name).unwrap(), &folder);
        let printed = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()).out;
        assert!(printed.contains(words), "{name}: {printed}");
    }
}
