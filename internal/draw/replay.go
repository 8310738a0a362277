package draw

import (
	"errors"
	"io"
	"slices"

	"github.com/go-json-experiment/json"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// Replay reads a record in UTF-8, draws again, and checks that the assignments are the recorded ones.
func Replay(in io.Reader) (Draw, error) {
	stored, err := readRecord(in)
	if err != nil {
		return Draw{}, err
	}
	var shares []Share
	for _, result := range stored.Results {
		shares = append(shares, result.Share)
	}
	d, err := New(stored.Seed, stored.Names, func(int) ([]Share, error) { return shares, nil })
	if twice, ok := errors.AsType[*TwiceError](err); ok {
		return Draw{}, twiceInRecord(twice.Name)
	}
	if err != nil {
		return Draw{}, err
	}
	d.LeftOut = stored.LeftOut
	var title string
	if json.Unmarshal(stored.Title, &title) == nil {
		d.Title, _ = Clean(title)
	}
	return d, d.verify(stored.Assignments)
}

func (d Draw) verify(recorded []storedAssignment) error {
	if err := findStray(d.Names, recorded); err != nil {
		return err
	}
	if len(d.Shares) > 0 && total(d.Shares) != len(d.Names) {
		return errCounts
	}
	show := func(a Assignment) string { return label.Quote(a.Name) + " : " + label.Quote(a.Result) }
	checked := 0
	for redrawn := range d.Assignments() {
		if recorded[checked].Assignment != redrawn {
			return phrase.Errorf(
				"다시 뽑아 보니 %d번째 결과가 기록과 다릅니다. (기록: %s, 다시 뽑은 결과: %s)",
				"The record differs from the draw made again at assignment %d. (recorded: %s, redrawn: %s)",
				checked+1, show(recorded[checked].Assignment), show(redrawn))
		}
		checked++
	}
	if len(recorded) > checked {
		return twiceInRecord(recorded[checked].Name)
	}
	return nil
}

// findStray explains lists of different lengths. Each name appears once, so if there are more of
// them, one has no assignment.
func findStray(names []string, assignments []storedAssignment) error {
	if len(names) == len(assignments) {
		return nil
	}
	isAssigned := map[string]bool{}
	for _, name := range names {
		isAssigned[name] = false
	}
	for _, a := range assignments {
		if _, isListed := isAssigned[a.Name]; !isListed {
			return phrase.Errorf("기록의 결과에는 있는데 명단에는 없는 이름입니다: %s",
				"%s has a result, but is not among the record's names.", label.Quote(a.Name))
		}
		isAssigned[a.Name] = true
	}
	if at := slices.IndexFunc(names, func(name string) bool { return !isAssigned[name] }); at >= 0 {
		return phrase.Errorf("기록의 명단에는 있는데 결과에는 없는 이름입니다: %s",
			"%s is among the record's names, but has no result.", label.Quote(names[at]))
	}
	return nil
}

func twiceInRecord(name string) error {
	return phrase.Errorf("기록에 같은 이름이 두 번 나옵니다: %s", "%s stands twice in the record.", label.Quote(name))
}
