package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/inconshreveable/mousetrap"

	"github.com/banmen/banmen/cmd/banmen/terminal"
)

// doubleClicked reports whether Windows' Explorer or macOS's Finder started the program.
func doubleClicked() bool {
	if runtime.GOOS != "darwin" {
		return mousetrap.StartedByExplorer()
	}
	// Finder has Terminal run the full path, alone, in the home folder.
	here, _ := os.Getwd()
	return len(os.Args) == 1 && filepath.IsAbs(os.Args[0]) && os.Getenv("TERM_PROGRAM") == "Apple_Terminal" && here == os.Getenv("HOME")
}

// exit keeps an error on screen where the window would close with the program.
func exit(status int) {
	if status != 0 && doubleClicked() {
		awaitEnter(os.Stdin, os.Stderr)
	}
	os.Exit(status)
}

func awaitEnter(keyboard io.Reader, screen io.Writer) {
	fmt.Fprintln(screen, terminal.Language().T("host.press_enter"))
	bufio.NewScanner(keyboard).Scan()
}
