use serde_json::json;

use super::helpers::*;

#[test]
fn every_fault_in_a_document_is_reported_at_once() {
    let edits = [("/trails/0/to", json!("moon")), ("/escape/1/up_to", json!(4)), ("/fort", json!("camp"))];
    assert_eq!(Game::problems(Game::edited("valley", &edits)), ["/trails/0/to", "/escape/1/up_to", "/fort"]);
}
