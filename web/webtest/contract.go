package webtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/banmen/banmen/web/apidoc"
)

// Contract is one of the site's descriptions of itself, made strict: a field that it does not name is an error.
type Contract struct {
	mu       sync.Mutex
	compiler *jsonschema.Compiler
}

// NewContract reads a JSON document that has schemas in it.
func NewContract(document []byte) *Contract {
	parsed, _ := jsonschema.UnmarshalJSON(bytes.NewReader(document)) // Check fails on what cannot be read.
	forbidUnnamedFields(parsed)
	contract := &Contract{compiler: jsonschema.NewCompiler()}
	_ = contract.compiler.AddResource("urn:contract", parsed)
	return contract
}

func forbidUnnamedFields(node any) {
	switch node := node.(type) {
	case map[string]any:
		for _, child := range node {
			forbidUnnamedFields(child)
		}
		if node["properties"] != nil && node["additionalProperties"] == nil {
			node["additionalProperties"] = false
		}
	case []any:
		for _, child := range node {
			forbidUnnamedFields(child)
		}
	}
}

// Check holds a JSON value against the schema that a path of keys leads to.
func (c *Contract) Check(value []byte, keys ...string) error {
	location := []string{"urn:contract#"}
	for _, key := range keys {
		location = append(location, url.PathEscape(strings.ReplaceAll(key, "/", "~1")))
	}
	c.mu.Lock()
	schema, err := c.compiler.Compile(strings.Join(location, "/"))
	c.mu.Unlock()
	if err != nil {
		return err
	}
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(value))
	if err != nil {
		return err
	}
	return schema.Validate(parsed)
}

// operations has the responses of each, by path and method.
type operations map[string]map[string]struct{ Responses map[string]any }

var openAPI = sync.OnceValues(func() (*Contract, operations) {
	var document struct{ Paths operations }
	_ = json.Unmarshal(apidoc.OpenAPI(""), &document) // It was encoded a moment ago.
	return NewContract(apidoc.OpenAPI("")), document.Paths
})

// Described reports whether the OpenAPI description has a route such as "GET /api/me".
func Described(route string) bool {
	_, paths := openAPI()
	method, path, _ := strings.Cut(route, " ")
	_, described := paths[path][strings.ToLower(method)]
	return described
}

// heldToContract fails the test for any reply in JSON that breaks the OpenAPI description of its route.
func heldToContract(t testing.TB, site http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Upgrade") != "" {
			site.ServeHTTP(w, r)
			return
		}
		reply := &copiedReply{ResponseWriter: w}
		site.ServeHTTP(reply, r)
		if err := reply.check(r.Pattern); err != nil {
			t.Errorf("web/apidoc/parts does not describe this reply to %s: %v\n%s", r.Pattern, err, &reply.body)
		}
	}
}

type copiedReply struct {
	http.ResponseWriter
	status int
	body   bytes.Buffer
}

func (c *copiedReply) Unwrap() http.ResponseWriter { return c.ResponseWriter }

func (c *copiedReply) WriteHeader(status int) {
	c.status = status
	c.ResponseWriter.WriteHeader(status)
}

func (c *copiedReply) Write(data []byte) (int, error) {
	if strings.HasSuffix(c.Header().Get("Content-Type"), "json") {
		c.body.Write(data)
	}
	return c.ResponseWriter.Write(data)
}

func (c *copiedReply) check(route string) error {
	if !Described(route) || c.body.Len() == 0 {
		return nil
	}
	contract, paths := openAPI()
	method, path, _ := strings.Cut(route, " ")
	method, status := strings.ToLower(method), strconv.Itoa(cmp.Or(c.status, http.StatusOK))
	if paths[path][method].Responses[status] == nil && c.status >= http.StatusBadRequest {
		status = "default"
	}
	for values := json.NewDecoder(bytes.NewReader(c.body.Bytes())); values.More(); {
		var value json.RawMessage
		err := values.Decode(&value)
		if err == nil {
			err = contract.Check(value, "paths", path, method, "responses", status, "content", c.Header().Get("Content-Type"), "schema")
		}
		if err != nil {
			return fmt.Errorf("status %s: %w", status, err)
		}
	}
	return nil
}
