package starter

// Every module made from a list has one name, so that any folder's name will do, and a coach can
// run bin/mission for a whole class.
var listModule = module{"mission", "--features features", []string{"all", "list"}, []string{"player", "feature", "screen", "vocabulary", "course", "scripted"}}

// ForFeatures is a module for a kata of one's own, with these feature files and the course's steps.
func ForFeatures(features map[string]string) (Files, error) {
	files := Files{}
	for name, text := range features {
		files["features/"+name] = text
	}
	return files, listModule.addTo(files)
}

// Blank is that module with one small rule.
func Blank() (Files, error) {
	return ForFeatures(map[string]string{"01-greeting.feature": `Feature: Greeting
  Replace this example with rules of your own. For Korean keywords, begin a file with "# language: ko".

  @R-01
  Rule: The program greets the user by name

    Scenario: Ann is greeted
      When the user types "Ann"
      Then it shows "Hello, Ann"
      And it ends
`})
}
