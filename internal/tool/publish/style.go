package publish

import (
	_ "embed"
	"html/template"
)

//go:embed style.css
var stylesheet string

// Stylesheet is the look of the living documentation, for the <style> element of any page that kata writes.
func Stylesheet() template.CSS { return template.CSS(stylesheet) }
