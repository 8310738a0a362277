package sheet

import (
	"bufio"
	"cmp"
	"slices"

	"dari/internal/draw"
	"dari/internal/text/label"
)

// writeGroups writes a line for each result with those who get it, and only counts the rest.
func (s Sheet) writeGroups(out *bufio.Writer) error {
	var rest draw.Share
	if s.HasRest {
		rest = s.Shares[len(s.Shares)-1]
	}
	named, result := 0, ""
	for a := range s.Assignments() {
		switch {
		case named == len(s.Names)-rest.Count:
			count := s.Lang.Say("%s명", "%s in all", label.Grouped(rest.Count))
			out.WriteString("\n" + cmp.Or(rest.Text, s.Lang.Say("나머지", "The rest")) + " : " + count + "\n")
			return nil
		case named == 0:
			out.WriteString(a.Result + " : ")
		case a.Result != result:
			out.WriteString("\n" + a.Result + " : ")
		default:
			out.WriteString(", ")
		}
		out.WriteString(a.Name)
		named, result = named+1, a.Result
	}
	return out.WriteByte('\n')
}

// SeemsToHaveRest is for a replay, since a record does not distinguish the rest from a last prize. The rest is
// recognised by dari's default text for it, or by being most of a list that is too long for a ladder.
func SeemsToHaveRest(d draw.Draw) bool {
	if len(d.Shares) < 2 {
		return false
	}
	last := d.Shares[len(d.Shares)-1]
	isMostOfALongList := len(d.Names) > draw.MaxOnLadder && 2*last.Count > len(d.Names)
	return isMostOfALongList || slices.Contains([]string{NoPrize.Ko, NoPrize.En, ""}, last.Text)
}
