package hub

import (
	"slices"
	"sync"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

var errNoSuchPhrase = problem.New("bad_message.phrase", "There is no such phrase.")

// chat is a table's recent lines.
type chat struct {
	// speaking keeps lines in the order of their ids. It is not the table's turn, so that chat never delays a move.
	speaking sync.Mutex
	lines    []protocol.Chat
}

func (t *table) say(c *client, request protocol.Request) error {
	line, err := t.hub.compose(c, request)
	if err != nil {
		return err
	}
	t.chat.speaking.Lock()
	defer t.chat.speaking.Unlock()
	if err := t.ensureCurrent(); err != nil {
		return err
	}
	t.mu.Lock()
	line.Spectator = !t.isSeated(c)
	if side, seated := t.state.SideOf(c.ID); seated && t.state.Fixture != nil {
		line.Name = t.seated[side].Name
	}
	err = t.state.AllowsChat(line.Phrase != "")
	t.mu.Unlock()
	if err != nil {
		return err
	}
	if line.ID, err = t.hub.store.SaveChat(t.watchID, line); err != nil {
		return t.hub.found(err, room.ErrAnonymous)
	}
	if t.remote != nil {
		t.hub.peers.Tell(t.watchID, chatChanged)
		// Readers take lines in the order of their ids, and another node may have stored one just before.
		if t.readChat() != nil {
			t.heed(chatChanged)
		}
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.chat.add(line)
	t.deliver(line)
	return nil
}

// readChat passes on the stored lines that are new here. The caller holds speaking.
func (t *table) readChat() error {
	lines, err := t.hub.store.Chat(t.watchID)
	if err != nil {
		return t.hub.stored(err)
	}
	// Who may read a line depends on the room, so that must be at least as new.
	if err := t.ensureCurrent(); err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	known := t.chat.lines
	t.chat.lines = lines
	if t.state.Fixture != nil {
		t.chat.renamed(t.seatedByID())
	}
	for _, line := range lines {
		if !slices.ContainsFunc(known, func(old protocol.Chat) bool { return old.ID == line.ID }) {
			t.deliver(line)
		}
	}
	return nil
}

func (t *table) deliver(line protocol.Chat) {
	encodings := map[Language][]byte{}
	for reader := range t.invited.all {
		if t.mayRead(reader, line) {
			if encodings[reader.Language] == nil {
				encodings[reader.Language] = encodeChat(line, reader.Language)
			}
			reader.Send(encodings[reader.Language])
		}
	}
}

func (h *Hub) compose(c *client, request protocol.Request) (line protocol.Chat, err error) {
	line = protocol.Chat{Type: protocol.TypeChat, Player: c.ID, Phrase: request.Phrase}
	if line.Phrase == "" {
		line.Text, err = cleanChat(request.Text)
	} else if !slices.Contains(protocol.Phrases, line.Phrase) {
		err = errNoSuchPhrase
	}
	switch {
	case h.ChatOff():
		return line, errChatOff
	case err != nil:
		return line, err
	case c.ID == "":
		return line, room.ErrAnonymous
	}
	if err := h.limits.chatLines.Take(c.ID); err != nil {
		return line, err
	}
	if err := h.enrol(&c.Visitor); err != nil {
		return line, err
	}
	// The name may have changed since the socket opened.
	speaker, err := h.Player(c.ID)
	line.Name = speaker.Name
	return line, err
}

// mayRead keeps spectators from coaching.
func (t *table) mayRead(reader *client, line protocol.Chat) bool {
	return !line.Spectator || t.state.Status() != room.Playing || !t.isSeated(reader)
}

func (t *table) sendChatHistory(reader *client) {
	for _, line := range t.chat.lines {
		if t.mayRead(reader, line) && !t.hub.ChatOff() {
			reader.Send(encodeChat(line, reader.Language))
		}
	}
}

func encodeChat(line protocol.Chat, language Language) []byte {
	if line.Phrase != "" {
		line.Text = language.T("phrase." + line.Phrase)
	}
	return encode(line)
}

// add keeps what the store keeps: a talkative crowd does not push the players' lines out.
func (c *chat) add(line protocol.Chat) {
	c.lines = append(c.lines, line)
	alike := 0
	for i, other := range slices.Backward(c.lines) {
		if other.Spectator != line.Spectator {
			continue
		}
		if alike++; alike > store.ChatKept {
			c.lines = slices.Delete(c.lines, i, i+1)
			return
		}
	}
}

func (c *chat) renamed(players map[string]protocol.Player) {
	for i := range c.lines {
		if player, ok := players[c.lines[i].Player]; ok {
			c.lines[i].Name = player.Name
		}
	}
}
