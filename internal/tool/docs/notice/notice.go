// Package notice turns the files of a site into a red notice when the site cannot be brought up to date.
// It imports little, so that it works while other code does not compile.
package notice

import (
	"bytes"
	"html/template"
	"time"

	"dari/internal/save"
	"dari/internal/text/phrase"
	"dari/internal/tool/junit"
)

// These files are in every site.
const (
	FirstPage = "index.html"
	Report    = "junit.xml"
)

// Folder is where a site is.
func Folder(dir string) save.Folder { return save.Folder{Path: dir, Command: "kata docs"} }

// Notice says why there is no site.
type Notice struct {
	Title  phrase.Phrase
	Detail string
}

// Replace puts the notice in place of each file of an earlier site, so that no saved link leads to a green page.
func (n Notice) Replace(dir string) error { return Folder(dir).Overwrite(n.file) }

// Publish is Replace, and gives a folder that has no site a first page and a report.
func (n Notice) Publish(dir string) error {
	if err := n.Replace(dir); err != nil {
		return err
	}
	files := map[string][]byte{}
	for _, name := range append(Folder(dir).OwnFiles(), FirstPage, Report) {
		files[name] = n.file(name)
	}
	return Folder(dir).Write(files)
}

// Neither a buffer nor this template can fail.
func (n Notice) file(name string) []byte {
	var text bytes.Buffer
	if name == Report {
		failure := &junit.Note{Message: n.Title.En, Detail: n.Detail}
		_ = junit.Write(&text, "features", []junit.Case{{Class: "kata docs", Name: n.Title.En, Failure: failure}})
		return text.Bytes()
	}
	_ = page.Execute(&text, struct {
		Notice
		Time string
	}{n, time.Now().UTC().Format("2006-01-02 15:04 UTC")})
	return text.Bytes()
}

var page = template.Must(template.New("").Parse(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="kata docs">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Failed 실패</title>
<body style="font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: auto; padding: 1rem; word-break: keep-all">
<h1 style="color: #bb2320; font-size: 1.5rem">✗ {{.Title.En}}<br><span lang="ko">{{.Title.Ko}}</span></h1>
<p>{{.Time}}</p>
<pre style="white-space: pre-wrap; overflow-wrap: anywhere">{{.Detail}}</pre>
`))

// Unfinished is the results.json of a run that has not ended.
const Unfinished = `[{"key":"make docs did not finish","driver":"run","failure":{"step":0,"message":""}}]`

// SaveResults writes the results.json of make docs beside the site.
func SaveResults(dir string, results []byte) error {
	return save.Folder{Path: dir, Command: "make docs"}.Write(map[string][]byte{"results.json": results})
}
