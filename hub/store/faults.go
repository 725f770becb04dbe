package store

import "sync/atomic"

// Fault stands in for each commit. It may skip the commit, or carry it out and still report an error.
type Fault func(commit func() error) error

// InjectFault makes the store fail in ways that a real disk cannot be made to on demand. It is for tests; nil ends it.
func (s *Store) InjectFault(fault Fault) { s.faults.current.Store(&fault) }

type faults struct{ current atomic.Pointer[Fault] }

func (f *faults) around(commit func() error) error {
	if fault := f.current.Load(); fault != nil && *fault != nil {
		return (*fault)(commit)
	}
	return commit()
}
