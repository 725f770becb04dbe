package main

import "context"

// tableCommand gives every figure in docs/speed.md.
type tableCommand struct {
	Compare  compareCommand  `embed:""`
	Archive  archiveCommand  `embed:""`
	Computer computerCommand `embed:""`
	Survey   surveyCommand   `embed:""`
	Soak     soakCommand     `embed:""`
	NoSoak   bool            `help:"Leave out the soak."`
}

func (c *tableCommand) Run(r *rig) error {
	measurements := []func(context.Context, *rig) error{c.Compare.measure, c.Archive.measure, c.Computer.measure, c.Survey.measure}
	if !c.NoSoak {
		measurements = append(measurements, c.Soak.measure)
	}
	return r.with(measurements...)
}
