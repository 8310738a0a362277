@numbered
Feature: Probes of the numbered ladder

  @N-01
  Rule: The fewest players

    Scenario Outline: With <players> taking part, the game <verdict>
      When the player asks for <players> players and 3 rows
      Then the game <verdict>

      Examples:
        | players | verdict          |
        | 2       | draws the ladder |
        | 1       | refuses          |
        | 0       | refuses          |

  @N-02
  Rule: The least height

    Scenario Outline: At a height of <height>, the game <verdict>
      When the player asks for 2 players and <height> rows
      Then the game <verdict>

      Examples:
        | height | verdict          |
        | 1      | draws the ladder |
        | 0      | refuses          |
        | -1     | refuses          |

  @N-03
  Rule: The error's type, which no console shows

  @N-04
  Rule: The size

    Scenario: Four players and seven rows
      When the player asks for 4 players and 7 rows
      Then the ladder has 4 poles and 7 rows

  @N-05
  Rule: The number of rungs

    Scenario: A large ladder
      Given a numbered ladder for 20 players with 30 rows
      Then it has at most 300 rungs, and new games have other numbers of rungs

  @N-06
  Rule: The places of rungs

    Scenario: No ladder is like the last
      Given a numbered ladder for 10 players with 20 rows
      Then new games have different ladders

    Scenario: A rider never has to choose between left and right
      Given a numbered ladder for 20 players with 30 rows
      Then no two rungs touch, in this game or in 3 more

  @N-07
  Rule: Placing finishes

    Scenario: Three players, for whom trying places at random hangs one game in three
      Given a numbered ladder for 3 players with 10 rows
      Then 19 more games each get their ladder

  @N-08
  Rule: A row's directions, which no console shows

  @N-09
  Rule: Riding

    Scenario: Following the ladder with a finger gives the same pole
      Given a numbered ladder for 12 players with 10 rows
      Then each of 48 rides arrives where the printed ladder leads

  @N-10
  Rule: The viewer

    Scenario: The rider is somewhere on the true path
      Given a numbered ladder for 4 players with 12 rows
      When the player rides from pole 2
      Then the ladder is shown again, with the rider on the way down

  @N-12
  Rule: Starts and the end

    Background:
      Given a numbered ladder for 2 players with 3 rows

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

  @N-13
  Rule: The upper limits

    Scenario Outline: With <players> players and <height> rows, the game <verdict>
      When the player asks for <players> players and <height> rows
      Then the game <verdict>

      Examples:
        | players | height | verdict          |
        | 1000    | 1      | draws the ladder |
        | 1001    | 1      | refuses          |
        | 2       | 10000  | draws the ladder |
        | 2       | 10001  | refuses          |

  @C-01
  Rule: One error line

    Scenario: On the numbered ladder
      Given the game has started
      When the player answers "3", "0"
      Then one error line is shown, and the same prompt directly after it

  @C-02
  Rule: The end of input

    Scenario: Before the first ride
      Given a numbered ladder for 2 players with 3 rows
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

    Scenario: After the first ride
      Given a numbered ladder for 2 players with 3 rows
      And the player has answered "1"
      When the input ends
      Then no error is shown
      And the game ends with status 0
