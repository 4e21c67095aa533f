//! Accepts connections and hands each to hyper, for one request, with limits in bytes and in time.

mod guard;
mod request;
pub mod response;

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use hyper::StatusCode;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout, timeout_at};

pub use self::request::Request;
use self::response::Response;
use crate::limit;
use crate::refusal::Refusal;

const MAX_CONNECTIONS: usize = 128;

/// Browsers send along the cookies of every other server on `localhost`, so this is generous.
const MAX_HEAD_BYTES: usize = 32 << 10;
const MAX_HEADERS: usize = 100;

/// The time that a client has to send its request.
const ARRIVAL_SECONDS: u64 = 5;

/// Frees the connection of a client that never takes its response.
const CONNECTION_TIME: Duration = Duration::from_secs(60);

/// How long the server reads on after its response.
const LINGER_SECONDS: u64 = 1;

/// Answers requests until the process ends. An answer is dropped as soon as its client hangs up.
pub async fn serve<Answer>(
    listener: TcpListener,
    answer: impl Fn(Request) -> Answer + Clone + Send + Sync + 'static,
) -> !
where
    Answer: Future<Output = Result<Response, Refusal>> + Send,
{
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let Ok((mut stream, _)) = listener.accept().await else {
            // Most likely out of file descriptors, until some connection closes.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let (place, answer) = (Arc::clone(&places).try_acquire_owned(), answer.clone());
        // Every error here means that the client has gone, and needs no answer.
        tokio::spawn(async move {
            if place.is_ok() {
                timeout(CONNECTION_TIME, converse(&mut stream, answer)).await?
            } else {
                let message = "the server has too many open connections";
                let busy = Refusal::new(StatusCode::SERVICE_UNAVAILABLE, message);
                stream.write_all(response::unasked(busy).as_bytes()).await
            }
        });
    }
}

async fn converse<Answer>(
    stream: &mut TcpStream,
    answer: impl Fn(Request) -> Answer,
) -> io::Result<()>
where
    Answer: Future<Output = Result<Response, Refusal>>,
{
    let port = stream.local_addr()?.port();
    let deadline = Instant::now() + limit::seconds(ARRIVAL_SECONDS);
    stream.set_nodelay(true)?;
    // Browsers open connections in case they need them, and those are closed without a word.
    timeout_at(deadline, stream.peek(&mut [0])).await??;

    let service = service_fn(|request| async {
        let answered = async {
            guard::check(request.headers(), port)?;
            answer(request::read(request, deadline).await?).await
        };
        Ok::<_, Infallible>(answered.await.unwrap_or_else(response::refused))
    });
    let connection = http1::Builder::new()
        .keep_alive(false)
        .title_case_headers(true)
        .max_headers(MAX_HEADERS)
        .max_header_size(MAX_HEAD_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(deadline - Instant::now())
        .serve_connection(TokioIo::new(&mut *stream), service);
    if connection.await.is_err_and(|error| error.is_timeout()) {
        stream.write_all(response::unasked(request::too_slow()).as_bytes()).await?;
        stream.shutdown().await?;
    }
    // Closing with bytes unread resets the connection, and the client may then lose the refusal.
    let linger = limit::seconds(LINGER_SECONDS);
    timeout(linger, tokio::io::copy(stream, &mut tokio::io::sink())).await?.map(drop)
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;
    use crate::workers::{self, Workers};

    #[test]
    fn work_stops_when_its_client_hangs_up() {
        let (tell, mut told) = mpsc::unbounded_channel();
        let workers = Workers::default();
        let answer = move |_| {
            let tell = tell.clone();
            workers.clone().run(move |client| {
                tell.send("started").unwrap();
                while client.still_waits().is_ok() {
                    std::thread::sleep(Duration::from_millis(1));
                }
                tell.send("stopped").unwrap();
                Err(Refusal::failed("nobody reads this"))
            })
        };
        workers::runtime().unwrap().block_on(async {
            let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
            let address = listener.local_addr().unwrap();
            tokio::spawn(serve(listener, answer));
            let mut client = TcpStream::connect(address).await.unwrap();
            let request =
                format!("POST / HTTP/1.1\r\nHost: {address}\r\nContent-Length: 2\r\n\r\n{{}}");
            client.write_all(request.as_bytes()).await.unwrap();
            assert_eq!(told.recv().await, Some("started"));
            drop(client);
            // The limit on a connection's time would stop the work as well.
            assert_eq!(timeout(CONNECTION_TIME / 2, told.recv()).await, Ok(Some("stopped")));
        });
    }
}
