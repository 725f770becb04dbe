package hosttest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
)

// dialLoopback takes every name to mean this machine.
func dialLoopback(ctx context.Context, network, address string) (net.Conn, error) {
	_, port, _ := net.SplitHostPort(address)
	return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+port)
}

func browserTrusting(trust *tls.Config) *http.Client {
	return &http.Client{Transport: &http.Transport{TLSClientConfig: trust.Clone(), DialContext: dialLoopback, ForceAttemptHTTP2: true}}
}

// expectSecureSite makes a room, enters it, and comes to the site by plain HTTP too.
func expectSecureSite(t *testing.T, site, plain string, trust *tls.Config) {
	t.Helper()
	player := client.Client{Server: site, HTTP: browserTrusting(trust)}
	_, err := player.Register(t.Context(), protocol.NewPlayer{Name: "Aki"})
	must(t, err)
	links, err := player.CreateRoom(t.Context(), ticTacToe)
	must(t, err)
	expectText(t, links.URL, site+"/r/")

	dialer := websocket.Dialer{TLSClientConfig: trust, NetDialContext: dialLoopback}
	conn, reply, err := dialer.Dial("wss"+strings.TrimPrefix(links.URL, "https")+"/ws", http.Header{"Origin": {site}})
	must(t, err)
	defer reply.Body.Close()
	defer conn.Close()
	_, seat, err := conn.ReadMessage()
	must(t, err)
	expectText(t, string(seat), `"seat"`)

	page, err := player.HTTP.Get("http://" + plain + "/r/" + links.ID)
	must(t, err)
	defer page.Body.Close()
	expectText(t, page.Proto+" "+page.Status+" "+page.Request.URL.String(), "HTTP/2.0 200 OK "+links.URL)
	expectText(t, page.Header.Get("Set-Cookie"), "Secure")
}

func TestTheHostsOwnCertificateIsServedAndRenewedWithoutARestart(t *testing.T) {
	t.Parallel()
	folder, plain := t.TempDir(), launch.FreeAddr(t)
	own := launch.NewCertificate(t, folder)
	server := start(t, "--tls-cert", own.CertFile, "--tls-key", own.KeyFile, "--redirect-addr", plain)
	expectText(t, server.Output(), "https://"+server.Addr)
	expectSecureSite(t, "https://"+server.Addr, plain, own.Trusting)

	must(t, os.Remove(own.KeyFile))
	expectSecureSite(t, "https://"+server.Addr, plain, own.Trusting)
	expectSecureSite(t, "https://"+server.Addr, plain, launch.NewCertificate(t, folder).Trusting)
}

func TestAMistakeInTheFlagsIsNamed(t *testing.T) {
	t.Parallel()
	server := launch.Prepare(t)
	// Should a mistake pass, nothing leaves this machine.
	serve := []string{"serve", "--addr", "127.0.0.1:0", "--acme-directory", "https://" + launch.FreeAddr(t)}
	for flags, saying := range map[string]string{
		"--tls-cert cert.pem":                           "--tls-key",
		"--tls-cert none.pem --tls-key none.pem":        "none.pem",
		"--domain https://banmen.test":                  "no scheme",
		"--domain banmen.test --tls-cert a --tls-key b": "can't be used together",
		"--redirect-addr 127.0.0.1:0":                   "needs --domain",
		"--trusted-proxies 127.0.0.1,localhost":         `"localhost" is neither`,
		"--passphrase no":                               "4 to 200",
	} {
		expectFailure(t, server, saying, slices.Concat(serve, strings.Fields(flags))...)
	}
}

// startPebble runs a certificate authority on loopback that looks every name up as 127.0.0.1, and checks its challenges
// at one address. It gives its directory, and the trust in what it issues.
func startPebble(t *testing.T, own launch.Certificate, checked string) (directory string, trust *tls.Config) {
	names, api, management := launch.FreeAddr(t), launch.FreeAddr(t), launch.FreeAddr(t)
	launch.Beside(t, nil, "pebble-challtestsrv", "-dns01", names, "-management", "127.0.0.1:0", "-defaultIPv6", "", "-http01", "", "-https01", "", "-tlsalpn01", "")
	config, err := json.Marshal(map[string]any{"pebble": map[string]any{
		"listenAddress": api, "managementListenAddress": management, "certificate": own.CertFile, "privateKey": own.KeyFile,
		"tlsPort": json.Number(portOf(checked)), "httpPort": json.Number(portOf(checked)),
	}})
	must(t, err)
	file := filepath.Join(t.TempDir(), "pebble.json")
	must(t, os.WriteFile(file, config, 0o600))
	launch.Beside(t, []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}, "pebble", "-config", file, "-dnsserver", names)
	for _, address := range []string{names, api, management} {
		launch.AwaitPort(t, address)
	}
	root, err := fetch(browserTrusting(own.Trusting), "https://"+management+"/roots/0")
	must(t, err)
	trust = &tls.Config{RootCAs: x509.NewCertPool()}
	trust.RootCAs.AppendCertsFromPEM([]byte(root))
	return "https://" + api + "/dir", trust
}

func portOf(address string) string { return address[strings.LastIndex(address, ":")+1:] }

func TestADomainGetsItsCertificateByEitherChallengeAndKeepsIt(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("the server is made to trust Pebble through SSL_CERT_FILE")
	}
	for _, challenge := range []string{"tls-alpn-01", "http-01"} {
		t.Run(challenge, func(t *testing.T) {
			t.Parallel()
			server, own, plain := launch.Prepare(t), launch.NewCertificate(t, t.TempDir()), launch.FreeAddr(t)
			server.Addr, server.Env = launch.FreeAddr(t), append(server.Env, "SSL_CERT_FILE="+own.CertFile)
			// The other challenge finds a port of the server that speaks the wrong protocol.
			reachable := map[string]string{"tls-alpn-01": server.Addr, "http-01": plain}[challenge]
			directory, trust := startPebble(t, own, reachable)
			server.Args = []string{"--domain", "Banmen.test", "--redirect-addr", plain, "--acme-directory", directory}
			must(t, server.Start())
			launch.Await(t, func() error { return lacking(server.Output(), "the certificate is ready") })
			site := "https://banmen.test:" + portOf(server.Addr)
			expectSecureSite(t, site, plain, trust)
			if _, err := fetch(browserTrusting(trust), "https://other.test:"+portOf(server.Addr)); err == nil {
				t.Error("another name got a certificate")
			}

			server.Args[len(server.Args)-1] = directory + "/gone"
			crash(t, server)
			expectSecureSite(t, site, plain, trust)
		})
	}
}
