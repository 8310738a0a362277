@numbered
Feature: What the list leaves open
  The kata sets no upper limits, and does not say how the number of rungs is drawn.

  @N-13 @house
  Rule: There are at most 1,000 players and 10,000 rows
    인원은 1,000명, 높이는 10,000층이 한도다.

    Scenario Outline: With <players> players and <height> rows, the game <verdict>
      When the player asks for <players> players and <height> rows
      Then the game <verdict>

      Examples:
        | players | height | verdict          |
        | 1000    | 1      | draws the ladder |
        | 1001    | 1      | refuses          |
        | 2       | 10000  | draws the ladder |
        | 2       | 10001  | refuses          |

  @N-14 @house @dari
  Rule: The number of rungs is drawn evenly from 1 to all that fit, which is not fair
    가로줄 수는 1개부터 놓을 수 있는 최대 개수 사이에서 고르게 뽑는데, 이런 사다리는 공평하지 않아 도움말이 dari draw를 권한다.

    Scenario: Five players and two rows have room for four rungs
      Given a numbered ladder for 5 players with 2 rows
      Then in 40 games the number of rungs is each of 1 to 4 at least 5 times, and never another

    Scenario: The help points to the fair draw
      When the player runs "dari numbered --help"
      Then the output has "not fair"
      And the output has "dari draw"
