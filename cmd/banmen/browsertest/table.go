package browsertest

import (
	"fmt"

	"github.com/banmen/banmen/engine"
)

// Square is the selector of a square on the page's board.
func Square(name string) string { return "button[data-square=" + name + "]" }

// Enter loads a room or a watch link, and waits for its socket.
func (tab *Tab) Enter(address string) {
	tab.t.Helper()
	tab.Go(address)
	tab.WaitLive()
}

// WaitLive waits until the room's socket is open.
func (tab *Tab) WaitLive() {
	tab.t.Helper()
	tab.WaitShown("body[data-link=open]")
}

// Move plays a square once it is this tab's to play, and waits for the server to confirm it.
func (tab *Tab) Move(square string) {
	tab.t.Helper()
	tab.Click(Square(square) + "[data-legal]")
	tab.WaitMove(square)
}

// WaitMove waits until the board shows a square as the last move.
func (tab *Tab) WaitMove(square string) {
	tab.t.Helper()
	tab.WaitShown(Square(square) + "[data-last]")
}

// WaitBoard waits until the board shows exactly an engine.Game's Board.
func (tab *Tab) WaitBoard(board string) {
	tab.t.Helper()
	tab.WaitFor(fmt.Sprintf(`[...document.querySelectorAll("button[data-square]")].map(square => square.dataset.mark ?? ".").join("") === %q`, board))
}

// Alternate has two tabs play a transcript with no pass in it, each in turn.
func Alternate(first, second *Tab, transcript string) {
	first.t.Helper()
	for index, move := range engine.SplitSquares(transcript) {
		[]*Tab{first, second}[index%2].Move(move)
	}
}
