use serde_json::{Value, json};

use super::{Choice, Form, Input, as_many_as_fit, pointer};

fn numbered(number: u8) -> Choice {
    Choice::new(number, format_args!("option {number}"))
}

fn refused() -> Form<'static> {
    Form::new(Some("/via/1"), false)
}

#[test]
fn an_answer_that_is_not_on_offer_gives_way_to_one_that_is() {
    let mut form = refused();
    assert_eq!(form.ask("/a", "A").one(Some(2), [1, 2], numbered), Some(2));
    assert_eq!(form.ask("/a", "A").one(Some(3), [1, 2], numbered), Some(1));
    assert_eq!(form.ask("/a", "A").one(Some(3), [], numbered), None);
    assert_eq!(form.ask("/a", "A").one_or_none("Nobody", Some(3), [1, 2], numbered), None);
    assert_eq!(form.ask("/a", "A").number(9, 1..=5, "men"), 5);
    assert_eq!(form.ask("/a", "A").text(" ", 4, "Because"), "Beca");
}

#[test]
fn a_list_is_cut_or_filled_to_its_count() {
    let many = |drafted: &[u8], count| refused().ask("/a", "A").many(drafted.to_vec(), [1, 2, 3], count, numbered);
    assert_eq!(many(&[3, 9, 3, 1], 0..=3), Some(vec![3, 1]));
    assert_eq!(many(&[3, 2, 1], 0..=2), Some(vec![3, 2]));
    assert_eq!(many(&[2], 2..=3), Some(vec![2, 1]));
    assert_eq!(many(&[2], 4..=4), None);
    assert_eq!(as_many_as_fit([4, 3, 2], |kept| kept.iter().sum::<u8>() <= 6), [4, 2]);
}

#[test]
fn a_legal_drafts_answers_all_stand() {
    let mut form = Form::new(Some("/a"), true);
    assert_eq!(form.ask("/a", "A").one(Some(3), [1], numbered), Some(3));
    assert_eq!(form.ask("/b", "B").number(9, 1..=5, "men"), 9);
    assert!(!form.is_upset_by("/a"));
    let fields = form.finish(&json!({})).fields;
    assert_eq!(fields[0].input, Input::One { options: vec![numbered(1), numbered(3)] });
    assert_eq!(fields[1].input, Input::Number { min: 1, max: 9, unit: "men".into() });
}

#[test]
fn a_change_upsets_its_own_member_and_those_around_it() {
    assert_eq!(["/via", "/via/1", "/via/0", "/vi"].map(|at| refused().is_upset_by(at)), [true, true, false, false]);
}

#[test]
fn a_path_that_was_left_out_is_given_room_to_start() {
    let mut form = refused();
    form.ask("/via/0", "By way of").one_or_none("Straight there", None, [1], numbered);
    assert_eq!(form.finish(&json!({ "to": 2 })).command, json!({ "to": 2, "via": [] }));
}

#[test]
fn null_removes_a_member_and_cuts_a_path() {
    let after = |at, value: Value| {
        let mut command = json!({ "via": [1, 2], "spare": 1 });
        pointer::set(&mut command, at, value).then_some(command)
    };
    assert_eq!(after("/spare", json!(null)), Some(json!({ "via": [1, 2] })));
    assert_eq!(after("/via/1", json!(null)), Some(json!({ "via": [1], "spare": 1 })));
    assert_eq!(after("/via/2", json!(3)), Some(json!({ "via": [1, 2, 3], "spare": 1 })));
    assert_eq!([after("/via/3", json!(3)), after("/no/such", json!(3)), after("", json!(3))], [None, None, None]);
}
