// Package junit writes the XML report that CI servers read.
package junit

import (
	"encoding/xml"
	"fmt"
	"io"
)

// Case is one test. It has passed unless it has a Failure or an Error, or is Skipped.
type Case struct {
	Class   string  `xml:"classname,attr"`
	Name    string  `xml:"name,attr"`
	Time    Seconds `xml:"time,attr"`
	Failure *Note   `xml:"failure"`
	Error   *Note   `xml:"error"` // it could not be run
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

type countedSuite struct {
	Name       string      `xml:"name,attr"`
	Tests      int         `xml:"tests,attr"`
	Failures   int         `xml:"failures,attr"`
	Skipped    int         `xml:"skipped,attr"`
	Errors     int         `xml:"errors,attr"`
	Time       Seconds     `xml:"time,attr"`
	Properties *[]Property `xml:"properties>property"` // a pointer, so that none leaves no empty element
	Cases      []Case      `xml:"testcase"`
}

// Suite is a named group of tests.
type Suite struct {
	Name       string
	Cases      []Case
	Properties []Property
}

// Write writes a report of one suite.
func Write(out io.Writer, name string, cases []Case, properties ...Property) error {
	return WriteSuites(out, Suite{name, cases, properties})
}

// WriteSuites writes a report of any number of suites.
func WriteSuites(out io.Writer, suites ...Suite) error {
	var report struct {
		XMLName xml.Name       `xml:"testsuites"`
		Suites  []countedSuite `xml:"testsuite"`
	}
	for _, s := range suites {
		report.Suites = append(report.Suites, s.counted())
	}
	text, err := xml.MarshalIndent(report, "", "  ")
	if err == nil {
		_, err = io.WriteString(out, xml.Header+string(text)+"\n")
	}
	return err
}

func (s Suite) counted() countedSuite {
	counted := countedSuite{Name: s.Name, Tests: len(s.Cases), Cases: s.Cases}
	if len(s.Properties) > 0 {
		counted.Properties = &s.Properties
	}
	for _, c := range s.Cases {
		counted.Time += c.Time
		switch {
		case c.Failure != nil:
			counted.Failures++
		case c.Error != nil:
			counted.Errors++
		case c.Skipped != nil:
			counted.Skipped++
		}
	}
	return counted
}
