package event

import "github.com/banmen/banmen/engine/problem"

// Why a change to an event is refused.
var (
	ErrNotOrganiser = problem.New("forbidden.organiser", "Only the event’s organiser can do that.")
	ErrMaker        = problem.New("forbidden.event_maker", "The event’s maker stays an organiser.")
	ErrRemoved      = problem.New("forbidden.removed", "The organiser has removed you from this event.")

	ErrBadSystem = problem.New("bad_request.system", "“system” is swiss or round-robin.")
	ErrBadLength = problem.New("bad_request.rounds", "The event can have {{.Least}} to {{.Most}} rounds.")
	ErrBadChat   = problem.New("bad_request.chat", "“chat” is on, phrases or off.")
	ErrBadStatus = problem.New("bad_request.status", "“status” is active, resting, withdrawn or removed.")
	ErrBadBell   = problem.New("bad_request.bell", "“score” is discs or draws.")
	ErrBadResult = problem.New("bad_request.ruling", "Give the discs, or a result: 1-0, 0-1, draw or 0-0.")
	ErrBadDiscs  = problem.New("bad_request.discs", "The discs must add up to {{.Most}} or fewer, and agree with the result.")
	ErrNoDiscs   = problem.New("bad_request.no_discs", "This game counts no discs.")
	ErrNoPhone   = problem.New("bad_request.no_phone", "That needs someone who has entered from a device of their own.")

	ErrNoEntrant = problem.New("not_found.entrant", "That player has not entered this event.")
	ErrNoBoard   = problem.New("not_found.board", "The event has no such round or board.")

	ErrFull        = problem.New("conflict.event_full", "This event takes at most {{.Most}} entrants.")
	ErrFinished    = problem.New("conflict.event_over", "The event is over.")
	ErrNoGamesLeft = problem.New("conflict.no_games_left", "This is the last round, and you have no game left in it.")
	ErrUnfinished  = problem.New("conflict.unfinished", "This round is not over. Games without a result: {{.Number}}.")
	ErrTooFew      = problem.New("conflict.too_few", "A round needs at least two players who can be paired.")
	ErrAllResting  = problem.New("conflict.all_resting", "Every game that is left needs someone who is sitting out. Bring them back, or finish early.")
	ErrCannotSwap  = problem.New("conflict.swap", "Choose two players of this round whose games have not begun.")
	ErrHasPlayed   = problem.New("conflict.has_played", "A place can be given only to an entrant who has not been paired yet.")
	ErrCorrections = problem.New("conflict.corrections", "An event keeps at most {{.Most}} corrections.").With("Most", MaxCorrections)

	ErrWouldRepeat    = problem.New("no_pairing.repeat", "That cannot be paired unless two players meet again. The organiser may allow it.")
	ErrWouldRepeatBye = problem.New("no_pairing.second_bye", "That cannot be paired unless someone gets a second bye. The organiser may allow it.")
	ErrWouldUnbalance = problem.New("no_pairing.colours", "That cannot be paired unless someone’s colours differ by more than two. The organiser may allow it.")
)
