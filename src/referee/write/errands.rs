//! The thread for what no request waits on: webhooks, and deletions that the operator has asked for.

use std::{sync::Arc, time::Duration};

use tokio::sync::mpsc::UnboundedReceiver;

use super::inboxes::postman::Postman;
use crate::{
    referee::games::{Errand, OpenError, Referee},
    store::Reader,
};

const LOOK_FOR_DELETIONS_EVERY: Duration = Duration::from_secs(1);

pub(super) fn start(referee: Arc<Referee>, mut errands: UnboundedReceiver<Errand>) -> Result<(), OpenError> {
    let postman = Postman::hire(&referee)?;
    referee.store.read(Reader::inboxes_with_notices)?.into_iter().for_each(|inbox| referee.call_postman(inbox));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.spawn(async move {
        loop {
            tokio::time::sleep(LOOK_FOR_DELETIONS_EVERY).await;
            if let Err(error) = referee.delete_as_requested().await {
                tracing::warn!(?error, "the operator's deletions must wait");
            }
        }
    });
    let run_errands = async move {
        while let Some(Errand::Deliver(inbox)) = errands.recv().await {
            postman.iter().for_each(|postman| postman.call(inbox));
        }
    };
    std::thread::Builder::new().name("errands".to_owned()).spawn(move || runtime.block_on(run_errands))?;
    Ok(())
}
