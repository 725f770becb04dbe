package main

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"text/tabwriter"

	"github.com/banmen/banmen/hub/protocol"
)

type listFlag struct {
	Most uint16 `default:"100" placeholder:"COUNT" help:"List at most this many. Default: ${default}."`
}

func (f listFlag) query(text string) string {
	return "?" + url.Values{"most": {strconv.Itoa(int(f.Most))}, "text": {text}}.Encode()
}

// Names come last in a row, as their width on screen is unknown. The server lets no control character into one.
func newListing(heading string) *tabwriter.Writer {
	listing := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(listing, heading)
	return listing
}

type hostRooms struct{ listFlag }

func (c *hostRooms) Run(server *remote) error {
	var found protocol.Rooms
	if err := server.do(http.MethodGet, "/rooms"+c.query(""), nil, &found); err != nil {
		return err
	}
	listing := newListing("ROOM\tGAME\tSTATUS\tWATCHING\tFIRST\tSECOND\tNAMES")
	for _, room := range found.Rooms {
		seen := room.Snapshot
		first, second := cmp.Or(seen.Players[0], freeSeat), cmp.Or(seen.Players[1], freeSeat)
		fmt.Fprintf(listing, "%s\t%s\t%s\t%d\t%s\t%s\t%s / %s\n",
			room.Room, seen.Game, seen.Status, seen.Spectators, first.ID, second.ID, first.Name, second.Name)
	}
	return listing.Flush()
}

var freeSeat = &protocol.Occupant{ID: "-", Name: "-"}

type hostPlayers struct {
	Name string `arg:"" optional:"" help:"Any part of a name."`
	listFlag
}

func (c *hostPlayers) Run(server *remote) error {
	var found []protocol.FoundPlayer
	if err := server.do(http.MethodGet, "/players"+c.query(c.Name), nil, &found); err != nil {
		return err
	}
	listing := newListing("PLAYER\tSTATE\tNAME")
	for _, player := range found {
		state := "away"
		if player.Banned {
			state = "banned"
		} else if player.Online {
			state = "online"
		}
		fmt.Fprintf(listing, "%s\t%s\t%s\n", player.ID, state, player.Name)
	}
	return listing.Flush()
}
