//go:build unix

package kata_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit/katatest"
)

const oneScenario = "Feature: F\nScenario: S\n"

// snapshot has the size and time of everything in a folder.
func snapshot(t *testing.T, dir string) map[string]string {
	found := map[string]string{}
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if info, err := os.Lstat(path); err == nil {
			found[path] = fmt.Sprint(info.Size(), info.ModTime().UnixNano())
		}
		return err
	}))
	return found
}

func sparseFile(t *testing.T, path string, mebibytes int64) {
	require.NoError(t, errors.Join(os.WriteFile(path, nil, 0o666), os.Truncate(path, mebibytes<<20)))
}

func TestNothingThatAGameOrAClassesBuildWritesReachesAnOriginal(t *testing.T) {
	const careless = `ls -A; cat few/1000 many/2000 node_modules/a linked inner; wc -c < few/large | tr -d ' '
		exec 2> /dev/null
		for f in .git/HEAD few/large node_modules/a linked inner outside/new ../new; do echo x >> $f; done
		rm -rf few/* many/* node_modules/* outside/*; exit 0`
	files := map[string]string{
		"class/ann/main.sh": careless, "class/ann/.git/HEAD": "", "class/ann/node_modules/a": "package\n", "shared/a": "",
	}
	for i := range 2001 {
		files[fmt.Sprint("class/ann/few/", min(i, 1000))], files[fmt.Sprint("class/ann/many/", i)] = "few\n", "many\n"
	}
	top := folder(t, files)
	t.Chdir(top + "/class/ann")
	sparseFile(t, "few/large", 33)
	require.NoError(t, errors.Join(os.Symlink("../../shared", "outside"), os.Symlink(top+"/shared/a", "linked"),
		os.Symlink(top+"/class/ann/few/0", "inner")))
	before := snapshot(t, top)
	feature := "Feature: F\n@games-2\nScenario: S\nThen it ends\nAnd it does not show \".git\"\n" +
		withDocString("And it shows these lines in order:", "few\nmany\npackage\nfew\n34603008")

	for name, system := range katatest.Systems {
		for _, flags := range []string{"", "--class ..", "--class .. --unconfined"} {
			out, complaint, status := system.CheckFeature(t, feature, flags, "sh", "main.sh")
			assert.Zero(t, status, name+flags+out+complaint)
		}
		emptied := folder(t, map[string]string{"a.feature": oneScenario + exactly("0")})
		out, _, status := system.Run("check", "--features", emptied,
			"--class", "..", "--build", "sh main.sh", "--", "sh", "-c", "ls many | grep -c .; true")
		assert.Zero(t, status, name+out)
		require.Equal(t, before, snapshot(t, top), name)
	}
}

func TestAFolderThatIsTooLargeToCopyIsRefusedWithItsSize(t *testing.T) {
	learnersFolder(t, "")
	sparseFile(t, "data/film", 600)
	_, complaint, status := checkFeature(t, oneScenario+"Then it ends", "", "true")
	assert.Contains(t, complaint, "too large to copy: it has at least 600 MiB in 3 entries, and the limit is 512 MiB")
	assert.Equal(t, 2, status)
}

func TestWhatACommandNamesIsFoundFromTheCopy(t *testing.T) {
	top := folder(t, map[string]string{
		"my course/main.sh": `. "${0%/*}/beside.sh"`, "my course/beside.sh": "echo found",
		"my course/a b.sh": "echo found", "my course/ann/own.sh": `echo found; echo x > "${0%/*}/written"`,
	})
	t.Chdir(top + "/my course/ann")
	require.NoError(t, syscall.Mkfifo("pipe", 0o666)) // which must not be opened
	for _, command := range [][]string{
		{"sh", "../main.sh"}, {"sh", "../a b.sh"}, {"sh", "-c", "sh ../main.sh"}, {"sh", "-c", `sh "../main.sh"`},
		{"env", "AT=../main.sh", "sh", "-c", `sh "$AT"`}, {"sh", "../ann/own.sh"}, {"sh", top + "/my course/ann/own.sh"},
	} {
		out, complaint, status := checkFeature(t, oneScenario+exactly("found")+"And it ends", "", command...)
		assert.Zero(t, status, "%q: %s", command, out+complaint)
	}
	assert.NoFileExists(t, "written")
}

func TestAUsersOwnCommandRunsAsInTheirShell(t *testing.T) {
	top := learnersFolder(t, "")
	t.Setenv("OWN", top+"/outside/b.txt")
	out, complaint, status := checkFeature(t, oneScenario+exactly("outside"), "", "sh", "-c", `cat "$OWN"`)
	assert.Zero(t, status, out+complaint)
}

func TestAClassIsRefusedWhereItCannotBeConfined(t *testing.T) {
	startsPrograms(t)
	dir, blind := submissions(t), katatest.System{IsBlind: true}
	reports := filepath.Join(t.TempDir(), "reports")

	out, complaint, status := blind.RunAsTyped(classArguments(dir, "--out", reports)...)
	assert.Contains(t, complaint, "programs cannot be confined here: that is possible only on Linux.\n"+
		"--unconfined runs them with your rights; for a stranger's code, do that in a container.\n")
	assert.Empty(t, out)
	assert.NoDirExists(t, reports)
	assert.Equal(t, 2, status)

	out, _, _ = blind.RunAsTyped(katatest.Patiently(classArguments(dir, "--unconfined", "--only", "A-01"))...)
	assert.Contains(t, out, "Learners: 2 passed")
}

func TestASecondRunIntoTheSameOutIsRefused(t *testing.T) {
	startsPrograms(t)
	reports, gate := t.TempDir(), filepath.Join(t.TempDir(), "gate")
	require.NoError(t, syscall.Mkfifo(gate, 0o600))
	first := make(chan int)
	slow := folder(t, map[string]string{"cat/built.sh": read(t, adding+"/adding.sh")})
	go func() {
		_, _, status := checkClass(slow, "--out", reports, "--build", `cat "`+gate+`"`)
		first <- status
	}()
	held, err := os.OpenFile(gate, os.O_WRONLY, 0) // once the first run is building
	require.NoError(t, err)

	_, complaint, status := checkClass(submissions(t), "--out", reports)
	assert.Contains(t, complaint, "--out: another run is writing into this folder")
	assert.Equal(t, 2, status)

	require.NoError(t, held.Close())
	assert.Zero(t, <-first)
	names, _ := filepath.Glob(reports + "/*.txt")
	assert.Equal(t, []string{reports + "/cat.txt"}, names)
}
