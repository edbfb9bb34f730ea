FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 parlor && install -d -o parlor /data
COPY --from=build /source/target/release/parlor /usr/local/bin/parlor
COPY dictionaries/licenses /usr/share/doc/parlor/dictionaries
USER parlor
WORKDIR /data
VOLUME /data
ENTRYPOINT ["parlor"]
