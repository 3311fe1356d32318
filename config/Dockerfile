# From the top of the project: docker build -f config/Dockerfile -t mastermind .

FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

# Certificates and time zones are in the binary.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 mastermind && install -d -o mastermind -m 0700 /data
COPY --from=build /src/target/release/mastermind /usr/local/bin/
USER mastermind
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=1m CMD ["mastermind", "status"]
ENTRYPOINT ["mastermind"]
