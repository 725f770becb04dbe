package protocol

// Types of message on the lobby's socket.
const (
	// TypeSeek, from a client, waits for quick play with Game, Clock, Bots and Rated. It replaces the player's earlier seek.
	TypeSeek = "seek"
	// TypeCancel, from a client, stops waiting.
	TypeCancel = "cancel"
	// TypeHost, from a bot, lists it as open to challenges at Game for as long as the socket lasts.
	TypeHost = "host"

	TypeLobby   = "lobby"
	TypeSeeking = "seeking"
	TypePaired  = "paired"
)

// Lobby is what is public just now. It comes at once on a new socket, then at most once a second.
type Lobby struct {
	Type string `json:"type"`
	// Open has rooms with a free seat and Live has games in progress, those with players present first, then the newest.
	Open []Listing `json:"open"`
	Live []Listing `json:"live"`
	Bots []Host    `json:"bots"`
}

// Listing is a room in a list.
type Listing struct {
	Room     string   `json:"room"`
	Snapshot Snapshot `json:"snapshot"`
}

// Host is a bot that waits for challenges.
type Host struct {
	Player Player `json:"player"`
	Game   string `json:"game"`
}

// Seeking says whether this socket now waits for quick play.
type Seeking struct {
	Type    string `json:"type"`
	Waiting bool   `json:"waiting"`
}

// Paired sends a seeker, or a challenged bot, to the room where they have been seated.
type Paired struct {
	Type string `json:"type"`
	Room string `json:"room"`
}
