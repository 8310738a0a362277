Feature: Probes of the numbered ladder
  A probe is a scenario that kata check plays against someone else's program. See ../probes.go for the tags.

  @N-01
  Rule: The minimum number of players

    Scenario Outline: With <players> taking part, the game <verdict>
      When the player asks for <players> players and 3 rows
      Then the game <verdict>

      Examples:
        | players | verdict          |
        | 2       | draws the ladder |
        | 1       | refuses          |
        | 0       | refuses          |
        | -3      | refuses          |

  @N-02
  Rule: The minimum height

    Scenario Outline: At a height of <height>, the game <verdict>
      When the player asks for 3 players and <height> rows
      Then the game <verdict>

      Examples:
        | height | verdict          |
        | 1      | draws the ladder |
        | 0      | refuses          |
        | -1     | refuses          |

  @N-03 @no-console
  Rule: The error's type, which no console shows

  @N-04 @partly
  Rule: The size

    Scenario: Four players and five rows
      When the player asks for 4 players and 5 rows
      Then the ladder has 4 poles and 5 rows

  @N-05 @needs-N-06
  Rule: The number of rungs

    Scenario: A large ladder
      Given a numbered ladder for up to 20 players with 30 rows
      Then it has at most half as many rungs as places, and new games have other numbers of rungs

  @N-06
  Rule: The places of rungs

    Scenario: No ladder is like the last
      Given a numbered ladder for up to 10 players with 20 rows
      Then new games have different ladders

    @needs-N-05
    Scenario: A rung may lie anywhere
      Given a numbered ladder for up to 6 players with 6 rows
      Then every row and every gap has a rung in some game

    @games-4
    Scenario: A rider never has to choose between left and right
      Given a numbered ladder for up to 20 players with 30 rows
      Then no two rungs touch

  @N-07 @partly
  Rule: Placing finishes

    @games-20
    Scenario: Three players, for whom trying places at random hangs one game in three
      Given a numbered ladder for up to 3 players with 10 rows
      Then the game draws the ladder

  @N-08 @no-console
  Rule: A row's directions, which no console shows

  @N-09
  Rule: Riding

    @games-4
    Scenario: Following the printed ladder gives the same pole
      Given a numbered ladder for up to 12 players with 10 rows
      Then each ride arrives where the printed ladder leads

  @N-10 @needs-N-09
  Rule: The viewer

    Scenario: The rider is somewhere on the true path
      Given a numbered ladder for up to 4 players with 12 rows
      When the player rides from pole 2
      Then the ladder is shown again, with the rider on the way down

  @N-12
  Rule: Starts and the end

    Background:
      Given a numbered ladder for up to 2 players with 3 rows

    Scenario Outline: There is no pole "<start>"
      When the player answers "<start>"
      Then one error line is shown, and the same prompt directly after it

      Examples:
        | start |
        | 0     |
        | 3     |
        | q     |

    Scenario: The player quits
      When the player answers "Q"
      Then the game ends with status 0

    Scenario: A pole ridden twice counts once
      When the player answers "1", "1"
      Then the game asks for a start
      When the player answers "2"
      Then the game ends with status 0

  @N-13 @max-players @max-height
  Rule: The upper limits

    Scenario Outline: With <players> players and <height> rows, the game <verdict>
      When the player asks for <players> players and <height> rows
      Then the game <verdict>

      Examples:
        | players         | height         | verdict          |
        | {max-players}   | 1              | draws the ladder |
        | {max-players+1} | 1              | refuses          |
        | 3               | {max-height}   | draws the ladder |
        | 3               | {max-height+1} | refuses          |

  @C-01
  Rule: One error line

    Scenario Outline: A wrong answer for <question>
      Given the game has come to <question>
      When the player answers "0"
      Then one error line is shown, and the same prompt directly after it

      Examples:
        | question              |
        | the number of players |
        | a start               |

    Scenario: The number of players is kept after a wrong height
      Given the game has come to the height
      When the player answers "0"
      Then one error line is shown, and the same prompt directly after it
      When the player carries on
      Then the ladder has 3 poles and 3 rows

  @C-02
  Rule: The end of input

    Scenario Outline: When the game asks for <question>
      Given the game has come to <question>
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

      Examples:
        | question              |
        | the number of players |
        | the height            |
        | a start               |

    Scenario: After the first ride
      Given a numbered ladder for up to 2 players with 3 rows
      And the player rides from pole 1
      When the input ends
      Then no error is shown
      And the game ends with status 0

  @C-04 @needs-C-01
  Rule: Numbers

    Scenario Outline: "<answer>" for <question>
      Given the game has come to <question>
      When the player answers "<answer>"
      Then the game asks for <question>

      Examples:
        | question              | answer |
        | the number of players | 3abc   |
        | the number of players | 2.5    |
        | the height            | 3abc   |
        | the height            | 1.5    |
