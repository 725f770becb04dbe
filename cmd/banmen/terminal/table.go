package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// table shows one kind of game on a screen, whether it is played here or in a room.
type table struct {
	*Screen
	rules *engine.Rules
	look  look
}

func newTable(screen *Screen, rules *engine.Rules) table {
	return table{Screen: screen, rules: rules, look: looks[rules.Name]}
}

// sideName is the side's mark on a boxed board, where the two must agree, and otherwise its name if it has one.
func (t table) sideName(side engine.Side) string {
	if id := sideID(t.rules, side); t.language.Has(id) && !t.look.boxed {
		return t.language.T(id)
	}
	return t.rules.Marks[side]
}

func sideID(rules *engine.Rules, side engine.Side) string {
	return fmt.Sprintf("game.%s.side%d", rules.Name, side)
}

func (t table) piece(side engine.Side) string {
	return cmp.Or(t.look.pieces[side], t.rules.Marks[side])
}

// showTurn shows a position in a game that is not over.
func (t table) showTurn(history engine.History) {
	game := history.Game()
	name := t.sideName(game.Turn())
	if piece := t.piece(game.Turn()); piece != name {
		t.say("turn_with_piece", "Side", name, "Piece", piece)
	} else {
		t.say("turn", "Side", name)
	}
	t.showBoard(history, game.Legal())
	if !t.look.boxed {
		t.say("legal", "Moves", strings.Join(game.Legal(), " "))
	}
}

func (t table) askMove(side engine.Side) {
	id := "prompt"
	if t.look.order == rowFirst {
		id = "prompt_row_first"
	}
	t.prompt(t.text(id, "Side", t.sideName(side)))
}

// announce tells of the moves from an index on, and of the passes that they forced. A boxed board is small enough
// to speak for a move that was typed here.
func (t table) announce(history engine.History, from int, typedHere bool) {
	for i, move := range history.Moves()[from:] {
		mover, next := history.Mover(from+i), history.Game().Turn()
		if from+i+1 < history.Len() {
			next = history.Mover(from + i + 1)
		} else if history.Game().Outcome() != nil {
			next = mover.Other()
		}
		if !typedHere || !t.look.boxed {
			t.say("played", "Side", t.sideName(mover), "Move", move)
		}
		if next == mover {
			t.println(t.paint(bold, t.text("passed", "Side", t.sideName(mover.Other()))))
		}
	}
}

func (t table) announceTakeback(before engine.History, keep int) {
	t.say("taken_back", "Moves", strings.Join(before.Moves()[keep:], " "))
}

// showEnd ends with the line that names the winner.
func (t table) showEnd(history engine.History, result room.Result) {
	t.say("game_end")
	t.showBoard(history, nil)
	t.println("")
	if !t.look.boxed && history.Len() > 0 {
		t.say("transcript", "Moves", history.Transcript())
	}
	verdict, loser := t.text("draw"), ""
	if result.Winner != nil {
		verdict, loser = t.text("winner", "Side", t.sideName(*result.Winner)), t.sideName(result.Winner.Other())
	}
	if result.Score != nil {
		verdict += fmt.Sprintf(" (%d-%d)", result.Score[0], result.Score[1])
	}
	if id := "ended." + string(result.Reason); t.language.Has("terminal." + id) {
		t.say(id, "Side", loser)
	}
	if result.Counts() {
		t.println(t.paint(bold, verdict))
	}
}

// play makes the move in a tidy entry, or says why it is none.
func (t table) play(history engine.History, entry string) (move string, after engine.History, err error) {
	if commandOf(entry) == pass {
		return "", history, errMustMove.With("Moves", strings.Join(history.Game().Legal(), " "))
	}
	if move, err = t.look.parseMove(t.rules.Grid, entry); err != nil {
		return "", history, err
	}
	after, err = history.Play(move)
	return move, after, err
}

// showHelp shows how to name squares, and then the commands under an id.
func (t table) showHelp(commands string) {
	switch {
	case t.look.numbered:
		t.showBoxes(func(square int) string { return fmt.Sprint(square + 1) })
	case t.look.order == rowFirst:
		t.showLabelled(4, func(square int) string { return fmt.Sprintf(" %d,%d", square/t.rules.Width+1, square%t.rules.Width+1) })
	default:
		t.showLabelled(4, func(square int) string { return fmt.Sprintf("%4s", t.rules.SquareName(square)) })
	}
	t.say([...]string{noPairs: "help.squares", columnFirst: "help.column_first", rowFirst: "help.row_first"}[t.look.order])
	t.say(commands)
}
