package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/mattn/go-colorable"
	"golang.org/x/term"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/web/locale"
)

// ErrInputEnded stops a game that nobody is left to play.
var ErrInputEnded = problem.New("input_ended", "The input ended before the game did.")

// Screen is where a game is shown and its moves are typed.
type Screen struct {
	in       *bufio.Reader
	out      io.Writer
	language *locale.Locale
	// colour and redraws allow escape sequences: for colours, and for moving the cursor beside what is being typed.
	colour, redraws bool
	// typed is true if a person sits at the input, and echoes if the output shows what they type, Enter included.
	typed, echoes bool
	// prompting is true while the cursor stands after a prompt.
	prompting bool
	// asked is true until something is shown or typed after a request for input.
	asked bool
}

// NewScreen uses colour only if out is a terminal that has not asked to go without.
func NewScreen(in io.Reader, out io.Writer, language *locale.Locale) *Screen {
	s := &Screen{in: bufio.NewReader(in), out: out, language: language, typed: IsTerminal(in)}
	s.echoes = s.typed && IsTerminal(out)
	if file, ok := out.(*os.File); ok && IsTerminal(file) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" {
		s.out, s.colour, s.redraws = colorable.NewColorable(file), true, s.echoes
	}
	return s
}

// IsTerminal reports whether a stream is a keyboard or a screen, rather than a file or a pipe.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// text gives one of the terminal's messages. Facts may come from anyone.
func (s *Screen) text(id string, pairs ...any) string {
	for i, fact := range pairs {
		if text, ok := fact.(string); ok {
			pairs[i] = inert(text)
		}
	}
	return s.language.T("terminal."+id, pairs...)
}

func (s *Screen) say(id string, pairs ...any) { s.println(s.text(id, pairs...)) }

func (s *Screen) refuse(err error) { s.println(s.paint(red, inert(s.language.Explain(err)))) }

func (s *Screen) println(line string) {
	s.endPrompt()
	fmt.Fprintln(s.out, line)
}

func (s *Screen) prompt(text string) {
	s.endPrompt()
	fmt.Fprint(s.out, text)
	s.prompting = true
}

func (s *Screen) endPrompt() {
	s.asked = false
	if s.prompting {
		fmt.Fprintln(s.out)
		s.prompting = false
	}
}

// entered takes note that a line was read.
func (s *Screen) entered() {
	s.prompting = s.prompting && !s.echoes
	s.endPrompt()
}

// readLine keeps only the start of a line that is longer than its buffer. It touches nothing but the input.
func (s *Screen) readLine() (string, error) {
	start, more, err := s.in.ReadLine()
	line := string(start)
	for more && err == nil {
		_, more, err = s.in.ReadLine()
	}
	if errors.Is(err, io.EOF) {
		err = ErrInputEnded
	}
	return line, err
}

// Parameters of the escape sequence that sets colours.
const (
	bold = "1"
	red  = "31"
	cyan = "36"
)

func (s *Screen) paint(colour, text string) string {
	if !s.colour {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}

// toColumn moves the cursor along its line, where escape sequences are allowed. Columns count from 0.
func (s *Screen) toColumn(column int) string {
	if !s.colour {
		return ""
	}
	return fmt.Sprintf("\x1b[%dG", column+1)
}
