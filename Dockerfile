# docker build -t orderly .
# docker run -p 8080:8080 -v orderly:/data orderly

FROM rust:1.95-slim-bookworm AS build
WORKDIR /orderly
COPY Cargo.toml Cargo.lock ./
# Cargo.toml names these two, though they are not built.
COPY scripts/benchmarks/probe/main.rs scripts/benchmarks/probe/
COPY tests/suite/main.rs tests/suite/
COPY openapi openapi
COPY src src
RUN cargo build --release --locked

FROM debian:bookworm-slim
# The certificates are for webhooks, and curl for the health check.
# Debian drops superseded versions, so pinning one would break the build in time.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 orderly \
    && useradd --uid 10001 --gid 10001 --no-create-home --shell /usr/sbin/nologin orderly \
    && install -d -o orderly -g orderly -m 700 /data
COPY --from=build /orderly/target/release/orderly /usr/local/bin/orderly
# The font in the binary comes with its licence.
COPY --from=build /orderly/src/drawing/typeface/OFL.txt /usr/share/doc/orderly/font-licence.txt

USER 10001:10001
WORKDIR /data
VOLUME /data
ENV ORDERLY_BIND=0.0.0.0:8080 ORDERLY_DB=/data/orderly.db
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["sh", "-c", "curl -fsS \"http://127.0.0.1:${ORDERLY_BIND##*:}/healthz\""]
ENTRYPOINT ["orderly"]
CMD ["serve"]
