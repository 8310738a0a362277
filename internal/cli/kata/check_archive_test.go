//go:build unix

package kata_test

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/korean"
)

// zipped is an archive of entries that all hold the text.
func zipped(t *testing.T, text string, entries ...*zip.FileHeader) string {
	var archive strings.Builder
	writer := zip.NewWriter(&archive)
	for _, entry := range entries {
		create := writer.CreateHeader
		if entry.UncompressedSize64 > 0 {
			create = writer.CreateRaw // which keeps the stated size
		}
		file, err := create(entry)
		require.NoError(t, err)
		_, err = io.WriteString(file, text)
		require.NoError(t, err)
	}
	require.NoError(t, writer.Close())
	return archive.String()
}

func TestAFolderOrAnArchiveThatHoldsOneArchiveIsUnpackedWithinTheSameLimits(t *testing.T) {
	startsPrograms(t)
	plain := zipped(t, read(t, adding+"/adding.sh"), &zip.FileHeader{Name: "work/a.sh"})
	nearlyHuge := zipped(t, "", &zip.FileHeader{Name: "a", UncompressedSize64: 512<<20 - 1})
	dir := folder(t, map[string]string{
		"a_1_assignsubmission_file/work.zip": plain,
		"b.zip":                              zipped(t, plain, &zip.FileHeader{Name: "handed in/work.ZIP"}),
		"c.zip":                              zipped(t, nearlyHuge, &zip.FileHeader{Name: "work.zip"}),
		"d/.keep":                            "",
	})
	require.NoError(t, os.Symlink(dir+"/b.zip", dir+"/d/work.zip"))

	out, _, _ := runKata("check", "--features", adding, "--only", "A-01", "--class", dir, "--format", "csv", "--", "sh", "a.sh")

	assert.Contains(t, out, "\na_1_assignsubmission_file,pass,passed,\r\nb,pass,passed,\r\n"+
		"c,skip,no verdict,the archive unpacks to over 512 MiB\r\nd,skip,no verdict,cannot start")
}

func TestAnArchiveIsJudgedUnderItsNameAndItsTroubleStaysInItsRow(t *testing.T) {
	startsPrograms(t)
	solution := read(t, adding+"/adding.sh")
	inCP949, err := korean.EUCKR.NewEncoder().String(`덧셈\풀이.sh`)
	require.NoError(t, err)
	link := &zip.FileHeader{Name: "up"}
	link.SetMode(fs.ModeSymlink)
	var many []*zip.FileHeader
	for i := range 50_001 {
		many = append(many, &zip.FileHeader{Name: fmt.Sprint(i)})
	}
	plain := zipped(t, solution, &zip.FileHeader{Name: "풀이.sh"})
	dir := folder(t, map[string]string{
		"a windows.ZIP": zipped(t, solution, &zip.FileHeader{Name: inCP949, NonUTF8: true}),
		"b mac.zip": zipped(t, solution, &zip.FileHeader{Name: "__MACOSX/x/._a"},
			&zip.FileHeader{Name: "x/\u1111\u116e\u11af\u110b\u1175.sh", NonUTF8: true}),
		"c twin/풀이.sh": solution,
		"c twin.zip":   plain,
		"d cut.zip":    plain[:len(plain)/2],
		"e out.zip":    zipped(t, "", &zip.FileHeader{Name: "../../escaped"}),
		"f link.zip":   zipped(t, "../..", link, &zip.FileHeader{Name: "up/escaped"}),
		"g huge.zip":   zipped(t, "", &zip.FileHeader{Name: "a", UncompressedSize64: 513 << 20}),
		"h many.zip":   zipped(t, "", many...),
		"i locked.zip": zipped(t, "", &zip.FileHeader{Name: "a", Flags: 1}),
		"__MACOSX/._a": "",
		"j other.7z":   "",
	})
	before, _ := filepath.Glob(dir + "/*")

	out, progress, _ := runKata("check", "--features", adding, "--only", "A-01", "--class", dir, "--format", "csv",
		"--", "sh", "풀이.sh")

	assert.Regexp(t, `\na windows,pass,passed,\r
b mac,pass,passed,\r
c twin,pass,passed,\r
c twin.zip,pass,passed,\r
d cut,skip,no verdict,"the archive is damaged.*
e out,skip,no verdict,the archive has a path that leads out of its folder: ../../escaped\r
f link,skip,no verdict,.*
g huge,skip,no verdict,the archive unpacks to over 512 MiB\r
h many,skip,no verdict,"the archive has over 50,000 entries"\r
i locked,skip,no verdict,the archive needs a password\r
$`, out)
	assert.Contains(t, progress, "j other.7z is left out")
	after, _ := filepath.Glob(dir + "/*")
	assert.Equal(t, before, after)
	assert.NoFileExists(t, filepath.Join(os.TempDir(), "escaped"))
}
