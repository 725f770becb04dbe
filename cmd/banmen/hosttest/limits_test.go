package hosttest

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// startCapped starts a server that, on Linux, is ended if it takes 512 MB or half a minute of CPU.
func startCapped(t *testing.T, args ...string) *launch.Server {
	t.Helper()
	server := launch.Prepare(t, args...)
	if runtime.GOOS == "linux" {
		server.Wrapper = []string{launch.Require(t, "prlimit"), "--data=512000000", "--cpu=30"}
		// Threads and their allocators reserve memory that counts, and their number grows with the machine's cores.
		server.Env = append(server.Env, "GOMAXPROCS=2", "MALLOC_ARENA_MAX=1")
		server.Wrapper = append(server.Wrapper, "--stack=1048576")
	}
	must(t, server.Start())
	return server
}

func TestAClassroomBehindOneAddressJoinsMakesRoomsAndPlaysAtOnce(t *testing.T) {
	t.Parallel()
	server := startCapped(t)
	var class sync.WaitGroup
	for range 250 / 2 {
		class.Go(func() {
			table := clienttest.Seat(t, server.URL(), ticTacToe)
			for i, player := range table.Players {
				player.Connect(client.Lobby)
				player.Open(protocol.NewRoom{Game: "reversi"})
				table.Sockets[i].Do(client.Say("hello"))
			}
			if over := table.Play("b2a1c1b1a3"); over.Status != room.Over {
				t.Errorf("a game is %s", over.Status)
			}
		})
	}
	class.Wait()
}

func TestABurstOfNewPlayersIsCutOffForTheirAddressAlone(t *testing.T) {
	t.Parallel()
	server := startCapped(t, "--trusted-proxies", "127.0.0.1")
	const senders = 20
	proxy := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: senders}}
	register := func(from string) (status int, retryAfter string) {
		request, _ := http.NewRequest(http.MethodPost, server.URL()+"/api/players", strings.NewReader(`{"name": "One of many"}`))
		request.Header.Set("X-Forwarded-For", from)
		reply, err := proxy.Do(request)
		if err != nil {
			return 0, err.Error()
		}
		defer reply.Body.Close()
		_, _ = io.Copy(io.Discard, reply.Body)
		return reply.StatusCode, reply.Header.Get("Retry-After")
	}
	var made atomic.Int64
	var burst sync.WaitGroup
	for range senders {
		burst.Go(func() {
			for range 5000 / senders {
				if status, retryAfter := register("192.0.2.1"); status == http.StatusCreated {
					made.Add(1)
				} else if status != http.StatusTooManyRequests || retryAfter == "" {
					t.Errorf("got %d, %q", status, retryAfter)
					return
				}
			}
		})
	}
	burst.Wait()
	if status, _ := register("192.0.2.2"); made.Load() < 600 || made.Load() > 800 || status != http.StatusCreated {
		t.Errorf("%d were made, and a neighbour got %d", made.Load(), status)
	}
}

// pour sends the start of a request and then a gigabyte of filler, and gives the status of the reply.
func pour(t *testing.T, address, start string) int {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	must(t, err)
	defer conn.Close()
	must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	var sent atomic.Int64
	go func() {
		filler := []byte(strings.Repeat("a", 64<<10))
		for _, err := io.WriteString(conn, start); err == nil && sent.Add(int64(len(filler))) <= 1<<30; {
			_, err = conn.Write(filler)
		}
	}()
	reply, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(t, err)
	defer reply.Body.Close()
	// The system's buffers take some that the server never reads.
	if sent.Load() > 64<<20 {
		t.Errorf("the server took %d MiB before it refused %.40q", sent.Load()>>20, start)
	}
	return reply.StatusCode
}

func TestEachLimitOfSizeRefusesWithoutReadingOn(t *testing.T) {
	t.Parallel()
	server := startCapped(t, "--no-rate-limits")
	table := clienttest.Seat(t, server.URL(), ticTacToe)
	post := func(path, kind, start string) string {
		return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: banmen.test\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s", path, kind, 1<<30, start)
	}
	const form, upload = "application/x-www-form-urlencoded", "multipart/form-data; boundary=b"
	for start, want := range map[string]int{
		"GET /":                      http.StatusRequestHeaderFieldsTooLarge,
		"GET / HTTP/1.1\r\nCookie: ": http.StatusRequestHeaderFieldsTooLarge,
		post("/api/players", "application/json", `{"name": "`):                                      http.StatusRequestEntityTooLarge,
		post("/name", form, "name="):                                                                http.StatusRequestEntityTooLarge,
		post("/enter", form, "passphrase="):                                                         http.StatusRequestEntityTooLarge,
		post("/rooms", upload, "--b\r\nContent-Disposition: form-data; name=f; filename=f\r\n\r\n"): http.StatusRequestEntityTooLarge,
	} {
		if got := pour(t, server.Addr, start); got != want {
			t.Errorf("%.40q gave %d", start, got)
		}
	}

	player := table.Players[0]
	rename := func(length int) error {
		return player.Do(t.Context(), http.MethodPut, "/api/me", protocol.NewPlayer{Name: strings.Repeat("盤", length)}, nil)
	}
	must(t, rename(40))
	expectCode(t, rename(41), "bad_request")
	_, err := player.CreateRoom(t.Context(), protocol.NewRoom{Game: "reversi", Moves: strings.Repeat("f5", 1001)})
	expectCode(t, err, "too_large")
	table.Sockets[0].Do(client.Say(strings.Repeat("😀", 500)))
	table.Sockets[1].Next[*protocol.Chat]()
	table.Sockets[0].Refused(client.Say(strings.Repeat("a", 501)), "bad_message")
	_ = table.Sockets[0].Send(client.Say(strings.Repeat("a", 1<<20))) // The close may come before it is all sent.
	if code := table.Sockets[0].CloseCode(); code != 1009 {
		t.Errorf("a huge frame closed the socket with %d", code)
	}
	table.Rejoin()
	table.Play("b2")
}
