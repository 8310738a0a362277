@ladder
Feature: Probes of the named ladder

  @L-01
  Rule: The questions

    Scenario: Three friends and three results
      When the game starts
      Then the game asks for the names
      When the player answers "ann,bob,cat"
      Then the game asks for the results
      When the player answers "100,200,300"
      Then the game asks for the height
      When the player answers "5"
      Then a ladder is shown under "사다리 결과"

  @L-02
  Rule: Commas

    Scenario: One line makes four players
      When the names are "ann,bob,cat,dan"
      Then the ladder has 4 poles

  @L-03
  Rule: A name's length

    Scenario Outline: With "<names>", the game <verdict>
      When the names are "<names>"
      Then the game <verdict>

      Examples:
        | names              | verdict          |
        | a,bob,james        | draws the ladder |
        | ann,bob,가나다라마 | draws the ladder |
        | ann,bob,joseph     | refuses          |
        | ann,,bob           | refuses          |

  @L-04
  Rule: Spaces and symbols

    Scenario: In names
      When the names are "a b,#1!,:-)"
      Then "a b" stands above the ladder
      And "#1!" stands above the ladder

    Scenario: In results
      When 3 players play for "1 +1,$5,50%"
      Then "1 +1" stands below the ladder
      And "50%" stands below the ladder

  @L-05
  Rule: The number of players

    Scenario Outline: With <count> taking part, the game <verdict>
      When there are <count> names
      Then the game <verdict>

      Examples:
        | count | verdict          |
        | 1     | refuses          |
        | 2     | draws the ladder |
        | 100   | draws the ladder |
        | 101   | refuses          |

  @L-06
  Rule: Twins

    Scenario: Two players called ann
      When the names are "ann,bob,ann"
      Then the game refuses

    Scenario: Names that only begin alike
      When the names are "ann,anna,bob"
      Then the game draws the ladder

  @L-07
  Rule: A player named all

    Scenario Outline: With "<names>", the game <verdict>
      When the names are "<names>"
      Then the game <verdict>

      Examples:
        | names        | verdict          |
        | ann,all,bob  | refuses          |
        | ann,All,ally | draws the ladder |

    Scenario: Asking for All is asking for one player
      When the names are "ann,All,bob"
      Then the game draws the ladder
      When the player asks for the result of "All"
      Then the other players' results stay hidden

    Scenario: A result may be all
      When 3 players play for "all,half,none"
      Then the game draws the ladder

  @L-08
  Rule: A result's length

    Scenario Outline: With "<results>", the game <verdict>
      When 3 players play for "<results>"
      Then the game <verdict>

      Examples:
        | results        | verdict          |
        | 100,200,50000  | draws the ladder |
        | 100,200,500000 | refuses          |
        | 100, ,300      | draws the ladder |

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
        | 100,100,100 | refuses          |

  @L-11
  Rule: The height

    Scenario Outline: A height of <height>
      When <players> players ask for the height "<height>"
      Then the ladder has <players> poles and <height> rows

      Examples:
        | players | height |
        | 2       | 1      |
        | 4       | 7      |
        | 3       | 10000  |

    Scenario Outline: No ladder is <height> rows high
      When 3 players ask for the height "<height>"
      Then the game refuses

      Examples:
        | height |
        | 0      |
        | 10001  |
        | 2.5    |

  @L-12
  Rule: The rungs

    Scenario: No ladder is like the last
      Given a ladder of 8 players and 10 rows
      Then the rows are not all alike
      And new games have different ladders

    Scenario: A player never has to choose between left and right
      Given a ladder of 8 players and 10 rows
      Then no two rungs touch, in this game or in 3 more

  @L-13
  Rule: The labels

    Scenario: Names of every length
      Given a ladder from "jo,james,a,dave" to "100,200,300,400"
      Then the labels above the ladder are "jo,james,a,dave"
      And the labels below the ladder are "100,200,300,400"
      And the poles stand 6 cells apart, and each name ends right over its pole

  @L-14
  Rule: Following the ladder

    Scenario: Eight players follow their paths
      Given a ladder of 8 players and 10 rows
      Then every result is the one at the end of the player's path, in this game and in 2 more

  @L-15
  Rule: One result

    Background:
      Given a ladder from "ann,bob,cat" to "100,200,300"

    Scenario: A player
      When the player asks for the result of "bob"
      Then one of the results is shown under "실행 결과"

    Scenario: A stranger
      When the player asks for the result of "eve"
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
      And the player asks for all results
      Then every player is listed with a result under "실행 결과"

  @L-17
  Rule: The end

    Background:
      Given a ladder from "ann,bob,cat" to "100,200,300"

    Scenario: One after another
      When the player asks for the results of "cat", "ann", "bob"
      Then the game ends

    Scenario: Asking twice is answered, and counts once
      When the player asks for the results of "ann", "bob", "ann"
      Then one of the results is shown under "실행 결과"
      And the game asks for a name to look up

  @L-18
  Rule: Cleaning

    Scenario Outline: The same name twice, the second <how>
      Given the game has started
      When the player answers "<names>"
      Then the game asks for the names

      Examples:
        | how                    | names                              |
        | between spaces         | 철수, 철수 ,영희                   |
        | with invisible padding | 철수,\ufeff철\u200b수\u3164,영희   |
        | with hidden tags       | 철수,철수\U000e0020\U000e007f,영희 |
        | in separate jamo       | 철수,\u110e\u1165\u11af\u1109\u116e |

    Scenario: Five families are five characters
      When the names are "ann,bob,👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧"
      Then "👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧" stands above the ladder

    Scenario Outline: A trailing comma adds <what>
      Given the game has started
      When the player answers "ann,bob,cat,", "<results>"
      Then the game asks for <next>

      Examples:
        | what                        | results | next        |
        | nothing to a full list      | 1,2,3,  | the height  |
        | the one missing result      | 1,2,    | the height  |
        | nothing if two are missing  | 1,      | the results |

  @L-19
  Rule: Wide labels

    Scenario: The widest label sets the width of every column
      Given the game has started
      When the player answers "철수,🐰,남궁민수", "커피,꽝,ok", "3"
      Then the screen is exactly:
        """

        사다리 결과

            철수       🐰 남궁민수
               |░░░░░░░░|░░░░░░░░|
               |░░░░░░░░|░░░░░░░░|
               |░░░░░░░░|░░░░░░░░|
            커피       꽝       ok

        결과를 보고 싶은 사람은?
        """

  @L-21
  Rule: Every gap joined

    Scenario: No pole stands alone
      Given a ladder of 3 players and 5 rows
      Then every pair of neighbouring poles is joined, in this game and in 23 more

  @L-22
  Rule: A short ladder

    Scenario: Seven players and six rows
      Given a ladder of 7 players and 6 rows
      Then one line on standard error mentions "7"

  @C-01
  Rule: One error line

    Scenario: The names are still there after twenty wrong heights
      Given the game has started
      And the player has answered "ann,bob", "100,200"
      When the player answers "high" 20 times
      Then one error line is shown, and the same prompt directly after it
      When the player answers "3"
      Then the game says "ann bob"

  @C-02
  Rule: The end of input

    Scenario: Before anybody knows their result
      Given a ladder of 3 players and 5 rows
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

    Scenario: After one player knows
      Given a ladder of 3 players and 5 rows
      And the player has answered "ann"
      When the input ends
      Then no error is shown
      And the game ends with status 0

  @C-03
  Rule: Line ends and spaces

    Scenario Outline: Answers from a file <form>
      When the game reads the answers "철수,영희", "꽝,커피", "3", "all" from a file <form>
      Then the game says "철수 :"
      And no error is shown
      And the game ends with status 0

      Examples:
        | form                   |
        | with CRLF line ends    |
        | with a byte order mark |
        | in UTF-16              |
        | without a last newline |

  @C-07
  Rule: Control characters

    Scenario: A name that would clear the screen
      Given the game has started
      When the player answers "ann,\x1b[2J"
      Then nothing is echoed raw
      And the game asks for the names
