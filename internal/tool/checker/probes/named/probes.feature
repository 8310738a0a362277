Feature: Probes of the named ladder
  A probe is a scenario that kata check plays against someone else's program. See ../probes.go for the tags.

  @L-01
  Rule: The questions

    Scenario: Three friends and three results
      When 3 players ask for the height "5"
      Then a ladder is shown under "사다리 결과"

  @L-02 @partly
  Rule: Commas

    Scenario: One line makes four players
      When the names are "ann,bob,cat,dan"
      Then the ladder has 4 poles

  @L-03 @name-length
  Rule: A name's length

    Scenario Outline: With "<names>", the game <verdict>
      When the names are "<names>"
      Then the game <verdict>

      Examples:
        | names                          | verdict          |
        | a,bob,{name-length:james}      | draws the ladder |
        | ann,bob,{name-length+1:joseph} | refuses          |
        | {name-length+1:joseph},ann,bob | refuses          |
        | ann,,bob                       | refuses          |

    Scenario: An empty name is not just left out
      Then "ann,,bob" and the results "100,200" get no ladder

    @needs-L-04
    Scenario: A syllable of Hangul is one character
      When the names are "ann,bob,{name-length:가나다라마}"
      Then the game draws the ladder

  @L-04
  Rule: Spaces and symbols

    Scenario: In names
      When the names are "a b,#1!,:★"
      Then "a b" stands above the ladder
      And "#1!" stands above the ladder
      And "a b" is known at the lookup

    Scenario: In results
      When 3 players play for "$ 5,1+1,50%"
      Then "$ 5" stands below the ladder
      And "50%" stands below the ladder
      And "50%" is in the list of all results

  @L-05 @max-players
  Rule: The number of players

    Scenario Outline: With <count> taking part, the game <verdict>
      When there are <count> names
      Then the game <verdict>

      Examples:
        | count           | verdict          |
        | 1               | refuses          |
        | 2               | draws the ladder |
        | {max-players}   | draws the ladder |
        | {max-players+1} | refuses          |

  @L-06
  Rule: Duplicate names

    Scenario Outline: The same name twice in "<names>"
      When the names are "<names>"
      Then the game refuses

      Examples:
        | names       |
        | ann,bob,ann |
        | ann,bob,bob |

    Scenario: Names that only begin alike
      When the names are "an,ann,bob"
      Then the game draws the ladder

  @L-07
  Rule: A player named all

    Scenario Outline: A player named all in "<names>"
      When the names are "<names>"
      Then the game refuses

      Examples:
        | names       |
        | all,ann,bob |
        | ann,bob,all |

    Scenario: A name that only begins like all
      Given names may be 4 characters long
      When the names are "ann,bob,ally"
      Then the game draws the ladder

    Scenario: Asking for All is asking for one player
      When the names are "ann,All,bob"
      Then the game draws the ladder
      When the player asks for the result of "All"
      Then the other players' results stay hidden

    @needs-L-04
    Scenario: A result may be all
      When 3 players play for "all,one,no"
      Then the game draws the ladder

  @L-08 @result-length
  Rule: A result's length

    Scenario Outline: With "<results>", the game <verdict>
      When 3 players play for "<results>"
      Then the game <verdict>

      Examples:
        | results                          | verdict          |
        | 100,200,{result-length:50000}    | draws the ladder |
        | 100,200,{result-length+1:500000} | refuses          |
        | {result-length+1:500000},200,300 | refuses          |

    Scenario: A blank result
      When one of three results is blank
      Then the game draws the ladder

    @needs-L-04
    Scenario: A syllable of Hangul is one character
      When 3 players play for "100,200,{result-length:아메리카노}"
      Then the game draws the ladder

  @L-09
  Rule: The number of results

    Scenario Outline: With three players and "<results>", the game <verdict>
      When 3 players play for "<results>"
      Then the game <verdict>

      Examples:
        | results         | verdict          |
        | 100,200         | refuses          |
        | 100,200,300     | draws the ladder |
        | 100,200,300,400 | refuses          |

  @L-10
  Rule: Results that are alike

    Scenario Outline: With "<results>", the game <verdict>
      When 3 players play for "<results>"
      Then the game <verdict>

      Examples:
        | results     | verdict          |
        | 100,100,500 | draws the ladder |
        | 500,100,500 | draws the ladder |
        | 100,100,100 | refuses          |

  @L-11 @max-height
  Rule: The height

    @needs-L-02
    Scenario Outline: A height of <height>
      When <players> players ask for the height "<height>"
      Then the ladder has <players> poles and <height> rows

      Examples:
        | players | height       |
        | 4       | 1            |
        | 4       | 5            |
        | 3       | {max-height} |

    Scenario Outline: No ladder is <height> rows high
      When 3 players ask for the height "<height>"
      Then the game refuses

      Examples:
        | height         |
        | 0              |
        | -3             |
        | {max-height+1} |
        | 2.5            |
        | 5abc           |
        | 3 4            |
        | high           |

  @L-12
  Rule: The rungs

    Scenario: No ladder is like the last
      Given a ladder of up to 8 players and 10 rows
      Then the rows are not all alike
      And new games have different ladders
      And every row and every gap has a rung in some game

    @games-4
    Scenario: A player never has to choose between left and right
      Given a ladder of up to 8 players and 10 rows
      Then no two rungs touch

  @L-13 @name-length
  Rule: The labels

    Scenario Outline: <names>
      Given a ladder from "<from>" to "<to>"
      Then the names stand above the ladder and the results below it
      And the poles stand a column apart, and each name ends right over its pole

      Examples:
        | names                 | from                                          | to              |
        | Names of every length | jo,{name-length:james},a,{name-length-1:dave} | 100,200,300,400 |
        | Short names           | a,b,c                                         | 1,2,3           |

  @L-14
  Rule: Following the ladder

    @games-3
    Scenario: The players follow their paths
      Given a ladder of up to 8 players and 10 rows
      Then every result is the one at the end of the player's path

    Scenario: A ladder may be wider than it is high
      Given a ladder of 3 players and 2 rows
      Then every result is the one at the end of the player's path

  @L-15
  Rule: One result

    Background:
      Given a ladder from "ann,bob,cat" to "100,200,300"

    Scenario: A player
      When the player asks for the result of "bob"
      Then one of the results is shown under "실행 결과"

    Scenario Outline: The stranger <name>
      When the player asks for the result of "<name>"
      Then no result is shown, and the name is refused

      Examples:
        | name  |
        | eve   |
        | bo    |
        | bobby |

    Scenario: A stranger after a player
      When the player asks for the result of "bob"
      And the game is still asking
      And the player asks for the result of "eve"
      Then no result is shown, and the name is refused

  @L-16
  Rule: All results

    Background:
      Given a ladder from "ann,bob,cat" to "100,200,300"

    Scenario: Everyone at once
      When the player asks for all results
      Then every player is listed with a result under "실행 결과"
      And the game ends

    Scenario: Someone who has been asked for is listed too
      When the player asks for the result of "ann"
      And the game is still asking
      And the player asks for all results
      Then every player is listed with a result under "실행 결과"

  @L-17
  Rule: The end

    Background:
      Given a ladder from "ann,bob,cat" to "100,200,300"

    Scenario: One after another
      When the player asks for the results of "cat", "ann", "bob"
      Then the game ends

    @games-3
    Scenario: Asking twice is answered, and counts once
      When the player asks for the results of "ann", "bob", "ann"
      Then one of the results is shown under "실행 결과"
      And the game asks for a name to look up

    @needs-L-15
    Scenario: A stranger does not count
      When the player asks for the result of "eve"
      And the game is still asking
      And the player asks for the results of "ann", "bob"
      Then the game asks for a name to look up

  @L-18 @needs-L-02
  Rule: Cleaning

    Scenario Outline: The same name twice, the second <how>
      When the names are "<names>"
      Then the game refuses

      Examples:
        | how                    | names                              |
        | between spaces         | 철수, 철수 ,영희                   |
        | with invisible padding | 철수,\ufeff철\u200b수\u3164,영희   |
        | with hidden tags       | 철수,철수\U000e0020\U000e007f,영희 |
        | in separate jamo       | 철수,\u110e\u1165\u11af\u1109\u116e |

    Scenario: A name of spaces is empty
      When the names are "ann, ,bob"
      Then the game refuses

    Scenario: Five families are five characters
      Given names may be 5 characters long
      When the names are "ann,bob,👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧"
      Then "👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧" stands above the ladder

    Scenario: Results are cleaned too
      When 3 players play for "꽝, 꽝 ,꽝\u200b"
      Then the game refuses

    Scenario: A trailing comma adds no name
      When the names are "ann,bob,cat,"
      Then the ladder has 3 poles

    Scenario Outline: A trailing comma adds <what>
      When 3 players play for "<results>"
      Then the game <verdict>

      Examples:
        | what                       | results | verdict          |
        | nothing to a full list     | 1,2,3,  | draws the ladder |
        | the one missing result     | 1,2,    | draws the ladder |
        | nothing if two are missing | 1,      | refuses          |

  @L-19
  Rule: Wide labels

    Scenario: The widest label sets the width of every column
      Given names may be 4 characters long
      When a ladder from "철수,🐰,남궁민수" to "커피,꽝,ok"
      Then the screen is exactly:
        """

        사다리 결과

            철수       🐰 남궁민수
               |░░░░░░░░|░░░░░░░░|
               |░░░░░░░░|░░░░░░░░|
               |░░░░░░░░|░░░░░░░░|
               |░░░░░░░░|░░░░░░░░|
               |░░░░░░░░|░░░░░░░░|
            커피       꽝       ok

        결과를 보고 싶은 사람은?
        """

    Scenario: All results are listed in the order typed
      Given a ladder from "cat,ann,bob" to "100,200,300"
      When the player asks for all results
      Then the players are listed in the order typed

  @L-21
  Rule: Every gap joined

    @games-24
    Scenario: Every pole is joined to its neighbours
      Given a ladder of 3 players and 5 rows
      Then every pair of neighbouring poles is joined

  @L-22
  Rule: A short ladder

    Scenario: Four players and three rows
      Given a ladder of 4 players and 3 rows
      Then one line on standard error mentions "4"

  @C-01
  Rule: One error line

    Scenario Outline: Earlier answers are kept after <times> wrong ones for <question>
      Given the game has come to <question>
      Then "<wrong>" gets one error line and the same prompt, <times> times
      When the player carries on
      Then the game draws the ladder
      And the game says "ann bob cat"

      Examples:
        | question    | wrong       | times |
        | the names   | ann,bob,ann | 2     |
        | the results | 100         | 2     |
        | the height  | high        | 20    |

    Scenario: A stranger's name
      Given the game has come to a name to look up
      When the player answers "eve"
      Then one error line is shown, and the same prompt directly after it

  @C-02
  Rule: The end of input

    Scenario Outline: When the game asks for <question>
      Given the game has come to <question>
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

      Examples:
        | question          |
        | the names         |
        | the results       |
        | the height        |
        | a name to look up |

    Scenario: After one player knows
      Given a ladder of 3 players and 5 rows
      And the player asks for the result of "ann"
      When the input ends
      Then no error is shown
      And the game ends with status 0

  @C-03
  Rule: Line ends and spaces

    Scenario Outline: Answers <form>
      Given answers come <form>
      And a ladder from "ann,bob,cat" to "100,200,300"
      When the player asks for the result of "<name>"
      Then one of the results is shown under "실행 결과"

      Examples:
        | form                    | name |
        | with CRLF line ends     | cat  |
        | after a byte order mark | ann  |
        | in UTF-16               | ann  |
        | between spaces          | ann  |

    Scenario: A last answer without a line end
      Given the game has come to a name to look up
      When the input ends after "ann", with no line end
      Then one of the results is shown under "실행 결과"

  @C-07
  Rule: Broken text

    Scenario Outline: <what> in <question>
      Given the game has come to <question>
      When the player answers "<answer>"
      Then nothing is echoed raw
      And the game asks for <question>

      Examples:
        | what         | question          | answer           |
        | An escape    | the names         | ann,\x1b[H       |
        | Broken bytes | the names         | ann,\xc3\xb6\xbc |
        | A bell       | the results       | 1,2,3\a          |
        | A NUL        | the height        | 3\x003           |
        | An escape    | a name to look up | a\x1b[A          |

    Scenario: The longest line is only a wrong answer
      Given the game has come to the height
      When the player sends a line of 65536 bytes
      Then the game asks for the height

    Scenario: One byte more ends the game
      Given the game has come to the height
      When the player sends a line of 65537 bytes
      Then the game ends
