package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"syscall"

	"github.com/banmen/banmen/engine/problem"
)

var errPortBusy = problem.New("start.port_busy", "Another program is already using the port of {{.Address}}. Stop it, or choose another port, as in “banmen serve {{.Flag}} {{.Next}}”.")

// Package syscall has no name for Windows' WSAEADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

func listen(flag, address string) (net.Listener, error) {
	// Sockets are pinged and idle requests time out, so TCP's own keep-alive would add only work.
	listener, err := (&net.ListenConfig{KeepAlive: -1}).Listen(context.Background(), "tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		host, port, _ := net.SplitHostPort(address)
		number, _ := strconv.Atoi(port)
		return nil, errPortBusy.With("Flag", flag).With("Address", address).With("Next", net.JoinHostPort(host, strconv.Itoa(number+1)))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q (%s takes HOST:PORT or :PORT): %w", address, flag, err)
	}
	return listener, nil
}
