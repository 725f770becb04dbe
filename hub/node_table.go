package hub

import (
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

// The pauses of mostTries add up to longer than a frozen node can keep a room locked.
const (
	mostTries  = 80
	pauseByTry = time.Millisecond
)

// Notices about a room.
var (
	chatChanged  = []byte("chat")
	namesChanged = []byte("names")
)

// playerLeft starts a notice that ends with the player's id.
const playerLeft = "left "

// remote is a table's dealings with the other nodes. No node owns a room: each table is a copy that may be behind.
type remote struct {
	stopListening func()
	// reading keeps one reading of the pins from overtaking another.
	reading sync.Mutex

	// The rest is guarded by the table's mu.
	inCharge  bool
	pinned    attendance
	elsewhere []attendance
}

// news is an event on its way to the other nodes.
type news struct {
	Seq   int        `json:"seq"`
	Event room.Event `json:"event"`
}

// listen comes before the first reading of the room, so that nothing falls in between. The caller has the turn.
func (t *table) listen() {
	if t.remote != nil && t.remote.stopListening == nil {
		t.remote.stopListening = t.hub.peers.Listen(t.watchID, t.hear, t.heed)
	}
}

func (r *remote) hangUp() {
	if r != nil && r.stopListening != nil {
		r.stopListening()
	}
}

func (t *table) spread(event room.Event, after *room.State) {
	if t.remote == nil {
		return
	}
	t.hub.peers.Shout(t.watchID, encode(news{after.Seq, event}))
	if after.Fixture != nil && after.Status() == room.Over {
		t.hub.peers.Shout(eventSubject(after.Fixture.Event), lookAgain)
	}
}

// hear applies the next event. For any other news, a gap included, it reads the log.
func (t *table) hear(encoded []byte) {
	var heard news
	_ = json.Unmarshal(encoded, &heard)
	_ = t.hub.whileHeld(t.watchID, func(t *table) error { // What fails here, lookForNews makes up for.
		t.takeTurn()
		defer t.endTurn()
		if err := t.load(); err != nil || 0 < heard.Seq && heard.Seq <= t.state.Seq {
			return err
		}
		if heard.Seq == t.state.Seq+1 {
			if next, err := t.state.Apply(heard.Event); err == nil {
				return t.adopt(&next, readBack)
			}
		}
		return t.reload()
	})
}

func (t *table) heed(notice []byte) {
	t.hub.insist(func() error {
		return t.hub.whileHeld(t.watchID, func(t *table) error {
			if err := t.ensureLoaded(); err != nil {
				return err
			}
			if player, left := strings.CutPrefix(string(notice), playerLeft); left {
				t.mu.Lock()
				defer t.mu.Unlock()
				t.playerCameOrLeft(player)
				return nil
			}
			switch string(notice) {
			case string(chatChanged):
				t.chat.speaking.Lock()
				defer t.chat.speaking.Unlock()
				return t.readChat()
			case string(namesChanged):
				return t.readNames()
			}
			return t.readElsewhere()
		})
	})
}

// reload needs the turn.
func (t *table) reload() error {
	t.current.Store(false)
	return t.load()
}

// behind reports whether the copy here lacks an event, or the room's deletion.
func (t *table) behind(heads map[string]int) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	head, exists := heads[t.watchID]
	return t.state != nil && (!exists || t.state.Seq < head)
}

// ensureCurrent is ensureLoaded where no append would find the copy behind, as for a newcomer or for chat.
func (t *table) ensureCurrent() error {
	if err := t.ensureLoaded(); err != nil || t.remote == nil {
		return err
	}
	heads, err := t.hub.shared.Heads(t.watchID)
	if err != nil || !t.behind(heads) {
		return t.hub.stored(err)
	}
	t.takeTurn()
	defer t.endTurn()
	if t.behind(heads) {
		return t.reload()
	}
	return nil
}

// tryAgain follows a command that was refused or lost the race. Only a refusal by the newest state stands.
// The caller has the turn.
func (t *table) tryAgain(command room.Command, outcome error) error {
	for try := range time.Duration(mostTries) {
		if outcome == nil || errors.Is(outcome, ErrUnavailable) || errors.Is(outcome, ErrNoRoom) {
			return outcome
		}
		switch heads, err := t.hub.shared.Heads(t.watchID); {
		case err != nil:
			return t.hub.stored(err)
		case t.behind(heads):
			t.current.Store(false)
		case !errors.Is(outcome, store.ErrConflict):
			return outcome
		default:
			time.Sleep(try * pauseByTry) // The winner has not committed yet, or this node's clock is catching up.
		}
		command.RetriedAt = t.hub.clock.Now()
		outcome = t.try(command)
	}
	if errors.Is(outcome, store.ErrConflict) {
		return t.hub.stored(outcome)
	}
	return outcome
}
