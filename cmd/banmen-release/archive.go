package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"testing/fstest"
	"time"
)

// readPapers gives what goes beside the program: the licence and the manual.
func readPapers(clone fs.FS) (map[string][]byte, error) {
	names := []string{"LICENSE"}
	for _, pattern := range []string{"*.md", "docs/*.*"} {
		found, _ := fs.Glob(clone, pattern) // The patterns are well formed.
		names = append(names, found...)
	}
	papers := map[string][]byte{}
	for _, name := range names {
		text, err := fs.ReadFile(clone, name)
		if err != nil {
			return nil, err
		}
		papers[name] = text
	}
	return papers, nil
}

// pack makes the kind of archive that a system opens by itself, with everything in one folder.
func pack(folder, system string, program []byte, papers map[string][]byte) (name string, archive []byte, err error) {
	executable, ending, write := "banmen", ".tar.gz", writeTar
	if system == "windows" {
		executable, ending, write = "banmen.exe", ".zip", writeZip
	}
	// The modes are set here, as a clone on Windows has none to copy.
	files, now := fstest.MapFS{}, time.Now()
	add := func(path string, data []byte, mode fs.FileMode) {
		files[folder+path] = &fstest.MapFile{Data: data, Mode: mode, ModTime: now}
	}
	add("", nil, fs.ModeDir|0o755)
	add("/docs", nil, fs.ModeDir|0o755)
	add("/"+executable, program, 0o755)
	for path, text := range papers {
		add("/"+path, text, 0o644)
	}
	var packed bytes.Buffer
	err = write(&packed, files)
	return folder + ending, packed.Bytes(), err
}

func writeTar(out io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func writeZip(out io.Writer, files fs.FS) error {
	archive := zip.NewWriter(out)
	return errors.Join(archive.AddFS(files), archive.Close())
}
