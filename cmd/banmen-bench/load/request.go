package load

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// HTTP keeps a connection for each request that is made at once.
var HTTP = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: arrivingAtOnce}, Timeout: 2 * patience}

// Request gives the time until the last byte of a successful reply. Like a browser, it accepts gzip.
func Request(ctx context.Context, method, address, token, body string) (time.Duration, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(body))
	if err != nil {
		return 0, err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	started := time.Now()
	response, err := HTTP.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		return 0, fmt.Errorf("%s %s: %s", method, address, response.Status)
	}
	_, err = io.Copy(io.Discard, response.Body)
	return time.Since(started), err
}

// Lurk keeps a socket open until ctx ends, and throws away what comes. If the socket fails first, it calls fail.
func Lurk(ctx context.Context, address string, fail func(error)) error {
	socket := new(plainSocket)
	if err := socket.dial(ctx, address); err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { socket.Close() })
	go func() {
		for {
			if _, err := socket.read(); err != nil {
				fail(err)
				return
			}
		}
	}()
	return nil
}
