@numbered
Feature: What the list leaves open
  The kata sets no upper limits, and does not say how the number of rungs is drawn.

  @N-13 @house
  Rule: There are at most 1,000 players and 10,000 rows
    인원은 1,000명, 높이는 10,000층이 한도다.

    Scenario Outline: <players> players and <height> rows get their ladder
      Given chance will lay no rungs on <players> poles and <height> rows
      And the game has started
      When the player answers "<players>"
      And the player answers "<height>"
      Then the ladder has <players> poles and <height> rows

      Examples:
        | players | height |
        | 1000    | 1      |
        | 2       | 10000  |

    Scenario: One player more, and then one row more
      Given the game has started
      When the player answers "1001"
      Then the game refuses, and asks for the number of players again
      When the player answers "2"
      And the player answers "10001"
      Then the game refuses, and asks for the height again

  @N-14 @house
  Rule: The number of rungs is drawn evenly from 1 to all that fit, which is not fair
    가로줄 수는 1개부터 놓을 수 있는 최대 개수 사이에서 고르게 뽑는데, 이런 사다리는 공평하지 않아 도움말이 dari draw를 권한다.

    Scenario: Five players and two rows have room for four rungs
      When chance lays 400 ladders of 5 poles and 2 rows
      Then each number of rungs from 1 to 4 comes 75 to 125 times, and no other

    Scenario: The help points to the fair draw
      Then the help says "not fair"
      And the help says "dari draw"
