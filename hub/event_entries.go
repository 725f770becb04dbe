package hub

import (
	"cmp"
	"context"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
)

var (
	errNoNames     = problem.New("bad_request.no_names", "Give one name on each line.")
	errListedName  = problem.New("bad_request.listed_name", "“{{.Name}}” is not a name of at most {{.Most}} printable characters. Nobody was added.").With("Most", MaxName)
	errListedTwice = problem.New("conflict.listed_twice", "“{{.Name}}” is there already. If these are two people, make their names differ. Nobody was added.")
)

// Enter enters the visitor in an event.
func (h *Hub) Enter(ctx context.Context, v Visitor, id string, wanted protocol.NewEntry) (protocol.EventView, error) {
	return h.changeEvent(ctx, v, id, func(d *draft) error {
		name, err := cleanName(cmp.Or(wanted.Name, v.Name))
		if err != nil {
			return err
		}
		// Entering again must not undo the organiser's renaming.
		if d.StatusOf(v.ID) == "" {
			if d.renamed[v.ID], err = h.distinguish(v.ID, name); err != nil {
				return err
			}
		}
		if err := d.Enter(v.ID); err != nil {
			return err
		}
		v.Name = name // A new guest keeps it.
		return h.enrol(&v)
	})
}

// EnterNames enters people who have no phone, all of them or none.
func (h *Hub) EnterNames(ctx context.Context, v Visitor, id string, list protocol.NameList) (protocol.EventView, error) {
	return h.organise(ctx, v, id, func(d *draft) error {
		names, err := namesIn(list.Names)
		if err != nil {
			return err
		}
		for _, name := range names {
			if slices.ContainsFunc(d.Entrants, func(e event.Entrant) bool {
				return e.Status != event.Removed && cmp.Or(d.renamed[e.Player], d.names[e.Player]) == name
			}) {
				return errListedTwice.With("Name", name)
			}
			player := event.PhonelessPrefix + newID()
			d.renamed[player] = name
			if err := d.Enter(player); err != nil {
				return err
			}
		}
		return nil
	})
}

// namesIn reads cells copied from a spreadsheet. Each row is one name, so family and given names may have a column each.
func namesIn(pasted string) (names []string, err error) {
	reader := csv.NewReader(strings.NewReader(strings.NewReplacer("\ufeff", "", "\r", "\n").Replace(pasted)))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = '\t', true, -1
	rows, _ := reader.ReadAll() // With lazy quotes, anything can be read.
	for _, row := range rows {
		words := strings.Join(strings.Fields(strings.Join(row, " ")), " ")
		if words == "" {
			continue
		}
		name, err := cleanName(words)
		if err != nil {
			return nil, errListedName.With("Name", engine.Excerpt(words))
		}
		names = append(names, name)
	}
	if len(names) == 0 {
		return nil, errNoNames
	}
	return names, nil
}

// ChangeEntry is an organiser's, except that entrants may change their own status.
func (h *Hub) ChangeEntry(ctx context.Context, v Visitor, id, player string, wanted protocol.EntryChange) (protocol.EventView, error) {
	change := h.organise
	if wanted.Status != "" && wanted == (protocol.EntryChange{Status: wanted.Status}) {
		change = h.changeEvent
	}
	return change(ctx, v, id, func(d *draft) (err error) {
		if wanted.Status != "" {
			err = d.SetStatus(v.ID, player, wanted.Status)
		}
		if err == nil && d.StatusOf(player) == "" {
			err = event.ErrNoEntrant
		}
		if err == nil && wanted.Name != nil {
			d.renamed[player], err = cleanName(*wanted.Name)
		}
		if err == nil && wanted.Organiser != nil {
			err = d.ShareRole(player, *wanted.Organiser)
		}
		if err == nil && wanted.GiveTo != "" {
			err = d.givePlace(player, wanted.GiveTo)
		}
		return err
	})
}

func (d *draft) givePlace(from, to string) error {
	d.renamed[to] = cmp.Or(d.renamed[from], d.names[from], d.names[to])
	err := d.GivePlace(from, to)
	if !d.Organises(from) {
		d.renamed[from] = ""
	}
	return err
}
