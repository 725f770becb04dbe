package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/security"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
)

// nginxAround is the rest of a configuration. nginx runs as one process, and writes only to its own folder.
const nginxAround = `daemon off; master_process off; pid nginx.pid; events {}
http {
	access_log off;
	client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
	%s
}`

// startNginx serves HTTPS on an address until the test ends. Its certificate is cert.pem, with key.pem.
func startNginx(t *testing.T, front, httpBlock string) {
	t.Helper()
	folder := t.TempDir()
	launch.NewCertificate(t, folder)
	if err := os.WriteFile(filepath.Join(folder, "nginx.conf"), fmt.Appendf(nil, nginxAround, httpBlock), 0o600); err != nil {
		t.Fatal(err)
	}
	launch.Beside(t, nil, "nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	launch.AwaitPort(t, front)
}

func secure(front string) (origin string) {
	return strings.Replace(Insecure(front), "http:", "https:", 1)
}

// newTrustingTab takes nginx's self-signed certificate.
func newTrustingTab(t *testing.T, device Device) *Tab {
	t.Helper()
	tab := NewTab(t, device)
	tab.Call(security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
	return tab
}

// startAsInTheManual follows one section of docs/hosting.md, changing only its addresses. It gives the site's origin.
func startAsInTheManual(t *testing.T, section string) (origin string) {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/hosting.md")
	const fence = "```"
	recipe := regexp.MustCompile(`(?s)### ` + section + `\s+` + fence + `sh\nbanmen serve --addr (\S+)(.*?)` + fence + `\s+` + fence + `nginx(.*?)` + fence).
		FindStringSubmatch(string(manual))
	if recipe == nil {
		t.Fatalf("the manual has no recipe under %q: %v", section, err)
	}
	upstream, flags, location := recipe[1], recipe[2], recipe[3]

	front := launch.FreeAddr(t)
	origin = secure(front)
	site := StartSite(t, strings.Fields(strings.ReplaceAll(flags, "https://example.org", origin))...)
	const server = "server { listen %s ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; %s }"
	startNginx(t, front, fmt.Sprintf(server, front, strings.ReplaceAll(location, upstream, site.Addr)))
	return origin
}

func TestAGameIsPlayedThroughNginxAsTheManualSetsItUp(t *testing.T) {
	t.Parallel()
	for section, prefix := range map[string]string{"At the top of a site": "", "Under a path": "/banmen"} {
		t.Run(section, func(t *testing.T) {
			t.Parallel()
			site := startAsInTheManual(t, section) + prefix
			first, second := newTrustingTab(t, Device{}), newTrustingTab(t, Device{})
			second.Go(site)
			second.WaitShown("form[action='" + prefix + "/rooms']")
			room := first.OpenRoom(site, protocol.NewRoom{Game: "tictactoe", Side: new(engine.First)})
			if !strings.HasPrefix(room.URL, site+"/r/") {
				t.Fatalf("the invite is %s", room.URL)
			}
			second.TakeSeat(room.URL)
			Alternate(first, second, quickTicTacToe)
			second.WaitShown("body[data-status=over]")
		})
	}
}
