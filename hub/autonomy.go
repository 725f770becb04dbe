package hub

import (
	"context"
	"errors"
	"time"

	"github.com/banmen/banmen/hub/room"
)

// retryEvery paces what the store would not take.
const retryEvery = 500 * time.Millisecond

// autonomy is what a table does by itself: the flag falling, and the computer's turn.
type autonomy struct {
	// holding says that the table keeps itself in memory for that.
	holding bool
	flag    *time.Timer
	// answering is the command that the computer is working on, until stopAnswering.
	answering     room.Command
	stopAnswering context.CancelFunc
}

// keepGoing derives from the state what must happen next without anyone's help. The caller holds mu.
func (t *table) keepGoing() {
	t.setFlagTimer(0)
	t.promptComputer()
	if restless := t.inCharge() && t.state.Restless(); restless != t.autonomy.holding {
		if t.autonomy.holding = restless; restless {
			t.hub.restless.Add(1)
			t.retain()
		} else {
			t.hub.restless.Add(-1)
			t.release()
		}
	}
}

// inCharge picks one node of a cluster to do that: the one that stored the last event, or one that has stepped in.
// Should two do it, only one append stands.
func (t *table) inCharge() bool { return t.remote == nil || t.remote.inCharge }

// takeCharge loads a room, and has this hub keep it going.
func (h *Hub) takeCharge(watchID string) error {
	t, err := h.hold(Door{ID: watchID, WatchOnly: true})
	if err != nil {
		return err
	}
	defer t.release()
	if t.remote != nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.remote.inCharge = true
		t.keepGoing()
	}
	return nil
}

func (t *table) setFlagTimer(notBefore time.Duration) {
	deadline, running := t.state.Deadline(t.lag())
	if !running || !t.inCharge() {
		if t.autonomy.flag != nil {
			t.autonomy.flag.Stop()
		}
		return
	}
	wait := max(notBefore, time.Duration(deadline-t.hub.clock.Now())*time.Millisecond)
	if t.autonomy.flag == nil {
		t.autonomy.flag = time.AfterFunc(wait, func() { t.hub.spawn(t.checkFlag) })
	} else {
		t.autonomy.flag.Reset(wait)
	}
}

// checkFlag may find time left, because the rooms' clock stood still while the timer ran.
func (t *table) checkFlag() {
	err := t.actAlone(room.Command{Action: room.Flag})
	if err == nil {
		return
	}
	notBefore := retryEvery
	if errors.Is(err, room.ErrTimeRemains) && !t.hub.clock.Paused() {
		notBefore = time.Millisecond
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.setFlagTimer(notBefore)
}

// actAlone does a command that no visitor sent. By now the room may have come to rest and left memory, so it goes
// through the hub and never to a discarded copy.
func (t *table) actAlone(command room.Command) error {
	_, err := t.hub.do(Door{ID: t.watchID, WatchOnly: true}, command)
	return err
}

func (t *table) stopTimers() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, timer := range []*time.Timer{t.autonomy.flag, t.recount} {
		if timer != nil {
			timer.Stop()
		}
	}
}
