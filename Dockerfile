FROM golang:1.27 AS build
WORKDIR /source
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w -X main.version=$VERSION" -o /banmen ./cmd/banmen && mkdir /data

# It has root certificates for ACME, and no shell.
FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /banmen /usr/local/bin/banmen
COPY --from=build --chown=nonroot:nonroot /data /data
ENV BANMEN_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/banmen"]
CMD ["serve"]
