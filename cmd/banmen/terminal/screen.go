package terminal

import (
	"os"

	"golang.org/x/term"
)

// IsTerminal reports whether a stream is a keyboard or a screen, rather than a file or a pipe.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
