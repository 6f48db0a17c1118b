//! Listens, serves and stops.

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};

use actix_cors::Cors;
use actix_web::{App, HttpServer, middleware::from_fn, rt::signal, web::Data};
use socket2::{Domain, Socket, Type};

use super::{console, middleware, reference, routes, service::Service, settings::Settings};
use crate::referee::Referee;

/// Binds the address. Connections inherit the limits on how long, and how much, they may leave unread.
pub fn listen(settings: &Settings) -> io::Result<TcpListener> {
    let address: SocketAddr = settings.bind;
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // On Windows this would let two servers share a port.
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    socket.set_tcp_nodelay(true)?;
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(settings.patience()))?;
    // Otherwise the kernel would hold megabytes for each reader who has stopped, beyond our own budget.
    #[cfg(target_os = "linux")]
    socket.set_tcp_notsent_lowat(64 << 10)?;
    socket.bind(&address.into())?;
    socket.listen(4_096)?;
    Ok(socket.into())
}

/// Serves until interrupted, then finishes the requests in hand. Calls `ready` once it is listening.
pub fn serve(referee: Arc<Referee>, settings: Settings, listener: TcpListener, ready: impl FnOnce()) -> io::Result<()> {
    allow_many_connections();
    let service = Data::new(Service::new(referee, settings));
    actix_web::rt::System::new().block_on(async {
        let (interrupted, stopping) = (interruption()?, service.stopping.clone());
        let server = HttpServer::new(move || {
            App::new()
                .app_data(service.clone())
                .configure(routes::configure)
                .configure(console::configure)
                .configure(reference::configure)
                .wrap(from_fn(middleware::admit))
                .wrap(cors(&service.settings.cors_origins))
                .wrap(from_fn(middleware::observe))
        });
        let server = server.keep_alive(Duration::from_secs(75)).shutdown_timeout(10).shutdown_signal(async move {
            interrupted.await;
            // Streams never end by themselves, and would hold up the shutdown.
            stopping.send_replace(true);
        });
        let running = server.listen(listener)?.run();
        ready();
        running.await
    })
}

fn cors(origins: &[String]) -> Cors {
    let cors = Cors::default().allow_any_method().allow_any_header().max_age(86_400);
    let cors = cors.expose_headers(["ETag", "Location", "Retry-After", "X-Request-Id"]);
    match origins {
        [] => cors.allow_any_origin().send_wildcard(),
        origins => origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin)),
    }
}

#[cfg(unix)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Once handled, passing a limit on file size fails the write, like a full disk, and does not kill us.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(not(unix))]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(signal::ctrl_c().await) })
}

/// The usual soft limit of 1,024 open files is less than the streams that we allow.
pub fn allow_many_connections() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _best_effort = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}
