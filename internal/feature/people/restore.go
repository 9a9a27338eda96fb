package people

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Restorer gives each person of a backup a place here. It comes before every other feature's.
func Restorer() feature.Restorer {
	return feature.Restorer{
		Uses: func(ctx context.Context, tx *sql.Tx, person int64) (uses bool, err error) {
			err = tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM own_names WHERE person = ?)", person).Scan(&uses)
			return uses, err
		},
		Begin: joinPeople,
		Join: func(ctx context.Context, r *feature.Restore) error {
			return r.Copy(ctx, "SELECT local, name FROM own_names JOIN local_people ON id = person", "INSERT OR IGNORE INTO own_names (person, name) VALUES (?, ?)")
		},
	}
}

// member is a person, here or in a backup, with their own identity first.
type member struct {
	Person
	identities []string
	// unused is set for somebody here who has done nothing, and taken once the backup has them.
	unused, taken bool
	// here is the place of somebody in the backup.
	here *member
}

func nameKey(name string) string { return fold.Text(cmp.Or(name, text.New("player.you").InEnglish())) }

func readMembers(ctx context.Context, tx *sql.Tx) (members []*member, err error) {
	_, err = store.Collect(ctx, tx, func(rows *sql.Rows, person *Person) error {
		var identity string
		err := rows.Scan(&person.ID, &person.Name, &identity)
		if len(members) == 0 || members[len(members)-1].ID != person.ID {
			members = append(members, &member{Person: *person})
		}
		last := members[len(members)-1]
		last.identities = append(last.identities, identity)
		return err
	}, `SELECT id, name, identity FROM (SELECT id, name, identity, 0 AS other FROM people
		UNION ALL SELECT id, name, o.identity, 1 FROM people JOIN other_identities o ON person = id) ORDER BY id, other`)
	return members, err
}

// match goes by identity and then by name. A first person who has neither a name nor anything else
// makes way for the first who is left.
func match(ours, theirs []*member) {
	for _, same := range []func(our, their *member) bool{
		func(our, their *member) bool {
			return slices.ContainsFunc(our.identities, func(identity string) bool { return slices.Contains(their.identities, identity) })
		},
		func(our, their *member) bool { return !our.taken && nameKey(our.Name) == nameKey(their.Name) },
		func(our, _ *member) bool { return !our.taken && our.Name == "" && our.unused },
	} {
		for _, their := range theirs {
			if at := slices.IndexFunc(ours, func(our *member) bool { return same(our, their) }); at >= 0 && their.here == nil {
				their.here, ours[at].taken = ours[at], true
			}
		}
	}
}

func joinPeople(ctx context.Context, tx *sql.Tx, r *feature.Restore) error {
	ours, oursErr := readMembers(ctx, tx)
	theirs, err := readMembers(ctx, r.Backup)
	err = cmp.Or(oursErr, err)
	for i := 0; err == nil && i < len(ours); i++ {
		var used bool
		used, err = r.Uses(ctx, tx, ours[i].ID)
		ours[i].unused = !used
	}
	if err != nil {
		return err
	}
	match(ours, theirs)
	allFresh := !slices.ContainsFunc(ours, func(our *member) bool { return !our.taken || !our.unused })

	r.People, r.Names = map[int64]int64{}, map[int64]string{}
	for _, our := range ours {
		r.Names[our.ID] = our.Name
	}
	// Those with a place go first, since one who gets a name may leave "You" free.
	for _, hasPlace := range []bool{true, false} {
		for _, their := range theirs {
			if _, placed := r.People[their.ID]; !placed && hasPlace == (their.here != nil) {
				err = cmp.Or(err, place(ctx, tx, r, their))
			}
		}
	}
	var chosen, last int64
	_, _ = store.GetValue(ctx, tx, currentName, &chosen), store.GetValue(ctx, r.Backup, currentName, &last) // either may be missing
	if err != nil || !allFresh || chosen != 0 || r.People[last] == 0 {
		return err
	}
	return store.PutValue(ctx, tx, currentName, r.People[last])
}

// place adds a person of the backup, or gives the one here their identities and any name that they lack.
func place(ctx context.Context, tx *sql.Tx, r *feature.Restore, their *member) (err error) {
	our := their.here
	switch {
	case our == nil:
		our = &member{Person: Person{Name: freeName(r.Names, 0, their.Name)}, unused: true}
		err = tx.QueryRowContext(ctx, "INSERT INTO people (name, identity) VALUES (?, ?) RETURNING id", our.Name, their.identities[0]).Scan(&our.ID)
		r.Counts.People++
	case our.Name == "" && their.Name != "":
		our.Name = freeName(r.Names, our.ID, their.Name)
		_, err = tx.ExecContext(ctx, "UPDATE people SET name = ? WHERE id = ?", our.Name, our.ID)
	}
	if err != nil {
		return err
	}
	if r.People[their.ID], r.Names[our.ID] = our.ID, our.Name; our.unused {
		r.Fresh = append(r.Fresh, their.ID)
	}
	_, err = tx.ExecContext(ctx, `INSERT OR IGNORE INTO other_identities (person, identity)
		SELECT ?, value FROM json_each(?) WHERE value NOT IN (SELECT identity FROM people)`, our.ID, store.List(their.identities))
	_, noteErr := r.Backup.ExecContext(ctx, "INSERT INTO local_people VALUES (?, ?)", their.ID, our.ID)
	return cmp.Or(err, noteErr)
}

// freeName numbers a name that somebody else here has.
func freeName(names map[int64]string, person int64, wanted string) string {
	taken := map[string]bool{}
	for id, name := range names {
		taken[nameKey(name)] = id != person
	}
	name := wanted
	for number := 2; taken[nameKey(name)]; number++ {
		name = fmt.Sprint(cmp.Or(wanted, text.New("player.you").String()), " ", number)
	}
	return name
}
