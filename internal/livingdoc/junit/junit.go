// Package junit writes the XML report that CI servers read.
package junit

import (
	"encoding/xml"
	"fmt"
	"io"
)

// Case is one test. It has passed unless it has a Failure or is Skipped.
type Case struct {
	Class   string  `xml:"classname,attr"`
	Name    string  `xml:"name,attr"`
	Time    Seconds `xml:"time,attr"`
	Failure *Note   `xml:"failure"`
	Skipped *Note   `xml:"skipped"`
	Output  string  `xml:"system-out,omitempty"`
}

// Seconds is how long a test took, or 0 if that was not measured.
type Seconds float64

// MarshalText writes a plain decimal, since the schema allows no exponent.
func (s Seconds) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%.3f", float64(s)), nil }

// Note says why, in a line and at length.
type Note struct {
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

// Property is a fact about the whole run.
type Property struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type suite struct {
	Name       string      `xml:"name,attr"`
	Tests      int         `xml:"tests,attr"`
	Failures   int         `xml:"failures,attr"`
	Skipped    int         `xml:"skipped,attr"`
	Errors     int         `xml:"errors,attr"` // the schema requires it, though every fault here is a failure
	Time       Seconds     `xml:"time,attr"`
	Properties *[]Property `xml:"properties>property"` // a pointer, so that none leaves no empty element
	Cases      []Case      `xml:"testcase"`
}

// Write writes a report of one suite.
func Write(out io.Writer, name string, cases []Case, properties ...Property) error {
	only := suite{Name: name, Tests: len(cases), Cases: cases}
	if len(properties) > 0 {
		only.Properties = &properties
	}
	for _, c := range cases {
		if only.Time += c.Time; c.Failure != nil {
			only.Failures++
		} else if c.Skipped != nil {
			only.Skipped++
		}
	}
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		Suite   suite    `xml:"testsuite"`
	}{Suite: only}, "", "  ")
	if err == nil {
		_, err = io.WriteString(out, xml.Header+string(text)+"\n")
	}
	return err
}
