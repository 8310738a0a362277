// Package watch runs a job again whenever a file in a folder is saved.
package watch

import (
	"context"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"
)

// Polling costs little in a kata's folder, and works on every file system and with every editor. In a
// large folder it costs more, so most polls check only the files that are likely to be saved.
const (
	pace        = 200 * time.Millisecond
	restPerScan = 50 // times as long as the scan took
	mostGlanced = 200
)

// Run does the job now and after every save, until the context ends or the job fails. The job calls built
// once it has built the program. What the build or the program writes does not count as a save.
func Run(ctx context.Context, folder fs.FS, job func(built func()) error) error {
	saved, written := map[string]bool{}, map[string]bool{} // files that have changed between jobs, and during one
	for {
		before := scan(folder)
		built := before
		if err := job(func() { built = scan(folder) }); err != nil {
			return err
		}
		after, isStale := scan(folder), false
		for _, path := range changes(before, after) {
			isByBuild := built[path] == after[path]
			isStale = isStale || saved[path] || !isByBuild && !written[path]
			saved[path], written[path] = saved[path] && !isByBuild, true
		}
		// An editor saves in several steps, so the job waits until the folder stops changing.
		var nextScan time.Time
		for last, likely := after, likelySaves(after, saved); ; {
			select {
			case <-ctx.Done():
				return nil
			case <-time.After(pace):
			}
			hasChanged := func(path string) bool { return stampOf(folder, path) != last[path] }
			if !isStale && time.Now().Before(nextScan) && !slices.ContainsFunc(likely, hasChanged) {
				continue
			}
			start := time.Now()
			now := scan(folder)
			if maps.Equal(last, now) && isStale {
				break
			}
			for _, path := range changes(last, now) {
				saved[path], isStale = true, true
			}
			last, nextScan = now, time.Now().Add(restPerScan*time.Since(start))
		}
	}
}

// likelySaves are the files that have been saved before, and then those of the smallest folders:
// there are far fewer sources than files that a build writes.
func likelySaves(files map[string]stamp, saved map[string]bool) []string {
	top := func(path string) string {
		name, _, _ := strings.Cut(path, "/")
		return name
	}
	sizes := map[string]int{}
	for path := range files {
		sizes[top(path)]++
	}
	rank := func(path string) int {
		if saved[path] {
			return 0
		}
		return sizes[top(path)]
	}
	paths := slices.SortedFunc(maps.Keys(files), func(a, b string) int { return rank(a) - rank(b) })
	return paths[:min(len(paths), mostGlanced)]
}

type stamp struct{ modified, size int64 }

// stampOf returns zero for anything but an accessible file.
func stampOf(folder fs.FS, path string) stamp {
	if info, err := fs.Stat(folder, path); err == nil && info.Mode().IsRegular() {
		return stamp{info.ModTime().UnixNano(), info.Size()}
	}
	return stamp{}
}

// scan skips hidden files, editors' backups, libraries, and whatever cannot be read just now.
func scan(folder fs.FS) map[string]stamp {
	stamps := map[string]stamp{}
	_ = fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return nil
		}
		name := entry.Name()
		isIgnored := name[0] == '.' || strings.HasSuffix(name, "~") || name == "node_modules" || name == "__pycache__"
		if isIgnored && entry.IsDir() {
			return fs.SkipDir
		}
		if isIgnored || entry.IsDir() {
			return nil
		}
		if found := stampOf(folder, path); found != (stamp{}) {
			stamps[path] = found
		}
		return nil
	})
	return stamps
}

func changes(before, after map[string]stamp) (paths []string) {
	both := maps.Clone(before)
	maps.Copy(both, after)
	for path := range both {
		if before[path] != after[path] {
			paths = append(paths, path)
		}
	}
	return paths
}
