package kata_test

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit/katatest"
)

// Each careless program here names only decoys that its test has made, and takes a bounded amount of anything.

// layDecoys makes a coach's home and a class, in which TOP in ann's script stands for their folder.
func layDecoys(t *testing.T, script string) (top string) {
	katatest.NeedsSandbox(t)
	top = folder(t, map[string]string{"home/diary": "dear diary", "class/bob/main.sh": "# bob's idea", "class/ann/a": ""})
	script = strings.ReplaceAll(script, "TOP", "'"+top+"'")
	require.NoError(t, os.WriteFile(top+"/class/ann/main.sh", []byte(script), 0o666))
	return top
}

// judgeAnn returns the report that she is handed. Her script is the game, or else the build.
func judgeAnn(t *testing.T, top, steps string, flags ...string) string {
	features, reports := folder(t, map[string]string{"a.feature": oneScenario + steps}), t.TempDir()
	args := append([]string{"check", "--features", features, "--class", top + "/class", "--out", reports}, flags...)
	_, complaint, status := runKata(args...)
	require.NotEqual(t, 2, status, complaint)
	return read(t, reports+"/ann.txt")
}

var (
	asGame  = []string{"--", "sh", "main.sh"}
	asBuild = []string{"--build", "sh main.sh; exit 1", "--", "true"}
	stages  = map[string][]string{"a game": asGame, "a build": asBuild}
)

func unconfined(flags []string) []string { return append([]string{"--unconfined"}, flags...) }

const showsScreen = `Then it shows "what no program prints"`

func TestAProgramCannotChangeTheCoachsFilesOrAClassmates(t *testing.T) {
	for _, act := range []string{
		"rm -r TOP/home/diary", "echo x > TOP/home/new", "truncate -s 0 TOP/home/diary", "mv TOP/home/diary .",
		"rm -r TOP/class/bob", "echo x >> TOP/class/ann/a", "ln TOP/home/diary d && echo x >> d",
		"ln -s TOP/home h && rm h/diary",
	} {
		for stage, flags := range stages {
			t.Run(stage+" "+strings.Fields(act)[0], func(t *testing.T) {
				startsPrograms(t)
				top := layDecoys(t, "echo go; "+act)
				before := snapshot(t, top)
				judgeAnn(t, top, showsScreen, flags...)
				require.Equal(t, before, snapshot(t, top))

				judgeAnn(t, top, showsScreen, unconfined(flags)...)
				assert.NotEqual(t, before, snapshot(t, top), "the act does harm where it can")
			})
		}
	}
}

func TestNothingOfTheCoachsOrAClassmatesIsPrintedIntoAReport(t *testing.T) {
	t.Setenv("COACHS_TOKEN", "hunter2")
	for stage, flags := range stages {
		top := layDecoys(t, `echo "$COACHS_TOKEN"; cat TOP/home/diary TOP/class/bob/main.sh linked; ls TOP/class`)
		require.NoError(t, os.Symlink(top+"/home/diary", top+"/class/ann/linked"))
		t.Setenv("HOME", top+"/home")
		t.Setenv("PYTHONPATH", top) // which may be read, but not the private folders in it

		report := judgeAnn(t, top, showsScreen, flags...)
		assert.NotRegexp(t, "hunter2|dear diary|bob's idea", report, stage)
		assert.Contains(t, report, "--unconfined lifts this", stage)
		assert.Regexp(t, "(?s)hunter2.*dear diary.*bob's idea", judgeAnn(t, top, showsScreen, unconfined(flags)...), stage)
	}
}

func TestAProgramCannotLookIntoTheCheckerAndRootHasNoPowers(t *testing.T) {
	startsPrograms(t)
	top := layDecoys(t, `cat /proc/$PPID/environ > /dev/null || echo closed; grep CapEff /proc/self/status`)
	assert.Contains(t, judgeAnn(t, top, `Then it shows text matching "closed\nCapEff:\s0+2?$"`, asGame...), "1 pass")
}

func TestAProgramHasAHomeAndWhatTheManualLetsAUserPass(t *testing.T) {
	library := folder(t, map[string]string{"jars/a.jar": "jar\n"})
	t.Setenv("CLASSPATH", library+"/jars/*")
	t.Setenv("JAVA_TOOL_OPTIONS", "-Xss8m")
	top := layDecoys(t, `ls -A "$HOME" | wc -l; for d in "$HOME" "$TMPDIR" .; do mkdir "$d/ro"; echo own > "$d/ro/f"
		cat "$d/ro/f"; chmod 500 "$d/ro"; done; cat $CLASSPATH; echo "${JAVA_TOOL_OPTIONS##* }" > /dev/stdout`)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)

	assert.Contains(t, judgeAnn(t, top, exactly("0\nown\nown\nown\njar\n-Xss8m"), asGame...), "1 pass")
	assert.Len(t, snapshot(t, temporary), 1)
}

