// Package apidoc describes the API to programs: OpenAPI for HTTP, and JSON Schema for the sockets.
//
// Both come from the files in parts, each of which has some paths and some schemas. What every operation shares,
// such as its refusals and the parameters in its path, is added here.
package apidoc

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"sync"

	"github.com/goccy/go-yaml"
)

//go:embed parts
var partFiles embed.FS

type object = map[string]any

type part struct {
	// Paths has operations by path and method.
	Paths   map[string]map[string]object `yaml:"paths"`
	Schemas object                       `yaml:"schemas"`
}

var whole = sync.OnceValue(func() part {
	merged := part{Paths: map[string]map[string]object{}, Schemas: object{}}
	names, _ := fs.Glob(partFiles, "parts/*.yaml")
	for _, name := range names {
		var one part
		source, _ := partFiles.ReadFile(name)
		if err := yaml.Unmarshal(source, &one); err != nil {
			panic(fmt.Sprintf("%s: %v", name, err))
		}
		maps.Copy(merged.Schemas, one.Schemas)
		for path, operations := range one.Paths {
			for _, operation := range operations {
				complete(path, operation)
			}
			maps.Copy(operations, merged.Paths[path])
			merged.Paths[path] = operations
		}
	}
	return merged
})

var pathParameter = regexp.MustCompile(`{(\w+)}`)

func complete(path string, operation object) {
	operation["responses"].(object)["default"] = object{
		"description": "A refusal: 400, 401, 403, 404, 409, 413, 429 or 503.",
		"content":     object{"application/json": object{"schema": schema("Refusal")}},
	}
	for _, match := range pathParameter.FindAllStringSubmatch(path, -1) {
		parameters, _ := operation["parameters"].([]any)
		operation["parameters"] = append(parameters, object{"name": match[1], "in": "path", "required": true, "schema": object{"type": "string"}})
	}
}

func schema(name string) object { return object{"$ref": "#/components/schemas/" + name} }

// OpenAPI describes the HTTP API of the site at an address.
func OpenAPI(site string) json.RawMessage {
	return encoded(object{
		"openapi": "3.1.0",
		"info": object{
			"title": "Banmen", "version": "1", "license": object{"name": "MIT", "identifier": "MIT"},
			"description": "Games are played over sockets, which /api/socket.schema.json describes. Ignore fields that you don't know. " +
				"A private server also needs its passphrase, in the Banmen-Passphrase header.",
		},
		"servers":  []object{{"url": site}},
		"security": []object{{"token": []string{}}},
		"paths":    whole().Paths,
		"components": object{
			"schemas":         whole().Schemas,
			"securitySchemes": object{"token": object{"type": "http", "scheme": "bearer"}},
		},
	})
}

// SocketSchema describes every message on a socket, in either direction.
func SocketSchema() json.RawMessage {
	document := encoded(object{
		"$schema":     "https://json-schema.org/draft/2020-12/schema",
		"title":       "A message on a Banmen socket",
		"description": "One JSON object per text frame. Ignore types and fields that you don't know.",
		"anyOf":       []object{schema("ServerMessage"), schema("ClientMessage")},
		"$defs":       whole().Schemas,
	})
	return bytes.ReplaceAll(document, []byte("#/components/schemas/"), []byte("#/$defs/"))
}

func encoded(document object) []byte {
	data, _ := json.Marshal(document) // All of it came from YAML or from literals.
	return data
}
