package web

import (
	"io"
	"net/http"
	"path"

	"github.com/banmen/banmen/static"
	"github.com/banmen/banmen/web/view"
)

func (s *server) route() {
	s.mux.Handle("GET "+static.Route, static.Handler())
	s.anonymousPage("GET "+path.Clean(static.Route), nothingHere)
	s.mux.HandleFunc("GET /healthz", s.health)

	s.page("GET /{$}", s.homePage)
	s.page("POST /rooms", s.homeForm("new-game", s.openRoom))
	s.page("POST /join", s.homeForm("join", s.enterCode))
	s.page("POST /name", s.homeForm("rename", s.changeName))

	s.page("GET /r/{id}", s.roomPage)
	s.page("GET /r/{id}/options", s.roomOptions)
	s.anonymousPage("GET /w/{id}", s.watchPage)
	s.anonymousPage("GET /w/{id}/embed", s.embedPage)

	s.routeAccountPages()
	s.page("GET /data", s.dataPage)
	s.page("POST /data/delete", s.deleteData)
	s.anonymousPage("POST "+view.GatePath, s.enterGate)

	s.page("GET /g/{id}", s.gamePage)
	s.page("GET /replay", s.replayPage)
	s.page("GET /games", s.gamesPage)
	s.page("GET /games/download", s.downloadGames)
	s.page("GET /import", s.importPage)
	s.page("POST /import", s.uploading(s.importForm))

	s.page("GET /devices", s.devicesPage)
	s.page("POST /devices", s.beginHandover)
	s.page("GET /devices/{secret}", s.handoverPage)
	s.page("POST /devices/{secret}", s.finishHandover)
	s.page("POST /sign-out", s.signOut)

	s.anonymousPage("GET /help/rules/{game}", s.rulesPage)
	s.anonymousPage("GET /help/connect", s.connectPage)

	s.socket("GET /r/{id}/ws", s.roomSocket)
	s.socket("GET /w/{id}/ws", s.watchSocket)
	s.socket("GET /api/lobby/ws", s.lobbySocket)

	s.api("POST /api/players", s.createPlayer)
	s.api("GET /api/me", s.showMe)
	s.api("PUT /api/me", s.renameMe)
	s.api("DELETE /api/me", s.deleteMe)
	s.api("GET /api/me/data", s.downloadMe)
	s.api("GET /api/me/rooms", s.listMyRooms)
	s.api("GET /api/lobby", s.showLobby)
	s.api("POST /api/rooms", s.createRoom)
	s.api("GET /api/rooms/{id}", s.showRoom)
	s.api("POST /api/rooms/{id}/code", s.createRoomCode)
	s.api("POST /api/rooms/{id}/invite", s.replaceInvite)
	s.api("GET /api/me/games", s.listMyGames)
	s.api("GET /api/games/{id}", s.showGame)
	s.api("POST /api/records", s.uploading(s.readRecords))
	s.api("GET /api/positions", s.listPositions)
	s.api("GET /api/values", s.listValues)
	s.api("GET /api/review", s.streamReview)
	s.api("GET /api/openapi.json", s.showOpenAPI)
	s.api("GET /api/socket.schema.json", showSocketSchema)
	s.routeAccounts()
	s.routeEvents()
	s.api("/api/", nothingHere)
	s.api("/api", nothingHere)

	s.anonymousPage("/", nothingHere)
}

func (s *server) health(w http.ResponseWriter, _ *http.Request) {
	if s.Hub.CutOff() {
		http.Error(w, "the database cannot be reached", http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}
