package protocol

import "time"

// Login is the body of POST /api/me/claim and POST /api/sign-ins.
type Login struct {
	Name     string `json:"name"`
	Password string `json:"password"`
}

// CodeLogin is the body of POST /api/recovery. Its Password is the new one.
type CodeLogin struct {
	Login
	Code string `json:"code"`
}

// NewPassword is the body of PUT /api/me/password.
type NewPassword struct {
	// Current may be left out just after the host has given the name back.
	Current  string `json:"current"`
	Password string `json:"password"`
}

// RecoveryCode answers every request that sets a password. It is shown once, and replaces the one before.
type RecoveryCode struct {
	Code string `json:"recoveryCode"`
}

// Recovered is the reply to POST /api/recovery.
type Recovered struct {
	Credentials
	RecoveryCode
}

// SignIn is one token of a player.
type SignIn struct {
	ID string `json:"id"`
	// Device is the browser and system that it was given to, where known.
	Device string    `json:"device"`
	Since  time.Time `json:"since"`
	// Current marks the one that asked.
	Current bool `json:"current,omitempty"`
}

// SignIns is the reply to GET /api/me/sign-ins, the newest first.
type SignIns struct {
	SignIns []SignIn `json:"signIns"`
}

// OtherSignIns stands in for a sign-in's id, and means all but the current one.
const OtherSignIns = "others"
