//! Just enough HTTP/1.1 for one local page: a thread and a request for each connection.
//!
//! httparse reads the head. The sockets are handled here because every read needs a limit in
//! bytes and in time, and tiny_http, the usual blocking server, has neither for a request's head.

mod guard;
mod request;
mod response;
mod timed;

use std::io::{self, Read};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::panic::{self, RefUnwindSafe};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

pub use request::Request;
pub use response::{Response, Status};

use self::timed::Timed;
use crate::refusal::Refusal;

const MAX_CONNECTIONS: usize = 128;

/// The time that a client has to send its request, and again to take the response.
const CLIENT_TIME: Duration = Duration::from_secs(5);

/// How long, and how much, the server reads on after its response.
const LINGER_TIME: Duration = Duration::from_secs(1);
const LINGER_BYTES: u64 = 64 << 20;

type Handler<'a> = dyn Fn(&Request) -> Result<Response, Refusal> + Sync + RefUnwindSafe + 'a;

/// Answers requests until the process ends.
pub fn serve(listener: &TcpListener, port: u16, handler: &Handler<'_>) -> ! {
    // Each open connection holds a clone, which it gives up however its thread ends.
    let open = Arc::new(());
    thread::scope(|scope| {
        loop {
            let Ok((stream, _)) = listener.accept() else {
                // Most likely out of file descriptors, until some connection closes.
                thread::sleep(Duration::from_millis(50));
                continue;
            };
            if Arc::strong_count(&open) > MAX_CONNECTIONS {
                let busy = Refusal::new(Status::BUSY, "the server has too many open connections");
                let _ = Response::from(busy).send(Timed::new(&stream, LINGER_TIME), true);
                continue;
            }
            let ticket = Arc::clone(&open);
            // Where no thread can start, the connection closes and the server carries on.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                // A client that has gone needs no answer.
                let _ = converse(&stream, port, handler);
                drop(ticket);
            });
        }
    })
}

fn converse(stream: &TcpStream, port: u16, handler: &Handler<'_>) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let (response, with_body) = match Request::read(Timed::new(stream, CLIENT_TIME), port) {
        Ok(None) => return Ok(()),
        Ok(Some(request)) => {
            let answer = panic::catch_unwind(|| handler(&request)).unwrap_or_else(|_| {
                Err(Refusal::new(Status::FAILED, "the server failed; its terminal says why"))
            });
            (answer.unwrap_or_else(Response::from), request.method != "HEAD")
        }
        Err(refusal) => (refusal.into(), true),
    };
    response.send(Timed::new(stream, CLIENT_TIME), with_body)?;
    // Closing with bytes unread resets the connection, and the client may then lose the refusal.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut Timed::new(stream, LINGER_TIME).take(LINGER_BYTES), &mut io::sink()).map(drop)
}
