//go:build slow && windows

// Package windows_test runs both programs as a user of Windows would. make windows runs it under Wine.
package windows_test

import (
	"archive/zip"
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/terminal"
	"dari/internal/testkit"
	"dari/internal/tool/checker/probes/sample"
)

// The test program doubles as the solutions. A file in the learner's folder names their fault.
func TestMain(m *testing.M) {
	fault, _ := os.ReadFile("잘못.txt")
	switch os.Args[len(os.Args)-1] {
	case "bridge":
		os.Exit(sample.Solution{
			In: bufio.NewScanner(terminal.Keyboard()), Out: os.Stdout, Err: os.Stderr,
			Random: rand.New(rand.NewPCG(1, 2)), Switches: []string{string(fault)},
		}.Play("bridge"))
	case "greeter": // which gives no signals
		var name string
		fmt.Print("이름? ")
		_, _ = fmt.Scanln(&name)
		fmt.Printf("%s %s\r\n또?\r\n", fault, name)
		_, _ = fmt.Scanln(&name)
	default:
		m.Run()
	}
}

// workspace moves into a new folder with Hangul and a space in its name.
func workspace(t *testing.T, files map[string]string) {
	dir, err := os.MkdirTemp("", "내 폴더 ")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) }) // Wine cannot, and its prefix is thrown away
	for name, text := range files {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	}
	t.Chdir(dir)
}

var programs = map[string]string{}

// There is no go command under Wine, so make windows builds the programs first.
func build(t *testing.T) {
	for _, name := range []string{"dari", "kata"} {
		if built := os.Getenv("DARI_PROGRAMS"); built != "" {
			programs[name] = filepath.Join(`Z:`+built, name+".exe")
		} else {
			programs[name] = testkit.Build(t, "dari/cmd/"+name)
		}
	}
}

func run(t *testing.T, input, program string, args ...string) (printed string, status int) {
	command := exec.Command(programs[program], args...)
	command.Stdin = strings.NewReader(input)
	output, _ := command.CombinedOutput()
	require.NotNil(t, command.ProcessState, "%s did not start", program)
	return string(output), command.ProcessState.ExitCode()
}

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestAGameAndADraw(t *testing.T) {
	build(t)
	workspace(t, map[string]string{"명단.txt": "철수\r\n영희\r\n민수\r\n"})

	game, status := run(t, "철수,영희\r\n꽝,커피\r\n3\r\nall\r\n", "dari", "ladder", "--seed", "1")
	assert.Contains(t, game, "철수 : 꽝\n영희 : 커피\n")
	assert.Zero(t, status)

	draw, status := run(
		t, "", "dari", "draw", "--file", "명단.txt", "--prize", "커피", "--seed", "1", "--output", "기록.json",
	)
	assert.Contains(t, draw, "철수 : 커피")
	assert.Zero(t, status)
	replay, status := run(t, "", "dari", "replay", "기록.json")
	assert.Zero(t, status, replay)
}

func TestInitAndDocs(t *testing.T) {
	build(t)
	workspace(t, map[string]string{"기능 목록.md": "## 입력\r\n- [ ] 이름을 받는다\r\n"})

	said, status := run(t, "", "kata", "init", "--from", "기능 목록.md", "내 카타")
	require.Zero(t, status, said)
	assert.FileExists(t, `내 카타\internal\harness\player\game.go`)

	for range 2 {
		said, status = run(t, "", "kata", "docs", "--features", `내 카타\features`, "--out", "내 문서")
		assert.Zero(t, status, said)
		assert.Contains(t, read(t, `내 문서\index.html`), "이름을 받는다")
	}
}

func TestCheckAloneAndAsAClass(t *testing.T) {
	build(t)
	self, err := os.Executable()
	require.NoError(t, err)
	workspace(t, map[string]string{"반/김 하늘/잘못.txt": "", "반/박 바다/잘못.txt": "length 2"})
	var archive strings.Builder
	writer := zip.NewWriter(&archive)
	require.NoError(t, writer.AddFS(fstest.MapFS{"풀이/잘못.txt": {Data: []byte("no greeting")}}))
	require.NoError(t, writer.Close())
	require.NoError(t, os.WriteFile("반/이 구름.zip", []byte(archive.String()), 0o666))
	check := []string{"check", "bridge", "--only", "B-01,B-02,B-04", "--timeout", "1m"}

	said, status := run(t, "", "kata", append(check, "--class", "반", "--", self, "bridge")...)
	assert.Contains(t, said, "cannot be confined here: that is possible only on Linux.")
	assert.Equal(t, 2, status)

	said, status = run(t, "", "kata", append(check, "--class", "반", "--unconfined", "--out", "보고 서",
		"--build", `echo "built" > built.txt`, "--", self, "bridge")...)
	assert.NoFileExists(t, "반/김 하늘/built.txt")
	assert.Equal(t, 1, status, said)
	assert.Contains(t, read(t, `보고 서\index.csv`),
		"김 하늘,pass,pass,pass,passed,\r\n박 바다,pass,fail,pass,failed,\r\n이 구름,fail,pass,pass,failed,\r\n")

	t.Chdir("반/김 하늘")
	said, status = run(t, "", "kata", append(check, "--", self, "bridge")...)
	assert.Zero(t, status, said)
	t.Chdir("../박 바다")
	said, status = run(t, "", "kata", append(check, "--", self, "bridge")...)
	assert.Contains(t, said, "FAIL   B-02")
	assert.Equal(t, 1, status)
}

func TestAProgramWithoutSignalsIsJudgedByItsSilenceAndSeesItsScenariosFile(t *testing.T) {
	build(t)
	self, err := os.Executable()
	require.NoError(t, err)
	workspace(t, map[string]string{"잘못.txt": "반가워", "규칙/인사.feature": `Feature: F
		Rule: Wrong wording
			Scenario: S
				When the user types "하늘"
				Then it shows "안녕 하늘"
		Rule: The scenario's file
			Scenario: S
				Given the file "잘못.txt" holds:
					"""
					안녕
					"""
				When the user types "하늘"
				Then it shows the line "안녕"
				When the user types "끝"
				Then it does not show "또?"
				And it ends`})

	said, _ := run(t, "", "kata", "check", "--features", "규칙", "--timeout", "20s", "--", self, "greeter")

	assert.Contains(t, said, "FAIL   R-01  Wrong wording\npass   R-02  The scenario's file\n")
	assert.NotContains(t, said, "a hang")
	assert.Equal(t, "반가워", read(t, "잘못.txt"))
}
