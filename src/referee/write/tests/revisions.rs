//! The example game has two revisions, which differ in a roll, in `apply`, in a text and in the scenario.

use std::{path::Path, sync::Arc};

use serde_json::{Value, from_value, json};

use super::SENDER;
use crate::{
    engine::dynamic::to_json,
    referee::{
        error::{Error, Result},
        games::{Referee, Tuning, Visit},
    },
};

fn open(folder: &Path) -> Arc<Referee> {
    Referee::open(&folder.join("orderly.db"), Tuning::default()).unwrap()
}

async fn visit(referee: &Arc<Referee>, game: &Value) -> Visit {
    referee.visit(game["id"].as_str().unwrap(), game["token"].as_str(), None).await.unwrap()
}

async fn ride(referee: &Arc<Referee>, game: &Value, to: &str, faces: &[u32]) -> Result<()> {
    let submission = json!({"seat": "courier", "command": {"type": "example.ride", "to": to}, "faces": faces});
    visit(referee, game).await.submit(from_value(submission).unwrap(), None, SENDER).await.map(drop)
}

async fn state(referee: &Arc<Referee>, game: &Value) -> Value {
    let seen = visit(referee, game).await.position_at(None).await.unwrap();
    seen.position.play.view(seen.viewer)
}

/// A game with a guide, in which the hunters hide on the ridge.
async fn create(referee: &Arc<Referee>, revision: Option<u32>) -> Value {
    let options = json!({"guide": true});
    let request = json!({"ruleset": "example", "revision": revision, "options": options, "supplied_dice": true});
    let game = to_json(&referee.create(from_value(request).unwrap(), None, None, SENDER).await.unwrap());
    let hide = json!({"seat": "hunters", "command": {"type": "example.hide", "place": "ridge"}});
    visit(referee, &game).await.submit(from_value(hide).unwrap(), None, SENDER).await.unwrap();
    game
}

#[tokio::test]
async fn each_game_is_played_rebuilt_and_refused_by_its_own_revision() {
    let folder = tempfile::tempdir().unwrap();
    let referee = open(folder.path());
    let (old, new) = (create(&referee, Some(1)).await, create(&referee, None).await);
    assert_eq!([&old["revision"], &new["revision"]], [1, 2]);
    assert_eq!(
        [state(&referee, &old).await["days_left"].take(), state(&referee, &new).await["days_left"].take()],
        [3, 4]
    );
    for game in [&old, &new] {
        ride(&referee, game, "ridge", &[6]).await.unwrap();
    }
    referee.close();
    drop(referee);

    let referee = open(folder.path());
    for (game, words) in [(&old, "one trail."), (&new, "from where he stands.")] {
        // The old game began with 3 days and took no detour. The new one began with 4 and took one.
        assert_eq!(state(&referee, game).await["days_left"], 2);
        let Err(Error::Refused { violation, .. }) = ride(&referee, game, "fort", &[]).await else { panic!() };
        assert!(violation.rule.text.ends_with(words), "{violation:?}");
    }
    referee.close();
}

#[tokio::test]
async fn an_old_game_is_branched_audited_and_imported_by_its_own_revision() {
    let folder = tempfile::tempdir().unwrap();
    let referee = open(folder.path());
    let game = create(&referee, Some(1)).await;
    let branch = visit(&referee, &game)
        .await
        .branch(from_value(json!({"at": 2, "supplied_dice": true})).unwrap(), None, SENDER)
        .await
        .unwrap();
    let branch = to_json(&branch);
    assert_eq!(branch["revision"], 1);
    for game in [&game, &branch] {
        // Revision 2 would cross on a 1.
        for _ in 0..3 {
            ride(&referee, game, "mill", &[1]).await.unwrap();
        }
        assert_eq!(state(&referee, game).await["courier"], "camp");
    }
    for game in [&game, &branch] {
        let visit = visit(&referee, game).await;
        assert_eq!(to_json(&visit.audit(Vec::new()).await.unwrap())["checks"]["rules"], "passed");
        assert!(
            to_json(&visit.roll(1, Vec::new()).await.unwrap())["rule"]["text"].as_str().unwrap().contains("adding 1")
        );
        let imported = referee.import(visit.export().await.unwrap().into_bytes(), Vec::new()).await.unwrap();
        assert_eq!(to_json(&imported)["revision"], 1);
    }
    referee.close();
}
