// Package style holds the look that the living documentation and the page of a class share.
package style

import (
	_ "embed"
	"html/template"
)

//go:embed style.css
var stylesheet string

// Sheet is for the <style> element of any page that kata writes.
func Sheet() template.CSS { return template.CSS(stylesheet) }
