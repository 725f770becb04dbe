package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// showChanges tells what has happened since an earlier snapshot and its history. Without one, it shows everything.
func (g *liveGame) showChanges(before *protocol.Snapshot, earlier engine.History, ownMove bool) {
	sameGame := before != nil && before.Number == g.now.Number
	if !sameGame || g.seating(before) != g.seating(g.now) {
		g.showSeats()
	}
	if !sameGame || before.Rev != g.now.Rev || before.Status != g.now.Status {
		g.showMoves(sameGame, earlier, ownMove)
		g.showPosition()
	}
	if !sameGame {
		before = new(protocol.Snapshot)
	}
	g.showPresence(before)
	g.showOffer(before)
}

func (g *liveGame) showMoves(sameGame bool, earlier engine.History, ownMove bool) {
	switch moves := g.history.Transcript(); {
	case sameGame && strings.HasPrefix(moves, earlier.Transcript()):
		g.announce(g.history, earlier.Len(), ownMove && g.history.Len() == earlier.Len()+1)
	case sameGame && strings.HasPrefix(earlier.Transcript(), moves):
		g.announceTakeback(earlier, g.history.Len())
	case moves != "":
		g.announce(g.history, g.history.Len()-1, false)
	}
}

func (g *liveGame) showPosition() {
	switch {
	case g.now.Result != nil:
		g.println("")
		g.showEnd(g.history, *g.now.Result)
		g.showRatings()
		if g.typed && g.now.Replay != "" {
			g.say("replay", "Address", g.visit.Server+"/g/"+g.now.Replay)
		}
		if g.typed && g.seat.Side != nil {
			g.say("after_game")
		}
	case g.now.Status == room.Waiting:
		g.say("waiting")
	default:
		g.println("")
		g.showTurn(g.history)
	}
}

func (g *liveGame) nameOf(player *protocol.Occupant) string {
	switch {
	case player == nil:
		return g.text("free_seat")
	case player.Computer > 0:
		return g.text("computer", "Level", player.Computer)
	case player.Bot:
		return g.text("bot", "Name", player.Name)
	}
	return inert(player.Name)
}

// showRatings is for a rated game: at its start, and with what each side gained at its end.
func (g *liveGame) showRatings() {
	if !g.now.Rated || slices.ContainsFunc(g.now.Players[:], func(p *protocol.Occupant) bool { return p == nil || p.Rating == nil }) {
		return
	}
	g.say("rated", "Ratings", g.bySide(func(side engine.Side) string { return g.sideName(side) + " " + g.now.Players[side].Rating.String() }))
}

func (g *liveGame) seating(snapshot *protocol.Snapshot) string {
	return g.bySide(func(side engine.Side) string { return g.sideName(side) + ": " + g.nameOf(snapshot.Players[side]) })
}

func (g *liveGame) showSeats() {
	g.println(g.seating(g.now))
	g.showRatings()
	if g.now.Number > 1 {
		g.say("series", "Number", g.now.Number, "Score", fmt.Sprintf("%g-%g", g.now.Series[0], g.now.Series[1]))
	}
	switch {
	case g.seat.Side == nil:
		g.say("watching")
	case g.seat.Both:
		g.say("both_sides")
	default:
		g.say("your_side", "Side", g.sideName(*g.seat.Side))
	}
}

func (g *liveGame) showPresence(before *protocol.Snapshot) {
	for _, side := range engine.Sides {
		player, earlier := g.now.Players[side], before.Players[side]
		if player == nil || g.isOwn(side) {
			continue
		}
		if wasOnline := earlier == nil || earlier.Online; player.Online != wasOnline {
			g.say(map[bool]string{true: "back", false: "away"}[player.Online], "Name", g.nameOf(player))
		}
		if player.ClaimIn != nil && (earlier == nil || earlier.ClaimIn == nil) && g.isOwn(side.Other()) && *player.ClaimIn <= room.RestAmongStrangers {
			g.say("claim", "Time", clockText(*player.ClaimIn))
		}
	}
}

func (g *liveGame) showOffer(before *protocol.Snapshot) {
	offer := g.now.Offer
	switch {
	case offer == nil:
		if before.Offer != nil && before.Rev == g.now.Rev && before.Status == g.now.Status {
			g.say("offer.ended")
		}
	case before.Offer != nil && *before.Offer == *offer, !offer.What.Valid():
	case g.isOwn(offer.By):
		g.say("offer.sent")
	default:
		g.println(g.paint(bold, g.text("offer."+string(offer.What), "Name", g.nameOf(g.now.Players[offer.By]))))
		if g.isOwn(offer.By.Other()) {
			g.say("offer.answer")
		}
	}
}

func (g *liveGame) showChat(line *protocol.Chat) {
	if line.ID <= g.lastChat[line.Spectator] {
		return
	}
	g.lastChat[line.Spectator] = line.ID
	if g.pending != nil && g.pending.Type == protocol.TypeChat {
		g.pending = nil
	}
	name := inert(line.Name)
	if line.Spectator {
		name = g.text("spectator", "Name", name)
	}
	g.println(g.paint(cyan, "<"+name+">") + " " + inert(line.Text))
}
