// Package version tells both programs which release they are.
package version

// Number is the release. make dist replaces it with the tag that it builds.
var Number = "0.3.0"
