FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --no-create-home parlor && install -d -o parlor -m 700 /data
COPY --from=build /source/target/release/parlor /usr/local/bin/parlor
COPY LICENSE-APACHE LICENSE-MIT assets/board-license.txt /usr/share/doc/parlor/
COPY dictionaries/licenses /usr/share/doc/parlor/dictionaries
COPY letters/licenses /usr/share/doc/parlor/letters

# The health check needs the monitor. A config mounted in this one's place must keep it on.
# The page listens only once it has a public address, and must then be reached from outside.
RUN mkdir /etc/parlor \
    && printf '[monitor]\nenabled = true\n[web]\naddress = "0.0.0.0:9185"\n' > /etc/parlor/config.toml

USER parlor
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=60s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:9184/healthz"]
ENTRYPOINT ["parlor", "--config", "/etc/parlor/config.toml"]
