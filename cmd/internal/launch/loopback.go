package launch

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// FreeAddr is a port on 127.0.0.1 that is free just now, for a program that cannot pick its own.
func FreeAddr(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// Await waits until a check passes.
func Await(t testing.TB, check func() error) {
	t.Helper()
	for giveUp := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(giveUp) {
			t.Fatal(err)
		}
	}
}

// AwaitPort waits until something listens on an address.
func AwaitPort(t testing.TB, address string) {
	t.Helper()
	Await(t, func() error {
		conn, err := net.Dial("tcp", address)
		if err == nil {
			conn.Close()
		}
		return err
	})
}

// Certificate is a self-signed one for 127.0.0.1, in PEM files.
type Certificate struct {
	CertFile, KeyFile string
	// Trusting is the configuration of a client that trusts it alone.
	Trusting *tls.Config
}

// NewCertificate makes one in a folder, in place of any earlier one.
func NewCertificate(t testing.TB, folder string) Certificate {
	t.Helper()
	c := Certificate{filepath.Join(folder, "cert.pem"), filepath.Join(folder, "key.pem"), &tls.Config{RootCAs: x509.NewCertPool()}}
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader) // The system's randomness does not fail.
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	signed, signing := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	private, encoding := x509.MarshalPKCS8PrivateKey(key)
	certPEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})
	keyPEM := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})
	if err := errors.Join(signing, encoding, os.WriteFile(c.CertFile, certPEM, 0o600), os.WriteFile(c.KeyFile, keyPEM, 0o600)); err != nil {
		t.Fatal(err)
	}
	c.Trusting.RootCAs.AppendCertsFromPEM(certPEM)
	return c
}
