//! Holds what the HTTP handlers share.

use std::sync::Arc;
use std::time::Duration;

use faracre_transport::Code;

use super::web_game::WebGame;
use crate::fairness::FairnessService;
use crate::{CommunityExtension, LiveTables, RateLimiter, TablePolicy, WorkQueue};

/// This limit is for each address, and is low because each request has a rule file to parse.
const FAIRNESS_REQUESTS_PER_MINUTE: u32 = 1200;
const WORKERS_PER_SHARD: usize = 4;
/// Most of these workers only wait for the rule checker, which checks one file at a time.
const TABLE_OPENING_WORKERS: usize = 64;

pub struct AppState {
    pub(super) tables: LiveTables,
    pub(super) web_game: Option<WebGame>,
    pub(super) policy: Option<Arc<dyn TablePolicy>>,
    pub(super) home_page: &'static str,
    pub(super) fairness: FairnessService,
    pub(super) fairness_requests: RateLimiter,
    pub(super) status_queue: WorkQueue,
    pub(super) opening_queue: WorkQueue,
    pub(super) fairness_queue: WorkQueue,
    shard_queues: Vec<WorkQueue>,
}

impl AppState {
    pub fn new(
        tables: LiveTables,
        web_game: Option<WebGame>,
        community: Option<&CommunityExtension>,
    ) -> Self {
        Self {
            web_game,
            policy: community.map(|community| community.policy.clone()),
            home_page: community.map_or("", |community| community.home_page),
            fairness: FairnessService::default(),
            fairness_requests: RateLimiter::new(FAIRNESS_REQUESTS_PER_MINUTE, Duration::from_secs(60)),
            status_queue: WorkQueue::new("status", 1),
            opening_queue: WorkQueue::new("opening", TABLE_OPENING_WORKERS),
            fairness_queue: WorkQueue::new("fairness", 1),
            shard_queues: (0..tables.shard_count())
                .map(|_| WorkQueue::new("shard", WORKERS_PER_SHARD))
                .collect(),
            tables,
        }
    }

    /// Each shard has its own queue, so that a slow shard delays only the requests for its own tables.
    pub(super) fn queue_for_table(&self, code: Option<Code>) -> &WorkQueue {
        &self.shard_queues[code.map_or(0, |code| self.tables.shard_index(code))]
    }
}
