package load

import (
	"math/rand/v2"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// gamesPerScript is even, so that the players have their first sides again when a script starts over.
const gamesPerScript = 6

// Step is a move, the offer of a rematch, or its acceptance.
type Step struct {
	By     int
	Action room.Action
	Move   string
	// From is the transcript that the step is taken from.
	From string
}

// Script is a series of random games with a rematch after each. It repeats for ever.
type Script []Step

// RandomGame plays legal moves at random to the end.
func RandomGame(rules *engine.Rules, random *rand.Rand) engine.History {
	history := rules.Begin()
	for legal := history.Game().Legal(); len(legal) > 0; legal = history.Game().Legal() {
		history, _ = history.Play(legal[random.IntN(len(legal))])
	}
	return history
}

func newScript(rules *engine.Rules, random *rand.Rand) (script Script) {
	for number := range gamesPerScript {
		game, played, last := RandomGame(rules, random), "", 0
		for ply := range game.Plies() {
			last = (int(ply.By) + number) % 2
			script = append(script, Step{By: last, Action: room.Move, Move: ply.Move, From: played})
			played += ply.Move
		}
		script = append(script, Step{By: 1 - last, Action: room.Propose, From: played}, Step{By: last, Action: room.Accept, From: played})
	}
	return script
}

func (s Script) at(step int) Step { return s[step%len(s)] }

// shareOfMoves is the part of the steps that are moves.
func (s Script) shareOfMoves() float64 { return 1 - 2*gamesPerScript/float64(len(s)) }
