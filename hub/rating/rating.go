// Package rating is Mark Glickman's Glicko-2, as his "Example of the Glicko-2 system" sets it out. It is pure.
package rating

import "math"

// Rating is what is known of a player's strength at one game.
type Rating struct {
	Value float64
	// Deviation is the doubt about Value, and Volatility how fast that doubt grows.
	Deviation, Volatility float64
}

// Unrated is where everyone starts.
var Unrated = Rating{Value: 1500, Deviation: 350, Volatility: 0.06}

// Result is one game, with a Score of 1, ½ or 0.
type Result struct {
	Opponent Rating
	Score    float64
}

const (
	// scale turns rating points into the system's own units.
	scale = 173.7178
	// tau bounds how fast volatility changes.
	tau       = 0.5
	tolerance = 1e-6
)

// After is the rating at the end of a rating period with at least one game.
func (r Rating) After(results ...Result) Rating {
	var information, surprise float64
	for _, result := range results {
		doubt := result.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*square(doubt/math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	volatility := r.nextVolatility(1/information, surprise/information)
	prior := math.Hypot(r.Deviation/scale, volatility)
	variance := 1 / (1/square(prior) + information)
	return Rating{
		Value:      r.Value + scale*variance*surprise,
		Deviation:  min(scale*math.Sqrt(variance), Unrated.Deviation),
		Volatility: volatility,
	}
}

// nextVolatility finds the root of the paper's step 5 by the Illinois method.
func (r Rating) nextVolatility(variance, improvement float64) float64 {
	spread := variance + square(r.Deviation/scale)
	excess, start := square(improvement)-spread, 2*math.Log(r.Volatility)
	slope := func(x float64) float64 {
		grown := math.Exp(x)
		return grown*(excess-grown)/(2*square(spread+grown)) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	}
	for excess <= 0 && slope(b) < 0 {
		b -= tau
	}
	for atA, atB := slope(a), slope(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*atA/(atB-atA)
		atC := slope(c)
		if atC*atB <= 0 {
			a, atA = b, atB
		} else {
			atA /= 2
		}
		b, atB = c, atC
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
