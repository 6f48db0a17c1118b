use std::{
    io::{self, BufWriter, Write},
    num::NonZeroUsize,
    sync::Arc,
    time::Duration,
};

use clap::Args;
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::NonBlockingBuilder;

use super::common::{Database, Outcome};
use crate::{
    api,
    engine::search::Effort,
    referee::{CacheBounds, Referee, Tuning, WebhookHost, WebhookPolicy},
};

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    settings: api::Settings,
    /// MiB of games to keep in memory. Others are rebuilt when asked for
    #[arg(long, env = "ORDERLY_CACHE_MIB", default_value_t = 64, value_name = "N")]
    cache_mib: u16,
    /// The most games to keep in memory, however small they are. By default any number
    #[arg(long, env = "ORDERLY_CACHED_GAMES", value_name = "N")]
    cached_games: Option<NonZeroUsize>,
    /// How hard the strong bot, hints, reviews and odds think, as a percentage of the usual
    #[arg(long, env = "ORDERLY_THOUGHT", default_value_t = 100, value_name = "PERCENT", value_parser = clap::value_parser!(u32).range(1..=1_000))]
    thought: u32,
    /// A host that webhooks may go to, on any port unless it names one. Repeat it, or separate with commas. By default none
    #[arg(long = "webhook-host", env = "ORDERLY_WEBHOOK_HOST", value_delimiter = ',', value_name = "HOST")]
    webhook_hosts: Vec<WebhookHost>,
    /// Seconds for which a webhook is tried again before it is given up
    #[arg(long, env = "ORDERLY_WEBHOOK_RETRY_SECONDS", default_value_t = 259_200, value_name = "N")]
    webhook_retry_seconds: u32,
    /// What to log to standard error, as JSON lines: off, error, warn or info
    #[arg(long, env = "ORDERLY_LOG", default_value = "info", value_name = "LEVEL")]
    log: LevelFilter,
}

impl Serve {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        // Lines are dropped, rather than requests held up, if nobody reads them.
        let (log, _flush_on_drop) =
            NonBlockingBuilder::default().buffered_lines_limit(16_384).finish(Unhurried(BufWriter::new(io::stderr())));
        tracing_subscriber::fmt()
            .json()
            .flatten_event(true)
            .with_target(false)
            .with_max_level(self.log)
            .with_writer(log)
            .init();
        // A panic's message can quote a position, hidden hands and all.
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!(at = panic.location().map(ToString::to_string), "panicked")
        }));

        let patience = Duration::from_secs(self.webhook_retry_seconds.into());
        let webhooks = WebhookPolicy { hosts: self.webhook_hosts, patience };
        let games = self.cached_games.unwrap_or(NonZeroUsize::MAX);
        let cache = CacheBounds { bytes: usize::from(self.cache_mib) << 20, games };
        let bot_games_each = self.settings.for_one_address(|limits| limits.bot_games);
        let tuning = Tuning { cache, effort: Effort(self.thought), webhooks, bot_games_each };
        let referee = Referee::open(&self.database.db, tuning)?;
        let served = serve(Arc::clone(&referee), self.settings, out);
        referee.close();
        served
    }
}

/// Rests after each batch of lines. Otherwise every request would pay to wake its thread.
struct Unhurried<W>(W);

impl<W: Write> Write for Unhurried<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().inspect(|()| std::thread::sleep(Duration::from_millis(10)))
    }
}

fn serve(referee: Arc<Referee>, settings: api::Settings, out: &mut dyn Write) -> Outcome {
    let listener = api::listen(&settings)
        .map_err(|error| format!("cannot listen on {}: {error}. Try another --bind.", settings.bind))?;
    let address = listener.local_addr()?;
    api::serve(referee, settings, listener, || {
        let _nobody_is_reading =
            writeln!(out, "Orderly is listening on http://{address}\nIts API is described at http://{address}/docs");
    })?;
    Ok(true)
}
