// Package docs holds the one page of the manual that the living documentation renders.
package docs

import _ "embed"

// Requirements is requirements.md, which leads from each kata's requirement list to its rules.
//
//go:embed requirements.md
var Requirements string
