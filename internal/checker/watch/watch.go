// Package watch runs a job again whenever a file in a folder is saved.
package watch

import (
	"context"
	"io/fs"
	"maps"
	"strings"
	"time"
)

// Looking costs little in a kata's folder, and works on every file system and with every editor.
const pace = 200 * time.Millisecond

// Run does the job now and after every save, until the context ends or the job fails. The job calls
// built once it has built the program. What the build or the program writes is no save.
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
		// An editor saves in several steps, so the folder has to come to rest.
		for last := after; ; {
			select {
			case <-ctx.Done():
				return nil
			case <-time.After(pace):
			}
			now := scan(folder)
			if maps.Equal(last, now) && isStale {
				break
			}
			for _, path := range changes(last, now) {
				saved[path], isStale = true, true
			}
			last = now
		}
	}
}

type stamp struct{ modified, size int64 }

// scan passes over hidden files, editors' backups, libraries, and whatever cannot be read just now.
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
		if info, err := fs.Stat(folder, path); err == nil && !isIgnored && info.Mode().IsRegular() {
			stamps[path] = stamp{info.ModTime().UnixNano(), info.Size()}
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
