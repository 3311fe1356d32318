# An image of nothing but the binary and glibc. scripts/release builds it, from a folder with those and an empty data folder.

FROM scratch
COPY lib /lib
COPY lib64 /lib64
COPY mastermind /usr/local/bin/mastermind
COPY --chown=10001:10001 data /data
ENV PATH=/usr/local/bin
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=1m CMD ["/usr/local/bin/mastermind", "status"]
ENTRYPOINT ["/usr/local/bin/mastermind"]
