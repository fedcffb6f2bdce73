//! Lets a window or the lab dial a key without blocking.

use std::time::Duration;

use faracre_lockstep::protocol::JoinRequest;
use faracre_transport::{Connection, DialError, Dialer, TableKey};
use tokio::sync::oneshot::error::TryRecvError;
use tokio::sync::oneshot::{Receiver, channel};

use crate::channel::PacketChannel;
use crate::{guest, runtime};

pub struct KeyDialer {
    key: TableKey,
    attempt: Option<Receiver<Result<PacketChannel, DialError>>>,
}

impl KeyDialer {
    pub fn new(key: TableKey) -> Self {
        Self { key, attempt: None }
    }
}

impl Dialer for KeyDialer {
    fn dial(&mut self, request: &JoinRequest, _: Duration) -> Option<Result<Box<dyn Connection>, DialError>> {
        let attempt = self.attempt.get_or_insert_with(|| {
            let ((sender, receiver), key, request) = (channel(), self.key.clone(), request.clone());
            runtime::spawn(async move { drop(sender.send(guest::dial(&key, &request).await)) });
            receiver
        });
        let outcome = match attempt.try_recv() {
            Err(TryRecvError::Empty) => return None,
            outcome => outcome.unwrap_or(Err(DialError::Garbled)),
        };
        self.attempt = None;
        Some(outcome.map(|channel| Box::new(channel) as Box<dyn Connection>))
    }
}