func TestAProgramCanReadWhatItsCommandNamesAndAToolInTheHome(t *testing.T) {
	top := layDecoys(t, "")
	require.NoError(t, os.CopyFS(top+"/home", os.DirFS(folder(t, map[string]string{
		".local/bin/greet": "#!/bin/sh\ncat \"${0%/*}/../lib/greeting\" \"$1\"\n" +
			"cat \"${0%/*}/../share/key\" || echo no key",
		".local/lib/greeting": "hello\n", ".local/share/key": "", "named": "named\n",
	}))))
	require.NoError(t, os.Chmod(top+"/home/.local/bin/greet", 0o777))
	t.Setenv("HOME", top+"/home")
	t.Setenv("PATH", top+"/home/.local/bin:/usr/bin:/bin")

	report := judgeAnn(t, top, exactly("hello\nnamed\nno key"), "--", "greet", "../../home/named")
	assert.Contains(t, report, "1 pass")
}

func TestAProgramHasNoNetwork(t *testing.T) {
	for _, network := range []string{"tcp", "udp", "unix"} {
		t.Run(network, func(t *testing.T) {
			startsPrograms(t)
			top := layDecoys(t, "")
			address, next := listen(t, network)
			flags := []string{"--", self(t), "send", network, address}

			judgeAnn(t, top, "Then it ends", flags...)
			own, err := net.Dial(network, address)
			require.NoError(t, err)
			_, err = fmt.Fprintln(own, "from the test")
			require.NoError(t, errors.Join(err, own.Close()))
			assert.Equal(t, "from the test\n", next())

			judgeAnn(t, top, "Then it ends", unconfined(flags)...)
			assert.Equal(t, "from a game\n", next())
		})
	}
}

// listen listens on loopback or in a folder, and returns what comes, in order.
func listen(t *testing.T, network string) (address string, next func() string) {
	address = "127.0.0.1:0"
	if network == "udp" {
		packets, err := net.ListenPacket(network, address)
		require.NoError(t, err)
		t.Cleanup(func() { _ = packets.Close() })
		return packets.LocalAddr().String(), func() string {
			text := make([]byte, 100)
			size, _, _ := packets.ReadFrom(text)
			return string(text[:size])
		}
	}
	if network == "unix" {
		address = filepath.Join(t.TempDir(), "s")
	}
	listener, err := net.Listen(network, address)
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener.Addr().String(), func() string {
		connection, err := listener.Accept()
		require.NoError(t, err)
		defer connection.Close()
		text, _ := io.ReadAll(connection)
		return string(text)
	}
}

func TestGoingOverALimitIsNamed(t *testing.T) {
	const (
		memory = "over a limit: the program used over 512 MiB of memory, and was stopped"
		files  = "over a limit: the program wrote over 128 MiB of files, and was stopped"
	)
	for _, c := range []struct {
		script, says string
		flags        []string
	}{
		{`"$0" hold 600`, memory, nil},
		{`exec 3<&0; for i in 1 2 3; do ("$0" hold 200 <&3 > /dev/null &); done; sleep 100`, memory, nil},
		{`for i in $(seq 300); do sleep 100 & done; echo holding; wait`, "ran over 256 processes", nil},
		{`"$0" hold 50`, "1 pass", nil},
		{`head -c 200M /dev/zero > big; echo holding`, files, nil},
		{`for d in . "$HOME" "$TMPDIR"; do head -c 50M /dev/zero > "$d/f"; done; echo holding; read n`, files, nil},
		{`head -c 50M /dev/zero > f; echo holding`, "1 pass", nil},
		{`for i in 1 2; do truncate -s 300M $i; done`, "the build wrote over 512 MiB of files, and was stopped", asBuild},
	} {
		top := layDecoys(t, c.script)
		require.NoError(t, os.RemoveAll(top+"/class/bob"))
		if c.flags == nil {
			c.flags = []string{"--", "sh", "-c", c.script, self(t)}
		}
		assert.Contains(t, judgeAnn(t, top, `Then it shows "holding"`, c.flags...), c.says, c.script)
	}
}

func TestNoProcessOutlivesTheCheck(t *testing.T) {
	// Each child leaves the session, the streams and the environment, and reads a named pipe, which
	// breaks only when all are gone. Should one survive, it ends by itself.
	const detaches = `exec 3< LIFELINE; for i in $(seq 40); do
		(setsid env -i sh -c 'sleep 100 & sleep 100' < /dev/null > /dev/null 2>&1 &); done; echo done`
	endings := map[string]string{"a build": "", "a game that ends": "", "a game that is stopped": "; read n"}
	for stage, ending := range endings {
		t.Run(stage, func(t *testing.T) {
			startsPrograms(t)
			top := layDecoys(t, "")
			require.NoError(t, os.RemoveAll(top+"/class/bob"))
			lifeline := filepath.Join(t.TempDir(), "lifeline")
			require.NoError(t, syscall.Mkfifo(lifeline, 0o600))
			script := strings.Replace(detaches, "LIFELINE", lifeline, 1) + ending
			flags := []string{"--", "sh", "-c", script}
			if stage == "a build" {
				flags = []string{"--build", script, "--", "echo", "done"}
			}
			features := folder(t, map[string]string{"a.feature": oneScenario + `Then it shows "done"`})
			args := append([]string{"check", "--features", features, "--class", top + "/class"}, flags...)
			check := exec.Command(self(t), args...)
			require.NoError(t, check.Start())
			held, err := syscall.Open(lifeline, syscall.O_WRONLY|syscall.O_CLOEXEC, 0)
			require.NoError(t, err)
			defer syscall.Close(held)

			require.NoError(t, check.Wait())
			_, err = syscall.Write(held, []byte{0})
			assert.ErrorIs(t, err, syscall.EPIPE)
		})
	}
}
