package room

import "github.com/banmen/banmen/engine/problem"

// Why a command is refused.
var (
	ErrUnknownAction  = problem.New("bad_message.type", "There is no such type of message.")
	ErrUnknownOffer   = problem.New("bad_message.what", "“what” must be takeback, draw or rematch.")
	ErrAnonymous      = problem.New("not_allowed.anonymous", "Without a cookie or a token you can only watch.")
	ErrNotAPlayer     = problem.New("not_a_player", "You are watching this game, not playing in it.")
	ErrNotStarted     = problem.New("not_playing.waiting", "The game starts when both seats are taken.")
	ErrGameOver       = problem.New("not_playing.over", "The game is over.")
	ErrStaleRev       = problem.New("stale_rev", "The position has changed since you chose that move.")
	ErrNotYourTurn    = problem.New("not_your_turn", "It is not your turn.")
	ErrSeatTaken      = problem.New("seat_taken", "Someone else has taken the seat. You can watch.")
	ErrAlreadySeated  = problem.New("already_seated", "You already have a seat.")
	ErrCannotReinvite = problem.New("not_allowed.reinvite", "Only the room's maker can get a new invite, and only before the first move.")

	ErrNoOffer        = problem.New("no_offer", "There is no such offer to answer.")
	ErrOfferStanding  = problem.New("not_allowed.offer_standing", "Another offer is waiting for an answer.")
	ErrTooManyOffers  = problem.New("not_allowed.too_many_offers", "Your opponent has turned down several offers. You cannot make another just now.")
	ErrNoTakebacks    = problem.New("not_allowed.no_takebacks", "Takebacks are turned off in this room.")
	ErrNothingToUndo  = problem.New("not_allowed.nothing_to_undo", "There is no move to take back.")
	ErrNothingToRedo  = problem.New("not_allowed.nothing_to_redo", "There is no move to play again.")
	ErrOneDeviceOnly  = problem.New("not_allowed.one_device", "Undo and redo are for two players on one device. Ask for a takeback instead.")
	ErrRematchTooSoon = problem.New("not_allowed.rematch", "A rematch needs a finished game between two players.")

	ErrTooLateToAbort = problem.New("not_allowed.abort", "Both sides have moved, so the game cannot be aborted. Resign or offer a draw.")
	ErrCannotClaim    = problem.New("not_allowed.claim", "You can claim a game only when both sides have moved and your opponent has been gone long enough.")
	ErrTimeRemains    = problem.New("not_allowed.flag", "There is still time on the clock.")
)
