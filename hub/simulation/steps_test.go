package simulation

import (
	"errors"
	"flag"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

var seeds = flag.Int("seeds", 12, "how many worlds to simulate")

func TestNothingShownIsLostWhateverHappens(t *testing.T) {
	if testing.Short() {
		*seeds = 2
	}
	for seed := range *seeds {
		t.Run("seed "+strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				w := newWorld(t, uint64(seed))
				defer func() { w.stop() }()
				for range 400 {
					allowed := w.step()
					synctest.Wait()
					w.checkViewers()
					w.checkClocks(allowed)
				}
				w.checkReplay()
			})
		})
	}
}

// step does one random thing, and says how much time a running clock may have been charged meanwhile.
func (w *world) step() charge {
	v := pick(w, w.viewers...)
	switch roll := w.random.IntN(100); {
	case roll < 55:
		w.act()
	case roll < 70:
		w.reconnectSome()
	case roll < 73:
		v.disconnect()
	case roll < 76:
		v.stall()
	case roll < 80:
		v.resume()
	case roll < 90:
		return w.wait(time.Duration(w.random.IntN(4000)) * time.Millisecond)
	case roll < 97:
		w.breakOrMendStore()
	case roll < 98:
		w.checkReplay()
	default:
		return w.restart(roll == 99)
	}
	return charge{}
}

// act sends a message from several tabs at once, so that commands race and share commits.
func (w *world) act() {
	type outgoing struct {
		from    *viewer
		request protocol.Request
	}
	var burst []outgoing
	for range 8 {
		v := pick(w, w.viewers...)
		if conn, seen := v.live(); conn != nil && seen != nil {
			burst = append(burst, outgoing{v, w.chooseRequest(seen)})
		}
	}
	for _, message := range burst {
		if conn, _ := message.from.live(); conn != nil {
			_ = conn.WriteJSON(message.request) // The server may have just closed it.
		}
	}
}

func (w *world) chooseRequest(seen *protocol.Snapshot) protocol.Request {
	switch roll := w.random.IntN(100); {
	case seen.Status == room.Waiting:
		return client.Act(room.Sit)
	case seen.Status == room.Over:
		return client.About(room.Propose, room.Rematch)
	case seen.Offer != nil && roll < 40:
		return client.About(pick(w, room.Accept, room.Accept, room.Decline, room.Withdraw), seen.Offer.What)
	case roll < 88:
		return client.Move(pick(w, seen.Legal...), seen.Rev)
	case roll < 95:
		return client.About(room.Propose, pick(w, room.Takeback, room.Takeback, room.Takeback, room.Draw))
	case roll < 98:
		return client.Say("hello")
	}
	return client.Act(pick(w, room.Resign, room.Abort, room.Claim))
}

func (w *world) reconnectSome() {
	for _, v := range w.viewers {
		if conn, _ := v.live(); conn == nil && w.random.IntN(3) > 0 {
			v.disconnect()
			w.check(v.connect(w.hub))
		}
	}
}

var errDisk = errors.New("disk error")

func (w *world) breakOrMendStore() {
	var fault store.Fault
	if w.failing = !w.failing && w.random.IntN(2) == 0; w.failing {
		fault = pick(w,
			func(func() error) error { return errDisk },
			func(commit func() error) error { return errors.Join(commit(), errDisk) },
		)
	}
	w.store.InjectFault(fault)
	w.troubled = true
}

// wait lets time pass with the server up. Time is free only while the store fails, and until the next heartbeat after.
func (w *world) wait(d time.Duration) charge {
	time.Sleep(d)
	passed := room.Millis(d.Milliseconds())
	allowed := charge{least: passed, most: passed}
	switch {
	case w.failing:
		allowed = charge{most: min(passed, heartbeat)}
	case w.troubled:
		allowed.least = max(0, passed-heartbeat)
		w.troubled = passed < heartbeat
	}
	return allowed
}

// restart keeps the server down for a day, of which nothing may be charged.
func (w *world) restart(crash bool) (allowed charge) {
	if crash || w.failing {
		allowed.least = -2 * heartbeat
	}
	folder := w.folder
	if crash {
		folder = w.diskNow()
	}
	w.stop()
	time.Sleep(24 * time.Hour)
	w.folder = folder
	w.start()
	return allowed
}
