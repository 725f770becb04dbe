package room

import "github.com/banmen/banmen/engine"

// Proposal is what can be offered.
type Proposal string

// The proposals.
const (
	Takeback Proposal = "takeback"
	Draw     Proposal = "draw"
	Rematch  Proposal = "rematch"
)

// Valid reports whether p, which may have come from outside, is a proposal.
func (p Proposal) Valid() bool { return p == Takeback || p == Draw || p == Rematch }

// Offer is a proposal that waits for an answer. One stands at a time.
type Offer struct {
	What Proposal    `json:"what"`
	By   engine.Side `json:"by"`
}

// MaxRebuffs is how many declined or withdrawn offers stop a side making more. Each move of its own forgives one.
const MaxRebuffs = 3

// A takeback is for one position. A draw is offered with a move, so only the other side's move declines it.
func (o Offer) endsWithMoveBy(mover engine.Side) bool { return o.What == Takeback || mover != o.By }

func (s State) stands(offer Offer) bool { return s.Offer != nil && *s.Offer == offer }

func (s State) decideOffer(side engine.Side, command Command) (Event, error) {
	offer := Offer{What: command.What, By: side}
	agreed, err := s.agreement(offer, command)
	mutual := offer.What != Takeback && s.stands(Offer{What: offer.What, By: side.Other()})
	switch {
	case err != nil || mutual || s.OneDevice():
		return agreed, err
	case s.Offer != nil:
		return Event{}, ErrOfferStanding
	case s.Rebuffs[side] >= MaxRebuffs && !s.Practice():
		return Event{}, ErrTooManyOffers
	}
	return Event{Kind: Offered, What: offer.What, Side: side}, nil
}

func (s State) decideAnswer(side engine.Side, command Command) (Event, error) {
	offer := Offer{What: command.What, By: side.Other()}
	if command.Action == Withdraw {
		offer.By = side
	}
	switch {
	case !s.stands(offer):
		return Event{}, ErrNoOffer
	case command.Action == Accept:
		return s.agreement(offer, command)
	}
	return Event{Kind: Rebuffed, Side: offer.By}, nil
}

// agreement is what accepting an offer would do, or why it cannot be made.
func (s State) agreement(offer Offer, command Command) (Event, error) {
	switch offer.What {
	case Draw:
		return ended(nil, ByAgreement), s.requirePlaying()
	case Takeback:
		if s.OneDevice() {
			return s.rewindTo(s.History.Len() - 1)
		}
		return s.rewindTo(s.History.LastBy(offer.By))
	case Rematch:
		if s.Fixture != nil {
			return Event{}, ErrEventGame
		}
		if s.Status() != Over || !s.seatsFilled() {
			return Event{}, ErrRematchTooSoon
		}
		return Event{Kind: Rematched, ID: command.FreshID}, nil
	}
	return Event{}, ErrUnknownOffer
}
