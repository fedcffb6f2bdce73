//! Limits how long an HTTP connection lasts. It earns time by downloading, so that a slow line can get the whole game.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use tokio::time::{Instant, sleep_until};

/// This rate is lower than a dial-up modem's.
const MIN_DOWNLOAD_BYTES_PER_SECOND: u64 = 4 << 10;
const MAX_DOWNLOAD_TIME: Duration = Duration::from_secs(60 * 60);

/// A connection that counts the bytes written to it.
pub struct ByteCountingStream<Stream> {
    stream: Stream,
    written: Arc<AtomicU64>,
}

impl<Stream> ByteCountingStream<Stream> {
    pub fn new(stream: Stream) -> Self {
        Self { stream, written: Arc::default() }
    }

    /// The future completes when the connection has used up `granted` and the time that it has earned, or when nothing
    /// has been written to it for `stall`.
    pub fn wait_for_deadline(
        &self,
        granted: Duration,
        stall: Duration,
    ) -> impl Future<Output = ()> + use<Stream> {
        let (written, progress, opened) = (self.written.clone(), self.written.clone(), Instant::now());
        let deadline = move || {
            let earned = Duration::from_secs(written.load(Ordering::Relaxed) / MIN_DOWNLOAD_BYTES_PER_SECOND);
            opened + granted + earned.min(MAX_DOWNLOAD_TIME)
        };
        async move {
            // Bytes that only reached the kernel's buffer earn time too, so a download must also keep moving.
            while Instant::now() < deadline() {
                let (before, stalls_at) = (progress.load(Ordering::Relaxed), Instant::now() + stall);
                sleep_until(deadline().min(stalls_at)).await;
                if Instant::now() >= stalls_at && progress.load(Ordering::Relaxed) == before {
                    return;
                }
            }
        }
    }

    fn count_written_bytes(&self, result: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        if let Poll::Ready(Ok(length)) = result {
            self.written.fetch_add(length as u64, Ordering::Relaxed);
        }
        result
    }
}

impl<Stream: AsyncRead + Unpin> AsyncRead for ByteCountingStream<Stream> {
    fn poll_read(mut self: Pin<&mut Self>, task: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(task, buffer)
    }
}

impl<Stream: AsyncWrite + Unpin> AsyncWrite for ByteCountingStream<Stream> {
    fn poll_write(mut self: Pin<&mut Self>, task: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let result = Pin::new(&mut self.stream).poll_write(task, bytes);
        self.count_written_bytes(result)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        task: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let result = Pin::new(&mut self.stream).poll_write_vectored(task, slices);
        self.count_written_bytes(result)
    }

    /// Without this, hyper would copy a whole file for each download.
    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(task)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(task)
    }
}
