package terminal

import (
	"strings"
	"unicode"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

var errOffline = problem.New("unavailable.terminal_offline", "That was not sent: the connection is down. Try again once it is back.")

var (
	actions   = map[command]room.Action{sit: room.Sit, resign: room.Resign, abort: room.Abort, claim: room.Claim}
	proposals = map[command]room.Proposal{undo: room.Takeback, draw: room.Draw, rematch: room.Rematch}
	answers   = map[command]room.Action{accept: room.Accept, decline: room.Decline, cancel: room.Withdraw}
)

func (g *liveGame) obey(line string) {
	entry := tidy(line)
	switch commandOf(entry) {
	case quit:
		g.left = true
	case help:
		g.showHelp("help.live")
	case board:
		g.showChanges(nil, g.history, false)
	default:
		request, err := g.requestFor(strings.TrimSpace(line), entry)
		if err == nil {
			err = g.send(request)
		}
		g.report(err)
	}
}

func (g *liveGame) requestFor(line, entry string) (protocol.Request, error) {
	text := strings.TrimLeftFunc(line, func(r rune) bool { return !unicode.IsSpace(r) })
	if commandOf(tidy(strings.TrimSuffix(line, text))) == say {
		// This is more than the server takes, so it will say so, and yet fits a frame even if all of it is escaped.
		characters := []rune(strings.TrimSpace(text))
		return client.Say(string(characters[:min(len(characters), protocol.MaxFrame/7)])), nil
	}
	switch named := commandOf(entry); {
	case actions[named] != "":
		return client.Act(actions[named]), nil
	case proposals[named] != "":
		return client.About(room.Propose, proposals[named]), nil
	case answers[named] != "" && g.now.Offer == nil:
		return protocol.Request{}, room.ErrNoOffer
	case answers[named] != "":
		return client.About(answers[named], g.now.Offer.What), nil
	case named == redo:
		return protocol.Request{Type: string(room.Redo), Rev: &g.now.Rev}, nil
	}
	return g.moveFor(entry)
}

// moveFor leaves it to the server to say why it is not the user's turn.
func (g *liveGame) moveFor(entry string) (request protocol.Request, err error) {
	var move string
	switch {
	case g.ownTurn():
		move, _, err = g.play(g.history, entry)
	case commandOf(entry) == pass:
		err = errAutoPass
	default:
		move, err = g.look.parseMove(g.rules.Grid, entry)
	}
	return client.Move(move, g.now.Rev), err
}

func (g *liveGame) ownTurn() bool {
	return g.now.Status == room.Playing && g.isOwn(g.history.Game().Turn())
}

// send queues nothing while offline, because it could land in a later position.
func (g *liveGame) send(request protocol.Request) error {
	if g.offline || g.link.Send(request) != nil {
		return errOffline
	}
	g.pending = &request
	return nil
}

func (g *liveGame) report(err error) {
	if err != nil {
		g.refuse(err)
	}
}
