package main

import (
	"os"
	"strings"
)

// unsetEmptySettings gives an empty BANMEN_ variable its default. Compose files and service units pass on unset
// values that way.
func unsetEmptySettings() {
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "BANMEN_") && value == "" {
			os.Unsetenv(name)
		}
	}
}
